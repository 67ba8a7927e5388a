/* What each cell looks like, and what moves over the cells. */
#pragma once

#include "ui/board/board.h"
#include "ui/games/fifteen/fifteen-picture.h"

G_BEGIN_DECLS

typedef struct FifteenView FifteenView;

/* It draws on @board, and borrows both. */
FifteenView *fifteen_view_new (RecessBoard *board, FifteenPicture *picture);
void fifteen_view_free (FifteenView *self);

/* Call it when the preferences, the picture, the round or the hint may have changed. */
void fifteen_view_refresh (FifteenView *self);

void fifteen_view_show_move (FifteenView *self, const RecessMoved *moved);

/* Ends every animation. */
void fifteen_view_settle (FifteenView *self);

/* The goal covers the tiles. */
void fifteen_view_set_shows_goal (FifteenView *self, bool shows_goal);
bool fifteen_view_get_shows_goal (const FifteenView *self);

/* Marks the tiles that a click on @cell would move. It may be CELL_NONE. */
void fifteen_view_set_aim (FifteenView *self, Cell cell);

/* The board's drawing. */
RecessLook fifteen_view_get_look (const FifteenView *self, Cell cell);
void fifteen_view_draw_look (const FifteenView *self, cairo_t *cr, RecessLook look, int size);
void fifteen_view_snapshot_under (const FifteenView *self, GtkSnapshot *snapshot);
void fifteen_view_snapshot_over (const FifteenView *self, GtkSnapshot *snapshot);

G_END_DECLS

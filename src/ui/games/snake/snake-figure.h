/* One snake on the screen.
 *
 * The rules have already taken a step when the figure starts to glide through it. Only its head and
 * its tail are drawn on every frame; the body between them stands still, in the cells' own looks.
 */
#pragma once

#include "ui/games/snake/snake-field.h"
#include "ui/games/snake/snake-looks.h"

G_BEGIN_DECLS

typedef struct SnakeFigure SnakeFigure;

/* What the head reacts to. */
typedef struct {
  double gaze;    /* in radians from the right */
  bool sees_food; /* in the cell ahead */
  bool has_won;
} SnakeOutlook;

/* The seat's snake must be on the field. It keeps no reference to @board. */
SnakeFigure *snake_figure_new (RecessBoard *board, const SnakeField *field, int seat);
void snake_figure_free (SnakeFigure *figure);

/* Takes the events of one move, of all seats. A step glides for @milliseconds. */
void snake_figure_follow (SnakeFigure *figure, const SnakeField *field, const GArray *events,
                          int milliseconds);

/* Puts the body that stands still into @looks, which has one for each cell. */
void snake_figure_fill_looks (const SnakeFigure *figure, const SnakeField *field, SnakeLook *looks);

/* One that has left the field is drawn whole, and fades. */
void snake_figure_snapshot (const SnakeFigure *figure, const SnakeField *field,
                            GtkSnapshot *snapshot, SnakePattern pattern, SnakeOutlook outlook);

G_END_DECLS

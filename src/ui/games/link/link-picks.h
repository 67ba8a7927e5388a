/* What the player has picked, lit and pointed at, and the pair that was last refused. It turns two
 * picks into a move. */
#pragma once

#include "ui/games/link/link-art.h"

G_BEGIN_DECLS

typedef struct LinkPicks LinkPicks;

/* @board owns the picks. */
LinkPicks *link_picks_new (RecessBoard *board);
void link_picks_free (LinkPicks *picks);

/* After a move or a jump of the state. */
void link_picks_reset (LinkPicks *picks);

/* @cell may be CELL_NONE. */
void link_picks_hover (LinkPicks *picks, Cell cell);
void link_picks_activate (LinkPicks *picks, Cell cell);
void link_picks_light_twins (LinkPicks *picks, Cell cell);

/* Takes the cursor round the tiles like that on @from, or like the picked one if @from has none.
 * @step is 1 or -1. */
void link_picks_jump (LinkPicks *picks, Cell from, int step);

/* The line of a refused pair shows until the next pick, and the reason until the next move. */
void link_picks_refuse (LinkPicks *picks, const Move *move, const GArray *events);
const char *link_picks_get_refusal (const LinkPicks *picks);
void link_picks_snapshot_refusal (const LinkPicks *picks, GtkSnapshot *snapshot);

Cell link_picks_get_selected (const LinkPicks *picks);

/* For a cell that has a tile. */
LinkTileStyle link_picks_get_style (const LinkPicks *picks, Cell cell);

G_END_DECLS

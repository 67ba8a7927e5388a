#include "ui/games/link/link-picks.h"

#include "games/link/words.h"
#include "ui/games/link/link-preferences.h"
#include "ui/games/link/link-route.h"
#include "ui/sound.h"

#include <glib/gi18n-lib.h>

struct LinkPicks {
  RecessBoard *board;
  Cell selected;
  Cell hovered;
  int lit_face; /* or LINK_EMPTY */

  char *refusal;
  bool shows_refused_pair;
  LinkPair refused_pair;
  LinkPath refused_path;
};

/* LINK_EMPTY for anything but a tile, CELL_NONE included. */
static int
get_face_at (const LinkPicks *picks, Cell cell)
{
  const LinkBoard *tiles = link_board_of (picks->board);

  return recess_board_has_cell (picks->board, cell) && link_board_has_tile (tiles, cell)
           ? link_board_get (tiles, cell)
           : LINK_EMPTY;
}

static void
drop_picks (LinkPicks *picks)
{
  picks->selected = CELL_NONE;
  picks->lit_face = LINK_EMPTY;
  picks->shows_refused_pair = false;
  gtk_widget_queue_draw (GTK_WIDGET (picks->board));
}

LinkPicks *
link_picks_new (RecessBoard *board)
{
  LinkPicks *picks = g_new (LinkPicks, 1);

  *picks = (LinkPicks){ .board = board, .selected = CELL_NONE, .hovered = CELL_NONE };
  return picks;
}

void
link_picks_free (LinkPicks *picks)
{
  g_free (picks->refusal);
  g_free (picks);
}

void
link_picks_reset (LinkPicks *picks)
{
  drop_picks (picks);
  g_clear_pointer (&picks->refusal, g_free);
}

void
link_picks_hover (LinkPicks *picks, Cell cell)
{
  if (!cell_equal (cell, picks->hovered))
    gtk_widget_queue_draw (GTK_WIDGET (picks->board));
  picks->hovered = cell;
}

static void
select_tile (LinkPicks *picks, Cell cell, int face)
{
  /* Translators: for screen readers. %s is the picture on a tile. */
  g_autofree char *words = g_strdup_printf (_ ("Picked: %s"), link_words_name_face (face));

  picks->selected = cell;
  recess_sound_play (RECESS_SOUND_TAP);
  recess_board_announce (picks->board, words);
}

void
link_picks_activate (LinkPicks *picks, Cell cell)
{
  Cell earlier = picks->selected;
  int face = get_face_at (picks, cell);
  int lit_face = picks->lit_face;

  drop_picks (picks);
  if (face == LINK_EMPTY || cell_equal (cell, earlier)) {
    recess_board_announce (picks->board, _ ("No tile is picked"));
  } else if (face != get_face_at (picks, earlier)) {
    select_tile (picks, cell, face);
    picks->lit_face = face == lit_face ? face : LINK_EMPTY;
  } else {
    recess_board_play (picks->board, link_move_for_pair (link_pair_new (earlier, cell)));
  }
}

void
link_picks_light_twins (LinkPicks *picks, Cell cell)
{
  int face = get_face_at (picks, cell);
  int n_tiles = link_board_count (link_board_of (picks->board)).of[face];
  g_autofree char *words = NULL;

  picks->lit_face = face != picks->lit_face ? face : LINK_EMPTY;
  picks->shows_refused_pair = false;
  gtk_widget_queue_draw (GTK_WIDGET (picks->board));
  if (face == LINK_EMPTY)
    return;

  words = g_strdup_printf (
    /* Translators: for screen readers. %s is the picture on the tiles. */
    g_dngettext (GETTEXT_PACKAGE, "%s: %d tile", "%s: %d tiles", n_tiles),
    link_words_name_face (face), n_tiles);
  recess_board_announce (picks->board, words);
}

void
link_picks_jump (LinkPicks *picks, Cell from, int step)
{
  const LinkBoard *tiles = link_board_of (picks->board);
  int n_cells = tiles->width * tiles->height;
  int face = get_face_at (picks, link_board_has_tile (tiles, from) ? from : picks->selected);

  for (int i = 1; i < n_cells; i++) {
    int index = (cell_to_index (from, tiles->width) + n_cells + i * step) % n_cells;
    Cell cell = cell_from_index (index, tiles->width);

    /* With no face to go by, any tile will do: that finds the last few on an emptied board. */
    if (link_board_has_tile (tiles, cell) &&
        (face == LINK_EMPTY || face == link_board_get (tiles, cell))) {
      recess_board_set_cursor (picks->board, cell);
      return;
    }
  }
}

void
link_picks_refuse (LinkPicks *picks, const Move *move, const GArray *events)
{
  link_picks_reset (picks);
  picks->refusal = link_words_explain_refusal (events);
  picks->shows_refused_pair = true;
  picks->refused_pair = (LinkPair){ move->cells[0], move->cells[1] };
  picks->refused_path = link_route_from_events (events);
}

const char *
link_picks_get_refusal (const LinkPicks *picks)
{
  return picks->refusal;
}

void
link_picks_snapshot_refusal (const LinkPicks *picks, GtkSnapshot *snapshot)
{
  if (!picks->shows_refused_pair)
    return;

  if (picks->refused_path.n_corners > 0) {
    link_route_snapshot (picks->board, snapshot, &picks->refused_path, LINK_ROUTE_REFUSED, 1);
  } else {
    link_route_snapshot_cross (picks->board, snapshot, picks->refused_pair.first);
    link_route_snapshot_cross (picks->board, snapshot, picks->refused_pair.second);
  }
}

Cell
link_picks_get_selected (const LinkPicks *picks)
{
  return picks->selected;
}

LinkTileStyle
link_picks_get_style (const LinkPicks *picks, Cell cell)
{
  int face = get_face_at (picks, cell);

  if (cell_equal (cell, picks->selected))
    return LINK_TILE_SELECTED;
  if (picks->lit_face != LINK_EMPTY)
    return face == picks->lit_face ? LINK_TILE_LIT : LINK_TILE_DIMMED;
  if (face == get_face_at (picks, picks->selected) &&
      g_settings_get_boolean (recess_board_get_settings (picks->board), LINK_KEY_LIGHT_TWINS))
    return LINK_TILE_LIT;
  return cell_equal (cell, picks->hovered) ? LINK_TILE_HOVERED : LINK_TILE_PLAIN;
}

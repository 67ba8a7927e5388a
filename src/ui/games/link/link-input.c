/* Picking tiles, with the mouse, fingers and keys. */
#include "games/link/words.h"
#include "ui/games/link/link-board-private.h"
#include "ui/sound.h"

#include <glib/gi18n-lib.h>

static void
select_tile (RecessLinkBoard *self, Cell cell, int face)
{
  /* Translators: for screen readers. %s is the picture on a tile. */
  g_autofree char *words = g_strdup_printf (_ ("Picked: %s"), link_words_name_face (face));

  self->selected = cell;
  recess_sound_play (RECESS_SOUND_TAP);
  recess_board_announce (RECESS_BOARD (self), words);
}

static void
activate_cell (RecessBoard *board, Cell cell)
{
  RecessLinkBoard *self = RECESS_LINK_BOARD (board);
  Cell earlier = self->selected;
  int face = link_get_face_at (board, cell);
  int lit_face = self->lit_face;

  link_forget_picks (self);
  if (face == LINK_EMPTY || cell_equal (cell, earlier)) {
    recess_board_announce (board, _ ("No tile is picked"));
  } else if (face != link_get_face_at (board, earlier)) {
    select_tile (self, cell, face);
    self->lit_face = face == lit_face ? face : LINK_EMPTY;
  } else {
    recess_board_play (board, link_move_for_pair (link_pair_new (earlier, cell)));
  }
}

static void
mark_cell (RecessBoard *board, Cell cell)
{
  RecessLinkBoard *self = RECESS_LINK_BOARD (board);
  int face = link_get_face_at (board, cell);
  int n_tiles = link_board_count (link_board_of (board)).of[face];
  g_autofree char *words = NULL;

  self->lit_face = face != self->lit_face ? face : LINK_EMPTY;
  self->refusal.is_shown = false;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (face == LINK_EMPTY)
    return;

  words = g_strdup_printf (
    /* Translators: for screen readers. %s is the picture on the tiles. */
    g_dngettext (GETTEXT_PACKAGE, "%s: %d tile", "%s: %d tiles", n_tiles),
    link_words_name_face (face), n_tiles);
  recess_board_announce (board, words);
}

static void
pointer (RecessBoard *board, const RecessPointer *pointer)
{
  RecessLinkBoard *self = RECESS_LINK_BOARD (board);

  if (!cell_equal (pointer->cell, self->hovered)) {
    self->hovered = pointer->cell;
    gtk_widget_queue_draw (GTK_WIDGET (self));
  }

  if (pointer->action == RECESS_POINTER_PRESS && pointer->button == GDK_BUTTON_PRIMARY)
    activate_cell (board, pointer->cell);
  else if (pointer->action == RECESS_POINTER_PRESS && pointer->button == GDK_BUTTON_SECONDARY)
    mark_cell (board, pointer->cell);
}

/* Goes round the tiles like the cursor's, or like the picked one if the cursor is on none. */
static void
jump_to_twin (RecessLinkBoard *self, int step)
{
  RecessBoard *board = RECESS_BOARD (self);
  const LinkBoard *tiles = link_board_of (board);
  int n_cells = tiles->width * tiles->height;
  Cell cursor = recess_board_get_cursor (board);
  int face = link_get_face_at (
    board, link_get_face_at (board, cursor) != LINK_EMPTY ? cursor : self->selected);

  for (int i = 1; i < n_cells; i++) {
    int index = (cell_to_index (cursor, tiles->width) + n_cells + i * step) % n_cells;
    Cell cell = cell_from_index (index, tiles->width);

    /* With no face to go by, any tile will do: that finds the last few on an emptied board. */
    if (link_board_has_tile (tiles, cell) &&
        (face == LINK_EMPTY || face == link_board_get (tiles, cell))) {
      recess_board_set_cursor (board, cell);
      return;
    }
  }
}

static bool
key (RecessBoard *board, const RecessKey *key)
{
  if (key->keyval == GDK_KEY_j && (key->modifiers & ~GDK_SHIFT_MASK) == 0)
    jump_to_twin (RECESS_LINK_BOARD (board), key->modifiers == 0 ? 1 : -1);
  else if (key->keyval != GDK_KEY_l || key->modifiers != 0)
    return false;
  else if (!key->is_repeat)
    mark_cell (board, recess_board_get_cursor (board));
  return true;
}

void
link_input_class_init (RecessBoardClass *klass)
{
  klass->activate_cell = activate_cell;
  klass->mark_cell = mark_cell;
  klass->pointer = pointer;
  klass->key = key;
}

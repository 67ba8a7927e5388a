/* Picking tiles, and what the board shows of that. */
#include "ui/boards/link/link-board.h"

#include "games/link/words.h"
#include "ui/boards/link/link-art.h"
#include "ui/boards/link/link-chrome.h"
#include "ui/boards/link/link-effects.h"
#include "ui/boards/link/link-guides.h"
#include "ui/boards/link/link-help.h"
#include "ui/boards/link/link-route.h"
#include "ui/sound.h"

#include <glib/gi18n-lib.h>

/* The last pair that was refused. Its line shows until the next pick, but its reason until the next
 * move: in a narrow window the board shifts when a notice goes, and must not between two picks. */
typedef struct {
  bool is_shown;
  LinkPair pair;
  LinkPath path;
  char *reason;
} Refusal;

struct _RecessLinkBoard {
  RecessBoard parent_instance;

  LinkEffects *effects;
  Cell selected;
  Cell hovered;
  int lit_face; /* or LINK_EMPTY */
  Refusal refusal;
};

G_DEFINE_FINAL_TYPE (RecessLinkBoard, recess_link_board, RECESS_TYPE_BOARD)

/* LINK_EMPTY for anything but a tile, CELL_NONE included. */
static int
get_face (RecessBoard *board, Cell cell)
{
  const LinkBoard *tiles = link_board_of (board);

  return cell_is_inside (cell, tiles->width, tiles->height) && link_board_has_tile (tiles, cell)
           ? link_board_get (tiles, cell)
           : LINK_EMPTY;
}

static void
forget_picks (RecessLinkBoard *self)
{
  self->selected = CELL_NONE;
  self->lit_face = LINK_EMPTY;
  self->refusal.is_shown = false;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Drawing */

static LinkTileStyle
get_style (RecessLinkBoard *self, Cell cell, int face)
{
  RecessBoard *board = RECESS_BOARD (self);

  if (cell_equal (cell, self->selected))
    return LINK_TILE_SELECTED;
  if (self->lit_face != LINK_EMPTY)
    return face == self->lit_face ? LINK_TILE_LIT : LINK_TILE_DIMMED;
  if (face == get_face (board, self->selected) &&
      g_settings_get_boolean (recess_board_get_settings (board), LINK_KEY_LIGHT_TWINS))
    return LINK_TILE_LIT;
  return cell_equal (cell, self->hovered) ? LINK_TILE_HOVERED : LINK_TILE_PLAIN;
}

static RecessLook
get_look (RecessBoard *board, Cell cell)
{
  RecessLinkBoard *self = RECESS_LINK_BOARD (board);
  int content = link_board_get (link_board_of (board), cell);

  if (!link_is_face (content))
    return link_art_get_look (content, LINK_TILE_PLAIN);
  if (link_effects_is_gliding (self->effects, cell))
    return link_art_get_look (LINK_EMPTY, LINK_TILE_PLAIN);
  return link_art_get_look (content, get_style (self, cell, content));
}

static void
draw_look (RecessBoard *board, cairo_t *cr, RecessLook look, int size)
{
  link_art_draw (cr, look, size, recess_board_get_palette (board));
}

static void
snapshot_hint (RecessBoard *board, GtkSnapshot *snapshot, const Hint *hint)
{
  LinkPath path = link_route_from_hint (hint);
  MarkRole role = hint->marks->len > 0 ? g_array_index (hint->marks, Mark, 0).role : MARK_ROUTE;
  LinkRouteStyle style = role == MARK_TARGET ? LINK_ROUTE_OFFERED : LINK_ROUTE_MADE;

  link_route_snapshot (board, snapshot, &path, role == MARK_DANGER ? LINK_ROUTE_FATAL : style, 1);
}

static void
snapshot_over (RecessBoard *board, GtkSnapshot *snapshot)
{
  RecessLinkBoard *self = RECESS_LINK_BOARD (board);
  const Hint *hint = recess_controller_get_hint (recess_board_get_controller (board));

  link_effects_snapshot (self->effects, snapshot, self->selected);
  if (hint != NULL)
    snapshot_hint (board, snapshot, hint);

  if (self->refusal.is_shown && self->refusal.path.n_corners > 0) {
    link_route_snapshot (board, snapshot, &self->refusal.path, LINK_ROUTE_REFUSED, 1);
  } else if (self->refusal.is_shown) {
    link_route_snapshot_cross (board, snapshot, self->refusal.pair.first);
    link_route_snapshot_cross (board, snapshot, self->refusal.pair.second);
  }
}

/* On its side, a board's tiles would no longer fall down. */
static bool
can_turn (RecessBoard *board)
{
  return link_board_of (board)->shift == LINK_SHIFT_NONE;
}

/* Following the round */

static void
reset (RecessBoard *board)
{
  RecessLinkBoard *self = RECESS_LINK_BOARD (board);

  forget_picks (self);
  g_clear_pointer (&self->refusal.reason, g_free);
  link_effects_reset (self->effects);
}

static void
show_refusal (RecessLinkBoard *self, const RecessMoved *moved)
{
  self->refusal = (Refusal){
    .is_shown = true,
    .pair = { moved->move->cells[0], moved->move->cells[1] },
    .path = link_route_from_events (moved->events),
    .reason = link_words_explain_refusal (moved->events),
  };
  recess_sound_play (RECESS_SOUND_REFUSE);

  /* A notice is spoken only when it changes, and the same reason may come twice. */
  link_chrome_update_notice (RECESS_BOARD (self), NULL);
  link_chrome_update_notice (RECESS_BOARD (self), self->refusal.reason);
}

static void
moved (RecessBoard *board, const RecessMoved *moved)
{
  RecessLinkBoard *self = RECESS_LINK_BOARD (board);

  if (!moved->accepted && moved->events->len == 0)
    return;

  forget_picks (self);
  g_clear_pointer (&self->refusal.reason, g_free);
  if (!moved->accepted) {
    show_refusal (self, moved);
    return;
  }

  link_effects_start (self->effects, moved->events);
  if (moved->move->kind == LINK_MOVE_PAIR && recess_board_is_live (board))
    recess_sound_play (RECESS_SOUND_GAIN);
}

static void
changed (RecessBoard *board)
{
  const GameState *state = recess_board_get_state (board);
  GAction *shuffle = g_action_map_lookup_action (recess_board_get_actions (board), "shuffle");

  g_simple_action_set_enabled (G_SIMPLE_ACTION (shuffle),
                               state->status == STATUS_PLAYING && link_can_shuffle (state));
  link_chrome_update_notice (board, RECESS_LINK_BOARD (board)->refusal.reason);
}

/* Input */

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
  int face = get_face (board, cell);
  int lit_face = self->lit_face;

  forget_picks (self);
  if (face == LINK_EMPTY || cell_equal (cell, earlier)) {
    recess_board_announce (board, _ ("No tile is picked"));
  } else if (face != get_face (board, earlier)) {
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
  int face = get_face (board, cell);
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
  int face = get_face (board, get_face (board, cursor) != LINK_EMPTY ? cursor : self->selected);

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

static void
on_shuffle (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  recess_controller_resume (recess_board_get_controller (board));
  recess_board_play (board, move_plain (LINK_MOVE_SHUFFLE));
}

static void
on_count_pairs (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  g_autofree char *words =
    link_words_count_open_pairs (link_state (recess_board_get_state (board))->n_open_pairs);

  recess_board_toast (board, words);
}

/* The object */

static void
recess_link_board_constructed (GObject *object)
{
  static const GActionEntry entries[] = {
    { "shuffle", on_shuffle },
    { "count-pairs", on_count_pairs },
  };
  RecessBoard *board = RECESS_BOARD (object);
  g_autoptr (GAction) show_pairs = NULL;

  G_OBJECT_CLASS (recess_link_board_parent_class)->constructed (object);

  g_action_map_add_action_entries (recess_board_get_actions (board), entries,
                                   G_N_ELEMENTS (entries), board);
  show_pairs =
    g_settings_create_action (recess_board_get_settings (board), LINK_KEY_SHOW_OPEN_PAIRS);
  g_action_map_add_action (recess_board_get_actions (board), show_pairs);
}

static void
recess_link_board_finalize (GObject *object)
{
  RecessLinkBoard *self = RECESS_LINK_BOARD (object);

  link_effects_free (self->effects);
  g_free (self->refusal.reason);
  G_OBJECT_CLASS (recess_link_board_parent_class)->finalize (object);
}

static void
recess_link_board_class_init (RecessLinkBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  RecessBoardClass *board_class = RECESS_BOARD_CLASS (klass);

  object_class->constructed = recess_link_board_constructed;
  object_class->finalize = recess_link_board_finalize;

  board_class->margin = LINK_BOARD_MARGIN;
  board_class->min_cell_size = 24;
  board_class->max_cell_size = 112;
  board_class->card = link_card;
  board_class->lessons = link_lessons;
  board_class->shortcuts = link_shortcuts;

  board_class->get_look = get_look;
  board_class->draw_look = draw_look;
  board_class->snapshot_under = link_guides_snapshot;
  board_class->snapshot_over = snapshot_over;
  board_class->can_turn = can_turn;
  board_class->reset = reset;
  board_class->moved = moved;
  board_class->changed = changed;
  board_class->activate_cell = activate_cell;
  board_class->mark_cell = mark_cell;
  board_class->pointer = pointer;
  board_class->key = key;
  board_class->create_controls = link_chrome_create_controls;
  board_class->create_preferences = link_chrome_create_preferences;
}

static void
recess_link_board_init (RecessLinkBoard *self)
{
  self->effects = link_effects_new (RECESS_BOARD (self));
  self->selected = CELL_NONE;
  self->hovered = CELL_NONE;
}

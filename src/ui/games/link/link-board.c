/* Follows the round, hands each intent to its part, and puts the parts' drawings together. */
#include "ui/games/link/link-board.h"

#include "games/link/score.h"
#include "games/link/words.h"
#include "ui/games/link/link-chrome.h"
#include "ui/games/link/link-effects.h"
#include "ui/games/link/link-ending.h"
#include "ui/games/link/link-help.h"
#include "ui/games/link/link-lanes.h"
#include "ui/games/link/link-picks.h"
#include "ui/games/link/link-preferences.h"
#include "ui/games/link/link-route.h"
#include "ui/signals.h"
#include "ui/sound.h"

#include <glib/gi18n-lib.h>

#define HIGHEST_NOTE 7

struct _RecessLinkBoard {
  RecessBoard parent_instance;

  LinkPicks *picks;
  LinkEffects *effects;
  LinkEnding *ending;
  const LinkTheme *faces;
  const LinkTheme *table;
};

G_DEFINE_FINAL_TYPE (RecessLinkBoard, recess_link_board, RECESS_TYPE_BOARD)

static const RecessControl controls[] = {
  RECESS_DIRECTION_CONTROLS ("", "", "", ""),
  { "activate", N_ ("Pick the tile"), "space Return" },
  { "mark", N_ ("Light all tiles like this one"), "l Menu" },
  { "next-twin", N_ ("Jump to the next tile like this one"), "j" },
  { "previous-twin", N_ ("Jump to the previous tile like this one"), "<Shift>j" },
  { "shuffle", N_ ("Shuffle"), "s", "board.shuffle" },
  { "count-pairs", N_ ("Count the open pairs"), "c", "board.count-pairs" },
  { NULL },
};

/* Following the round */

static void
recess_link_board_reset (RecessBoard *board)
{
  RecessLinkBoard *self = RECESS_LINK_BOARD (board);

  link_picks_reset (self->picks);
  link_effects_reset (self->effects);
}

static void
show_refusal (RecessLinkBoard *self, const RecessMoved *moved)
{
  link_picks_refuse (self->picks, moved->move, moved->events);
  recess_sound_play (RECESS_SOUND_REFUSE);

  /* A notice is spoken only when it changes, and the same reason may come twice. */
  link_chrome_update_notice (RECESS_BOARD (self), NULL);
  link_chrome_update_notice (RECESS_BOARD (self), link_picks_get_refusal (self->picks));
}

static void
play_pair_sound (const LinkState *link)
{
  if (link_state_is_stuck (link))
    recess_sound_play (RECESS_SOUND_REFUSE);
  else
    recess_sound_play_raised (RECESS_SOUND_GAIN, MIN (link->combo, HIGHEST_NOTE));
}

static void
recess_link_board_moved (RecessBoard *board, const RecessMoved *moved)
{
  RecessLinkBoard *self = RECESS_LINK_BOARD (board);

  if (!moved->accepted) {
    if (moved->events->len > 0)
      show_refusal (self, moved);
    return;
  }

  link_picks_reset (self->picks);
  link_effects_start (self->effects, moved->events);
  link_ending_start (self->ending);
  if (moved->move->kind == LINK_MOVE_PAIR && recess_board_is_live (board))
    play_pair_sound (link_state (recess_board_get_state (board)));
}

static void
recess_link_board_changed (RecessBoard *board)
{
  const GameState *state = recess_board_get_state (board);

  recess_board_enable_action (board, "shuffle",
                              state->status == STATUS_PLAYING && link_can_shuffle (state));
  link_chrome_update_notice (board, link_picks_get_refusal (RECESS_LINK_BOARD (board)->picks));
}

/* Input */

static bool
recess_link_board_intent (RecessBoard *board, const RecessIntent *intent)
{
  LinkPicks *picks = RECESS_LINK_BOARD (board)->picks;

  if (intent->kind == RECESS_INTENT_ACTIVATE)
    link_picks_activate (picks, intent->cell);
  else if (intent->kind == RECESS_INTENT_MARK)
    link_picks_light_twins (picks, intent->cell);
  else if (intent->kind == RECESS_INTENT_COMMAND)
    link_picks_jump (picks, intent->cell, g_str_equal (intent->command, "next-twin") ? 1 : -1);
  return intent->kind != RECESS_INTENT_DIRECTION;
}

static void
recess_link_board_pointer (RecessBoard *board, const RecessPointer *pointer)
{
  LinkPicks *picks = RECESS_LINK_BOARD (board)->picks;

  link_picks_hover (picks, pointer->cell);
  if (pointer->action == RECESS_POINTER_PRESS && pointer->button == GDK_BUTTON_PRIMARY)
    link_picks_activate (picks, pointer->cell);
  else if (pointer->action == RECESS_POINTER_PRESS && pointer->button == GDK_BUTTON_SECONDARY)
    link_picks_light_twins (picks, pointer->cell);
}

static void
on_shuffle (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  recess_clock_resume (recess_board_get_clock (board));
  recess_board_play (board, move_plain (LINK_MOVE_SHUFFLE));
}

static void
on_count_pairs (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  g_autofree char *words =
    link_words_count_open_pairs (link_state (recess_board_get_state (board))->n_open_pairs);

  recess_board_toast (board, words);
}

/* Drawing */

static RecessLook
recess_link_board_get_look (RecessBoard *board, Cell cell)
{
  RecessLinkBoard *self = RECESS_LINK_BOARD (board);
  const LinkState *link = link_state (recess_board_get_state (board));
  int content = link_board_get (&link->board, cell);

  if (link->base.status == STATUS_WON)
    return RECESS_LOOK_NOTHING;
  if (!link_is_face (content))
    return link_art_get_look (content, LINK_TILE_PLAIN);
  if (link_effects_is_gliding (self->effects, cell))
    return link_art_get_look (LINK_EMPTY, LINK_TILE_PLAIN);
  if (link->out_of_time || (link_state_is_stuck (link) && recess_board_is_live (board)))
    return link_art_get_look (content, LINK_TILE_DIMMED);
  return link_art_get_look (content, link_picks_get_style (self->picks, cell));
}

static void
recess_link_board_draw_look (RecessBoard *board, cairo_t *cr, RecessLook look, int size)
{
  link_art_draw_look (board, cr, look, size, RECESS_LINK_BOARD (board)->faces);
}

static void
recess_link_board_draw_backdrop (RecessBoard *board, cairo_t *cr, double width, double height)
{
  link_art_draw_table (cr, RECESS_LINK_BOARD (board)->table, width, height,
                       LINK_TABLE_CORNER * recess_board_get_cell_size (board),
                       recess_board_get_palette (board));
}

/* The meter tells the time, so it drains even where animations are off. */
static void
snapshot_combo (RecessBoard *board, GtkSnapshot *snapshot)
{
  const LinkState *link = link_state (recess_board_get_state (board));
  double left = link_score_get_combo_left (link, round_get_clock (recess_board_get_round (board)));

  if (left > 0) {
    link_lanes_snapshot_combo (board, snapshot, link->combo, left);
    recess_board_queue_next_frame (board);
  }
}

static void
recess_link_board_snapshot_under (RecessBoard *board, GtkSnapshot *snapshot)
{
  const GameState *state = recess_board_get_state (board);

  if (state->status != STATUS_WON)
    link_lanes_snapshot_rule (board, snapshot);
  if (link_options_is_rush (&state->options) &&
      recess_board_get_phase (board) == RECESS_PHASE_RUNNING)
    snapshot_combo (board, snapshot);
}

static void
snapshot_hint (RecessBoard *board, GtkSnapshot *snapshot, const Hint *hint)
{
  LinkPath path = link_route_from_hint (hint);
  MarkRole role = hint->marks->len > 0 ? hint_get_mark (hint, 0).role : MARK_ROUTE;
  LinkRouteStyle style = role == MARK_TARGET ? LINK_ROUTE_OFFERED : LINK_ROUTE_MADE;

  link_route_snapshot (board, snapshot, &path, role == MARK_DANGER ? LINK_ROUTE_FATAL : style, 1);
}

static void
recess_link_board_snapshot_over (RecessBoard *board, GtkSnapshot *snapshot)
{
  RecessLinkBoard *self = RECESS_LINK_BOARD (board);
  const Hint *hint = recess_board_get_hint (board);

  link_effects_snapshot (self->effects, snapshot, link_picks_get_selected (self->picks));
  link_ending_snapshot (self->ending, snapshot);
  if (hint != NULL)
    snapshot_hint (board, snapshot, hint);
  link_picks_snapshot_refusal (self->picks, snapshot);
}

static bool
recess_link_board_can_turn (RecessBoard *board)
{
  return true;
}

/* The object */

static void
follow_themes (RecessLinkBoard *self)
{
  GSettings *settings = recess_board_get_settings (RECESS_BOARD (self));

  self->faces = link_themes_get_chosen (LINK_THEME_FACES, settings);
  self->table = link_themes_get_chosen (LINK_THEME_TABLE, settings);
  link_words_use_face_names ((const char *const *) self->faces->titles + 1);
  recess_board_forget_looks (RECESS_BOARD (self));
}

static void
recess_link_board_constructed (GObject *object)
{
  static const GActionEntry entries[] = {
    { "shuffle", on_shuffle },
    { "count-pairs", on_count_pairs },
  };
  RecessBoard *board = RECESS_BOARD (object);
  g_autoptr (GAction) show_pairs = NULL;
  GSettings *settings;

  G_OBJECT_CLASS (recess_link_board_parent_class)->constructed (object);

  settings = recess_board_get_settings (board);
  connect_swapped (settings, "changed::" LINK_THEME_FACES, follow_themes, board);
  connect_swapped (settings, "changed::" LINK_THEME_TABLE, follow_themes, board);
  follow_themes (RECESS_LINK_BOARD (board));

  show_pairs = g_settings_create_action (settings, LINK_KEY_SHOW_OPEN_PAIRS);
  g_action_map_add_action (recess_board_get_actions (board), show_pairs);
  g_action_map_add_action_entries (recess_board_get_actions (board), entries,
                                   G_N_ELEMENTS (entries), board);
}

static void
recess_link_board_finalize (GObject *object)
{
  RecessLinkBoard *self = RECESS_LINK_BOARD (object);

  link_picks_free (self->picks);
  link_effects_free (self->effects);
  link_ending_free (self->ending);
  G_OBJECT_CLASS (recess_link_board_parent_class)->finalize (object);
}

static void
recess_link_board_class_init (RecessLinkBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  RecessBoardClass *board_class = RECESS_BOARD_CLASS (klass);

  object_class->constructed = recess_link_board_constructed;
  object_class->finalize = recess_link_board_finalize;

  board_class->margin = LINK_LANE;
  board_class->min_cell_size = 18; /* so that the widest stage fits a phone */
  board_class->max_cell_size = 112;
  board_class->card = link_card;
  board_class->lessons = link_lessons;
  board_class->controls = controls;
  board_class->can_split = true;

  board_class->reset = recess_link_board_reset;
  board_class->moved = recess_link_board_moved;
  board_class->changed = recess_link_board_changed;
  board_class->intent = recess_link_board_intent;
  board_class->pointer = recess_link_board_pointer;

  board_class->get_look = recess_link_board_get_look;
  board_class->draw_look = recess_link_board_draw_look;
  board_class->draw_backdrop = recess_link_board_draw_backdrop;
  board_class->snapshot_under = recess_link_board_snapshot_under;
  board_class->snapshot_over = recess_link_board_snapshot_over;
  board_class->can_turn = recess_link_board_can_turn;

  board_class->create_controls = link_chrome_create_controls;
  board_class->add_preferences = link_preferences_add;
}

static void
recess_link_board_init (RecessLinkBoard *self)
{
  self->picks = link_picks_new (RECESS_BOARD (self));
  self->effects = link_effects_new (RECESS_BOARD (self));
  self->ending = link_ending_new (RECESS_BOARD (self));
}

/* The object: its settings, its actions, and following the round. */
#include "games/mines/rules.h"
#include "ui/games/mines/mines-board-private.h"
#include "ui/signals.h"
#include "ui/sound.h"

G_DEFINE_FINAL_TYPE (RecessMinesBoard, recess_mines_board, RECESS_TYPE_BOARD)

static void
read_settings (RecessMinesBoard *self)
{
  GSettings *settings = recess_board_get_settings (RECESS_BOARD (self));
  g_autofree char *look = g_settings_get_string (settings, "look");

  self->classic = g_str_equal (look, "classic");
  self->habits.left_chords = g_settings_get_boolean (settings, "left-click-chords");
  self->habits.question_marks = g_settings_get_boolean (settings, "question-marks");
  recess_board_forget_looks (RECESS_BOARD (self));
}

static void
on_finish (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  recess_board_play (self, move_plain (MINES_MOVE_FINISH));
}

static void
on_flag_mode (GSimpleAction *action, GVariant *value, gpointer self)
{
  RECESS_MINES_BOARD (self)->habits.flag_mode = g_variant_get_boolean (value);
  g_simple_action_set_state (action, value);
}

static void
on_odds (GSimpleAction *action, GVariant *value, gpointer self)
{
  mines_overlay_request (self, g_variant_get_boolean (value));
}

static void
recess_mines_board_changed (RecessBoard *board)
{
  const MinesState *state = mines_state (recess_board_get_state (board));

  recess_board_enable_action (board, "finish", mines_can_finish (state));
  recess_board_enable_action (board, "odds", state->base.status == STATUS_PLAYING);
  mines_view_update_tints (RECESS_MINES_BOARD (board));
  mines_chrome_update_notice (RECESS_MINES_BOARD (board));
}

static void
recess_mines_board_reset (RecessBoard *board)
{
  RecessMinesBoard *self = RECESS_MINES_BOARD (board);
  const MinesState *state = mines_board_get_state (self);
  const Round *round = recess_controller_get_round (recess_board_get_controller (board));

  self->mouse = (MinesMouse){ 0 };
  mines_view_stop_effects (self);

  /* The overlay must not follow the player into a game that could still rank. */
  g_clear_pointer (&self->overlay, g_free);
  if (!round_is_assisted (round))
    mines_overlay_request (self, false);
  mines_overlay_update (self);

  if (recess_board_is_live (board) && state->n_open == 0 &&
      !cell_equal (mines_get_start (state), CELL_NONE))
    recess_board_set_cursor (board, mines_get_start (state));
}

static void
play_sound (const RecessMoved *moved)
{
  if (!moved->accepted)
    recess_sound_play (RECESS_SOUND_REFUSE);
  else if (g_array_index (moved->events, Event, 0).kind == MINES_EVENT_MARKED)
    recess_sound_play (RECESS_SOUND_MARK);
  else
    recess_sound_play (RECESS_SOUND_TAP);
}

static void
recess_mines_board_moved (RecessBoard *board, const RecessMoved *moved)
{
  RecessMinesBoard *self = RECESS_MINES_BOARD (board);

  /* Any move drops a count that is under way. */
  if (moved->accepted)
    mines_overlay_update (self);
  if (moved->events->len == 0)
    return;

  if (moved->accepted)
    mines_view_start_effects (self, moved);
  if (recess_board_is_live (board) && recess_board_get_state (board)->status == STATUS_PLAYING)
    play_sound (moved);
}

static void
recess_mines_board_constructed (GObject *object)
{
  static const GActionEntry actions[] = {
    { "finish", on_finish },
    { "flag-mode", .state = "false", .change_state = on_flag_mode },
    { "odds", .state = "false", .change_state = on_odds },
  };
  RecessMinesBoard *self = RECESS_MINES_BOARD (object);
  RecessBoard *board = RECESS_BOARD (object);

  G_OBJECT_CLASS (recess_mines_board_parent_class)->constructed (object);

  g_action_map_add_action_entries (recess_board_get_actions (board), actions,
                                   G_N_ELEMENTS (actions), self);
  connect_swapped (recess_board_get_settings (board), "changed", read_settings, self);
  read_settings (self);
}

static void
recess_mines_board_finalize (GObject *object)
{
  RecessMinesBoard *self = RECESS_MINES_BOARD (object);

  g_free (self->tints);
  g_free (self->arrivals);
  g_free (self->overlay);

  G_OBJECT_CLASS (recess_mines_board_parent_class)->finalize (object);
}

static void
recess_mines_board_class_init (RecessMinesBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  RecessBoardClass *board_class = RECESS_BOARD_CLASS (klass);

  object_class->constructed = recess_mines_board_constructed;
  object_class->finalize = recess_mines_board_finalize;

  board_class->reset = recess_mines_board_reset;
  board_class->moved = recess_mines_board_moved;
  board_class->changed = recess_mines_board_changed;
  mines_view_class_init (board_class);
  mines_input_class_init (board_class);
  mines_chrome_class_init (board_class);
  mines_help_class_init (board_class);
}

static void
recess_mines_board_init (RecessMinesBoard *self)
{
  self->hovered = self->blast = CELL_NONE;
}

/* The widget's life: its actions, its preferences, and how it follows the round. */
#include "ui/games/fifteen/fifteen-board-private.h"
#include "ui/signals.h"
#include "ui/sound.h"

#include <glib/gi18n-lib.h>

G_DEFINE_FINAL_TYPE (RecessFifteenBoard, recess_fifteen_board, RECESS_TYPE_BOARD)

void
fifteen_board_update_notice (RecessFifteenBoard *self)
{
  RecessBoard *board = RECESS_BOARD (self);

  if (self->shows_goal)
    recess_board_set_notice (board, _ ("This is the goal."), NULL, 0);
  else if (self->teaches)
    /* Translators: shown for a moment between two steps of the lesson. */
    recess_board_set_notice (board, _ ("One tile at a time…"),
                             &(RecessOffer){ _ ("_End Lesson"), "board.teach" }, 1);
  else
    recess_board_set_notice (board, NULL, NULL, 0);
}

void
fifteen_board_show_goal (RecessFifteenBoard *self, bool shows_goal)
{
  RecessController *controller = recess_board_get_controller (RECESS_BOARD (self));

  if (self->shows_goal == shows_goal)
    return;

  self->shows_goal = shows_goal;
  recess_board_set_action_state (RECESS_BOARD (self), "goal", g_variant_new_boolean (shows_goal));
  fifteen_view_settle (self);
  fifteen_board_update_notice (self);

  /* A hint's marks would point at the wrong tiles, and a lesson goes on afterward. */
  if (shows_goal && recess_board_get_state (RECESS_BOARD (self))->status == STATUS_PLAYING)
    recess_controller_show_hint (controller, NULL);
  fifteen_teacher_follow (self);
}

static void
change_goal (GSimpleAction *action, GVariant *state, gpointer self)
{
  recess_controller_resume (recess_board_get_controller (self));
  fifteen_board_show_goal (self, g_variant_get_boolean (state));
}

static void
change_teach (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  RecessFifteenBoard *self = user_data;

  if (g_variant_get_boolean (state)) {
    fifteen_teacher_start (self);
  } else {
    fifteen_teacher_stop (self);
    recess_controller_show_hint (recess_board_get_controller (RECESS_BOARD (self)), NULL);
  }
}

static void
change_picture (GSimpleAction *action, GVariant *state, gpointer self)
{
  fifteen_picture_choose (self, g_variant_get_string (state, NULL));
}

static void
activate_photo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  fifteen_picture_ask_for_photo (self);
}

static void
read_settings (RecessFifteenBoard *self)
{
  GSettings *settings = recess_board_get_settings (RECESS_BOARD (self));

  self->coloring = g_settings_get_enum (settings, "coloring");
  self->animates = g_settings_get_boolean (settings, "animate");
  self->numbers_on_picture = g_settings_get_boolean (settings, "picture-numbers");
  recess_board_forget_looks (RECESS_BOARD (self));
}

/* The cursor stays on the gap, which keeps that in view and tells a screen reader where it is. */
static void
follow_gap (RecessBoard *board)
{
  recess_board_set_cursor (board, fifteen_board_get_position (board)->gap);
}

static void
recess_fifteen_board_reset (RecessBoard *board)
{
  RecessFifteenBoard *self = RECESS_FIFTEEN_BOARD (board);

  fifteen_teacher_stop (self);
  fifteen_board_show_goal (self, false);
  fifteen_view_settle (self);
  fifteen_picture_follow_round (self);
  follow_gap (board);
}

static void
recess_fifteen_board_moved (RecessBoard *board, const RecessMoved *moved)
{
  RecessFifteenBoard *self = RECESS_FIFTEEN_BOARD (board);

  fifteen_board_show_goal (self, false);
  fifteen_view_show_move (self, moved);
  if (moved->accepted)
    follow_gap (board);
  if (recess_board_is_live (board) && moved->events->len > 0)
    recess_sound_play (moved->accepted ? RECESS_SOUND_TAP : RECESS_SOUND_REFUSE);
}

static void
recess_fifteen_board_changed (RecessBoard *board)
{
  RecessFifteenBoard *self = RECESS_FIFTEEN_BOARD (board);
  bool is_on = recess_board_get_state (board)->status == STATUS_PLAYING;

  if (is_on && recess_board_get_hint (board) != NULL)
    fifteen_board_show_goal (self, false);
  recess_board_enable_action (board, "teach", is_on);
  fifteen_teacher_follow (self);
}

static void
recess_fifteen_board_constructed (GObject *object)
{
  static const GActionEntry actions[] = {
    { "goal", NULL, NULL, "false", change_goal },
    { "teach", NULL, NULL, "false", change_teach },
    { "picture", NULL, "s", "''", change_picture },
    { "photo", activate_photo },
  };
  RecessBoard *board = RECESS_BOARD (object);
  GSettings *settings = recess_board_get_settings (board);
  g_autoptr (GAction) numbers = g_settings_create_action (settings, "picture-numbers");

  g_action_map_add_action_entries (recess_board_get_actions (board), actions,
                                   G_N_ELEMENTS (actions), board);
  g_action_map_add_action (recess_board_get_actions (board), numbers);
  connect_swapped (settings, "changed", read_settings, board);

  G_OBJECT_CLASS (recess_fifteen_board_parent_class)->constructed (object);
  read_settings (RECESS_FIFTEEN_BOARD (object));
}

static void
recess_fifteen_board_dispose (GObject *object)
{
  RecessFifteenBoard *self = RECESS_FIFTEEN_BOARD (object);

  g_clear_handle_id (&self->stuck_timeout, g_source_remove);
  g_clear_handle_id (&self->lesson_idle, g_source_remove);
  fifteen_picture_clear (self);

  G_OBJECT_CLASS (recess_fifteen_board_parent_class)->dispose (object);
}

static void
recess_fifteen_board_class_init (RecessFifteenBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  RecessBoardClass *board_class = RECESS_BOARD_CLASS (klass);

  object_class->constructed = recess_fifteen_board_constructed;
  object_class->dispose = recess_fifteen_board_dispose;

  board_class->margin = FIFTEEN_MARGIN;
  board_class->min_cell_size = 32;
  board_class->max_cell_size = 176;
  board_class->hides_cursor = true;
  board_class->reset = recess_fifteen_board_reset;
  board_class->moved = recess_fifteen_board_moved;
  board_class->changed = recess_fifteen_board_changed;
  board_class->take_file = fifteen_picture_take_file;

  fifteen_view_class_init (board_class);
  fifteen_input_class_init (board_class);
  fifteen_chrome_class_init (board_class);
  fifteen_help_class_init (board_class);
}

static void
recess_fifteen_board_init (RecessFifteenBoard *self)
{
  self->hovered = CELL_NONE;
  self->stuck = CELL_NONE;
}

/* The widget's life: its preferences, and how it follows the round. */
#include "games/snake/words.h"
#include "ui/games/snake/snake-board-private.h"
#include "ui/signals.h"

G_DEFINE_FINAL_TYPE (RecessSnakeBoard, recess_snake_board, RECESS_TYPE_BOARD)

static void
recess_snake_board_reset (RecessBoard *board)
{
  RecessSnakeBoard *self = RECESS_SNAKE_BOARD (board);
  const SnakeState *snake = snake_board_get_snake (self);

  self->turns = (SnakeTurns){ 0 };
  snake_track_reset (self);
  recess_board_set_cursor (board, snake->head);
  snake_chrome_update_notice (board);

  if (snake_steps_on_key (&snake->base.options) && snake->base.status == STATUS_PLAYING) {
    g_autofree char *outlook = snake_describe_outlook (snake);

    recess_board_announce (board, outlook);
  }
}

static void
recess_snake_board_moved (RecessBoard *board, const RecessMoved *moved)
{
  RecessSnakeBoard *self = RECESS_SNAKE_BOARD (board);

  if (!moved->accepted)
    return;
  snake_track_follow_move (self, moved->events);
  recess_board_set_cursor (board, snake_board_get_snake (self)->head);
  snake_chrome_update_notice (board);
}

static void
recess_snake_board_changed (RecessBoard *board)
{
  RecessSnakeBoard *self = RECESS_SNAKE_BOARD (board);
  RecessController *controller = recess_board_get_controller (board);

  /* Turns from before a pause or the pilot would come as a surprise afterwards. */
  if (recess_controller_get_phase (controller) == RECESS_PHASE_PAUSED ||
      recess_controller_get_autoplay (controller))
    self->turns = (SnakeTurns){ 0 };
  snake_track_follow_hint (self);
}

static void
read_settings (RecessSnakeBoard *self)
{
  GSettings *settings = recess_board_get_settings (RECESS_BOARD (self));

  self->shows_grid = g_settings_get_boolean (settings, "show-grid");
  self->skin = (SnakeSkin) g_settings_get_enum (settings, "color");
  recess_board_forget_looks (RECESS_BOARD (self));
}

static void
recess_snake_board_constructed (GObject *object)
{
  G_OBJECT_CLASS (recess_snake_board_parent_class)->constructed (object);

  connect_swapped (recess_board_get_settings (RECESS_BOARD (object)), "changed", read_settings,
                   object);
  read_settings (RECESS_SNAKE_BOARD (object));
}

static void
recess_snake_board_finalize (GObject *object)
{
  RecessSnakeBoard *self = RECESS_SNAKE_BOARD (object);

  g_free (self->squares);
  g_array_unref (self->joints);
  hint_unref (self->hint);

  G_OBJECT_CLASS (recess_snake_board_parent_class)->finalize (object);
}

static void
recess_snake_board_class_init (RecessSnakeBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  RecessBoardClass *board_class = RECESS_BOARD_CLASS (klass);

  object_class->constructed = recess_snake_board_constructed;
  object_class->finalize = recess_snake_board_finalize;

  board_class->min_cell_size = 2;
  board_class->hides_cursor = true;

  board_class->reset = recess_snake_board_reset;
  board_class->moved = recess_snake_board_moved;
  board_class->changed = recess_snake_board_changed;

  snake_view_class_init (board_class);
  snake_input_class_init (board_class);
  snake_chrome_class_init (board_class);
  snake_help_class_init (board_class);
}

static void
recess_snake_board_init (RecessSnakeBoard *self)
{
  self->joints = g_array_new (FALSE, FALSE, sizeof (SnakeJoint));
}

/* Keys, swipes and clicks all come down to a direction. */
#include "core/steering.h"
#include "games/snake/words.h"
#include "ui/games/snake/snake-board-private.h"

/* W, S, A and D on a US keyboard, by Direction. X11 and Wayland both number keys this way. */
static const guint wasd_keycodes[N_DIRECTIONS] = { 25, 39, 38, 40 };

static bool
steps_at_once (RecessSnakeBoard *self)
{
  const GameState *state = &snake_board_get_snake (self)->base;
  RecessController *controller = recess_board_get_controller (RECESS_BOARD (self));

  return recess_controller_get_phase (controller) != RECESS_PHASE_COUNTING_IN &&
         snake_game.steering->steps_at_once (state);
}

static void
steer (RecessSnakeBoard *self, Direction direction)
{
  if (steps_at_once (self)) {
    self->turns = (SnakeTurns){ 0 };
    recess_board_play (RECESS_BOARD (self), snake_move (direction));
  } else {
    snake_turns_push (&self->turns, snake_get_heading (snake_board_get_snake (self)), direction);
  }
}

static bool
read_direction (RecessBoard *board, const RecessKey *key, Direction *direction)
{
  *direction = key->direction;

  for (Direction way = 0; way < N_DIRECTIONS && !key->is_arrow; way++) {
    if (key->keycode == wasd_keycodes[way]) {
      *direction = recess_board_turn_direction (board, way);
      return true;
    }
  }
  return key->is_arrow;
}

static void
pause_or_look_around (RecessSnakeBoard *self)
{
  g_autofree char *outlook = NULL;

  if (!snake_steps_on_key (&snake_board_get_snake (self)->base.options)) {
    recess_controller_pause (recess_board_get_controller (RECESS_BOARD (self)));
    return;
  }
  outlook = snake_describe_outlook (snake_board_get_snake (self));
  recess_board_announce (RECESS_BOARD (self), outlook);
}

static bool
key (RecessBoard *board, const RecessKey *key)
{
  RecessSnakeBoard *self = RECESS_SNAKE_BOARD (board);
  bool activates = key->keyval == GDK_KEY_space || key->keyval == GDK_KEY_Return;
  Direction direction;

  if ((key->modifiers & ~(guint) GDK_SHIFT_MASK) != 0 ||
      !(read_direction (board, key, &direction) || activates))
    return false;

  if (key->is_repeat)
    return true;
  if (activates)
    pause_or_look_around (self);
  else
    steer (self, direction);
  return true;
}

static void
swipe (RecessBoard *board, Cell from, Direction direction)
{
  steer (RECESS_SNAKE_BOARD (board), direction);
}

/* Goes the way in which @cell lies furthest from the head. A snake that moves by itself needs no
 * telling to go straight on, so it turns to that side even when the cell is mostly ahead. */
static void
activate_cell (RecessBoard *board, Cell cell)
{
  RecessSnakeBoard *self = RECESS_SNAKE_BOARD (board);
  const SnakeState *snake = snake_board_get_snake (self);
  Cell offset = { cell.x - snake->head.x, cell.y - snake->head.y };
  const int reach[N_DIRECTIONS] = { -offset.y, offset.y, -offset.x, offset.x };
  Direction heading = snake_turns_get_last (&self->turns, snake_get_heading (snake));
  Direction best = heading;
  int furthest = 0;

  for (Direction way = 0; way < N_DIRECTIONS; way++) {
    if (reach[way] > furthest && way != direction_opposite (heading) &&
        (way != heading || steps_at_once (self))) {
      furthest = reach[way];
      best = way;
    }
  }
  if (furthest > 0)
    steer (self, best);
}

static void
beat (RecessBoard *board, Move *move)
{
  RecessSnakeBoard *self = RECESS_SNAKE_BOARD (board);

  *move =
    snake_move (snake_turns_pop (&self->turns, snake_get_heading (snake_board_get_snake (self))));
}

void
snake_input_class_init (RecessBoardClass *klass)
{
  klass->activate_cell = activate_cell;
  klass->swipe = swipe;
  klass->key = key;
  klass->beat = beat;
}

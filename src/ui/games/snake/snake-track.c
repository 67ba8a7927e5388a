/* Keeps the joints and the squares in step with the round, and starts the animations. */
#include "ui/games/snake/snake-board-private.h"
#include "ui/sound.h"

/* Of a step that a key takes at once. */
#define HOP_MILLISECONDS 120

static void
add_joint (GArray *joints, Direction direction, bool bulges)
{
  SnakeJoint joint = {
    cell_step (g_array_index (joints, SnakeJoint, joints->len - 1).cell, direction), bulges
  };

  g_array_append_val (joints, joint);
}

static void
lay_wake (RecessSnakeBoard *self, Cell tail)
{
  g_array_set_size (self->joints, SNAKE_WAKE_LENGTH + 1);
  for (int i = SNAKE_WAKE_LENGTH; i >= 0; i--) {
    g_array_index (self->joints, SnakeJoint, i) = (SnakeJoint){ tail };
    if (i > 0)
      tail = cell_step (tail, direction_opposite (self->wake[i - 1]));
  }
}

static void
lay_body (RecessSnakeBoard *self)
{
  const SnakeState *snake = snake_board_get_snake (self);
  Direction ahead = snake->base.status == STATUS_LOST ? snake->crash : snake_get_heading (snake);
  Cell cell = snake->tail;

  lay_wake (self, cell);
  snake_board_get_square (self, cell)->body.is_there = false;

  for (int i = 1; i < snake->length; i++) {
    Direction in = (Direction) snake_get_tile (snake, cell);
    bool stands_still = SNAKE_WAKE_LENGTH + i > SNAKE_LAST_TAIL_JOINT && i < snake->length - 2;
    SnakeSquare *square;

    cell = snake_follow (snake, cell);
    square = snake_board_get_square (self, cell);
    square->body = (SnakeBend){ stands_still, in, (Direction) snake_get_tile (snake, cell) };
    add_joint (self->joints, in, square->bulges);
  }
  add_joint (self->joints, ahead, false);
  add_joint (self->joints, ahead, false);
}

void
snake_track_reset (RecessSnakeBoard *self)
{
  const SnakeState *snake = snake_board_get_snake (self);

  g_free (self->squares);
  self->squares = g_new0 (SnakeSquare, snake_count_cells (snake));
  for (int i = 0; i < SNAKE_WAKE_LENGTH; i++)
    self->wake[i] = (Direction) snake_get_tile (snake, snake->tail);

  self->glide_start = 0;
  self->meal = self->serving[0] = self->serving[1] = (SnakeMoment){ .cell = CELL_NONE };
  g_clear_pointer (&self->hint, hint_unref);
  lay_body (self);
}

static void
start_glide (RecessSnakeBoard *self, int milliseconds)
{
  const SnakeJoint *head = &g_array_index (self->joints, SnakeJoint, self->joints->len - 3);

  for (Direction way = 0; way < N_DIRECTIONS; way++)
    if (cell_equal (cell_step (head[-1].cell, way), head->cell))
      self->former_heading = way;

  self->tail_glides = false;
  self->glide_duration = milliseconds;
  self->glide_start = recess_board_animate (RECESS_BOARD (self), milliseconds);
}

static int
get_glide_duration (RecessSnakeBoard *self)
{
  const SnakeState *snake = snake_board_get_snake (self);

  return snake_steps_on_key (&snake->base.options) ? HOP_MILLISECONDS : snake_get_interval (snake);
}

static void
follow_tail (RecessSnakeBoard *self, const Event *event)
{
  for (int i = 1; i < SNAKE_WAKE_LENGTH; i++)
    self->wake[i - 1] = self->wake[i];
  self->wake[SNAKE_WAKE_LENGTH - 1] = (Direction) event->value;
  self->tail_glides = true;
  snake_board_get_square (self, event->from)->bulges = false;
}

static SnakeMoment
start_moment (RecessSnakeBoard *self, const Event *event)
{
  return (SnakeMoment){ recess_board_animate (RECESS_BOARD (self), SNAKE_MEAL_MILLISECONDS),
                        event->to, (SnakeTile) event->value };
}

static void
follow_event (RecessSnakeBoard *self, const Event *event)
{
  switch ((SnakeEventKind) event->kind) {
  case SNAKE_EVENT_STEPPED:
    start_glide (self, get_glide_duration (self));
    break;
  case SNAKE_EVENT_TAIL_LEFT:
    follow_tail (self, event);
    break;
  case SNAKE_EVENT_ATE:
    self->meal = start_moment (self, event);
    snake_board_get_square (self, event->to)->bulges = true;
    if (recess_board_is_live (RECESS_BOARD (self)))
      recess_sound_play (RECESS_SOUND_GAIN);
    break;
  case SNAKE_EVENT_SERVED:
    self->serving[event->value == SNAKE_TILE_BONUS] = start_moment (self, event);
    break;
  case SNAKE_EVENT_BUMPED:
  case SNAKE_EVENT_LAID_OUT:
    break;
  case SNAKE_EVENT_CRASHED:
    start_glide (self, SNAKE_CRASH_MILLISECONDS);
    break;
  }
}

void
snake_track_follow_move (RecessSnakeBoard *self, const GArray *events)
{
  for (guint i = 0; i < events->len; i++)
    follow_event (self, &g_array_index (events, Event, i));
  lay_body (self);
}

static Direction
get_direction (const Mark *from, const Mark *to)
{
  if (from->cell.x != to->cell.x)
    return from->cell.x < to->cell.x ? DIRECTION_RIGHT : DIRECTION_LEFT;
  return from->cell.y < to->cell.y ? DIRECTION_DOWN : DIRECTION_UP;
}

/* Shows or hides what is left of the route. Of a cell that it passes twice, the first pass shows.
 */
static void
lay_route (RecessSnakeBoard *self, bool shown)
{
  const SnakeState *snake = snake_board_get_snake (self);
  const Options *options = &snake->base.options;
  const Mark *marks = &g_array_index (self->hint->marks, Mark, 0);
  int last = (int) self->hint->marks->len - 1;
  int steps_to_mark = self->hint_steps - snake->steps;

  for (int i = 1; i <= last; i++) {
    SnakeBend *bend;

    if (!cell_is_inside (marks[i].cell, options->width, options->height))
      continue;

    steps_to_mark++;
    bend = &snake_board_get_square (self, marks[i].cell)->route;
    if (!shown) {
      bend->is_there = false;
    } else if (steps_to_mark > 0 && !bend->is_there &&
               !snake_tile_is_edible (snake_get_tile (snake, marks[i].cell))) {
      bend->is_there = true;
      bend->in = get_direction (&marks[i - 1], &marks[i]);
      bend->out = i < last ? get_direction (&marks[i], &marks[i + 1]) : bend->in;
    }
  }
}

void
snake_track_follow_hint (RecessSnakeBoard *self)
{
  const Hint *hint = recess_board_get_hint (RECESS_BOARD (self));

  if (hint != NULL && hint->marks->len == 0)
    hint = NULL;
  if (self->hint != NULL)
    lay_route (self, false);

  if (hint != self->hint) {
    hint_unref (self->hint);
    self->hint = hint != NULL ? hint_ref (hint) : NULL;
    self->hint_steps = snake_board_get_snake (self)->steps;
  }
  if (self->hint != NULL)
    lay_route (self, true);
}

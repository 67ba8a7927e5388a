#include "ui/games/snake/snake-field.h"

SnakeField
snake_field_view (const GameState *state)
{
  SnakeField field = {
    .state = state,
    .width = state->options.width,
    .height = state->options.height,
    .wraps = state->options.values[SNAKE_OPTION_WRAP],
  };

  if (state->options.game == &arena_game) {
    field.arena = arena_state (state);
    field.tiles = field.arena->tiles;
    field.portals = field.arena->portals;
    field.steps = field.arena->steps;
  } else {
    field.solo = snake_state (state);
    field.tiles = field.solo->tiles;
    field.portals = field.solo->portals;
    field.steps = field.solo->steps;
  }
  return field;
}

SnakeBody
snake_field_get_body (const SnakeField *field, int seat)
{
  const ArenaSnake *snake;

  if (field->solo != NULL)
    return (SnakeBody){ seat == 0, true, field->solo->head, field->solo->tail,
                        field->solo->length };

  snake = &field->arena->snakes[seat];
  return (SnakeBody){ arena_is_alive (field->arena, seat),
                      arena_get_seat (&field->state->options, seat) == ARENA_SEAT_PERSON,
                      snake->head, snake->tail, snake->length };
}

int
snake_field_find_person (const SnakeField *field)
{
  for (int seat = 0; seat < MAX_SEATS; seat++) {
    const SnakeBody body = snake_field_get_body (field, seat);

    if (body.is_there && body.is_person)
      return seat;
  }
  return -1;
}

#include "games/snake/turns.h"

Direction
snake_turns_get_last (const SnakeTurns *turns, Direction heading)
{
  return turns->length > 0 ? turns->waiting[turns->length - 1] : heading;
}

bool
snake_turns_push (SnakeTurns *turns, Direction heading, Direction turn)
{
  Direction before = snake_turns_get_last (turns, heading);

  if (turns->length == SNAKE_MAX_TURNS || turn == before || turn == direction_opposite (before))
    return false;
  turns->waiting[turns->length++] = turn;
  return true;
}

Direction
snake_turns_pop (SnakeTurns *turns, Direction heading)
{
  Direction next = turns->waiting[0];

  if (turns->length == 0)
    return heading;

  turns->length--;
  for (int i = 0; i < turns->length; i++)
    turns->waiting[i] = turns->waiting[i + 1];
  return next;
}

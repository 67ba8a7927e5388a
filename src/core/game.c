#include "core/game.h"

#include "core/steering.h"

GameState *
game_state_copy (const GameState *state)
{
  return state->options.game->copy (state);
}

void
game_state_free (GameState *state)
{
  if (state != NULL)
    state->options.game->free (state);
}

bool
game_state_can_take (const GameState *state, const Move *move)
{
  for (int i = 0; i < move->n_cells; i++) {
    if (!cell_is_inside (move->cells[i], state->options.width, state->options.height))
      return false;
  }

  return state->status == STATUS_PLAYING;
}

bool
game_state_apply (GameState *state, const Move *move, gint64 time, GArray *events)
{
  return game_state_can_take (state, move) &&
         state->options.game->apply (state, move, time, events);
}

int
game_state_get_beat (const GameState *state, Move *move)
{
  const Game *game = state->options.game;
  Move unused;

  return game->beat != NULL ? game->beat (state, move != NULL ? move : &unused) : 0;
}

gint64
game_state_get_time_limit (const GameState *state, Move *move)
{
  const Game *game = state->options.game;
  Move unused;

  return game->time_limit != NULL ? game->time_limit (state, move != NULL ? move : &unused) : 0;
}

int
game_state_count_seats (const GameState *state)
{
  const Steering *steering = state->options.game->steering;

  return steering != NULL && steering->count_seats != NULL ? steering->count_seats (state) : 1;
}

const Game *
game_find (const Game *const *games, const char *id)
{
  for (; *games != NULL; games++) {
    if (g_ascii_strcasecmp ((*games)->id, id) == 0)
      return *games;
    if ((*games)->arena != NULL && g_ascii_strcasecmp ((*games)->arena->id, id) == 0)
      return (*games)->arena;
  }

  return NULL;
}

const char *
status_to_string (Status status)
{
  static const char *const names[] = { "playing", "won", "lost" };

  return names[status];
}

void
flaw_clear (Flaw *flaw)
{
  g_clear_pointer (&flaw->explanation, g_free);
  g_clear_pointer (&flaw->remedy, g_free);
  g_clear_pointer (&flaw->repaired, game_state_free);
  g_clear_pointer (&flaw->other_remedy, g_free);
  g_clear_pointer (&flaw->other, game_state_free);
}

void
goal_clear (Goal *goal)
{
  g_clear_pointer (&goal->condition, g_free);
  g_clear_pointer (&goal->progress, g_free);
}

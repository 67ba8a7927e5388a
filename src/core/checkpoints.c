#include "core/checkpoints.h"

#define FIRST_INTERVAL 64
#define MAX_STATES 128

Checkpoints
checkpoints_new (GameState *start)
{
  const Checkpoints checkpoints = {
    .states = g_ptr_array_new_with_free_func ((GDestroyNotify) game_state_free),
    .interval = FIRST_INTERVAL,
  };

  g_ptr_array_add (checkpoints.states, start);
  return checkpoints;
}

void
checkpoints_clear (Checkpoints *checkpoints)
{
  g_clear_pointer (&checkpoints->states, g_ptr_array_unref);
}

void
checkpoints_offer (Checkpoints *checkpoints, int cursor, const GameState *state)
{
  GPtrArray *states = checkpoints->states;

  if (cursor != (int) states->len * checkpoints->interval)
    return;

  g_ptr_array_add (states, game_state_copy (state));

  /* Dropping every other one keeps their memory flat, however long the round. */
  if (states->len > MAX_STATES) {
    for (guint i = 1; i < states->len; i++)
      g_ptr_array_remove_index (states, i);
    checkpoints->interval *= 2;
  }
}

void
checkpoints_drop_after (Checkpoints *checkpoints, int cursor)
{
  const int n_kept = cursor / checkpoints->interval + 1;

  if (n_kept < (int) checkpoints->states->len)
    g_ptr_array_set_size (checkpoints->states, n_kept);
}

const GameState *
checkpoints_find (const Checkpoints *checkpoints, int cursor, int *found)
{
  const int index = MIN (cursor / checkpoints->interval, (int) checkpoints->states->len - 1);

  *found = index * checkpoints->interval;
  return checkpoints->states->pdata[index];
}

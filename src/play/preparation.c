#include "play/preparation.h"

#include "play/task.h"

typedef struct {
  GameState *state;
  Move move;
  char *data;
} Preparation;

static void
preparation_free (gpointer data)
{
  Preparation *preparation = data;

  game_state_free (preparation->state);
  g_free (preparation->data);
  g_free (preparation);
}

static gpointer
prepare (gpointer data, const Work *work, GError **error)
{
  Preparation *preparation = data;
  const GameState *state = preparation->state;

  preparation->data = state->options.game->prepare (state, &preparation->move, work, error);
  preparation->move.data = preparation->data;

  return preparation->data != NULL ? &preparation->move : NULL;
}

void
prepare_move (const GameState *state, const Move *move, GCancellable *cancellable,
              GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Preparation *preparation = g_new (Preparation, 1);

  *preparation = (Preparation){ game_state_copy (state), *move, NULL };
  preparation->move.data = NULL;

  g_task_set_task_data (task, preparation, preparation_free);
  task_run_work (task, state->options.game, prepare, NULL);
}

const Move *
prepare_move_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

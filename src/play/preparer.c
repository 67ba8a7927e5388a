#include "play/preparer.h"

#include "play/task.h"

struct Preparer {
  PreparedFunc done;
  gpointer owner;
  GCancellable *preparing;
  GQueue held; /* of spelled moves */
  char *released;
};

typedef struct {
  GameState *state;
  Move move;
  char *data;
} Preparation;

Preparer *
preparer_new (PreparedFunc done, gpointer owner)
{
  Preparer *preparer = g_new (Preparer, 1);

  *preparer = (Preparer){ .done = done, .owner = owner };
  return preparer;
}

void
preparer_free (Preparer *preparer)
{
  preparer_stop (preparer);
  g_free (preparer->released);
  g_free (preparer);
}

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

static void
on_prepared (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  const Move *move = g_task_propagate_pointer (G_TASK (result), &error);
  Preparer *preparer = data;

  if (task_is_cancelled (result))
    return;

  g_clear_object (&preparer->preparing);
  preparer->done (preparer->owner, move, error);
}

void
preparer_start (Preparer *preparer, const GameState *state, const Move *move)
{
  g_autoptr (GTask) task =
    g_task_new (NULL, cancellable_renew (&preparer->preparing), on_prepared, preparer);
  Preparation *preparation = g_new (Preparation, 1);

  *preparation = (Preparation){ game_state_copy (state), *move, NULL };
  preparation->move.data = NULL;

  g_task_set_task_data (task, preparation, preparation_free);
  task_run_work (task, state->options.game, prepare, NULL);
}

bool
preparer_is_busy (const Preparer *preparer)
{
  return preparer->preparing != NULL;
}

void
preparer_hold (Preparer *preparer, const Move *move)
{
  GString *spelled = g_string_new (NULL);

  move_spell (move, spelled);
  g_queue_push_tail (&preparer->held, g_string_free (spelled, FALSE));
}

bool
preparer_release (Preparer *preparer, Move *move)
{
  while (!preparer_is_busy (preparer) && !g_queue_is_empty (&preparer->held)) {
    g_free (preparer->released);
    preparer->released = g_queue_pop_head (&preparer->held);
    if (move_parse (preparer->released, move))
      return true;
  }

  return false;
}

void
preparer_stop (Preparer *preparer)
{
  cancellable_stop (&preparer->preparing);
  g_queue_clear_full (&preparer->held, g_free);
}

#include "play/plan.h"

#include "play/task.h"

void
plan_clear (Plan *plan)
{
  g_clear_pointer (&plan->hint, hint_unref);
  plan->followed = 0;
}

void
plan_set (Plan *plan, const Hint *hint, int style)
{
  plan_clear (plan);
  if (hint != NULL && hint->moves->len > 0 && hint->step < 0)
    *plan = (Plan){ hint_ref (hint), style, 0 };
}

const Move *
plan_get_next (const Plan *plan)
{
  if (plan->hint == NULL || plan->followed >= (int) plan->hint->moves->len)
    return NULL;

  return &g_array_index (plan->hint->moves, Move, plan->followed);
}

void
plan_follow (Plan *plan, const Move *move)
{
  const Move *planned = plan_get_next (plan);
  Move bare = *move;

  bare.data = NULL;
  if (planned != NULL && move_equal (planned, &bare))
    plan->followed++;
  else
    plan_clear (plan);
}

typedef struct {
  GameState *state;
  Round *round; /* only where a verdict may be needed */
  Hint *previous;
  HintRequest request;
} Question;

static void
question_free (gpointer data)
{
  Question *question = data;

  game_state_free (question->state);
  round_free (question->round);
  hint_unref (question->previous);
  g_free (question);
}

static gpointer
answer (gpointer data, const Work *work, GError **error)
{
  const Question *question = data;
  const Coach *coach = question->state->options.game->coach;
  g_autoptr (Hint) hint = NULL;
  Hint *verdict = NULL;

  if (question->state->status == STATUS_PLAYING)
    hint = coach->hint (&question->request, work);
  if (question->round != NULL && (hint == NULL || hint->dead_end))
    verdict = coach->verdict (question->round, work);

  return verdict != NULL ? verdict : g_steal_pointer (&hint);
}

void
plan_ask_coach (const Plan *plan, const Round *round, int style, bool to_play,
                GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  const Game *game = round_get_game (round);
  Question *question = g_new0 (Question, 1);

  question->state = game_state_copy (round_get_state (round));
  if (game->coach->verdict != NULL && !to_play)
    question->round = round_copy (round);
  if (plan->hint != NULL && plan->style == style)
    question->previous = hint_ref (plan->hint);

  question->request = (HintRequest){
    .state = question->state,
    .style = style,
    .to_play = to_play,
    .previous = question->previous,
    .followed = question->previous != NULL ? plan->followed : 0,
  };

  g_task_set_task_data (task, question, question_free);
  task_run_work (task, game, answer, (GDestroyNotify) hint_unref);
}

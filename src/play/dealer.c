#include "play/dealer.h"

#include "core/random.h"
#include "play/task.h"
#include "store/daily-deal.h"

/* Every save holds the rival's round, so it goes without what only a replay shows. */
static void
enter_rival (const Rival *rival, Round *round, Round *other)
{
  round_set_extra (other, EXTRA_PATH, NULL);
  rival_enter (rival, round, other);
}

Round *
dealer_rematch (const Rival *rival, Round *other, Origin origin)
{
  g_autoptr (Round) again = round_restart (other);
  Round *round = round_new (game_state_copy (round_get_start (again)), origin);

  round_set_extra (round, EXTRA_PICTURE, round_get_extra (other, EXTRA_PICTURE));
  enter_rival (rival, round, other);
  return round;
}

static gpointer
deal (gpointer data, const Work *work, GError **error)
{
  DealOrder *order = data;
  Round *round;

  if (order->day != 0)
    return daily_deal (order->level.game, order->day);

  if (order->rival.kind == RIVAL_COMPUTER)
    return dealer_rematch (
      &order->rival, rival_play_computer (&order->level, order->rival.pace, work), ORIGIN_DEALT);

  /* Two people see each other's moves, so to both it is a known deal. */
  if (order->rival.kind == RIVAL_PERSON)
    return dealer_rematch (&order->rival, round_deal (&order->level, ORIGIN_CODE), ORIGIN_CODE);

  round = round_deal (&order->level, ORIGIN_DEALT);
  if (order->best != NULL)
    enter_rival (&order->rival, round, g_steal_pointer (&order->best));

  return round;
}

static void
order_free (gpointer data)
{
  g_autofree DealOrder *order = data;

  round_free (order->best);
}

void
dealer_deal (const DealOrder *order, GCancellable *cancellable, GAsyncReadyCallback callback,
             gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  DealOrder *own = g_memdup2 (order, sizeof *order);

  own->level.seed = random_pick_seed ();
  own->rival.name = "";
  g_task_set_task_data (task, own, order_free);
  task_run_work (task, own->rival.kind == RIVAL_COMPUTER ? own->level.game : NULL, deal,
                 (GDestroyNotify) round_free);
}

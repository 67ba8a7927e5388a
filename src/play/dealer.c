#include "play/dealer.h"

#include "core/random.h"
#include "play/racer.h"
#include "play/task.h"
#include "store/daily-deal.h"

struct Dealer {
  RecessStore *store;
  const TimeSource *time;
  DealtFunc done;
  gpointer owner;

  GCancellable *dealing;
  DealOrder order;
};

/* What the worker has to itself. */
typedef struct {
  DealOrder order;
  Round *best; /* the replay of a RIVAL_BEST */
} Deal;

Dealer *
dealer_new (RecessStore *store, const TimeSource *time, DealtFunc done, gpointer owner)
{
  Dealer *dealer = g_new (Dealer, 1);

  *dealer = (Dealer){ .store = store, .time = time, .done = done, .owner = owner };
  return dealer;
}

void
dealer_free (Dealer *dealer)
{
  dealer_stop (dealer);
  g_free (dealer);
}

/* The rival's round is written with every save, so its long pointer path is left out. */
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
deal_round (gpointer data, const Work *work, GError **error)
{
  Deal *deal = data;
  const DealOrder *order = &deal->order;
  Round *round;

  if (order->day != 0)
    return daily_deal (order->level.game, order->day);

  if (order->rival.kind == RIVAL_COMPUTER)
    return dealer_rematch (&order->rival, racer_play (&order->level, order->rival.pace, work),
                           ORIGIN_DEALT);

  /* Two people see each other's moves, so to both it is a known deal. */
  if (order->rival.kind == RIVAL_PERSON)
    return dealer_rematch (&order->rival, round_deal (&order->level, ORIGIN_CODE), ORIGIN_CODE);

  round = round_deal (&order->level, ORIGIN_DEALT);
  if (deal->best != NULL)
    enter_rival (&order->rival, round, g_steal_pointer (&deal->best));

  return round;
}

static void
deal_free (gpointer data)
{
  g_autofree Deal *deal = data;

  round_free (deal->best);
}

static bool
is_first_try (const Dealer *dealer)
{
  const DealOrder *order = &dealer->order;

  return order->day == time_source_get_today (dealer->time) &&
         recess_store_get_day (dealer->store, order->level.game, order->day, NULL) == DAILY_OPEN;
}

static void
hand_over (Dealer *dealer, Round *round)
{
  g_clear_object (&dealer->dealing);
  dealer->done (dealer->owner, round);
}

static void
on_dealt (GObject *source, GAsyncResult *result, gpointer data)
{
  Round *round = g_task_propagate_pointer (G_TASK (result), NULL);
  Dealer *dealer = data;

  if (task_is_cancelled (result))
    return;

  if (dealer->order.day != 0 && !is_first_try (dealer))
    round_set_origin (round, ORIGIN_RESTART);
  hand_over (dealer, round);
}

/* Takes @best, which may be NULL. */
static void
start_worker (Dealer *dealer, Round *best)
{
  g_autoptr (GTask) task = g_task_new (NULL, dealer->dealing, on_dealt, dealer);
  const bool needs_tables = dealer->order.rival.kind == RIVAL_COMPUTER;
  Deal *deal = g_new (Deal, 1);

  *deal = (Deal){ dealer->order, best };
  g_task_set_task_data (task, deal, deal_free);
  task_run_work (task, needs_tables ? dealer->order.level.game : NULL, deal_round,
                 (GDestroyNotify) round_free);
}

static void
on_best_loaded (GObject *store, GAsyncResult *result, gpointer dealer)
{
  Round *best = recess_store_load_replay_finish (RECESS_STORE (store), result, NULL);

  if (task_is_cancelled (result))
    return;

  if (best != NULL)
    start_worker (dealer, best);
  else
    hand_over (dealer, NULL);
}

static void
load_best (Dealer *dealer)
{
  g_autoptr (GPtrArray) table = recess_store_list_table (dealer->store, &dealer->order.level, 0);
  const Result *best = table->len > 0 ? table->pdata[0] : NULL;

  recess_store_load_replay (dealer->store, best != NULL ? best->id : "", dealer->dealing,
                            on_best_loaded, dealer);
}

void
dealer_deal (Dealer *dealer, const DealOrder *order)
{
  dealer->order = *order;
  dealer->order.level.seed = random_pick_seed ();
  dealer->order.rival.name = ""; /* it was borrowed from a round that may be gone by then */
  cancellable_renew (&dealer->dealing);

  if (order->rival.kind == RIVAL_BEST)
    load_best (dealer);
  else
    start_worker (dealer, NULL);
}

bool
dealer_is_busy (const Dealer *dealer)
{
  return dealer->dealing != NULL;
}

void
dealer_stop (Dealer *dealer)
{
  cancellable_stop (&dealer->dealing);
}

#include "learn/drill-supply.h"

#include "play/task.h"
#include "store/records.h"

#include <glib/gi18n-lib.h>

struct DrillSupply {
  RecessTutor *tutor;
  int topic;
  guint64 seed;

  bool is_of_puzzles;
  char *puzzle;
  int puzzle_step;

  GCancellable *dealing;
  DrillFunc on_dealt;
  gpointer data;
};

/* What a worker makes a drill of: a seed, or the round that a mistake was made in. */
typedef struct {
  const Course *course;
  int topic;
  guint64 seed;
  Round *round;
} Order;

DrillSupply *
drill_supply_new (RecessTutor *tutor, int topic, guint64 seed)
{
  const DrillSupply supply = { .tutor = tutor, .topic = topic, .seed = seed };

  return g_memdup2 (&supply, sizeof supply);
}

DrillSupply *
drill_supply_new_of_puzzles (RecessTutor *tutor)
{
  const DrillSupply supply = { .tutor = tutor, .is_of_puzzles = true };

  return g_memdup2 (&supply, sizeof supply);
}

void
drill_supply_free (DrillSupply *supply)
{
  cancellable_stop (&supply->dealing);
  g_free (supply->puzzle);
  g_free (supply);
}

bool
drill_supply_is_of_puzzles (const DrillSupply *supply)
{
  return supply->is_of_puzzles;
}

int
drill_supply_get_topic (const DrillSupply *supply)
{
  return supply->topic;
}

const char *
drill_supply_get_puzzle (const DrillSupply *supply)
{
  return supply->puzzle;
}

static void
order_free (gpointer data)
{
  g_autofree Order *order = data;

  round_free (order->round);
}

static gpointer
make_drill (gpointer data, const Work *work, GError **error)
{
  const Order *order = data;

  if (order->round != NULL)
    return order->course->pose (order->round, order->topic, work);
  return order->course->deal (order->topic, order->seed, work);
}

/* It could not be posed, and never will be. */
static void
skip_puzzle (DrillSupply *supply)
{
  recess_tutor_drop_puzzle (supply->tutor, supply->puzzle);
  drill_supply_deal (supply, supply->on_dealt, supply->data);
}

static void
on_drill_made (GObject *source, GAsyncResult *result, gpointer data)
{
  if (task_is_cancelled (result))
    return;

  Drill *drill = g_task_propagate_pointer (G_TASK (result), NULL);
  DrillSupply *supply = data;

  if (drill != NULL)
    supply->on_dealt (supply->data, drill, NULL);
  else
    skip_puzzle (supply);
}

/* Takes @round, which may be NULL. */
static void
order_drill (DrillSupply *supply, Round *round)
{
  const Game *game = recess_tutor_get_game (supply->tutor);
  const Order order = { game->course, supply->topic, supply->seed++, round };
  g_autoptr (GTask) task =
    g_task_new (NULL, cancellable_renew (&supply->dealing), on_drill_made, supply);

  g_task_set_task_data (task, g_memdup2 (&order, sizeof order), order_free);
  task_run_work (task, game, make_drill, (GDestroyNotify) drill_free);
}

static void
on_puzzle_loaded (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (Round) round = recess_store_load_replay_finish (RECESS_STORE (store), result, &error);
  DrillSupply *supply = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  /* A record that is only unreadable for now, or too new, keeps its puzzle. */
  if (round == NULL && !records_error_is_damage (error) &&
      !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND)) {
    supply->on_dealt (supply->data, NULL, error->message);
    return;
  }

  if (round == NULL || round_get_game (round) != recess_tutor_get_game (supply->tutor) ||
      supply->puzzle_step >= round_get_length (round)) {
    skip_puzzle (supply);
    return;
  }

  round_seek (round, supply->puzzle_step);
  order_drill (supply, g_steal_pointer (&round));
}

/* The puzzle that is due after the one just posed, so that one solved with help waits its turn. */
static const Puzzle *
choose_puzzle (const DrillSupply *supply, const GArray *due)
{
  guint next = 0;

  for (guint i = 0; i < due->len; i++) {
    if (g_strcmp0 (g_array_index (due, Puzzle, i).name, supply->puzzle) == 0)
      next = (i + 1) % due->len;
  }

  return due->len > 0 ? &g_array_index (due, Puzzle, next) : NULL;
}

static void
load_next_puzzle (DrillSupply *supply)
{
  g_autoptr (GArray) due = recess_tutor_list_puzzles (supply->tutor);
  const Puzzle *puzzle = choose_puzzle (supply, due);

  if (puzzle == NULL) {
    supply->on_dealt (supply->data, NULL, _ ("No puzzles are left for today."));
    return;
  }

  g_free (supply->puzzle);
  supply->puzzle = g_strdup (puzzle->name);
  supply->puzzle_step = puzzle->step;
  supply->topic = puzzle->topic;
  recess_tutor_load_puzzle (supply->tutor, supply->puzzle, cancellable_renew (&supply->dealing),
                            on_puzzle_loaded, supply);
}

void
drill_supply_deal (DrillSupply *supply, DrillFunc on_dealt, gpointer data)
{
  supply->on_dealt = on_dealt;
  supply->data = data;

  if (supply->is_of_puzzles)
    load_next_puzzle (supply);
  else
    order_drill (supply, NULL);
}

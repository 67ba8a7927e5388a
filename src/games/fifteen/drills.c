#include "games/fifteen/drills.h"

#include "core/random.h"
#include "games/fifteen/rules.h"

#define NEEDS(kind) (1U << FIFTEEN_STEP_##kind)
#define WHOLE_TURN (NEEDS (PARK) | NEEDS (JOIN) | NEEDS (TURN))

typedef struct {
  int side;
  FifteenTask task; /* in the first row */
  int n_rows;       /* it may be set in any of this many rows from the top */
  int min_distance; /* of each tile from home, so that luck cannot do the work */
  guint needed;     /* the steps that the method must take, and those that it must not */
  guint unwanted;
} Recipe;

static const Recipe recipes[FIFTEEN_N_TOPICS] = {
  [FIFTEEN_TOPIC_CIRCLE] = { 4, { FIFTEEN_ORDER_ROWS, 0, 1 }, 2, 3 },
  [FIFTEEN_TOPIC_ROW] = { 5, { FIFTEEN_ORDER_ROWS, 0, 3 }, 3, 3 },
  [FIFTEEN_TOPIC_LAST_TWO] = { 4,
                               { FIFTEEN_ORDER_ROWS, 2, 4 },
                               2,
                               2,
                               WHOLE_TURN,
                               NEEDS (UNTANGLE) },
  [FIFTEEN_TOPIC_STUCK_PAIR] = { 4, { FIFTEEN_ORDER_ROWS, 2, 4 }, 2, 1, NEEDS (UNTANGLE) },
  [FIFTEEN_TOPIC_LAST_ROWS] = { 4,
                                { FIFTEEN_ORDER_ROWS, 8, 15 },
                                1,
                                1,
                                WHOLE_TURN | NEEDS (CIRCLE) },
  [FIFTEEN_TOPIC_FRINGE] = { 4,
                             { FIFTEEN_ORDER_FRINGES, 0, 7 },
                             1,
                             1,
                             WHOLE_TURN,
                             NEEDS (UNTANGLE) },
};

FifteenMethod *
fifteen_drill_create_method (const Drill *drill)
{
  const Options *options = &drill->start->options;

  return fifteen_method_new (options->width, options->height, fifteen_get_task (drill)->order);
}

static Drill *
make_drill (int topic, const FifteenPosition *position, const FifteenTask *task)
{
  Options options = options_new (&fifteen_game);

  options.width = position->width;
  options.height = position->height;
  options.generator = 0;
  return drill_new (topic, fifteen_state_new (&options, fifteen_position_copy (position)),
                    g_bytes_new (task, sizeof *task));
}

/* Leaves the first @n_kept cells as they are when solved. */
static FifteenPosition *
shuffle_rest (int side, int n_kept, Random *random)
{
  int n_cells = side * side;
  g_autofree int *tiles = g_new (int, (gsize) n_cells);

  for (int i = 0; i < n_cells; i++)
    tiles[i] = (i + 1) % n_cells;
  random_shuffle (random, tiles + n_kept, n_cells - n_kept);
  return fifteen_position_new_from_tiles (side, side, tiles);
}

static int
measure_distance (const FifteenPosition *position, int tile)
{
  return cell_distance (fifteen_find_tile (position, tile), fifteen_home_of (position, tile));
}

static bool
needs_topic (int topic, const FifteenMethod *method, const FifteenPosition *position,
             const FifteenTask *task)
{
  const Recipe *recipe = &recipes[topic];
  guint kinds = 0;

  for (int i = task->n_kept; i < task->n_wanted; i++) {
    if (measure_distance (position, method->tiles[i]) < recipe->min_distance)
      return false;
  }

  fifteen_method_count_moves (method, position, task->n_wanted, &kinds);
  return (kinds & recipe->needed) == recipe->needed && (kinds & recipe->unwanted) == 0;
}

Drill *
fifteen_drill_deal (int topic, guint64 seed, const Work *work)
{
  const Recipe *recipe = &recipes[topic];
  g_autoptr (FifteenMethod) method =
    fifteen_method_new (recipe->side, recipe->side, recipe->task.order);
  Random random = random_new (seed, (guint64) topic);
  int n_above = recipe->side * random_below (&random, recipe->n_rows);
  FifteenTask task = { recipe->task.order, n_above + recipe->task.n_kept,
                       n_above + recipe->task.n_wanted };
  bool is_stuck = topic == FIFTEEN_TOPIC_STUCK_PAIR;

  while (!work_is_cancelled (work)) {
    g_autoptr (FifteenPosition) position =
      shuffle_rest (recipe->side, is_stuck ? task.n_wanted : task.n_kept, &random);

    if (is_stuck)
      fifteen_swap_tiles (position, task.n_wanted - 1, task.n_wanted);
    if (fifteen_is_solvable (position) && needs_topic (topic, method, position, &task))
      return make_drill (topic, position, &task);
  }
  return NULL;
}

/* The section that is next at the cursor, to be done about as quickly as the method does it. */
Drill *
fifteen_drill_pose (Round *round, int topic, const Work *work)
{
  const FifteenPosition *position = fifteen_get_position (round_get_state (round));
  FifteenTask task = { topic == FIFTEEN_TOPIC_FRINGE ? FIFTEEN_ORDER_FRINGES : FIFTEEN_ORDER_ROWS };
  g_autoptr (FifteenMethod) method =
    fifteen_method_new (position->width, position->height, task.order);
  int section = fifteen_method_find_section (method, position, 0);

  if (section == method->n_sections || !fifteen_is_solvable (position))
    return NULL;

  task.n_kept = method->sections[section].first;
  task.n_wanted = method->sections[section].end;
  task.par = fifteen_method_count_moves (method, position, task.n_wanted, NULL);
  return make_drill (topic, position, &task);
}

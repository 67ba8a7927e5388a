/* A game is cut where each section of the method was first finished. The player's moves for a
 * section are compared with the method's from the same position, not with a shortest solution,
 * which no person can find. */

#include "games/fifteen/review.h"

#include "games/fifteen/coach.h"
#include "games/fifteen/course.h"
#include "games/fifteen/method.h"
#include "games/fifteen/optimal.h"
#include "games/fifteen/rules.h"
#include "games/fifteen/solver.h"

#define VERDICT_BUDGET 40000000

/* A section is wasteful when it takes this many moves more than the method, and half as many
 * again. */
#define MIN_WASTE 8

static bool
is_one_fair_board (const Round *round)
{
  const GameState *start = round_get_start (round);

  return fifteen_count_boards (&start->options) == 1 &&
         fifteen_is_solvable (fifteen_get_position (start));
}

Hint *
fifteen_verdict (Round *round, const Work *work)
{
  const FifteenPosition *start = fifteen_get_position (round_get_start (round));
  const FifteenState *end = fifteen_state (round_get_state (round));
  FifteenLimits limits = { FIFTEEN_NO_LIMIT, VERDICT_BUDGET, work };
  g_autoptr (GByteArray) best = NULL;
  Hint *hint;

  if (end->base.status != STATUS_WON || end->moves == 0 || !is_one_fair_board (round) ||
      !fifteen_is_small (start))
    return NULL;

  best = fifteen_find_shortest (start, &limits);
  if (best == NULL)
    return NULL;

  hint = hint_new (FIFTEEN_REASON_COMPARED);
  hint->numbers[0] = end->moves;
  hint->numbers[1] = best->len;
  return hint;
}

/* A point in the game from which moves are counted. */
typedef struct {
  int step;
  gint64 moves;
  FifteenPosition *position; /* NULL until it is set */
} Moment;

static void
moment_clear (Moment *moment)
{
  g_clear_pointer (&moment->position, fifteen_position_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Moment, moment_clear)

static Moment
moment_now (const Round *round)
{
  const FifteenState *state = fifteen_state (round_get_state (round));

  return (Moment){ round_get_cursor (round), state->moves,
                   fifteen_position_copy (state->position) };
}

/* The moves since @since beyond what the method needs for @n_tiles, or 0 if they are few. */
static int
measure_waste (const FifteenMethod *method, const Round *round, const Moment *since, int n_tiles)
{
  gint64 spent = fifteen_state (round_get_state (round))->moves - since->moves;
  int needed;

  if (since->position == NULL || spent < MIN_WASTE)
    return 0;

  needed = fifteen_method_count_moves (method, since->position, n_tiles, NULL);
  return spent - needed >= MAX (MIN_WASTE, needed / 2) ? (int) (spent - needed) : 0;
}

static bool
is_stuck (const FifteenMethod *method, const FifteenSection *section,
          const FifteenPosition *position)
{
  int first = method->tiles[section->first];

  return section->kind == FIFTEEN_SECTION_ROW_END && position->tiles[first - 1] == first + 1 &&
         position->tiles[first] == first &&
         fifteen_method_has_placed (method, position, section->first);
}

static FifteenTopic
get_topic (const FifteenSection *section)
{
  switch (section->kind) {
  case FIFTEEN_SECTION_ROW_START:
    return FIFTEEN_TOPIC_ROW;
  case FIFTEEN_SECTION_ROW_END:
    return FIFTEEN_TOPIC_LAST_TWO;
  case FIFTEEN_SECTION_COLUMN:
    return FIFTEEN_TOPIC_FRINGE;
  default:
    return FIFTEEN_TOPIC_LAST_ROWS;
  }
}

/* Plays on until section @index is finished, and returns the next that is not. Returns n_sections
 * too when the log ends first. */
static int
judge_section (const FifteenMethod *method, int index, Round *round, GArray *mistakes)
{
  const FifteenSection *section = &method->sections[index];
  g_auto (Moment) begun = moment_now (round);
  g_auto (Moment) stuck = { 0 };
  Mistake whole = { begun.step, get_topic (section) };
  Mistake untangling = { .topic = FIFTEEN_TOPIC_STUCK_PAIR };
  int next = index;

  while (next == index) {
    if (stuck.position == NULL &&
        is_stuck (method, section, fifteen_get_position (round_get_state (round))))
      stuck = moment_now (round);
    if (!round_advance (round, NULL))
      return method->n_sections;
    next =
      fifteen_method_find_section (method, fifteen_get_position (round_get_state (round)), index);
  }

  /* The last move may have finished further sections, which the method must then do too. */
  whole.cost = measure_waste (method, round, &begun, method->sections[next - 1].end);
  untangling.cost = measure_waste (method, round, &stuck, method->sections[next - 1].end);
  untangling.step = stuck.step;
  if (2 * untangling.cost > whole.cost)
    g_array_append_val (mistakes, untangling);
  else if (whole.cost > 0)
    g_array_append_val (mistakes, whole);
  return next;
}

static GArray *
judge_by_order (Round *round, FifteenOrder order, const Work *work)
{
  const FifteenPosition *start = fifteen_get_position (round_get_start (round));
  g_autoptr (FifteenMethod) method = fifteen_method_new (start->width, start->height, order);
  GArray *mistakes = mistakes_new ();
  int index = fifteen_method_find_section (method, start, 0);

  round_seek (round, 0);
  while (index < method->n_sections && !work_is_cancelled (work))
    index = judge_section (method, index, round, mistakes);
  return mistakes;
}

/* The two orders agree until one goes on with a column and the other with a row. The player is
 * taken to have used the one whose line they finished first. */
static FifteenOrder
find_order (Round *round)
{
  const FifteenPosition *start = fifteen_get_position (round_get_start (round));
  g_autoptr (FifteenMethod) rows =
    fifteen_method_new (start->width, start->height, FIFTEEN_ORDER_ROWS);
  g_autoptr (FifteenMethod) fringes =
    fifteen_method_new (start->width, start->height, FIFTEEN_ORDER_FRINGES);
  int fork = 0;

  while (fork < fringes->n_sections && fringes->sections[fork].kind != FIFTEEN_SECTION_COLUMN)
    fork++;
  if (fork == fringes->n_sections)
    return FIFTEEN_ORDER_ROWS;

  round_seek (round, 0);
  do {
    const FifteenPosition *position = fifteen_get_position (round_get_state (round));

    if (fifteen_method_has_placed (rows, position, fringes->sections[fork].first + start->width))
      return FIFTEEN_ORDER_ROWS;
    if (fifteen_method_has_placed (fringes, position, fringes->sections[fork].end))
      return FIFTEEN_ORDER_FRINGES;
  } while (round_advance (round, NULL));
  return FIFTEEN_ORDER_ROWS;
}

/* A win that is about as short as the solver's follows no method, so it has no mistakes to find. */
static bool
matches_the_solver (Round *round, const Work *work)
{
  g_autoptr (GByteArray) path = NULL;
  const FifteenState *end;
  bool optimal;

  round_seek (round, round_get_length (round));
  end = fifteen_state (round_get_state (round));
  if (end->base.status != STATUS_WON)
    return false;

  path = fifteen_solve (fifteen_get_position (round_get_start (round)), work, &optimal);
  return path != NULL && end->moves < (gint64) path->len + MIN_WASTE;
}

GArray *
fifteen_find_mistakes (Round *round, const Work *work)
{
  GArray *mistakes;

  if (!is_one_fair_board (round))
    return mistakes_new ();

  mistakes = judge_by_order (round, find_order (round), work);
  mistakes_sort (mistakes);
  if (mistakes->len > 0 && matches_the_solver (round, work))
    g_array_set_size (mistakes, 0);
  return g_array_set_size (mistakes, MIN (mistakes->len, FIFTEEN_MAX_FINDINGS));
}

static int
compare_steps (gconstpointer a, gconstpointer b)
{
  return ((const Mistake *) a)->step - ((const Mistake *) b)->step;
}

/* Marks the method's first step from where the section began. */
static Hint *
make_finding (Round *round, const Mistake *mistake)
{
  FifteenOrder order =
    mistake->topic == FIFTEEN_TOPIC_FRINGE ? FIFTEEN_ORDER_FRINGES : FIFTEEN_ORDER_ROWS;
  g_autoptr (GByteArray) path = g_byte_array_new ();
  const FifteenPosition *position;
  FifteenStep step;
  Hint *hint;

  round_seek (round, mistake->step);
  position = fifteen_get_position (round_get_state (round));
  step = fifteen_construct_step (position, order, path);
  hint = fifteen_hint_new_for_step (position, &step);
  hint->reason = FIFTEEN_REASON_WASTE;
  hint->numbers[FIFTEEN_NUMBER_WASTE_TOPIC] = mistake->topic;
  hint->numbers[FIFTEEN_NUMBER_WASTE] = mistake->cost;
  hint->step = mistake->step;
  return hint;
}

GPtrArray *
fifteen_review (Round *round, const Work *work)
{
  g_autoptr (GArray) mistakes = fifteen_find_mistakes (round, work);
  GPtrArray *findings = hints_new ();

  g_array_sort (mistakes, compare_steps);
  for (guint i = 0; i < mistakes->len; i++)
    g_ptr_array_add (findings, make_finding (round, &g_array_index (mistakes, Mistake, i)));
  return findings;
}

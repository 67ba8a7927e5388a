/* An alpha-beta search against the nearest snake, which is taken to know each move and to give the
 * worst answer. It deepens until its budget is spent. The other snakes stay where they are, but
 * their tails move on and they claim their share of the field.
 *
 * A position is worth the cells that we reach first, our lead in length, and food that is near. */
#include "games/snake/arena/lookahead.h"

#define BUDGET 40000
#define MAX_DEPTH 12

/* What a step of the search costs beside its flood, in the same unit. */
#define STEP_WORK 8

#define WIN 1000000
#define DRAW (-WIN / 4)
#define UNBOUNDED (2 * WIN)

/* Tuned with the benchmark. */
#define AREA_WORTH 2
#define LENGTH_WORTH 120
#define SPARE_LENGTH_WORTH 30
#define SAFE_LEAD 6
#define FOOD_STEP_COST 6
#define CRAMP_COST 100
#define CONTEST_COST (WIN / 8)

typedef struct {
  Survey *survey;
  int seats[2];                       /* ours, and the foe's */
  int far_food;                       /* to head for when none is ours */
  Direction favourites[MAX_DEPTH][2]; /* what was best at each step, to be tried first */
} Search;

/* What a step changed. */
typedef struct {
  SurveySnake snakes[2];
  SurveyCell cells[2];
} Undo;

static int search_ours (Search *search, int depth, int alpha, int beta);

static int
rate (const Search *search)
{
  Survey *survey = search->survey;
  const SurveySnake *ours = &survey->snakes[search->seats[0]];
  const SurveySnake *foe = &survey->snakes[search->seats[1]];
  const int lead = ours->length - foe->length;
  Territory territories[MAX_SEATS];
  Territory own;
  Territory other;

  survey_divide (survey, search->seats[0], territories);
  own = territories[search->seats[0]];
  other = territories[search->seats[1]];
  if (own.food_distance == SURVEY_FAR)
    own.food_distance =
      survey->width + survey_get_distance (survey, ours->head, search->far_food) / 2;

  return AREA_WORTH * (own.area - other.area) + LENGTH_WORTH * MIN (lead, SAFE_LEAD) +
         SPARE_LENGTH_WORTH * MAX (0, lead - SAFE_LEAD) -
         (lead < SAFE_LEAD ? FOOD_STEP_COST : 1) * own.food_distance -
         CRAMP_COST * (MAX (0, ours->length - own.area) - MAX (0, foe->length - other.area) / 2);
}

/* Plays a step of both snakes and searches on, unless one of them dies. Sooner ends count more. */
static int
search_step (Search *search, const Direction ways[2], int depth, int alpha, int beta)
{
  Survey *survey = search->survey;
  SurveySnake *snakes[2] = { &survey->snakes[search->seats[0]], &survey->snakes[search->seats[1]] };
  const int now = ++survey->now;
  bool dies[2];
  int to[2];
  Undo undo;
  int value;

  survey->work += STEP_WORK;
  for (int i = 0; i < 2; i++) {
    to[i] = survey_look (survey, search->seats[i], ways[i]);
    undo.snakes[i] = *snakes[i];
    undo.cells[i] = survey->cells[to[i]];
    snakes[i]->length += survey->cells[to[i]].has_food;
  }
  for (int i = 0; i < 2; i++)
    dies[i] = survey_is_taken (survey, to[i], now) ||
              (to[0] == to[1] && snakes[i]->length <= snakes[1 - i]->length);

  if (dies[0]) {
    value = (dies[1] ? DRAW : -WIN) + now;
  } else if (dies[1]) {
    value = WIN - now;
  } else {
    for (int i = 0; i < 2; i++) {
      SurveyCell *cell = &survey->cells[to[i]];

      snakes[i]->head = to[i];
      snakes[i]->heading = ways[i];
      cell->entered = now;
      cell->owner = search->seats[i];
      cell->has_food = false;
    }
    value = depth > 1 ? search_ours (search, depth - 1, alpha, beta) : rate (search);
  }

  for (int i = 0; i < 2; i++) {
    *snakes[i] = undo.snakes[i];
    survey->cells[to[i]] = undo.cells[i];
  }
  survey->now--;
  return value;
}

/* The ways that are open to one side, its favourite first. One that is boxed in goes straight on.
 */
static int
list_ways (const Search *search, int side, Direction ways[N_DIRECTIONS])
{
  const Survey *survey = search->survey;
  int n_ways = 0;

  for (int i = 0; i < N_DIRECTIONS; i++) {
    const Direction way = (search->favourites[survey->now][side] + i) % N_DIRECTIONS;

    if (survey_can_go (survey, search->seats[side], way))
      ways[n_ways++] = way;
  }
  if (n_ways == 0)
    ways[n_ways++] = survey->snakes[search->seats[side]].heading;
  return n_ways;
}

static int
search_answers (Search *search, Direction ours, int depth, int alpha, int beta)
{
  Direction ways[N_DIRECTIONS];
  const int n_ways = list_ways (search, 1, ways);
  int worst = UNBOUNDED;

  for (int i = 0; i < n_ways && worst > alpha; i++) {
    const int value =
      search_step (search, (const Direction[]){ ours, ways[i] }, depth, alpha, MIN (beta, worst));

    if (value < worst) {
      worst = value;
      search->favourites[search->survey->now][1] = ways[i];
    }
  }
  return worst;
}

/* The snakes that are left out of the search can still meet us on the first step. */
static int
get_risk (const Search *search, Direction way)
{
  const Survey *survey = search->survey;
  const int seat = search->seats[0];

  return survey->now == 0 &&
             survey_is_contested (survey, seat, survey_look (survey, seat, way), search->seats[1])
           ? CONTEST_COST
           : 0;
}

static int
search_ours (Search *search, int depth, int alpha, int beta)
{
  Direction ways[N_DIRECTIONS];
  const int n_ways = list_ways (search, 0, ways);
  int best = -UNBOUNDED;

  for (int i = 0; i < n_ways && best < beta && search->survey->work < BUDGET; i++) {
    const int risk = get_risk (search, ways[i]);
    const int value =
      search_answers (search, ways[i], depth, MAX (alpha, best) + risk, beta + risk) - risk;

    if (value > best) {
      best = value;
      search->favourites[search->survey->now][0] = ways[i];
    }
  }
  return best;
}

static int
find_foe (const Survey *survey, int seat)
{
  int foe = seat;
  int least = G_MAXINT;

  for (int other = 0; other < MAX_SEATS; other++) {
    const int distance =
      survey_get_distance (survey, survey->snakes[seat].head, survey->snakes[other].head);

    if (other != seat && survey->snakes[other].length > 0 && distance < least) {
      least = distance;
      foe = other;
    }
  }
  return foe;
}

Direction
arena_look_ahead (Survey *survey, int seat)
{
  Search search = { survey,
                    { seat, find_foe (survey, seat) },
                    survey_find_food (survey, survey->snakes[seat].head) };
  Direction best = survey->snakes[seat].heading;

  search.favourites[0][0] = best;
  for (int depth = 1; depth <= MAX_DEPTH && search.seats[1] != seat; depth++) {
    const int value = search_ours (&search, depth, -UNBOUNDED, UNBOUNDED);

    /* A search that was cut short proves nothing. And where perfect play would beat us, the move
     * that looked best before gives an imperfect foe more to get wrong. */
    if (depth > 1 && (survey->work >= BUDGET || value < -WIN / 2))
      break;
    best = search.favourites[0][0];
    if (value > WIN / 2)
      break;
  }
  return best;
}

/* A random board is played by somebody who knows every way on but the topic. If they get stuck
 * where the topic would go on, that position is the drill. Otherwise another board is tried. */
#include "games/mines/course/drills.h"

#include "core/random.h"
#include "games/mines/guess.h"
#include "games/mines/layout.h"
#include "games/mines/reasons/proof.h"
#include "games/mines/review.h"
#include "games/mines/rules.h"

#include <string.h>

/* On a board this wide, the squares are large enough for a finger on the narrowest phone. */
#define WIDTH 8
#define HEIGHT 7
#define N_SQUARES (WIDTH * HEIGHT)

/* A drill with fewer covered squares could be solved by trying them. */
#define MIN_UNKNOWN 6
#define MAX_CHAIN_PAGES 4

/* The best guess has at most this percentage chance of a mine, and the next best clearly more. */
#define MAX_BEST_RISK 25
#define MIN_LEAD 10
#define MAX_BEST_SQUARES 4

/* With few layouts left the coach searches them all, which is slow unless they are very few. */
#define FEW_LAYOUTS 200
#define MANY_LAYOUTS 3000

typedef struct {
  MinesTopic topic;
  MinesState *state; /* holds the layout, and is covered until the position is found */
  MinesLogic *logic;
} Sketch;

static void
sketch_clear (Sketch *sketch)
{
  g_free (sketch->state);
  mines_logic_free (sketch->logic);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Sketch, sketch_clear)

static MinesState *
new_position (int width, int height, const bool *layout)
{
  Options options = options_new (&mines_game);
  MinesState *state;

  options.width = width;
  options.height = height;
  options.generator = 0;
  options.values[MINES_OPTION_MINES] = mines_layout_count (layout, width * height);
  options.values[MINES_OPTION_DEAL] = MINES_DEAL_CLASSIC;
  state = mines_state_new (&options, options.values[MINES_OPTION_MINES]);
  mines_layout_apply (state, layout);
  return state;
}

/* Lays a stencil on @plan, at a random place and in one of its eight positions. */
static void
lay_stencil (char plan[N_SQUARES], const char *stencil, Random *random)
{
  const int width = (int) strcspn (stencil, "/");
  const int height = ((int) strlen (stencil) + 1) / (width + 1);
  const int turn = random_below (random, 8);
  const bool on_side = (turn & 4) != 0;
  const int left = random_below (random, WIDTH - (on_side ? height : width) + 1);
  const int top = random_below (random, HEIGHT - (on_side ? width : height) + 1);

  for (int i = 0; i < width * height; i++) {
    const Cell from = cell_from_index (i, width);
    const int x = (turn & 1) != 0 ? width - 1 - from.x : from.x;
    const int y = (turn & 2) != 0 ? height - 1 - from.y : from.y;

    plan[(top + (on_side ? x : y)) * WIDTH + left + (on_side ? y : x)] =
      stencil[cell_to_index (from, width + 1)];
  }
}

static Sketch
sketch_new (MinesTopic topic, Random *random)
{
  const MinesRecipe *recipe = &mines_recipes[topic];
  Sketch sketch = { topic };
  char plan[N_SQUARES] = { 0 };
  bool layout[N_SQUARES];

  lay_stencil (plan, recipe->stencil != NULL ? recipe->stencil : "ooo/ooo/ooo", random);
  for (int i = 0; i < N_SQUARES; i++) {
    const int percent = plan[i] == '\0' ? recipe->mine_percent : plan[i] == 'x' ? 50 : 0;

    layout[i] = plan[i] == '*' || random_below (random, 100) < percent;
  }

  sketch.state = new_position (WIDTH, HEIGHT, layout);
  sketch.logic = mines_logic_new (WIDTH, HEIGHT, sketch.state->n_mines);
  for (int i = 0; i < N_SQUARES; i++)
    if (plan[i] == 'o')
      mines_logic_settle (sketch.logic, mines_logic_spot (sketch.logic, cell_from_index (i, WIDTH)),
                          SPOT_SAFE);
  return sketch;
}

/* Opens what is proved safe, and floods from zeros as the rules would. */
static void
open_safe (const Sketch *sketch)
{
  MinesLogic *logic = sketch->logic;
  MinesDeduction flood;

  while (logic->safe.length > 0) {
    const int spot = logic->safe.spots[--logic->safe.length];
    const int number = mines_square_at (sketch->state, mines_logic_cell (logic, spot)).number;

    mines_logic_open (logic, spot, number);
    if (number == 0 && mines_logic_use_number (logic, spot, &flood))
      mines_logic_apply (logic, &flood);
  }
}

/* Flags what single numbers prove. Returns the most squares that a chord would then open. */
static int
flag_mines (MinesLogic *logic)
{
  MinesDeduction deduction;
  int most = 0;

  for (int spot = 0; spot < logic->n_spots; spot++)
    if (mines_logic_use_number (logic, spot, &deduction) && deduction.n_mines > 0)
      mines_logic_apply (logic, &deduction);
  for (int spot = 0; spot < logic->n_spots; spot++)
    if (mines_logic_use_number (logic, spot, &deduction))
      most = MAX (most, deduction.n_safe);
  return most;
}

static bool
reach_single (const Sketch *sketch)
{
  MinesDeduction deduction;

  open_safe (sketch);
  if (sketch->topic == MINES_TOPIC_MINES)
    return mines_logic_find_single (sketch->logic, &deduction);
  return flag_mines (sketch->logic) >= (sketch->topic == MINES_TOPIC_CHORD ? 3 : 1);
}

static bool
is_topic (const Sketch *sketch, const MinesDeduction *pair)
{
  const MinesPattern pattern = mines_pattern_of_pair (sketch->logic, pair);

  return pattern.is_named && pattern.topic == sketch->topic;
}

/* Plays on with single numbers, and with each pair that is not the topic. True when that stops at
 * a pair that is. */
static bool
play_around_topic (const Sketch *sketch)
{
  MinesLogic *logic = sketch->logic;

  for (;;) {
    MinesDeduction single;

    for (open_safe (sketch); mines_logic_find_single (logic, &single); open_safe (sketch))
      mines_logic_apply (logic, &single);

    g_autoptr (GArray) pairs = mines_logic_list_pairs (logic);
    guint other = 0;

    while (other < pairs->len && is_topic (sketch, &g_array_index (pairs, MinesDeduction, other)))
      other++;
    if (other == pairs->len)
      return pairs->len > 0;
    mines_logic_apply (logic, &g_array_index (pairs, MinesDeduction, other));
  }
}

static void
set_cover (MinesState *state, int index, MinesCover cover)
{
  state->squares[index].cover = cover;
  state->n_open += cover == MINES_OPEN;
  state->n_flags += cover == MINES_FLAGGED;
}

static void
uncover (const Sketch *sketch)
{
  for (int i = 0; i < N_SQUARES; i++) {
    const int spot = mines_logic_spot (sketch->logic, cell_from_index (i, WIDTH));
    const SpotKind kind = sketch->logic->spots[spot].kind;

    if (kind != SPOT_UNKNOWN)
      set_cover (sketch->state, i, kind == SPOT_OPEN ? MINES_OPEN : MINES_FLAGGED);
  }
}

/* The safest squares stand out, and the coach would take one. They are also safe, so that a right
 * answer is never punished. */
static bool
has_best_guess (const MinesState *state, const MinesSurvey *survey)
{
  const int best =
    mines_odds_to_percent (mines_survey_get_chance (survey, mines_survey_find_safest (survey)));
  int n_best = 0;

  if (survey->odds->n_layouts > FEW_LAYOUTS && survey->odds->n_layouts < MANY_LAYOUTS)
    return false;

  for (int i = 0; i < N_SQUARES; i++) {
    const MinesSquare square = state->squares[i];
    const int risk =
      mines_odds_to_percent (mines_survey_get_chance (survey, cell_from_index (i, WIDTH)));

    if (square.cover != MINES_COVERED || risk >= best + MIN_LEAD)
      continue;
    if (square.mine || risk > best + MINES_GUESS_MARGIN)
      return false;
    n_best++;
  }
  if (best == 0 || best > MAX_BEST_RISK || n_best > MAX_BEST_SQUARES)
    return false;

  const int guess = mines_guess (survey->logic, survey->odds, NULL);

  return mines_odds_to_percent (mines_odds_at (survey->odds, survey->logic, guess)) <
         best + MIN_LEAD;
}

/* Whether the coach would solve it in one step, by the topic, and in plain words. */
static bool
is_solved_by_topic (const Sketch *sketch, const MinesSurvey *survey)
{
  const bool wants_mine = mines_recipes[sketch->topic].task == MINES_TASK_FLAG;
  g_autoptr (Hint) step = NULL;
  int n_pages = 1;

  if (wants_mine ? survey->logic->mines_left == sketch->logic->mines_left
                 : survey->logic->safe.length == 0)
    return false;

  step = (wants_mine ? mines_prove_any_step : mines_prove_next_step) (sketch->state, survey);
  for (const Hint *page = step->next; page != NULL; page = page->next)
    n_pages++;
  return mines_pages_get_topic (step) == sketch->topic && n_pages <= MAX_CHAIN_PAGES &&
         step->reason != MINES_REASON_SUPPOSE && step->reason != MINES_REASON_CHAIN &&
         step->reason != MINES_REASON_COUNT &&
         (wants_mine || g_array_index (step->moves, Move, 0).kind == MINES_MOVE_OPEN);
}

static bool
has_chain_of_topic (const Sketch *sketch)
{
  g_autoptr (GArray) chain = mines_bounds_find_chain (sketch->logic, -1);

  return chain != NULL && mines_pattern_of_chain (sketch->logic, chain).topic == sketch->topic;
}

static bool
reach_topic (const Sketch *sketch)
{
  const MinesTopic topic = sketch->topic;

  if (topic <= MINES_TOPIC_CHORD)
    return reach_single (sketch);
  if (topic <= MINES_TOPIC_TRIANGLE)
    return play_around_topic (sketch);
  play_around_topic (sketch);
  return topic > MINES_TOPIC_CHAIN || has_chain_of_topic (sketch);
}

static bool
is_drill (const Sketch *sketch)
{
  const MinesLogic *logic = sketch->logic;

  if (!reach_topic (sketch) || logic->n_unknown < MIN_UNKNOWN || logic->mines_left == 0)
    return false;
  uncover (sketch);
  if (sketch->topic <= MINES_TOPIC_CHORD)
    return true;

  g_autoptr (MinesSurvey) survey = mines_survey_new (sketch->state);

  if (sketch->topic == MINES_TOPIC_GUESS)
    return has_best_guess (sketch->state, survey);
  return is_solved_by_topic (sketch, survey);
}

MinesState *
mines_drills_deal (MinesTopic topic, guint64 seed, const Work *work)
{
  Random random = random_new (seed, topic);

  while (!work_is_cancelled (work)) {
    g_auto (Sketch) sketch = sketch_new (topic, &random);

    if (is_drill (&sketch))
      return g_steal_pointer (&sketch.state);
  }
  return NULL;
}

MinesState *
mines_drills_pose (const MinesState *state)
{
  const Options *options = &state->base.options;
  g_autofree bool *layout = mines_layout_of (state);
  g_autoptr (MinesSurvey) survey = mines_survey_new (state);
  MinesState *posed = new_position (options->width, options->height, layout);

  for (int i = 0; i < mines_count_squares (state); i++) {
    const MinesCover cover = state->squares[i].cover;

    if (cover == MINES_OPEN ||
        (cover == MINES_FLAGGED &&
         mines_survey_get_chance (survey, cell_from_index (i, options->width)) == 1))
      set_cover (posed, i, cover);
  }
  return posed;
}

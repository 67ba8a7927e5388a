#include "games/mines/deal.h"

#include "core/error.h"
#include "games/mines/dealer/harden.h"
#include "games/mines/dealer/repair.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>
#include <string.h>

enum {
  STREAM_COUNT,
  STREAM_LAYOUT,
};

/* In squares visited: a second or two. */
#define DEAL_BUDGET 120000000
#define HARD_DEAL_BUDGET 200000000

/* The boards on which a difficulty can always be dealt. */
typedef struct {
  int min_side;
  int max_squares;
  int min_percent;
  int max_percent;
} Promise;

static const Promise promises[] = {
  [MINES_DIFFICULTY_ANY] = { 6, G_MAXINT, 0, 36 },
  [MINES_DIFFICULTY_EASY] = { 6, G_MAXINT, 0, 36 },
  [MINES_DIFFICULTY_MEDIUM] = { 6, G_MAXINT, 10, 36 },
  [MINES_DIFFICULTY_HARD] = { 6, G_MAXINT, 10, 36 },
  [MINES_DIFFICULTY_EVIL] = { 8, 900, 20, 30 },
};

/* Hardening plays the whole board again and again. So a large board must be a little more crowded,
 * and a huge one settles for one step. */
#define LARGE_BOARD 1000
#define LARGE_MIN_PERCENT 15
#define HUGE_BOARD 2500

int
mines_deal_count_hard_steps (const Options *options)
{
  const int n_squares = options->width * options->height;

  switch (options->values[MINES_OPTION_DIFFICULTY]) {
  case MINES_DIFFICULTY_HARD:
    return n_squares > HUGE_BOARD ? 1 : CLAMP (n_squares / 160, 1, 3);
  case MINES_DIFFICULTY_EVIL:
    return CLAMP (n_squares / 60, 2, MINES_MAX_HARD_STEPS);
  default:
    return 0;
  }
}

int
mines_deal_count (const Options *options)
{
  int fewest = options->values[MINES_OPTION_MINES];
  int most = options->values[MINES_OPTION_MAX_MINES];
  Random random = random_new (options->seed, STREAM_COUNT);

  return most > fewest ? fewest + random_below (&random, most - fewest + 1) : fewest;
}

/* Under classic rules, a corner is the likeliest square to be a 0. Where the first square is sure
 * to be a 0, a start a little way in wins most often. */
Cell
mines_deal_usual_start (const Options *options)
{
  if (options->values[MINES_OPTION_DEAL] == MINES_DEAL_CLASSIC)
    return (Cell){ 0, 0 };
  if (options->values[MINES_OPTION_DEAL] == MINES_DEAL_OPENING)
    return (Cell){ MIN (3, options->width / 2), MIN (3, options->height / 2) };
  return (Cell){ options->width / 2, options->height / 2 };
}

void
mines_deal_get_promise (const Options *options, int *fewest, int *most)
{
  const Promise *promise = &promises[options->values[MINES_OPTION_DIFFICULTY]];
  const int n_squares = options->width * options->height;
  const bool is_slow = n_squares > LARGE_BOARD && mines_deal_count_hard_steps (options) > 0;

  *fewest = MAX ((n_squares * (is_slow ? LARGE_MIN_PERCENT : promise->min_percent) + 99) / 100, 1);
  *most = n_squares * promise->max_percent / 100;
  if (MIN (options->width, options->height) < promise->min_side || n_squares > promise->max_squares)
    *most = 0;
}

static void
scatter (const Options *options, int n_mines, Cell start, Random *random, bool *layout)
{
  int n_squares = options->width * options->height;
  int reach = options->values[MINES_OPTION_DEAL] == MINES_DEAL_CLASSIC ? 0 : 1;
  g_autofree int *room = g_new (int, n_squares);
  int n_room = 0;

  for (Cell cell = { 0, 0 }; cell.y < options->height; cell.y++)
    for (cell.x = 0; cell.x < options->width; cell.x++)
      if (abs (cell.x - start.x) > reach || abs (cell.y - start.y) > reach)
        room[n_room++] = cell_to_index (cell, options->width);

  memset (layout, 0, sizeof (bool) * n_squares);
  for (int i = 0; i < n_mines && n_room > 0; i++) {
    int pick = random_below (random, n_room);

    layout[room[pick]] = true;
    room[pick] = room[--n_room];
  }
}

static bool
make_fair (const Options *options, Cell start, bool *layout, Random *random, gint64 *budget)
{
  const MinesDifficulty difficulty = options->values[MINES_OPTION_DIFFICULTY];
  const int n_steps = mines_deal_count_hard_steps (options);
  g_autoptr (MinesTrial) trial = mines_trial_new (options->width, options->height, layout, start);

  if (!mines_repair (trial, difficulty != MINES_DIFFICULTY_EASY, random, budget) ||
      (difficulty == MINES_DIFFICULTY_MEDIUM && trial->n_pairs == 0) ||
      (n_steps > 0 && !mines_harden (trial, n_steps, random, budget)))
    return false;
  mines_trial_get_layout (trial, layout);
  return true;
}

bool *
mines_deal_layout (const Options *options, int n_mines, Cell start, const Work *work,
                   GError **error)
{
  g_autofree bool *layout = g_new (bool, (gsize) options->width * options->height);
  Random random = random_new (options->seed, STREAM_LAYOUT);
  gint64 budget = mines_deal_count_hard_steps (options) > 0 ? HARD_DEAL_BUDGET : DEAL_BUDGET;

  while (budget > 0 && !work_is_cancelled (work)) {
    scatter (options, n_mines, start, &random, layout);
    if (options->values[MINES_OPTION_DEAL] != MINES_DEAL_NO_GUESS ||
        make_fair (options, start, layout, &random, &budget))
      return g_steal_pointer (&layout);
  }

  fail (
    error, RECESS_ERROR_GAVE_UP,
    _ (
      "No such board could be dealt without a guess. Change the number of mines, or choose another kind of deal."));
  return NULL;
}

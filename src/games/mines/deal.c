#include "games/mines/deal.h"

#include "core/error.h"
#include "games/mines/dealer/repair.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>
#include <string.h>

enum {
  STREAM_COUNT,
  STREAM_LAYOUT,
};

/* In squares visited: about a second. */
#define DEAL_BUDGET 120000000

#define PROMISED_MIN_SIDE 6
#define PROMISED_MAX_PERCENT 36
#define PROMISED_MIN_HARD_PERCENT 10

int
mines_deal_count (const Options *options)
{
  int fewest = options->values[MINES_OPTION_MINES];
  int most = options->values[MINES_OPTION_MAX_MINES];
  Random random = random_new (options->seed, STREAM_COUNT);

  return most > fewest ? fewest + random_below (&random, most - fewest + 1) : fewest;
}

/* A classic start is likeliest to be a 0 in a corner. A start that is sure to be one wins most
 * often a little way in. */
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
  int n_squares = options->width * options->height;
  bool hard = options->values[MINES_OPTION_DIFFICULTY] == MINES_DIFFICULTY_HARD;

  *fewest = hard ? (n_squares * PROMISED_MIN_HARD_PERCENT + 99) / 100 : 1;
  *most = n_squares * PROMISED_MAX_PERCENT / 100;
  if (MIN (options->width, options->height) < PROMISED_MIN_SIDE)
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
  g_autoptr (MinesTrial) trial = mines_trial_new (options->width, options->height, layout, start);

  if (!mines_repair (trial, difficulty != MINES_DIFFICULTY_EASY, random, budget) ||
      (difficulty == MINES_DIFFICULTY_HARD && trial->n_pairs == 0))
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
  gint64 budget = DEAL_BUDGET;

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

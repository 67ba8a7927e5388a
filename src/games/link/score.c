#include "games/link/score.h"

#include <glib/gi18n-lib.h>

#define PAIR_POINTS 100
#define COMBO_POINTS 20
#define MAX_COMBO 5
#define COMBO_MILLISECONDS 3000
#define SECOND_POINTS 10
#define UNUSED_AID_POINTS 200

const MetricSpec link_metric_specs[LINK_N_METRICS] = {
  [LINK_METRIC_TIME] = { "time", N_ ("Time"), UNIT_MILLISECONDS,
                         METRIC_IN_STATUS | METRIC_IN_RESULT },
  [LINK_METRIC_TILES] = { "tiles", N_ ("Tiles Left"), UNIT_COUNT, METRIC_IN_STATUS },
  [LINK_METRIC_POINTS] = { "points", N_ ("Points"), UNIT_COUNT,
                           METRIC_IN_STATUS | METRIC_IN_RESULT | METRIC_HIGHER_IS_BETTER },
  [LINK_METRIC_HINTS] = { "hints", N_ ("Hints Left"), UNIT_COUNT, METRIC_IN_STATUS },
  [LINK_METRIC_STARS] = { "stars", N_ ("Stars"), UNIT_STARS,
                          METRIC_IN_RESULT | METRIC_HIGHER_IS_BETTER },
  [LINK_METRIC_SHUFFLES] = { "shuffles", N_ ("Shuffles"), UNIT_COUNT, METRIC_IN_RESULT },
};

int
link_score_pair (LinkState *link, gint64 time)
{
  bool is_quick = link->n_scored_pairs > 0 && time - link->last_pair_time <= COMBO_MILLISECONDS;
  int bonus;

  link->combo = is_quick ? link->combo + 1 : 0;
  link->last_pair_time = time;
  bonus = COMBO_POINTS * MIN (link->combo, MAX_COMBO);
  link->n_scored_pairs++;
  link->combo_points += bonus;
  return PAIR_POINTS + bonus;
}

/* With the time bar off, the stage's time still sets the bonus and the star. */
static gint64
count_seconds_left (const LinkState *link, const LinkStage *stage)
{
  return MAX (0, (gint64) stage->seconds * 1000 - link->last_pair_time) / 1000;
}

int
link_score_list_parts (const GameState *state, ScorePart parts[MAX_SCORE_PARTS])
{
  const LinkState *link = link_state (state);
  const LinkStage *stage = link_options_get_stage (&state->options);
  gint64 n_unused;

  if (stage == NULL)
    return 0;

  parts[0] = (ScorePart){ N_ ("Pairs"), (gint64) PAIR_POINTS * link->n_scored_pairs };
  /* Translators: points for linking pairs in quick succession. */
  parts[1] = (ScorePart){ N_ ("Combos"), link->combo_points };
  if (state->status != STATUS_WON)
    return 2;

  n_unused = stage->n_hints - link->n_hints + stage->n_shuffles - link->n_shuffles;
  parts[2] = (ScorePart){ N_ ("Time Left"), SECOND_POINTS * count_seconds_left (link, stage) };
  parts[3] = (ScorePart){ N_ ("Unused Help"), UNUSED_AID_POINTS * n_unused };
  return 4;
}

static gint64
count_points (const GameState *state)
{
  ScorePart parts[MAX_SCORE_PARTS];
  int n_parts = link_score_list_parts (state, parts);
  gint64 points = 0;

  for (int i = 0; i < n_parts; i++)
    points += parts[i].points;
  return points;
}

/* The latest win that leaves a third of the stage's time, in whole seconds. */
static gint64
get_quick_time (const LinkStage *stage)
{
  return (gint64) (2 * stage->seconds / 3) * 1000;
}

static bool
is_unaided (const LinkState *link)
{
  return link->n_hints == 0 && link->n_shuffles == 0;
}

static int
count_stars (const LinkState *link, const LinkStage *stage)
{
  bool was_quick = link->last_pair_time <= get_quick_time (stage);

  return link->base.status == STATUS_WON ? 1 + was_quick + is_unaided (link) : 0;
}

int
link_score_list_goals (const GameState *state, gint64 clock, Goal goals[STAGE_MAX_GOALS])
{
  const LinkState *link = link_state (state);
  const LinkStage *stage = link_options_get_stage (&state->options);
  bool is_won = state->status == STATUS_WON;
  bool is_lost = state->status == STATUS_LOST;
  g_autofree char *quick_time = NULL;
  bool is_in_time;

  if (stage == NULL)
    return 0;

  quick_time = duration_format (get_quick_time (stage), false);
  is_in_time = (is_won ? link->last_pair_time : clock) <= get_quick_time (stage);
  goals[0] = (Goal){
    .condition = g_strdup (_ ("Clear the board")),
    /* Translators: how much of a goal is done, such as “3 of 8”. */
    .progress = g_strdup_printf (_ ("%d of %d"), link->n_scored_pairs,
                                 link->n_scored_pairs + link->board.n_tiles / 2),
    .status = is_won    ? GOAL_MET
              : is_lost ? GOAL_MISSED
                        : GOAL_OPEN,
  };
  goals[1] = (Goal){
    /* Translators: %s is a time, such as 1:20. */
    .condition = g_strdup_printf (_ ("Finish within %s"), quick_time),
    .status = is_in_time && !is_lost ? GOAL_MET : GOAL_MISSED,
  };
  goals[2] = (Goal){
    .condition = g_strdup (_ ("Use no hint or shuffle")),
    .status = is_unaided (link) && !is_lost ? GOAL_MET : GOAL_MISSED,
  };
  return 3;
}

double
link_score_get_progress (const GameState *state, const GameState *start)
{
  return 1 - (double) link_state (state)->board.n_tiles / link_state (start)->board.n_tiles;
}

bool
link_score_measure (const GameState *state, int metric, gint64 clock, gint64 *value)
{
  const LinkState *link = link_state (state);
  const LinkStage *stage = link_options_get_stage (&state->options);

  if (metric == LINK_METRIC_TIME)
    *value = clock + link_get_penalty (state);
  else if (metric == LINK_METRIC_TILES)
    *value = link->board.n_tiles;
  else if (metric == LINK_METRIC_SHUFFLES)
    *value = link->n_shuffles;
  else if (stage == NULL)
    return false;
  else if (metric == LINK_METRIC_POINTS)
    *value = count_points (state);
  else if (metric == LINK_METRIC_HINTS)
    *value = stage->n_hints - link->n_hints;
  else
    *value = count_stars (link, stage);
  return true;
}

Ranking
link_score_get_ranking (const Options *options)
{
  bool is_stage = link_options_get_stage (options) != NULL;

  return (Ranking){ { is_stage ? LINK_METRIC_POINTS : LINK_METRIC_TIME }, .n_metrics = 1 };
}

#include "games/link/score.h"

#include <glib/gi18n-lib.h>

#define PAIR_POINTS 100
#define COMBO_POINTS 20
#define MAX_COMBO 5
#define BOARD_POINTS 500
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
  /* Translators: which board of a Rush the player has reached. */
  [LINK_METRIC_BOARD] = { "board", N_ ("Board"), UNIT_COUNT,
                          METRIC_IN_STATUS | METRIC_IN_RESULT | METRIC_HIGHER_IS_BETTER },
};

bool
link_score_has_points (const Options *options)
{
  return link_options_get_stage (options) != NULL || link_options_is_rush (options);
}

double
link_score_get_combo_left (const LinkState *link, gint64 clock)
{
  double left = 1 - (double) (clock - link->last_pair_time) / LINK_COMBO_MILLISECONDS;

  return link->n_scored_pairs > 0 ? CLAMP (left, 0, 1) : 0;
}

int
link_score_pair (LinkState *link, gint64 time)
{
  bool is_quick =
    link->n_scored_pairs > 0 && time - link->last_pair_time <= LINK_COMBO_MILLISECONDS;
  int bonus;

  link->combo = is_quick ? link->combo + 1 : 0;
  link->last_pair_time = time;
  bonus = COMBO_POINTS * MIN (link->combo, MAX_COMBO);
  link->n_scored_pairs++;
  link->combo_points += bonus;
  return PAIR_POINTS + bonus;
}

/* With the time bar off, a stage's time still sets the bonus and the star. */
static gint64
count_seconds_left (const GameState *state)
{
  const LinkStage *stage = link_options_get_stage (&state->options);
  gint64 limit =
    stage != NULL ? (gint64) stage->seconds * 1000 : game_state_get_time_limit (state, NULL);

  return MAX (0, limit - link_state (state)->last_pair_time) / 1000;
}

int
link_score_list_parts (const GameState *state, ScorePart parts[MAX_SCORE_PARTS])
{
  const LinkState *link = link_state (state);
  const LinkStage *stage = link_options_get_stage (&state->options);
  bool is_won = state->status == STATUS_WON;
  int n_parts = 0;

  if (!link_score_has_points (&state->options))
    return 0;

  parts[n_parts++] = (ScorePart){ N_ ("Pairs"), (gint64) PAIR_POINTS * link->n_scored_pairs };
  /* Translators: points for linking pairs in quick succession. */
  parts[n_parts++] = (ScorePart){ N_ ("Combos"), link->combo_points };
  if (stage == NULL)
    parts[n_parts++] =
      (ScorePart){ N_ ("Boards Cleared"), (gint64) BOARD_POINTS * (link->rush_board + is_won) };
  if (is_won)
    parts[n_parts++] = (ScorePart){ N_ ("Time Left"), SECOND_POINTS * count_seconds_left (state) };
  if (is_won && stage != NULL) {
    gint64 n_unused = stage->n_hints - link->n_hints + stage->n_shuffles - link->n_shuffles;

    parts[n_parts++] = (ScorePart){ N_ ("Unused Help"), UNUSED_AID_POINTS * n_unused };
  }
  return n_parts;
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
  if (link_options_is_rush (&state->options))
    return MIN (1, (double) link_state (state)->n_scored_pairs / link_rush_count_pairs ());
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
  else if (metric == LINK_METRIC_POINTS && link_score_has_points (&state->options))
    *value = count_points (state);
  else if (metric == LINK_METRIC_HINTS && stage != NULL)
    *value = stage->n_hints - link->n_hints;
  else if (metric == LINK_METRIC_STARS && stage != NULL)
    *value = count_stars (link, stage);
  else if (metric == LINK_METRIC_BOARD && link_options_is_rush (&state->options))
    *value = link->rush_board + 1;
  else
    return false;
  return true;
}

Ranking
link_score_get_ranking (const Options *options)
{
  return (Ranking){
    .metrics = { link_score_has_points (options) ? LINK_METRIC_POINTS : LINK_METRIC_TIME },
    .n_metrics = 1,
    .losses_count = link_options_is_rush (options),
  };
}

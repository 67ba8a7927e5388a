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
  bool is_quick = link->pair_points > 0 && time - link->last_pair_time <= COMBO_MILLISECONDS;
  int points;

  link->combo = is_quick ? link->combo + 1 : 0;
  link->last_pair_time = time;
  points = PAIR_POINTS + COMBO_POINTS * MIN (link->combo, MAX_COMBO);
  link->pair_points += points;
  return points;
}

/* With the time bar off, the stage's time still sets the bonus and the star. */
static gint64
count_seconds_left (const LinkState *link, const LinkStage *stage)
{
  return MAX (0, (gint64) stage->seconds * 1000 - link->last_pair_time) / 1000;
}

static gint64
count_points (const LinkState *link, const LinkStage *stage)
{
  gint64 n_unused = stage->n_hints - link->n_hints + stage->n_shuffles - link->n_shuffles;

  if (link->base.status != STATUS_WON)
    return link->pair_points;
  return link->pair_points + SECOND_POINTS * count_seconds_left (link, stage) +
         UNUSED_AID_POINTS * n_unused;
}

static int
count_stars (const LinkState *link, const LinkStage *stage)
{
  bool was_quick = 3 * count_seconds_left (link, stage) >= stage->seconds;
  bool was_unaided = link->n_hints == 0 && link->n_shuffles == 0;

  return link->base.status == STATUS_WON ? 1 + was_quick + was_unaided : 0;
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
    *value = count_points (link, stage);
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

#include "games/fifteen/fifteen.h"

#include "games/fifteen/coach.h"
#include "games/fifteen/course.h"
#include "games/fifteen/formats/formats.h"
#include "games/fifteen/rules.h"
#include "games/fifteen/stages.h"
#include "games/fifteen/text.h"
#include "games/fifteen/words.h"

#include <glib/gi18n-lib.h>

static const Preset presets[] = {
  { "3 × 3", "size=3x3" },
  { "4 × 4", "size=4x4" },
  { "5 × 5", "size=5x5" },
  { "6 × 6", "size=6x6" },
};

static const Twist week[] = {
  { N_ ("Classic"), "size=4x4" },
  { N_ ("Balloons"), "size=4x4", "balloons" },
  { N_ ("Relay"), "size=4x4 mode=relay" },
  /* Translators: a sliding puzzle that shows a wide picture. */
  { N_ ("Panorama"), "size=6x3", "sunset" },
  { N_ ("Marathon"), "size=3x3 mode=marathon" },
  { N_ ("Coral Reef"), "size=5x5", "reef" },
  /* Translators: a tall, narrow sliding puzzle. */
  { N_ ("Tower"), "size=3x7" },
};

static const MetricSpec metrics[FIFTEEN_N_METRICS] = {
  [FIFTEEN_METRIC_TIME] = { "time", N_ ("Time"), UNIT_MILLISECONDS,
                            METRIC_IN_STATUS | METRIC_IN_RESULT | METRIC_AVERAGED },
  [FIFTEEN_METRIC_MOVES] = { "moves", N_ ("Moves"), UNIT_COUNT,
                             METRIC_IN_STATUS | METRIC_IN_RESULT | METRIC_AVERAGED },
  /* Translators: a count of moves in which several tiles pushed the same way are one. */
  [FIFTEEN_METRIC_RUNS] = { "runs", N_ ("Runs"), UNIT_COUNT, METRIC_IN_RESULT },
  /* Translators: moves a second. Keep it short. */
  [FIFTEEN_METRIC_RATE] = { "rate", N_ ("Moves/s"), UNIT_HUNDREDTHS,
                            METRIC_IN_RESULT | METRIC_HIGHER_IS_BETTER },
  [FIFTEEN_METRIC_BOARDS_LEFT] = { "boards-left", N_ ("Boards Left"), UNIT_COUNT,
                                   METRIC_IN_STATUS },
  [FIFTEEN_METRIC_STARS] = { "stars", N_ ("Stars"), UNIT_STARS,
                             METRIC_IN_RESULT | METRIC_HIGHER_IS_BETTER },
};

static Ranking
ranking (const Options *options)
{
  if (fifteen_get_stage (options) != NULL)
    return (Ranking){ .metrics = { FIFTEEN_METRIC_MOVES }, .n_metrics = 1 };
  return (Ranking){ .metrics = { FIFTEEN_METRIC_TIME, FIFTEEN_METRIC_MOVES }, .n_metrics = 2 };
}

const Game fifteen_game = {
  .id = "fifteen",
  /* Translators: the sliding puzzle with numbered tiles. Use the name that players know. */
  .name = N_ ("Fifteen"),
  .tagline = N_ ("Slide the tiles into order"),

  .default_width = 4,
  .default_height = 4,
  .min_width = FIFTEEN_MIN_SIDE,
  .min_height = FIFTEEN_MIN_SIDE,
  .max_width = FIFTEEN_MAX_SIDE,
  .max_height = FIFTEEN_MAX_SIDE,
  .options = fifteen_option_specs,
  .n_options = FIFTEEN_N_OPTIONS,
  .presets = presets,
  .n_presets = G_N_ELEMENTS (presets),
  .default_preset = 1,
  .week = week,
  .generator = 1,
  .resolve = fifteen_resolve_options,
  .ranking = ranking,

  .deal = fifteen_deal,
  .copy = fifteen_state_copy,
  .free = fifteen_state_free,
  .apply = fifteen_apply,

  .metrics = metrics,
  .n_metrics = FIFTEEN_N_METRICS,
  .measure = fifteen_measure,
  .progress = fifteen_get_progress,
  .list_goals = fifteen_list_goals,

  .write_board = fifteen_write_board,
  .read_board = fifteen_read_board,
  .formats = fifteen_formats,
  .find_flaw = fifteen_find_flaw,

  .describe_level = fifteen_describe_level,
  .describe_cell = fifteen_describe_cell,
  .describe_ending = fifteen_describe_ending,
  .describe_move = fifteen_describe_move,
  .describe_options = fifteen_describe_options,

  .coach = &fifteen_coach,
  .course = &fifteen_course,
  .campaign = &fifteen_campaign,
};

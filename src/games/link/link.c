#include "games/link/link.h"

#include "games/link/coach.h"
#include "games/link/course.h"
#include "games/link/journey.h"
#include "games/link/score.h"
#include "games/link/text.h"
#include "games/link/words.h"

#include <glib/gi18n-lib.h>

static const Preset presets[] = {
  { N_ ("Small"), "size=8x6" },
  { N_ ("Medium"), "size=12x6" },
  { N_ ("Large"), "size=16x8" },
  { N_ ("Large and Hard"), "size=16x8 difficulty=hard" },
  /* Translators: the traditional board of Shisen-Sho, with 144 tiles. */
  { N_ ("Traditional"), "size=18x8" },
  /* Translators: a board whose tiles fall into the gaps. */
  { N_ ("Falling"), "size=12x8 shift=down" },
  { N_ ("Rush"), "rush=on" },
};

/* No day has a target score: the goal is to clear the board. */
static const Twist week[] = {
  { N_ ("A Diamond"), "size=12x8 shape=diamond" },
  { N_ ("Falling"), "size=12x6 shift=down" },
  { N_ ("Against the Clock"), "size=12x6 minutes=4" },
  { N_ ("Pillars"), "size=12x7 shape=pillars" },
  { N_ ("The Parting"), "size=12x6 shift=split-y" },
  { N_ ("A Ring"), "size=14x8 shape=ring difficulty=hard" },
  { N_ ("Large and Hard"), "size=16x8 difficulty=hard" },
};

const Game link_game = {
  .id = "link",
  /* Translators: the game that is known as 连连看, 四川省 or Shisen-Sho. */
  .name = N_ ("Link"),
  .tagline = N_ ("Join matching tiles to clear the board"),

  .default_width = 16,
  .default_height = 8,
  .min_width = 1,
  .min_height = 1,
  .max_width = LINK_MAX_WIDTH,
  .max_height = LINK_MAX_HEIGHT,
  .options = link_option_specs,
  .n_options = LINK_N_OPTIONS,
  .presets = presets,
  .n_presets = G_N_ELEMENTS (presets),
  .default_preset = 0,
  .week = week,
  .generator = 1,
  .resolve = link_options_resolve,
  .ranking = link_score_get_ranking,

  .deal = link_state_deal,
  .copy = link_state_copy,
  .free = link_state_free,
  .apply = link_apply,
  .needs_preparing = link_needs_preparing,
  .prepare = link_prepare,
  .time_limit = link_get_time_limit,

  .metrics = link_metric_specs,
  .n_metrics = LINK_N_METRICS,
  .measure = link_score_measure,
  .progress = link_score_get_progress,
  .list_goals = link_score_list_goals,
  .list_score_parts = link_score_list_parts,

  .alphabet = LINK_ALPHABET,
  .write_board = link_text_write_state,
  .read_board = link_text_read_state,

  .describe_level = link_words_describe_level,
  .describe_cell = link_words_describe_cell,
  .describe_ending = link_words_describe_ending,
  .describe_move = link_words_describe_move,

  .coach = &link_coach,
  .course = &link_course,
  .campaign = &link_journey,
};

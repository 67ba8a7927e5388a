#include "play/outcome.h"

#include "core/level.h"
#include "store/daily-deal.h"

#include <string.h>

static void
find_earlier_best (Outcome *outcome, RecessStore *store, const Options *level)
{
  g_autoptr (GPtrArray) table = recess_store_list_table (store, level, 0);

  for (guint i = 0; i < table->len && !outcome->has_best; i++) {
    const Result *result = table->pdata[i];
    const int metric = level->game->ranking (level).metrics[0];

    outcome->has_best = !result->assisted && strcmp (result->id, outcome->id) != 0 &&
                        result_get_value (result, level->game->metrics[metric].id, &outcome->best);
  }
}

static void
find_stars (Outcome *outcome, RecessStore *store, const Round *round)
{
  const Game *game = round_get_game (round);
  const int stage = level_get_stage (&round_get_start (round)->options);

  if (stage == 0)
    return;

  outcome->stars = MIN (standing_count_stars (round),
                        recess_store_get_stars (store, game, campaign_get_stage_id (game, stage)));
  if (outcome->stars != STARS_NONE && stage < campaign_count_stages (game))
    outcome->next_stage = stage + 1;
}

static void
file_race (Outcome *outcome, RecessMatch *match, RecessStore *store)
{
  const Round *round = recess_match_get_round (match);
  const Rival rival = recess_match_get_rival (match);
  g_autofree char *key = rival_get_key (&rival);

  outcome->race = recess_match_get_race_result (match);
  if (outcome->race != RACE_OPEN && standing_is_tallied (outcome->standing))
    recess_store_add_race (store, round, key, outcome->race);

  outcome->tally = recess_store_get_tally (store, round_get_game (round), key);
}

Outcome *
outcome_file (RecessMatch *match, RecessStore *store)
{
  g_autoptr (Round) round = recess_match_copy_round (match);
  Outcome *outcome = g_new0 (Outcome, 1);

  outcome->id = result_id_for_round (round);
  outcome->standing = standing_of_round (round);
  outcome->stars = STARS_NONE;
  outcome->placing = recess_store_add_result (store, round);

  /* A second person may have finished first, and then this round has earned nothing. */
  if (outcome->standing.status != STATUS_PLAYING) {
    outcome->meets_daily_goal = daily_goal_is_met (round);
    find_earlier_best (outcome, store, &round_get_start (round)->options);
    find_stars (outcome, store, round);
  }

  if (recess_match_get_rival (match).kind != RIVAL_NONE)
    file_race (outcome, match, store);

  return outcome;
}

void
outcome_free (Outcome *outcome)
{
  g_free ((char *) outcome->id);
  g_free (outcome);
}

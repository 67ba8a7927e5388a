#include "core/standing.h"

#include "core/level.h"

static Aid
get_aid (const Round *round)
{
  if (round_get_extra (round, EXTRA_PLAYED_BY) != NULL)
    return AID_COMPUTER;

  return round_is_assisted (round) ? AID_HELP : AID_NONE;
}

Standing
standing_of_round (const Round *round)
{
  const Options *level = &round_get_start (round)->options;
  const Status status = round_get_state (round)->status;

  return (Standing){
    .status = status,
    /* A board from elsewhere belongs to no level, whatever its file says. */
    .origin = level->generator == 0 ? ORIGIN_FILE : round_get_origin (round),
    .aid = get_aid (round),
    .is_failed_stage = status == STATUS_LOST && level_get_stage (level) > 0,
  };
}

bool
standing_is_counted (Standing standing)
{
  return origin_is_ranked (standing.origin);
}

bool
standing_is_won (Standing standing)
{
  return standing_is_counted (standing) && standing.status == STATUS_WON &&
         standing.aid == AID_NONE;
}

bool
standing_is_ranked (Standing standing, const Ranking *ranking)
{
  const bool ending_counts =
    standing.status == STATUS_WON ||
    (standing.status == STATUS_LOST && ranking->losses_count && !standing.is_failed_stage);

  return standing_is_counted (standing) && standing.aid != AID_COMPUTER && ending_counts;
}

bool
standing_is_clean (Standing standing, const Ranking *ranking)
{
  return standing_is_ranked (standing, ranking) && standing.aid == AID_NONE;
}

bool
standing_is_tallied (Standing standing)
{
  return standing.aid == AID_NONE && standing.origin != ORIGIN_RESTART;
}

bool
standing_is_celebrated (Standing standing)
{
  return standing.status == STATUS_WON && standing.aid != AID_COMPUTER;
}

int
standing_get_worth (Standing standing, const Ranking *ranking, gint64 score)
{
  const bool won = standing.status == STATUS_WON;
  const bool is_listed = standing_is_ranked (standing, ranking) && (won || score != 0);

  if (is_listed || (won && standing.aid != AID_COMPUTER))
    return standing.aid == AID_NONE ? 3 : 2;

  return won ? 1 : 0;
}

int
standing_limit_stars (Standing standing)
{
  static const int limits[] = { [AID_NONE] = STAGE_MAX_GOALS, [AID_HELP] = 1, [AID_COMPUTER] = 0 };

  return standing.status == STATUS_WON ? limits[standing.aid] : STARS_NONE;
}

int
standing_count_stars (const Round *round)
{
  const Game *game = round_get_game (round);
  gint64 stars = 0;

  if (level_get_stage (&round_get_start (round)->options) == 0)
    return STARS_NONE;

  for (int i = 0; i < game->n_metrics; i++) {
    if (game->metrics[i].unit == UNIT_STARS && round_measure (round, i, &stars))
      break;
  }

  return (int) MIN (stars, standing_limit_stars (standing_of_round (round)));
}

bool
standing_is_at_stake (const Round *round)
{
  const Standing standing = standing_of_round (round);

  return standing.status == STATUS_PLAYING && standing.aid == AID_NONE &&
         (standing_is_counted (standing) ||
          level_get_stage (&round_get_start (round)->options) > 0);
}

bool
standing_is_given_up (const Round *round)
{
  const Standing standing = standing_of_round (round);

  return standing.status == STATUS_PLAYING && standing_is_counted (standing) &&
         (round_get_clock (round) > 0 || round_get_state (round)->clock_started) &&
         standing_has_own_moves (round);
}

bool
standing_has_own_moves (const Round *round)
{
  if (round_get_extra (round, EXTRA_OWN_MOVES) != NULL)
    return false;

  for (int i = 0; i < round_get_length (round); i++) {
    const Step step = round_get_step (round, i);

    if (!move_is_aside (&step.move))
      return true;
  }

  return false;
}

bool
standing_is_worth_keeping (const Round *round)
{
  const Round *rival = round_get_rival (round);

  if (round_get_state (round)->status != STATUS_PLAYING)
    return false;

  /* Where a second person has played, the race has a clock though this round has no move. */
  return standing_has_own_moves (round) || round_get_origin (round) == ORIGIN_DAILY ||
         (rival != NULL && round_get_length (round) == 0 && round_get_length (rival) > 0 &&
          round_get_state (rival)->status == STATUS_PLAYING && round_get_clock (round) > 0);
}

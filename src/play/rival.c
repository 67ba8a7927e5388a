#include "play/rival.h"

#include "core/level.h"
#include "core/standing.h"
#include "formats/challenge.h"

#include <glib/gi18n-lib.h>

/* What EXTRA_RIVAL holds. */
static const struct {
  const char *word;
  RivalKind kind;
  Pace pace;
  const char *title;
} rivals[] = {
  { "best", RIVAL_BEST, .title = N_ ("Your Best") },
  { "computer-easy", RIVAL_COMPUTER, PACE_EASY, N_ ("Relaxed Computer") },
  { "computer-steady", RIVAL_COMPUTER, PACE_STEADY, N_ ("Steady Computer") },
  { "computer-quick", RIVAL_COMPUTER, PACE_QUICK, N_ ("Quick Computer") },
  { "replay", RIVAL_REPLAY, .title = N_ ("Replay") },
  { "person", RIVAL_PERSON, .title = N_ ("Player 2") },
};

static gsize
find_rival (const Rival *rival)
{
  for (gsize i = 0; i < G_N_ELEMENTS (rivals); i++) {
    if (rivals[i].kind == rival->kind &&
        (rival->kind != RIVAL_COMPUTER || rivals[i].pace == rival->pace))
      return i;
  }

  g_return_val_if_reached (0);
}

Rival
rival_of_round (const Round *round)
{
  const Round *other = round_get_rival (round);

  for (gsize i = 0; other != NULL && i < G_N_ELEMENTS (rivals); i++) {
    const bool is_replay = rivals[i].kind == RIVAL_REPLAY;
    const char *name = is_replay ? round_get_extra (other, EXTRA_PLAYER) : NULL;

    if (g_strcmp0 (round_get_extra (round, EXTRA_RIVAL), rivals[i].word) == 0)
      return (Rival){ rivals[i].kind, rivals[i].pace, name != NULL ? name : "",
                      is_replay && round_is_assisted (other) };
  }

  return (Rival){ .kind = RIVAL_NONE, .name = "" };
}

void
rival_enter (const Rival *rival, Round *round, Round *other)
{
  round_set_rival (other, NULL);
  round_set_rival (round, other);
  round_set_extra (round, EXTRA_RIVAL, rivals[find_rival (rival)].word);
}

static bool
has_name (const Rival *rival)
{
  return rival->name != NULL && *rival->name != '\0';
}

char *
rival_get_title (const Rival *rival)
{
  return g_strdup (has_name (rival) ? rival->name : _ (rivals[find_rival (rival)].title));
}

char *
rival_get_key (const Rival *rival)
{
  return g_strjoin (" ", rivals[find_rival (rival)].word, has_name (rival) ? rival->name : NULL,
                    NULL);
}

static bool
has_ended (const Round *round)
{
  return round_get_state (round)->status != STATUS_PLAYING;
}

bool
rival_race_is_over (const Round *round)
{
  return has_ended (round) ||
         (rival_of_round (round).kind == RIVAL_PERSON && has_ended (round_get_rival (round)));
}

static RaceResult
compare (gint64 own, gint64 other)
{
  if (own == other)
    return RACE_DRAWN;

  return own > other ? RACE_WON : RACE_LOST;
}

static gint64
rate_ending (const Round *round)
{
  const Status status = round_get_state (round)->status;

  return (status == STATUS_WON) - (status == STATUS_LOST);
}

static gint64
get_score (const Round *round, int metric)
{
  gint64 score = 0;

  round_measure (round, metric, &score);
  return score;
}

RaceResult
rival_judge (const Round *round, const Round *other)
{
  const Options *level = &round_get_start (round)->options;
  const Ranking ranking = level->game->ranking (level);
  const bool both_ended =
    has_ended (round) && (has_ended (other) || rival_of_round (round).kind != RIVAL_PERSON);
  RaceResult result;

  if (standing_of_round (round).aid == AID_COMPUTER)
    return RACE_OPEN;

  if (both_ended && ranking.losses_count && level_get_stage (level) == 0)
    result = compare (get_score (round, ranking.metrics[0]), get_score (other, ranking.metrics[0]));
  else
    result = compare (rate_ending (round), rate_ending (other));

  if (result == RACE_DRAWN && rate_ending (round) > 0)
    result = compare (round_get_clock (other), round_get_clock (round));

  return result;
}

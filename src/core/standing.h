/* What a game counts for. The screen and the store both ask here, so they cannot disagree. */
#pragma once

#include "core/round.h"

/* In place of a number of stars, for a stage that was not cleared. */
#define STARS_NONE (-1)

typedef enum {
  AID_NONE,
  AID_HELP,     /* undo, rewind, a hint or the odds */
  AID_COMPUTER, /* the computer made the last move */
} Aid;

typedef struct {
  Status status; /* STATUS_PLAYING for a game that was given up */
  Origin origin;
  Aid aid;
  bool is_failed_stage;
} Standing;

Standing standing_of_round (const Round *round);

/* Whether it is among the games played, which streaks, win rates and averages are made of. */
bool standing_is_counted (Standing standing);

/* Whether it is counted as a win, which takes winning with no help. */
bool standing_is_won (Standing standing);

/* Whether such an ending belongs in a score table, which still leaves out a loss that scored 0. */
bool standing_is_ranked (Standing standing, const Ranking *ranking);

/* Whether it is listed with no help: only such a result is a best, or part of an average. */
bool standing_is_clean (Standing standing, const Ranking *ranking);

/* Whether its race goes into the tally against that rival. */
bool standing_is_tallied (Standing standing);

/* Whether the player won it, with help or without. */
bool standing_is_celebrated (Standing standing);

/* With Undo, one round can end several times. The ending of the highest worth is the one kept. */
int standing_get_worth (Standing standing, const Ranking *ranking, gint64 score);

/* The most stars that it can be given. */
int standing_limit_stars (Standing standing);

/* The stars that a round has earned, or STARS_NONE. It does not ask if the stage is unlocked. */
int standing_count_stars (const Round *round);

/* Whether help would now cost the round a clean result. */
bool standing_is_at_stake (const Round *round);

/* Whether leaving the round now counts as not finishing it. */
bool standing_is_given_up (const Round *round);

/* Whether the player, and not only the computer, has made a move in it. */
bool standing_has_own_moves (const Round *round);

/* Whether the round is unfinished, and holds something that the player would miss. */
bool standing_is_worth_keeping (const Round *round);

/* Who a round is raced against. A round carries this in its extras, and the rival's log with it. */
#pragma once

#include "core/coach.h"
#include "store/tally.h"

typedef enum {
  RIVAL_NONE,
  RIVAL_BEST,     /* the player's best replay at that level, which is of another deal */
  RIVAL_COMPUTER, /* on the same deal, as are the rest */
  RIVAL_REPLAY,
  RIVAL_PERSON, /* at the same keyboard */
} RivalKind;

typedef struct {
  RivalKind kind;
  Pace pace;        /* of the computer */
  const char *name; /* of whoever made a replay; may be empty */
  bool assisted;    /* that replay had help */
} Rival;

/* Its name lasts as long as the round's extras do. */
Rival rival_of_round (const Round *round);

/* Takes @other, the rival's own round. */
void rival_enter (const Rival *rival, Round *round, Round *other);

/* Translated, but for a name that somebody typed: "Your Best", "Quick Computer", "Ada". */
char *rival_get_title (const Rival *rival);

/* What the tally of wins is kept under. */
char *rival_get_key (const Rival *rival);

/* How @round did against its rival. @other is the rival's round. */
RaceResult rival_judge (const Round *round, const Round *other);

/* Whether the round has ended, or the person that it is raced against has finished first. */
bool rival_race_is_over (const Round *round);

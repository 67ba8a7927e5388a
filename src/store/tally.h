/* The races against each rival. */
#pragma once

#include <glib.h>

typedef enum {
  RACE_OPEN,
  RACE_WON,
  RACE_LOST,
  RACE_DRAWN,
} RaceResult;

typedef struct {
  int won;
  int lost;
  int drawn;
} RaceTally;

typedef struct Tallies Tallies;

Tallies *tallies_new (void);
void tallies_free (Tallies *tallies);

/* @level may be a game's id, or a Result's level, which begins with it. */
RaceTally tallies_get (const Tallies *tallies, const char *level, const char *rival);
void tallies_count (Tallies *tallies, const char *level, const char *rival, RaceResult result);

/* As the settings keep them: a floating value of the type a{s(iii)}. Unpacking only raises. */
GVariant *tallies_pack (const Tallies *tallies);
void tallies_unpack (Tallies *tallies, GVariant *value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Tallies, tallies_free)

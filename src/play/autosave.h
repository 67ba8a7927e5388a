/* Saves a match when it has changed: every second while its clock runs, and otherwise soon after
 * the change. A very long game is written less often, so that saving stays cheap. */
#pragma once

#include "play/match.h"
#include "store/saves.h"

/* A game is saved every second up to this many moves, and at most this many a second after that. */
#define AUTOSAVE_MOVES_A_SECOND 100000

typedef struct Autosave Autosave;

/* @match and @saves must outlive it. */
Autosave *autosave_new (RecessMatch *match, Saves *saves, const TimeSource *time);
void autosave_free (Autosave *autosave);

/* Saves now, if there is anything new. */
void autosave_flush (Autosave *autosave);

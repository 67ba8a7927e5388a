/* A result as one line to send to a friend, who pastes it to play the same deal against it:
 *
 *   Mines · Expert · 1:05.32 · “Ann” · MINES-1Y1G1-011MG-276A+165320-7C4
 *
 * The words are for people, in the sender's language. Only the name and the last word are read. */
#pragma once

#include "core/round.h"

/* The name of whoever played a replay. */
#define EXTRA_PLAYER "player"

/* For a round that has ended. @name may be empty. A board with no code gives only the words. */
char *challenge_write (const Round *round, const char *name);

/* The line's deal, with the sender's result among its extras. Fails with
 * RECESS_ERROR_UNRECOGNIZED when @line is no challenge. */
Round *challenge_read (const Game *const *games, const char *line, GError **error);

/* Translated lines, or NULL when @round is no challenge: what there is to beat, and who won. */
char *challenge_describe (const Round *round);
char *challenge_describe_outcome (const Round *round);

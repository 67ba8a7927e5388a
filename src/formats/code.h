/* Game codes: a deal's options and seed, short enough to send to a friend. */
#pragma once

#include "core/game.h"

/* NULL for a board that was not dealt. */
char *code_write (const Options *options);

/* Spaces, line breaks, dashes and letter case do not matter. Fails with
 * RECESS_ERROR_UNRECOGNIZED when @text does not look like a code. */
bool code_read (const Game *const *games, const char *text, Options *options, GError **error);

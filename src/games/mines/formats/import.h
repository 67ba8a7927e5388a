/* Other programs' formats. Each reader is like Game.import. */
#pragma once

#include "core/round.h"

/* A file that has shown no sign of a format after this many lines is not in it. */
#define MINES_MAX_TITLES 500

/* Game IDs of Simon Tatham's Mines, one a line. */
bool mines_import_tatham (const Document *document, GPtrArray *rounds, GError **error);

/* An MBF board, as bytes or as hex. */
bool mines_import_mbf (const Document *document, GPtrArray *rounds, GError **error);

/* A RAWVF replay, played through the mouse rules. */
bool mines_import_rawvf (const Document *document, GPtrArray *rounds, GError **error);

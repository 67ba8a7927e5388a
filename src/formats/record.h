/* The text format of saves and replays. See docs/formats.md. */
#pragma once

#include "core/round.h"

#define RECORD_VERSION 1
#define RECORD_SUFFIX ".recess"

char *record_write (const Round *round);

/* Whether @document, which may be only the start of a file, is meant as a record. */
bool record_begins (const Document *document);

/* Plays every move through the rules. Fails with RECESS_ERROR_UNRECOGNIZED when @document is no
 * record, and with RECESS_ERROR_TOO_NEW when a later release wrote it. */
Round *record_read (const Game *const *games, const Document *document, GError **error);

/* After RECESS_ERROR_ILLEGAL_MOVE: the round as far as that move. NULL for any other fault. */
Round *record_read_legal_part (const Game *const *games, const Document *document);

/* Opens whatever a player hands over: a record, a code, board text or another program's file. */
#pragma once

#include "core/round.h"
#include "formats/document.h"

/* An array that owns at least one Round. A board with no header may fit several of @games, so
 * @likely, which may be NULL, is tried first. A record keeps the origin that it states. */
GPtrArray *intake_read (const Game *const *games, const Game *likely, const Document *document,
                        GError **error);

/* The same for all but board text, which gives RECESS_ERROR_UNRECOGNIZED. */
GPtrArray *intake_read_other_formats (const Game *const *games, const Game *likely,
                                      const Document *document, GError **error);

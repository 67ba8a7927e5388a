/* Opens whatever a player hands over: a record, a code, board text or another program's file. */
#pragma once

#include "formats/document.h"
#include "formats/loose-lines.h"

/* An array that owns at least one Item. */
GPtrArray *intake_list (Claim claim, const Document *document, GError **error);

/* The same as Rounds. Rows with no header are read by @in_front first, which may be NULL. A record
 * keeps the origin that it states. */
GPtrArray *intake_read (const Game *const *games, const Game *in_front, const Document *document,
                        GError **error);

/* The same for pasted text, which has no name. An error gives a line only if there are several. */
GPtrArray *intake_read_paste (const Game *const *games, const Game *in_front, GBytes *text,
                              GError **error);

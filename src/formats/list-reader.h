/* Reads a text line by line: boards with headers, codes, other programs' one-line forms, and
 * whatever is left over. A line that could be any of these is read or refused, never skipped. */
#pragma once

#include "formats/loose-lines.h"

typedef struct ListReader ListReader;

/* The claim's games must outlive the reader. */
ListReader *list_reader_new (Claim claim, const char *source);
void list_reader_free (ListReader *reader);

/* Takes the next line, which is valid UTF-8. */
bool list_reader_feed (ListReader *reader, const char *line, GError **error);

/* Fails with RECESS_ERROR_UNRECOGNIZED when the text held nothing at all. */
bool list_reader_finish (ListReader *reader, GError **error);

/* The next item that is sure, or NULL. A board with a header is sure as soon as its last row is
 * read. What is taken no longer counts toward the limits. */
Item *list_reader_take (ListReader *reader);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ListReader, list_reader_free)

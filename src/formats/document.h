/* A file or a paste. Text is UTF-8, with any line ends and with or without a byte order mark. */
#pragma once

#include "core/game.h"

#define DOCUMENT_MAX_BYTES (64 << 20)
#define DOCUMENT_MAX_LINE_BYTES (1 << 20)

struct Document {
  char *name;    /* for messages, as fail_at() takes it */
  GBytes *bytes; /* as given */
  char *text;    /* valid UTF-8 with LF line ends and no byte order mark */
  int bad_line;  /* the first that was not UTF-8, and has U+FFFD in the text; or 0 */
};

bool document_check_size (const char *name, gsize size, GError **error);

/* Both fail only over one of the limits. */
Document *document_new (const char *name, GBytes *bytes, GError **error);
Document *document_new_from_text (const char *name, const char *text);
void document_free (Document *document);

bool fail_not_utf8 (GError **error, const char *name, int line);

/* Walks the lines of a text without splitting it all at once. */
typedef struct {
  const char *rest;
  GString *line;
  int number; /* of the line last returned, from 1 */
} Lines;

Lines lines_new (const char *text);

/* NULL at the end. The caller may change the line, which lasts until the next call. */
char *lines_next (Lines *lines);
void lines_clear (Lines *lines);

/* Turns what input methods and word processors type into ASCII: full-width digits and
 * punctuation, other spaces, dashes and quotes, and "×". */
char *text_to_plain (const char *text);

/* Undoes the %-escapes of a link, if it has any. */
char *text_unescape (const char *plain);

/* At most @length characters of any bytes, as text that is harmless to show. */
char *text_shorten (const char *text, int length);

/* The start of some input, short and harmless enough to quote in a message. */
char *text_excerpt (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Document, document_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Lines, lines_clear)

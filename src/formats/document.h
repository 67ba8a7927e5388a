/* A file or a paste, made readable however it was saved. */
#pragma once

#include "core/game.h"

#define DOCUMENT_MAX_BYTES (64 << 20)
#define DOCUMENT_MAX_LINE_BYTES (1 << 20)

struct Document {
  char *name;    /* for messages */
  GBytes *bytes; /* as given */
  char *text;    /* valid UTF-8 with LF line ends and no BOM, from UTF-8, UTF-16 or Latin-1 */
};

bool document_check_size (const char *name, gsize size, GError **error);

/* Fails only over one of the limits, which hold for the text as well as for the bytes. */
Document *document_new (const char *name, GBytes *bytes, GError **error);
Document *document_new_from_text (const char *name, const char *text);
void document_free (Document *document);

/* What Document.text is made with. Apart from UTF-16, a stream may be decoded line by line. */
char *text_decode (const void *data, gsize size);
bool text_is_utf16 (const void *data, gsize size);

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

/* At most @length characters of any bytes, as text that is harmless to show. */
char *text_shorten (const char *text, int length);

/* The start of some input, short and harmless enough to quote in a message. */
char *text_excerpt (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Document, document_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Lines, lines_clear)

/* A file or standard input, read whole or board by board. */
#pragma once

#include "formats/item.h"

#include <glib/gi18n-lib.h>

#define INPUT_DETAILS                                                                               \
  N_ ("The file may hold boards as “deal” prints them, a game code, a saved game, or another\n" \
      "program’s board or replay. Give “-” to read standard input.")

/* @source is the file's name. Reading stops when this fails. */
typedef bool (*ItemFunc) (Item *item, const char *source, gpointer data, GError **error);

/* @path may be "-". */
Document *input_read_document (const char *path, GError **error);

/* Hands over each board with a header as soon as its last row is read. Input with no header is
 * read to its end first, and its rows are taken for @game's unless that is NULL. */
bool input_stream (const char *path, const Game *game, ItemFunc take, gpointer data,
                   GError **error);

/* A file or standard input, read whole or board by board. */
#pragma once

#include "core/round.h"

#include <glib/gi18n-lib.h>

#define INPUT_DETAILS                                                                               \
  N_ ("The file may hold boards as “deal” prints them, a game code, a saved game, or another\n" \
      "program’s board or replay. Give “-” to read standard input.")

/* Reading stops when one of these fails. */
typedef struct {
  bool (*take_board) (const BoardText *board, gpointer data, GError **error);

  /* For other formats. When this is NULL, their first boards go to take_board(), and rows with no
   * header are taken for @game's. */
  bool (*take_round) (const Round *round, GError **error);
  const Game *game;
  gpointer data;
} Receiver;

/* @path may be "-". */
Document *input_read_document (const char *path, GError **error);

/* Hands over each board with a header as soon as its last row is read. Input with no header is
 * read to its end first. */
bool input_stream (const char *path, const Receiver *receiver, GError **error);

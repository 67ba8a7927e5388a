/* A saved game of Simon Tatham's puzzles. All of them save in one way. */
#pragma once

#include "formats/format.h"

typedef struct {
  const char *name; /* as the save's GAME line has it */

  /* Reads a game ID, as Format.read_line does. */
  bool (*read_id) (const char *id, GPtrArray *rounds, GError **error);

  /* Plays one of the save's moves. False for a kind of move that Recess does not have. */
  bool (*play) (Round *round, const char *move);
} TathamPuzzle;

/* As Format.read. The game is played as far as its moves can be followed. */
bool tatham_save_read (const TathamPuzzle *puzzle, const Document *document, GPtrArray *rounds,
                       GError **error);

/* One of the boards or games that a file holds. */
#pragma once

#include "core/round.h"

typedef struct {
  BoardText *board; /* board text as it stands, which need not be a game that can begin; or NULL */
  Round *round;     /* or NULL, for board text that has not been through its game's reader */
  int line;
  bool is_comment; /* a code in a comment, which only labels the board under it */
} Item;

/* An empty array that owns its Items. */
GPtrArray *items_new (void);
void item_free (Item *item);

/* Takes @board and @round, and keeps the items in the order of their lines. */
Item *items_add (GPtrArray *items, BoardText *board, Round *round, int line);

/* Takes the Rounds, and leaves @rounds empty. */
void items_add_rounds (GPtrArray *items, GPtrArray *rounds, int line);

/* The same as items_add() for a board. A game code just above it is dropped as the board's title,
 * and is an error if it deals another board of the same size. */
bool items_add_board (GPtrArray *items, BoardText *board, Round *round, GError **error);

/* Reads the item's board into a round, unless it has one already. */
bool item_make_round (Item *item, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Item, item_free)

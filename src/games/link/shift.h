/* Taking a pair off the board, and the way that the other tiles then pack. */
#pragma once

#include "games/link/board.h"

typedef struct {
  Cell from;
  Cell to;
} LinkSlide;

/* In an order in which each tile slides onto a cell that is free by then. */
typedef struct {
  int n_slides;
  LinkSlide slides[LINK_MAX_CELLS];
} LinkSlides;

/* A stretch of every row, or of every column, whose tiles pack the same way. */
typedef struct {
  int start;
  int end; /* exclusive */
  Direction direction;
} LinkZone;

/* Returns how many zones the board's rule has: none, the whole board, or its two halves. */
int link_shift_get_zones (const LinkBoard *board, LinkZone zones[2]);

/* The same rule, with rows and columns exchanged. */
LinkShift link_shift_transpose (LinkShift shift);

/* Brings every tile to rest. @slides, which may be NULL, is added to. */
void link_shift_pack (LinkBoard *board, LinkSlides *slides);

/* Empties two cells, whatever they hold, and packs. */
void link_shift_remove (LinkBoard *board, LinkPair pair, LinkSlides *slides);

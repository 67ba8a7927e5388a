/* The tiles and walls of a Link board. */
#pragma once

#include "core/grid.h"

#include <glib.h>

/* With the lane on either side, a row is just the 32 bits of a mask. */
#define LINK_MAX_WIDTH 30
#define LINK_MAX_HEIGHT 16
#define LINK_MAX_CELLS (LINK_MAX_WIDTH * LINK_MAX_HEIGHT)
#define LINK_N_FACES 36

/* What a cell holds: nothing, a face from 1 to LINK_N_FACES, or a wall. */
#define LINK_EMPTY 0
#define LINK_WALL (LINK_N_FACES + 1)

/* How each of those is spelled, in the same order. */
#define LINK_ALPHABET ".0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ#"

/* Where tiles pack after each pair. Game codes hold these by position. */
typedef enum {
  LINK_SHIFT_NONE,
  LINK_SHIFT_DOWN,
  LINK_SHIFT_UP,
  LINK_SHIFT_LEFT,
  LINK_SHIFT_RIGHT,
  LINK_SHIFT_SPLIT_X,
  LINK_SHIFT_SPLIT_Y,
  LINK_SHIFT_JOIN_X,
  LINK_SHIFT_JOIN_Y,
  LINK_N_SHIFTS,
} LinkShift;

/* A plain value: copy it by assignment, and change its cells only with link_board_set(). */
typedef struct {
  int width;
  int height;
  LinkShift shift;
  int n_tiles;
  bool packed; /* known to be at rest, so that a pair disturbs only its own lines */
  guint8 cells[LINK_MAX_HEIGHT][LINK_MAX_WIDTH + 2];

  /* A bit for each cell that blocks a route. Lines and bits count from the lane outside the
   * board, so cell x,y is bit x + 1 of rows[y + 1]. */
  guint32 rows[LINK_MAX_HEIGHT + 2];
  guint32 columns[LINK_MAX_WIDTH + 2];
} LinkBoard;

/* Two tiles, in reading order. */
typedef struct {
  Cell first;
  Cell second;
} LinkPair;

static inline bool
link_is_face (int content)
{
  return content != LINK_EMPTY && content != LINK_WALL;
}

static inline int
link_board_get (const LinkBoard *board, Cell cell)
{
  return board->cells[cell.y][cell.x];
}

static inline bool
link_board_has_tile (const LinkBoard *board, Cell cell)
{
  return link_is_face (link_board_get (board, cell));
}

static inline void
link_board_set (LinkBoard *board, Cell cell, int content)
{
  int before = link_board_get (board, cell);

  if ((before == LINK_EMPTY) != (content == LINK_EMPTY)) {
    board->rows[cell.y + 1] ^= 2U << cell.x;
    board->columns[cell.x + 1] ^= 2U << cell.y;
  }
  board->n_tiles += link_is_face (content) - link_is_face (before);
  board->cells[cell.y][cell.x] = (guint8) content;
  board->packed = false;
}

/* An empty board. */
LinkBoard link_board_new (int width, int height, LinkShift shift);

bool link_board_equal (const LinkBoard *a, const LinkBoard *b);

/* Fills @tiles in reading order, and returns how many there are. */
int link_board_list_tiles (const LinkBoard *board, Cell tiles[LINK_MAX_CELLS]);

/* How many cells hold each content, indexed by it. */
typedef struct {
  int of[LINK_WALL + 1];
} LinkCensus;

LinkCensus link_board_count (const LinkBoard *board);

/* A face that has an odd number of tiles, or LINK_EMPTY. */
int link_board_find_odd_face (const LinkBoard *board);

/* The content that an upper-case character spells, or -1. */
int link_content_from_char (int character);

LinkPair link_pair_new (Cell a, Cell b);
bool link_pair_equal (LinkPair a, LinkPair b);
bool link_pair_holds (LinkPair pair, Cell cell);

/* An empty array of LinkPair. */
GArray *link_pairs_new (void);

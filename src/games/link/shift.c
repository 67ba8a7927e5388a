#include "games/link/shift.h"

/* The way that each half packs. */
static const Direction halves[LINK_N_SHIFTS][2] = {
  [LINK_SHIFT_DOWN] = { DIRECTION_DOWN, DIRECTION_DOWN },
  [LINK_SHIFT_UP] = { DIRECTION_UP, DIRECTION_UP },
  [LINK_SHIFT_LEFT] = { DIRECTION_LEFT, DIRECTION_LEFT },
  [LINK_SHIFT_RIGHT] = { DIRECTION_RIGHT, DIRECTION_RIGHT },
  [LINK_SHIFT_SPLIT_X] = { DIRECTION_LEFT, DIRECTION_RIGHT },
  [LINK_SHIFT_SPLIT_Y] = { DIRECTION_UP, DIRECTION_DOWN },
  [LINK_SHIFT_JOIN_X] = { DIRECTION_RIGHT, DIRECTION_LEFT },
  [LINK_SHIFT_JOIN_Y] = { DIRECTION_DOWN, DIRECTION_UP },
};

static bool
packs_rows (const LinkBoard *board)
{
  Direction direction = halves[board->shift][0];

  return direction == DIRECTION_LEFT || direction == DIRECTION_RIGHT;
}

int
link_shift_get_zones (const LinkBoard *board, LinkZone zones[2])
{
  const Direction *directions = halves[board->shift];
  int size = packs_rows (board) ? board->width : board->height;

  if (board->shift == LINK_SHIFT_NONE)
    return 0;

  if (directions[0] == directions[1]) {
    zones[0] = (LinkZone){ 0, size, directions[0] };
    return 1;
  }

  zones[0] = (LinkZone){ 0, size / 2, directions[0] };
  zones[1] = (LinkZone){ size / 2, size, directions[1] };
  return 2;
}

LinkShift
link_shift_transpose (LinkShift shift)
{
  static const LinkShift transposed[LINK_N_SHIFTS] = {
    [LINK_SHIFT_DOWN] = LINK_SHIFT_RIGHT,      [LINK_SHIFT_RIGHT] = LINK_SHIFT_DOWN,
    [LINK_SHIFT_UP] = LINK_SHIFT_LEFT,         [LINK_SHIFT_LEFT] = LINK_SHIFT_UP,
    [LINK_SHIFT_SPLIT_X] = LINK_SHIFT_SPLIT_Y, [LINK_SHIFT_SPLIT_Y] = LINK_SHIFT_SPLIT_X,
    [LINK_SHIFT_JOIN_X] = LINK_SHIFT_JOIN_Y,   [LINK_SHIFT_JOIN_Y] = LINK_SHIFT_JOIN_X,
  };

  return transposed[shift];
}

/* Walks away from the end that tiles pack toward, keeping the cell where the next one lands. */
static void
pack_zone (LinkBoard *board, int line, const LinkZone *zone, LinkSlides *slides)
{
  Direction away = direction_opposite (zone->direction);
  int first = away == DIRECTION_RIGHT || away == DIRECTION_DOWN ? zone->start : zone->end - 1;
  Cell from = packs_rows (board) ? (Cell){ first, line } : (Cell){ line, first };
  Cell to = from;

  for (int i = zone->start; i < zone->end; i++, from = cell_step (from, away)) {
    int content = link_board_get (board, from);

    if (content == LINK_EMPTY)
      continue;

    if (content == LINK_WALL) {
      to = from;
    } else if (!cell_equal (from, to)) {
      link_board_set (board, from, LINK_EMPTY);
      link_board_set (board, to, content);
      if (slides != NULL)
        slides->slides[slides->n_slides++] = (LinkSlide){ from, to };
    }
    to = cell_step (to, away);
  }
}

static void
pack_line (LinkBoard *board, int line, LinkSlides *slides)
{
  LinkZone zones[2];
  int n_zones = link_shift_get_zones (board, zones);

  for (int i = 0; i < n_zones; i++)
    pack_zone (board, line, &zones[i], slides);
}

void
link_shift_pack (LinkBoard *board, LinkSlides *slides)
{
  int n_lines = packs_rows (board) ? board->height : board->width;

  for (int line = 0; line < n_lines; line++)
    pack_line (board, line, slides);
  board->packed = true;
}

void
link_shift_remove (LinkBoard *board, LinkPair pair, LinkSlides *slides)
{
  bool was_packed = board->packed;

  link_board_set (board, pair.first, LINK_EMPTY);
  link_board_set (board, pair.second, LINK_EMPTY);

  if (!was_packed) {
    link_shift_pack (board, slides);
    return;
  }

  pack_line (board, packs_rows (board) ? pair.first.y : pair.first.x, slides);
  pack_line (board, packs_rows (board) ? pair.second.y : pair.second.x, slides);
  board->packed = true;
}

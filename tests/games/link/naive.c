#include "naive.h"

#include "formats/board-reader.h"
#include "games/link/line.h"
#include "games/link/link.h"
#include "games/link/pairs.h"

#include <string.h>

LinkBoard
board_from_rows (const char *rows, LinkShift shift)
{
  g_auto (GStrv) lines = g_strsplit (rows, " ", -1);
  LinkBoard board = link_board_new ((int) strlen (lines[0]), (int) g_strv_length (lines), shift);

  for (int y = 0; y < board.height; y++)
    for (int x = 0; x < board.width; x++)
      link_board_set (&board, (Cell){ x, y }, link_content_from_char (lines[y][x]));
  return board;
}

char *
board_to_rows (const LinkBoard *board)
{
  GString *rows = g_string_new (NULL);

  for (int y = 0; y < board->height; y++) {
    for (int x = 0; x < board->width; x++)
      g_string_append_c (rows, LINK_ALPHABET[board->cells[y][x]]);
    g_string_append_c (rows, ' ');
  }
  return g_strchomp (g_string_free (rows, FALSE));
}

LinkBoard
board_at_random (Random *random, int width, int height, int n_faces, LinkShift shift)
{
  LinkBoard board = link_board_new (width, height, shift);
  int contents[LINK_MAX_CELLS] = { 0 };
  int n_cells = width * height;
  int n_walls = random_below (random, 1 + n_cells / 5);
  int n_pairs = (n_cells - n_walls) / 2;

  n_pairs -= random_below (random, 1 + n_pairs / 2);
  for (int i = 0; i < 2 * n_pairs + n_walls; i++)
    contents[i] = i < 2 * n_pairs ? 1 + i / 2 % n_faces : LINK_WALL;
  random_shuffle (random, contents, n_cells);

  for (int i = 0; i < n_cells; i++)
    link_board_set (&board, cell_from_index (i, width), contents[i]);
  return board;
}

Round *
round_from_text (const char *board_text)
{
  return round_new (game_state_from_literal (&link_game, board_text), ORIGIN_FILE);
}

Round *
round_from_options (const char *options, guint64 seed)
{
  Options parsed = options_with_seed (&link_game, options, seed);

  return round_deal (&parsed, ORIGIN_DEALT);
}

const LinkBoard *
board_of (const Round *round)
{
  return &link_state (round_get_state (round))->board;
}

bool
play_at_random (Round *round, Random *random)
{
  g_autoptr (GArray) pairs = link_pairs_new ();
  int n_pairs = link_pairs_find (board_of (round), pairs);
  Move move;

  if (n_pairs == 0)
    return false;

  move = link_move_for_pair (g_array_index (pairs, LinkPair, random_below (random, n_pairs)));
  g_assert_true (round_play (round, &move, round_get_clock (round), NULL));
  return true;
}

static bool
leg_is_clear (const LinkBoard *board, LinkPair pair, Cell from, Cell to)
{
  for (int y = MIN (from.y, to.y); y <= MAX (from.y, to.y); y++) {
    for (int x = MIN (from.x, to.x); x <= MAX (from.x, to.x); x++) {
      Cell cell = { x, y };

      if (cell_is_inside (cell, board->width, board->height) && board->cells[y][x] != LINK_EMPTY &&
          !cell_equal (cell, pair.first) && !cell_equal (cell, pair.second))
        return false;
    }
  }
  return true;
}

static bool
route_is_clear (const LinkBoard *board, LinkPair pair, Cell turn, Cell next_turn)
{
  return leg_is_clear (board, pair, pair.first, turn) &&
         leg_is_clear (board, pair, turn, next_turn) &&
         leg_is_clear (board, pair, next_turn, pair.second);
}

bool
naive_is_legal (const LinkBoard *board, LinkPair pair)
{
  Cell a = pair.first;
  Cell b = pair.second;

  if (cell_equal (a, b) || !link_board_has_tile (board, a) ||
      link_board_get (board, a) != link_board_get (board, b))
    return false;

  for (int x = -1; x <= board->width; x++)
    if (route_is_clear (board, pair, (Cell){ x, a.y }, (Cell){ x, b.y }))
      return true;
  for (int y = -1; y <= board->height; y++)
    if (route_is_clear (board, pair, (Cell){ a.x, y }, (Cell){ b.x, y }))
      return true;
  return false;
}

int
naive_count_turns_inside (const LinkBoard *board, LinkPair pair)
{
  Cell a = pair.first;
  Cell b = pair.second;
  int fewest = NAIVE_NO_ROUTE;

  for (int x = 0; x < board->width; x++)
    if (route_is_clear (board, pair, (Cell){ x, a.y }, (Cell){ x, b.y }))
      fewest = MIN (fewest, a.y == b.y ? 0 : (x != a.x) + (x != b.x));
  for (int y = 0; y < board->height; y++)
    if (route_is_clear (board, pair, (Cell){ a.x, y }, (Cell){ b.x, y }))
      fewest = MIN (fewest, a.x == b.x ? 0 : (y != a.y) + (y != b.y));
  return fewest;
}

/* The cell that a tile would step to, if it were free. */
static Cell
step_of (const LinkBoard *board, Cell cell)
{
  int x = cell.x;
  int y = cell.y;
  int mx = board->width / 2;
  int my = board->height / 2;
  const Cell steps[LINK_N_SHIFTS] = {
    [LINK_SHIFT_NONE] = cell,
    [LINK_SHIFT_DOWN] = { x, y + 1 },
    [LINK_SHIFT_UP] = { x, y - 1 },
    [LINK_SHIFT_LEFT] = { x - 1, y },
    [LINK_SHIFT_RIGHT] = { x + 1, y },
    [LINK_SHIFT_SPLIT_X] = { x < mx ? x - 1 : x + 1, y },
    [LINK_SHIFT_SPLIT_Y] = { x, y < my ? y - 1 : y + 1 },
    [LINK_SHIFT_JOIN_X] = { x < mx ? MIN (x + 1, mx - 1) : MAX (x - 1, mx), y },
    [LINK_SHIFT_JOIN_Y] = { x, y < my ? MIN (y + 1, my - 1) : MAX (y - 1, my) },
  };

  return steps[board->shift];
}

void
naive_remove (LinkBoard *board, LinkPair pair)
{
  bool has_moved = board->shift != LINK_SHIFT_NONE;
  Cell tiles[LINK_MAX_CELLS];

  link_board_set (board, pair.first, LINK_EMPTY);
  link_board_set (board, pair.second, LINK_EMPTY);

  while (has_moved) {
    has_moved = false;
    link_board_list_tiles (board, tiles);
    for (int i = 0; i < board->n_tiles; i++) {
      Cell next = step_of (board, tiles[i]);

      if (cell_is_inside (next, board->width, board->height) &&
          link_board_get (board, next) == LINK_EMPTY) {
        link_board_set (board, next, link_board_get (board, tiles[i]));
        link_board_set (board, tiles[i], LINK_EMPTY);
        has_moved = true;
      }
    }
  }
}

bool
naive_can_be_won (const LinkBoard *board)
{
  Cell tiles[LINK_MAX_CELLS];
  int n_tiles = link_board_list_tiles (board, tiles);

  for (int i = 0; i < n_tiles; i++) {
    for (int j = i + 1; j < n_tiles; j++) {
      LinkPair pair = { tiles[i], tiles[j] };

      if (naive_is_legal (board, pair)) {
        LinkBoard next = *board;

        naive_remove (&next, pair);
        if (naive_can_be_won (&next))
          return true;
      }
    }
  }
  return n_tiles == 0;
}

void
assert_line_wins (const LinkBoard *board, const GArray *line)
{
  LinkBoard position = *board;

  for (guint i = 0; i < line->len; i++) {
    g_assert_true (naive_is_legal (&position, g_array_index (line, LinkPair, i)));
    naive_remove (&position, g_array_index (line, LinkPair, i));
  }
  g_assert_cmpint (position.n_tiles, ==, 0);
}

void
assert_kept_line_wins (const GameState *state)
{
  const LinkState *link = link_state (state);
  g_autoptr (GArray) line = link_pairs_new ();

  g_assert_true (link_line_follow (link->line, &link->dealt, &link->board, line));
  assert_line_wins (&link->board, line);
}

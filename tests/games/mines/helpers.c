#include "helpers.h"

#include "cli/reports/reporters.h"
#include "formats/board-reader.h"
#include "games/mines/layout.h"
#include "games/mines/text.h"

#include <stdlib.h>

Round *
round_from_text (const char *board_text)
{
  return round_new (game_state_from_literal (&mines_game, board_text), ORIGIN_FILE);
}

MinesState *
view_from_text (const char *board_text)
{
  g_autoptr (BoardText) text = board_text_from_literal (&mines_game, board_text);
  g_autoptr (GError) error = NULL;
  MinesState *view = mines_read_view (text, &error);

  g_assert_no_error (error);
  return view;
}

const MinesState *
state_of (const Round *round)
{
  return mines_state (round_get_state (round));
}

MinesState *
deal_board (const char *options, guint64 seed)
{
  Options deal = options_with_seed (&mines_game, options, seed);
  g_autoptr (GError) error = NULL;

  GameState *state = mines_game.deal (&deal);

  mines_reporter.settle (state, NULL, &error);
  g_assert_no_error (error);
  return (MinesState *) state;
}

void
assert_shows (const Round *round, const char *rows)
{
  const MinesState *state = state_of (round);
  g_autoptr (GString) shown = g_string_new (NULL);

  for (int i = 0; i < mines_count_squares (state); i++) {
    MinesSquare square = state->squares[i];

    if (i > 0 && i % state->base.options.width == 0)
      g_string_append_c (shown, '/');
    if (square.cover != MINES_OPEN)
      g_string_append_c (shown, ".F?"[square.cover]);
    else
      g_string_append_c (shown, square.mine ? 'X' : '0' + square.number);
  }
  g_assert_cmpstr (shown->str, ==, rows);
}

Round *
play_at_random (int width, int height, int n_mines, guint64 seed)
{
  Random random = random_new (seed, 99);
  g_autofree char *options = g_strdup_printf ("size=%dx%d mines=%d deal=classic start=%d,0", width,
                                              height, n_mines, random_below (&random, width));
  Round *round = round_new (&deal_board (options, seed)->base, ORIGIN_FILE);

  play_moves (round, "o0,0");
  for (int n = random_below (&random, width * height / 2); n > 0; n--) {
    Move move =
      move_at (MINES_MOVE_OPEN, cell_from_index (random_below (&random, width * height), width));

    if (round_get_state (round)->status == STATUS_PLAYING &&
        !mines_square_at (state_of (round), move.cells[0]).mine)
      round_play (round, &move, 0, NULL);
  }
  return round;
}

static bool
are_adjacent (int width, int a, int b)
{
  return a != b && abs (a % width - b % width) <= 1 && abs (a / width - b / width) <= 1;
}

static bool
fits (const MinesState *state, guint64 mines)
{
  for (int i = 0; i < mines_count_squares (state); i++) {
    int number = 0;

    if (state->squares[i].cover != MINES_OPEN)
      continue;
    for (guint64 rest = mines; rest != 0; rest &= rest - 1)
      number += are_adjacent (state->base.options.width, i, __builtin_ctzll (rest));
    if (number != state->squares[i].number)
      return false;
  }
  return true;
}

static void
place_mines (const MinesState *state, int first, int left, guint64 mines, GArray *layouts)
{
  if (left == 0 && fits (state, mines))
    g_array_append_val (layouts, mines);
  for (int i = first; left > 0 && i < mines_count_squares (state); i++)
    if (state->squares[i].cover != MINES_OPEN)
      place_mines (state, i + 1, left - 1, mines | (guint64) 1 << i, layouts);
}

GArray *
list_layouts (const MinesState *state)
{
  GArray *layouts = g_array_new (FALSE, FALSE, sizeof (guint64));

  place_mines (state, 0, state->n_mines, 0, layouts);
  return layouts;
}

/* The plain solver tries every filling of the squares around one or two numbers. */
typedef struct {
  const MinesState *state;
  int width;
  int height;
  bool *known;
  int n_safe_left;
  int n_mines_left;
  bool opens; /* a square that is proved safe then shows its number */
} Plain;

typedef struct {
  int squares[16];
  int n_squares;
  guint masks[2];
  int needs[2];
} Window;

/* False unless @cell is a number with something unknown around it. */
static bool
add_number (const Plain *plain, Cell cell, int which, Window *window)
{
  if (!cell_is_inside (cell, plain->width, plain->height) ||
      !plain->known[cell_to_index (cell, plain->width)] ||
      mines_square_at (plain->state, cell).mine ||
      (!plain->opens && mines_square_at (plain->state, cell).cover != MINES_OPEN))
    return false;

  window->needs[which] = mines_square_at (plain->state, cell).number;
  for (int k = 0; k < 9; k++) {
    Cell near = { cell.x + k % 3 - 1, cell.y + k / 3 - 1 };
    int index = cell_to_index (near, plain->width);
    int at = 0;

    if (!cell_is_inside (near, plain->width, plain->height))
      continue;
    if (plain->known[index]) {
      window->needs[which] -= plain->state->squares[index].mine;
      continue;
    }
    while (at < window->n_squares && window->squares[at] != index)
      at++;
    window->squares[at] = index;
    window->n_squares = MAX (window->n_squares, at + 1);
    window->masks[which] |= 1U << at;
  }
  return window->masks[which] != 0;
}

static bool
learn_from (Plain *plain, const Window *window)
{
  guint ever = 0;
  guint always = G_MAXUINT;
  bool learned = false;

  for (guint filling = 0; filling < 1U << window->n_squares; filling++) {
    if (__builtin_popcount (filling & window->masks[0]) == window->needs[0] &&
        __builtin_popcount (filling & window->masks[1]) == window->needs[1]) {
      ever |= filling;
      always &= filling;
    }
  }

  for (int i = 0; i < window->n_squares; i++) {
    bool mine = (always >> i & 1) != 0;

    if (!mine && (ever >> i & 1) != 0)
      continue;
    g_assert_cmpint (plain->state->squares[window->squares[i]].mine, ==, mine);
    plain->known[window->squares[i]] = learned = true;
    plain->n_mines_left -= mine;
    plain->n_safe_left -= !mine;
  }
  return learned;
}

static bool
learn_at (Plain *plain, Cell cell, int n_numbers)
{
  Window single = { 0 };

  if (!add_number (plain, cell, 0, &single))
    return false;
  if (n_numbers == 1)
    return learn_from (plain, &single);

  for (int k = 13; k < 25; k++) {
    Window pair = single;

    if (add_number (plain, (Cell){ cell.x + k % 5 - 2, cell.y + k / 5 - 2 }, 1, &pair) &&
        learn_from (plain, &pair))
      return true;
  }
  return false;
}

static void
learn_all (Plain *plain, int max_numbers)
{
  for (int n_numbers = 1; n_numbers <= max_numbers;) {
    bool learned = false;

    for (int i = 0; i < plain->width * plain->height; i++)
      learned |= learn_at (plain, cell_from_index (i, plain->width), n_numbers);
    n_numbers = learned ? 1 : n_numbers + 1;
  }
}

static Plain
open_start (const MinesState *state, bool *known)
{
  const Options *options = &state->base.options;
  const int n_safe = mines_count_squares (state) - state->n_mines;

  known[cell_to_index (mines_get_start (state), options->width)] = true;
  return (Plain){ state, options->width, options->height, known, n_safe - 1, state->n_mines, true };
}

bool
clears_by_logic (const MinesState *state, int max_numbers)
{
  g_autofree bool *known = g_new0 (bool, mines_count_squares (state));
  Plain plain = open_start (state, known);

  learn_all (&plain, max_numbers);
  return plain.n_safe_left == 0 || plain.n_mines_left == 0;
}

int
count_proved_plainly (const MinesState *state, int max_numbers)
{
  const int n_squares = mines_count_squares (state);
  g_autofree bool *known = g_new0 (bool, n_squares);
  Plain plain = { state, state->base.options.width, state->base.options.height, known };

  for (int i = 0; i < n_squares; i++)
    known[i] = state->squares[i].cover != MINES_COVERED;
  learn_all (&plain, max_numbers);
  return -plain.n_safe_left - plain.n_mines_left;
}

/* Tries every filling of the covered squares that touch a number. */
typedef struct {
  const MinesState *state;
  bool with_count;
  GArray *frontier;
  int n_outside;
  int *missing; /* by square: the mines that its number lacks, and its squares not yet filled */
  int *room;
  bool *is_mine;
  double *mines; /* by square: the layouts with a mine there, and those without */
  double *safe;
} Brute;

static double
choose (int n, int k)
{
  double ways = k >= 0 && k <= n;

  for (int i = 0; i < k && ways > 0; i++)
    ways = ways * (n - i) / (i + 1);
  return ways;
}

static void
tally_filling (Brute *brute, int left)
{
  const int n = brute->n_outside;
  const double ways = brute->with_count ? choose (n, left) : 1;
  const double outside_mine = brute->with_count ? choose (n - 1, left - 1) : 1;
  const double outside_safe = brute->with_count ? choose (n - 1, left) : 1;

  for (int i = 0; i < mines_count_squares (brute->state); i++) {
    const bool is_outside = brute->room[i] < 0;

    brute->mines[i] += is_outside ? outside_mine : ways * brute->is_mine[i];
    brute->safe[i] += is_outside ? outside_safe : ways * !brute->is_mine[i];
  }
}

/* Fills a square for a @change of 1, and empties it for -1. False when a number then fails. */
static bool
fill (Brute *brute, int index, bool is_mine, int change)
{
  const MinesNeighbors around = mines_neighbors (&brute->state->base.options, index);
  bool fits = true;

  brute->is_mine[index] = is_mine;
  for (int k = 0; k < around.n; k++) {
    const int number = around.indices[k];

    if (brute->state->squares[number].cover != MINES_OPEN)
      continue;
    brute->room[number] -= change;
    brute->missing[number] -= change * is_mine;
    fits &= brute->missing[number] >= 0 && brute->missing[number] <= brute->room[number];
  }
  return fits;
}

static void
try_fillings (Brute *brute, guint next, int left)
{
  if (next == brute->frontier->len) {
    tally_filling (brute, left);
    return;
  }
  for (int mine = 0; mine <= 1; mine++) {
    if (fill (brute, g_array_index (brute->frontier, int, next), mine, 1))
      try_fillings (brute, next + 1, left - mine);
    fill (brute, g_array_index (brute->frontier, int, next), mine, -1);
  }
}

double *
find_chances (const MinesState *state, bool with_count)
{
  const int n_squares = mines_count_squares (state);
  g_autoptr (GArray) frontier = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree int *missing = g_new0 (int, n_squares);
  g_autofree int *room = g_new0 (int, n_squares);
  g_autofree bool *is_mine = g_new0 (bool, n_squares);
  g_autofree double *safe = g_new0 (double, n_squares);
  double *mines = g_new0 (double, n_squares);
  Brute brute = { state, with_count, frontier, 0, missing, room, is_mine, mines, safe };

  for (int i = 0; i < n_squares; i++) {
    const MinesNeighbors around = mines_neighbors (&state->base.options, i);
    int n_open = 0;

    for (int k = 0; k < around.n; k++)
      n_open += state->squares[around.indices[k]].cover == MINES_OPEN;

    if (state->squares[i].cover == MINES_OPEN) {
      missing[i] = state->squares[i].number;
      room[i] = around.n - n_open;
    } else if (n_open > 0) {
      g_array_append_val (frontier, i);
    } else {
      room[i] = -1;
      brute.n_outside++;
    }
  }

  try_fillings (&brute, 0, state->n_mines);
  for (int i = 0; i < n_squares; i++)
    mines[i] /= mines[i] + safe[i];
  return mines;
}

int
count_hard_steps_plainly (const MinesState *state)
{
  const int n_squares = mines_count_squares (state);
  g_autoptr (MinesState) view = (MinesState *) game_state_copy (&state->base);
  g_autofree bool *known = g_new0 (bool, n_squares);
  Plain plain = open_start (state, known);
  int n_steps = 0;

  for (learn_all (&plain, 2); plain.n_safe_left > 0; learn_all (&plain, 2), n_steps++) {
    const int n_safe_left = plain.n_safe_left;

    for (int i = 0; i < n_squares; i++)
      view->squares[i].cover = known[i] && !state->squares[i].mine ? MINES_OPEN : MINES_COVERED;

    g_autofree double *chances = find_chances (view, true);

    for (int i = 0; i < n_squares; i++) {
      plain.n_safe_left -= !known[i] && chances[i] == 0;
      known[i] |= chances[i] == 0 || chances[i] == 1;
    }
    if (plain.n_safe_left == n_safe_left)
      return -1;
  }
  return n_steps;
}

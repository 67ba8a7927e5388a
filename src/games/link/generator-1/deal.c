/* Under a shift rule, hardly any random board can be shown to be winnable. So a deal is built the
 * other way round: the tiles are played as blanks, any two of which match, and each pair that goes
 * is then given a face. The order of play is a winning line.
 *
 * Difficulty lies in which blanks are taken. Any two that join are often neighbours, which gives
 * an open board that forgives nearly everything. Two that only the move before brought together
 * make a chain, with few pairs open at a time. Easy and Hard also build several candidates, and
 * keep the one that random play wins most or least often. */
#include "games/link/generator-1/deal.h"

#include "games/link/pairs.h"
#include "games/link/shift.h"

/* Walls can strand the last blanks, so a play may need several tries. */
#define TRIES_IN_PLACE 200
#define TRIES_ELSEWHERE 400

#define DRAWS_A_TILE 8

#define N_PLAYOUTS 6
#define HARD_OPENING_PAIRS 10
#define PLAYOUT_WEIGHT 3 /* a wrong playout counts as this many opening pairs too many */

/* This much grading takes a few milliseconds. */
#define GRADING_BUDGET (12 * 128 * 128)

typedef struct {
  int chain_percent;
  int max_candidates;
  bool wants_wins; /* from random play */
} Recipe;

static const Recipe recipes[LINK_N_DIFFICULTIES] = {
  [LINK_EASY] = { 0, 4, true },
  [LINK_NORMAL] = { 80, 1 },
  [LINK_HARD] = { 100, 12, false },
};

/* Where the tile on a cell has been. */
typedef struct {
  Cell at_start;
  Cell before; /* the last move */
} Past;

typedef struct {
  LinkBoard board;
  LinkBoard before;
  Past pasts[LINK_MAX_HEIGHT][LINK_MAX_WIDTH];
  Cell tiles[LINK_MAX_CELLS];
  Random *random;
} BlankPlay;

static Past *
past_of (BlankPlay *play, Cell cell)
{
  return &play->pasts[cell.y][cell.x];
}

static bool
has_just_opened (BlankPlay *play, Cell a, Cell b)
{
  return !link_pairs_can_join (&play->before, past_of (play, a)->before, past_of (play, b)->before);
}

/* Draws tiles two at a time until they join, which is quicker than listing all that do. */
static bool
draw_pair (BlankPlay *play, bool chained, LinkPair *pair)
{
  int n_tiles = play->board.n_tiles;

  for (int i = 0; i < DRAWS_A_TILE * n_tiles; i++) {
    Cell a = play->tiles[random_below (play->random, n_tiles)];
    Cell b = play->tiles[random_below (play->random, n_tiles)];

    if (!cell_equal (a, b) && link_pairs_can_join (&play->board, a, b) &&
        (!chained || has_just_opened (play, a, b))) {
      *pair = link_pair_new (a, b);
      return true;
    }
  }
  return false;
}

static void
take_pair (BlankPlay *play, LinkPair pair)
{
  LinkSlides slides;

  for (int i = 0; i < play->board.n_tiles; i++)
    past_of (play, play->tiles[i])->before = play->tiles[i];
  play->before = play->board;

  slides.n_slides = 0;
  link_shift_remove (&play->board, pair, &slides);
  for (int i = 0; i < slides.n_slides; i++)
    *past_of (play, slides.slides[i].to) = *past_of (play, slides.slides[i].from);
  link_board_list_tiles (&play->board, play->tiles);
}

/* Gives each pair as it was taken in @line, and where its tiles began in @origins. */
static bool
play_blanks (const LinkBoard *board, int chain_percent, Random *random, GArray *line,
             LinkPair *origins)
{
  BlankPlay play = { .board = *board, .random = random };
  int n_tiles = link_board_list_tiles (board, play.tiles);

  for (int i = 0; i < n_tiles; i++)
    past_of (&play, play.tiles[i])->at_start = play.tiles[i];

  g_array_set_size (line, 0);
  while (play.board.n_tiles > 0) {
    bool chained = line->len > 0 && random_below (random, 100) < chain_percent;
    LinkPair pair;

    if (!(chained && draw_pair (&play, true, &pair)) && !draw_pair (&play, false, &pair))
      return false;

    origins[line->len] =
      (LinkPair){ past_of (&play, pair.first)->at_start, past_of (&play, pair.second)->at_start };
    g_array_append_val (line, pair);
    take_pair (&play, pair);
  }
  return true;
}

static void
hand_out_faces (LinkBoard *board, const LinkPair *origins, Random *random)
{
  LinkCensus census = link_board_count (board);
  int faces[LINK_MAX_CELLS / 2];
  int n_pairs = 0;

  for (int face = 1; face <= LINK_N_FACES; face++)
    for (int i = 0; i < census.of[face] / 2; i++)
      faces[n_pairs++] = face;
  random_shuffle (random, faces, n_pairs);

  for (int i = 0; i < n_pairs; i++) {
    link_board_set (board, origins[i].first, faces[i]);
    link_board_set (board, origins[i].second, faces[i]);
  }
}

/* Swaps the contents of all cells but the walls at random. */
static void
scatter (LinkBoard *board, Random *random)
{
  Cell cells[LINK_MAX_CELLS];
  int contents[LINK_MAX_CELLS];
  int n_cells = 0;

  for (int i = 0; i < board->width * board->height; i++) {
    cells[n_cells] = cell_from_index (i, board->width);
    contents[n_cells] = link_board_get (board, cells[n_cells]);
    n_cells += contents[n_cells] != LINK_WALL;
  }

  random_shuffle (random, contents, n_cells);
  for (int i = 0; i < n_cells; i++)
    link_board_set (board, cells[i], contents[i]);
  link_shift_pack (board, NULL);
}

static bool
build (LinkBoard *board, int chain_percent, Random *random, GArray *line)
{
  LinkPair origins[LINK_MAX_CELLS / 2] = { 0 };
  LinkBoard trial = *board;

  for (int i = 0; i < TRIES_IN_PLACE + TRIES_ELSEWHERE; i++) {
    if (i >= TRIES_IN_PLACE)
      scatter (&trial, random);

    if (play_blanks (&trial, chain_percent, random, line, origins)) {
      hand_out_faces (&trial, origins, random);
      *board = trial;
      return true;
    }
  }
  return false;
}

static bool
random_play_wins (LinkBoard board, Random *random)
{
  g_autoptr (GArray) pairs = link_pairs_new ();

  while (link_pairs_find (&board, g_array_set_size (pairs, 0)) > 0) {
    int choice = random_below (random, (int) pairs->len);

    link_shift_remove (&board, g_array_index (pairs, LinkPair, choice), NULL);
  }
  return board.n_tiles == 0;
}

/* It grows with the square of the tiles, and with the twins that each has. */
static int
estimate_grading_cost (const LinkBoard *board)
{
  LinkCensus census = link_board_count (board);
  int most_twins = 0;

  for (int face = 1; face <= LINK_N_FACES; face++)
    most_twins = MAX (most_twins, census.of[face]);
  return MAX (1, board->n_tiles * board->n_tiles * (1 + most_twins / 8));
}

/* How far a board is from what the recipe wants; 0 is a perfect fit. Counting stops at @enough. */
static int
measure_misfit (const LinkBoard *board, const Recipe *recipe, int enough, Random *random)
{
  int misfit = recipe->wants_wins ? 0 : MAX (0, link_pairs_find (board, NULL) - HARD_OPENING_PAIRS);

  for (int i = 0; i < N_PLAYOUTS && misfit < enough; i++)
    if (random_play_wins (*board, random) != recipe->wants_wins)
      misfit += PLAYOUT_WEIGHT;
  return misfit;
}

bool
link_deal_arrange (LinkBoard *board, LinkDifficulty difficulty, Random *random, GArray *line)
{
  const Recipe *recipe = &recipes[difficulty];
  int n_candidates = MIN (recipe->max_candidates, GRADING_BUDGET / estimate_grading_cost (board));
  g_autoptr (GArray) other_line = link_pairs_new ();
  LinkBoard other = *board;
  int least_misfit = G_MAXINT;

  if (n_candidates <= 1)
    return build (board, recipe->chain_percent, random, line);

  for (int i = 0; i < n_candidates && least_misfit > 0; i++) {
    int misfit;

    if (!build (&other, recipe->chain_percent, random, other_line))
      break;

    misfit = measure_misfit (&other, recipe, least_misfit, random);
    if (misfit < least_misfit) {
      least_misfit = misfit;
      *board = other;
      g_array_append_vals (g_array_set_size (line, 0), other_line->data, other_line->len);
    }
  }
  return least_misfit < G_MAXINT;
}

void
link_deal_choose_faces (LinkBoard *board, int n_faces, Random *random)
{
  Cell tiles[LINK_MAX_CELLS];
  int faces[LINK_N_FACES];
  int n_tiles = link_board_list_tiles (board, tiles);

  for (int i = 0; i < LINK_N_FACES; i++)
    faces[i] = i + 1;
  random_shuffle (random, faces, LINK_N_FACES);

  for (int i = 0; i < n_tiles; i++)
    link_board_set (board, tiles[i], faces[i / 2 % n_faces]);
}

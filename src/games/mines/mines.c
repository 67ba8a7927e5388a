/* The game's table, and its options. */
#include "games/mines/mines.h"

#include "core/error.h"
#include "games/mines/coach.h"
#include "games/mines/course/course.h"
#include "games/mines/deal.h"
#include "games/mines/formats/formats.h"
#include "games/mines/layout.h"
#include "games/mines/metrics.h"
#include "games/mines/rules.h"
#include "games/mines/text.h"
#include "games/mines/words.h"

#include <glib/gi18n-lib.h>

#define MAX_MINES (MINES_MAX_SIDE * MINES_MAX_SIDE - 1)
#define USUAL_PERCENT 16
#define EVIL_WIDTH 30
#define EVIL_HEIGHT 20
#define EVIL_MINES 130

static const Choice *
list_deals (void)
{
  static const Choice choices[] = {
    { "no-guess", N_ ("No Guessing") },
    /* Translators: a kind of Mines deal, whose first click opens an area. */
    { "opening", N_ ("Safe Opening") },
    { "classic", N_ ("Classic") },
    { NULL },
  };

  return choices;
}

static const Choice *
list_difficulties (void)
{
  static const Choice choices[] = {
    /* Translators: any difficulty. */
    { "any", N_ ("Any") },
    { "easy", N_ ("Easy") },
    /* Records and score tables keep the keys that these two had when they were released. */
    { "medium", N_ ("Medium"), "hard" },
    { "hard", N_ ("Hard"), "harder" },
    /* Translators: the difficulty above Hard. */
    { "evil", N_ ("Evil") },
    { NULL },
  };

  return choices;
}

static const OptionSpec specs[] = {
  { "mines", N_ ("Number of Mines"), OPTION_INTEGER, 0, OPTION_UNSET, 1, MAX_MINES },
  /* Translators: the upper end of a range from which the number of mines is drawn. */
  { "max-mines", N_ ("Most Mines"), OPTION_INTEGER, OPTION_NOT_IN_FORM, OPTION_UNSET, 1,
    MAX_MINES },
  /* Translators: how the mines are laid. */
  { "deal", N_ ("Kind of Deal"), OPTION_CHOICE, OPTION_IN_CHOOSER, MINES_DEAL_NO_GUESS,
    .choices = list_deals },
  { "difficulty", N_ ("Difficulty"), OPTION_CHOICE, 0, MINES_DIFFICULTY_ANY,
    .choices = list_difficulties },
  { "start", N_ ("Starting square"), OPTION_CELL, OPTION_NOT_IN_FORM | OPTION_NOT_IN_LEVEL,
    OPTION_UNSET },
};

static const Preset presets[] = {
  { N_ ("Beginner"), "size=9x9 mines=10" },
  { N_ ("Intermediate"), "size=16x16 mines=40" },
  { N_ ("Expert"), "size=30x16 mines=99" },
  { N_ ("Hard Expert"), "size=30x16 mines=99 difficulty=harder" },
  { N_ ("Evil"), "size=30x20 mines=130 difficulty=evil" },
  /* Translators: a level whose number of mines is drawn at random for each game. */
  { N_ ("Small Surprise"), "size=10x10 mines=10 max-mines=20" },
  { N_ ("Medium Surprise"), "size=15x15 mines=30 max-mines=45" },
  { N_ ("Large Surprise"), "size=20x20 mines=60 max-mines=80" },
};

/* Each names its start, so that everybody plays one board. */
static const Twist week[] = {
  { N_ ("Easy"), "size=14x14 mines=30 difficulty=easy start=7,7" },
  /* Translators: a long, narrow board. */
  { N_ ("Corridor"), "size=30x7 mines=38 start=0,3" },
  { N_ ("Intermediate"), "size=16x16 mines=40 start=8,8" },
  /* Translators: a small board with very many mines. */
  { N_ ("Crowded"), "size=11x11 mines=34 start=5,5" },
  { N_ ("From the Corner"), "size=16x16 mines=50 start=0,0" },
  { N_ ("Expert"), "size=30x16 mines=99 start=15,8" },
  { N_ ("Hard"), "size=14x14 mines=38 difficulty=harder start=7,7" },
};

static int
usual_mine_count (int n_squares)
{
  switch (n_squares) {
  case 9 * 9:
    return 10;
  case 30 * 16:
    return 99;
  default:
    return MAX (n_squares * USUAL_PERCENT / 100, 1);
  }
}

/* The squares that the first click keeps free of mines. */
static int
count_reserved (const Options *options)
{
  Cell start = options_get_cell (options, MINES_OPTION_START);

  if (options->values[MINES_OPTION_DEAL] == MINES_DEAL_CLASSIC)
    return 1;
  if (cell_is_inside (start, options->width, options->height))
    return mines_neighbors (options, cell_to_index (start, options->width)).n + 1;
  return MIN (options->width, 3) * MIN (options->height, 3);
}

/* Evil needs a crowded board, and has a size of its own unless one is asked for. */
static void
fill_in_evil (Options *options)
{
  if (options->width == mines_game.default_width && options->height == mines_game.default_height) {
    options->width = EVIL_WIDTH;
    options->height = EVIL_HEIGHT;
  }
  options->values[MINES_OPTION_MINES] =
    MAX (options->width * options->height * EVIL_MINES / (EVIL_WIDTH * EVIL_HEIGHT), 1);
}

static bool
check_hard_steps (const Options *options, GError **error)
{
  const int *values = options->values;
  int fewest;
  int most;

  mines_deal_get_promise (options, &fewest, &most);
  if (fewest > most)
    return fail (error, RECESS_ERROR_INVALID,
                 _ ("This difficulty cannot be dealt on a board of this size"));
  if (values[MINES_OPTION_MINES] < fewest ||
      MAX (values[MINES_OPTION_MINES], values[MINES_OPTION_MAX_MINES]) > most)
    return fail (error, RECESS_ERROR_INVALID,
                 _ ("On this board, this difficulty needs a mine count from %1$d to %2$d"), fewest,
                 most);
  return true;
}

static bool
resolve (Options *options, GError **error)
{
  int *values = options->values;

  if (values[MINES_OPTION_DIFFICULTY] == MINES_DIFFICULTY_EVIL &&
      values[MINES_OPTION_MINES] == OPTION_UNSET)
    fill_in_evil (options);

  int n_squares = options->width * options->height;
  int room = n_squares - count_reserved (options);

  if (values[MINES_OPTION_MINES] == OPTION_UNSET)
    values[MINES_OPTION_MINES] = usual_mine_count (n_squares);
  if (values[MINES_OPTION_MAX_MINES] == values[MINES_OPTION_MINES])
    values[MINES_OPTION_MAX_MINES] = OPTION_UNSET;

  if (values[MINES_OPTION_MAX_MINES] != OPTION_UNSET &&
      values[MINES_OPTION_MAX_MINES] < values[MINES_OPTION_MINES])
    return fail (error, RECESS_ERROR_INVALID, _ ("“max-mines” must not be less than “mines”"));
  if (MAX (values[MINES_OPTION_MINES], values[MINES_OPTION_MAX_MINES]) > room)
    return fail (error, RECESS_ERROR_INVALID,
                 g_dngettext (GETTEXT_PACKAGE, "This board has room for %d mine",
                              "This board has room for %d mines", room),
                 room);
  if (values[MINES_OPTION_DEAL] != MINES_DEAL_NO_GUESS &&
      values[MINES_OPTION_DIFFICULTY] != MINES_DIFFICULTY_ANY)
    return fail (error, RECESS_ERROR_INVALID, _ ("Only a deal with no guessing has a difficulty"));
  return mines_deal_count_hard_steps (options) == 0 || check_hard_steps (options, error);
}

static Ranking
ranking (const Options *options)
{
  return (Ranking){ .metrics = { MINES_METRIC_TIME }, .n_metrics = 1 };
}

static GameState *
deal (const Options *options)
{
  return &mines_state_new (options, mines_deal_count (options))->base;
}

static void
free_state (GameState *state)
{
  g_free (state);
}

static bool
needs_preparing (const GameState *base, const Move *move)
{
  const MinesState *state = mines_state (base);

  return !state->laid && state->n_open == 0 && move->kind == MINES_MOVE_OPEN && move->n_cells == 1;
}

static bool
fix_deal (const GameState *base, Move *move)
{
  *move = move_at (MINES_MOVE_FIX_START, mines_deal_usual_start (&base->options));
  return mines_can_choose_start (mines_state (base));
}

static char *
prepare (const GameState *base, Move *move, const Work *work, GError **error)
{
  const MinesState *state = mines_state (base);
  Cell start = mines_get_start (state);

  if (cell_equal (start, CELL_NONE))
    start = move->cells[0];

  g_autofree bool *layout = mines_deal_layout (&base->options, state->n_mines, start, work, error);

  return layout != NULL ? mines_layout_to_hex (layout, mines_count_squares (state)) : NULL;
}

const Game mines_game = {
  .id = "mines",
  /* Translators: the game Minesweeper. Use the name that players know. */
  .name = N_ ("Mines"),
  .tagline = N_ ("Clear the field by logic alone"),

  .default_width = 9,
  .default_height = 9,
  .min_width = 2,
  .min_height = 2,
  .max_width = MINES_MAX_SIDE,
  .max_height = MINES_MAX_SIDE,
  .options = specs,
  .n_options = G_N_ELEMENTS (specs),
  .presets = presets,
  .n_presets = G_N_ELEMENTS (presets),
  .default_preset = 0,
  .week = week,
  .generator = 1,
  .resolve = resolve,
  .ranking = ranking,

  .deal = deal,
  .copy = mines_state_copy,
  .free = free_state,
  .apply = mines_apply,
  .needs_preparing = needs_preparing,
  .prepare = prepare,
  .fix_deal = fix_deal,
  .restart = mines_restart,

  .metrics = mines_metrics,
  .n_metrics = MINES_N_METRICS,
  .measure = mines_measure,
  .measure_round = mines_measure_round,
  .progress = mines_measure_progress,

  .alphabet = ".012345678F*?H",
  .write_board = mines_write_board,
  .read_board = mines_read_board,
  .formats = mines_formats,

  .describe_level = mines_describe_level,
  .describe_cell = mines_describe_cell,
  .describe_ending = mines_describe_ending,
  .describe_move = mines_describe_move,
  .describe_options = mines_describe_options,

  .coach = &mines_coach,
  .course = &mines_course,
};

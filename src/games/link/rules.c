#include "games/link/rules.h"

#include "core/error.h"
#include "games/link/line.h"
#include "games/link/pairs.h"
#include "games/link/path.h"
#include "games/link/score.h"
#include "games/link/shift.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define LINE_MARK '/'

/* Far above real use. It bounds the work of loading a record. */
#define MAX_SHUFFLES 1000

#define SHUFFLE_SECONDS 20
#define RUSH_SHUFFLE_SECONDS 5
#define RUSH_START_SECONDS 60
#define RUSH_BOARD_SECONDS 10

/* Streams of the seed: the deal's, then one for each shuffle, and far above those a Rush's
 * boards. */
#define DEAL_STREAM 0
#define FIRST_RUSH_STREAM G_GUINT64_CONSTANT (0x100000000)

static void
take_arrangement (LinkState *link, const LinkBoard *board, const char *line)
{
  link->board = *board;
  link->dealt = *board;
  link->n_open_pairs = link_pairs_find (board, NULL);
  g_clear_pointer (&link->line, g_ref_string_release);
  link->line = g_ref_string_new (line);
}

GameState *
link_state_new (const Options *options, const LinkBoard *board, const char *line)
{
  LinkState *link = g_new0 (LinkState, 1);

  link->base.options = *options;
  link->base.clock_started = game_state_get_time_limit (&link->base, NULL) > 0;
  take_arrangement (link, board, line);
  return &link->base;
}

/* Returns the winning line, or NULL when the walls allow none. */
static char *
arrange (LinkBoard *board, LinkDifficulty difficulty, Random *random)
{
  g_autoptr (GArray) line = link_pairs_new ();

  if (!link_deal_arrange (board, difficulty, random, line))
    return NULL;
  return link_line_spell (board, line);
}

/* Gives faces to a layout, and returns the winning line. */
static char *
deal (LinkBoard *board, int n_faces, LinkDifficulty difficulty, Random random)
{
  char *line = NULL;

  link_deal_choose_faces (board, n_faces, &random);

  /* Every shape and stage can be cleared, so only bad luck makes this repeat. */
  while (line == NULL)
    line = arrange (board, difficulty, &random);
  return line;
}

GameState *
link_state_deal (const Options *options)
{
  LinkBoard board = link_options_lay_out (options);
  g_autofree char *line =
    deal (&board, options->values[LINK_OPTION_FACES], options->values[LINK_OPTION_DIFFICULTY],
          random_new (options->seed, DEAL_STREAM));

  return link_state_new (options, &board, line);
}

GameState *
link_state_copy (const GameState *state)
{
  LinkState *copy = g_memdup2 (state, sizeof (LinkState));

  g_ref_string_acquire (copy->line);
  return &copy->base;
}

void
link_state_free (GameState *state)
{
  g_ref_string_release (link_state (state)->line);
  g_free (state);
}

/* Allowances and time */

bool
link_can_shuffle (const GameState *state)
{
  const LinkStage *stage = link_options_get_stage (&state->options);

  return link_state (state)->n_shuffles < (stage != NULL ? stage->n_shuffles : MAX_SHUFFLES);
}

bool
link_has_hint_left (const GameState *state)
{
  const LinkStage *stage = link_options_get_stage (&state->options);

  return stage != NULL && link_state (state)->n_hints < stage->n_hints;
}

int
link_get_shuffle_seconds (const GameState *state)
{
  if (link_options_get_stage (&state->options) != NULL)
    return 0;
  return link_options_is_rush (&state->options) ? RUSH_SHUFFLE_SECONDS : SHUFFLE_SECONDS;
}

gint64
link_get_penalty (const GameState *state)
{
  return (gint64) link_state (state)->n_shuffles * link_get_shuffle_seconds (state) * 1000;
}

/* 0 for no limit. */
static int
count_seconds_given (const LinkState *link)
{
  const Options *options = &link->base.options;
  const LinkStage *stage = link_options_get_stage (options);

  if (link_options_is_rush (options))
    return RUSH_START_SECONDS + LINK_RUSH_PAIR_SECONDS * link->n_scored_pairs +
           RUSH_BOARD_SECONDS * link->rush_board;
  return stage != NULL ? stage->seconds : options->values[LINK_OPTION_MINUTES] * 60;
}

gint64
link_get_time_limit (const GameState *state, Move *move)
{
  gint64 seconds = count_seconds_given (link_state (state));

  if (seconds == 0 || !state->options.values[LINK_OPTION_TIME_BAR])
    return 0;

  *move = move_plain (LINK_MOVE_TIME_UP);
  return MAX (1, seconds * 1000 - link_get_penalty (state));
}

/* Arrangements, which are the data of a shuffle and of a Rush's next board */

static char *
spell_arrangement (const LinkBoard *board, const char *line)
{
  GString *data = g_string_new (NULL);

  for (int y = 0; y < board->height; y++)
    for (int x = 0; x < board->width; x++)
      g_string_append_c (data, LINK_ALPHABET[board->cells[y][x]]);
  g_string_append_printf (data, "%c%s", LINE_MARK, line);
  return g_string_free (data, FALSE);
}

/* Returns the winning line, or NULL unless @data fills @board and keeps its walls. */
static const char *
read_arrangement (const char *data, LinkBoard *board)
{
  if (data == NULL)
    return NULL;

  for (int i = 0; i < board->width * board->height; i++, data++) {
    Cell cell = cell_from_index (i, board->width);
    int content = link_content_from_char (g_ascii_toupper (*data));

    if (content < 0 || (content == LINK_WALL) != (link_board_get (board, cell) == LINK_WALL))
      return NULL;
    link_board_set (board, cell, content);
  }
  return *data == LINE_MARK && link_line_is_well_formed (data + 1) ? data + 1 : NULL;
}

/* Pairs */

static bool
refuse (GArray *events, const Move *move, LinkRefusal refusal)
{
  events_add (events, (Event){ LINK_EVENT_REFUSED, move->cells[0], move->cells[1], (int) refusal });
  return false;
}

/* False when there is no route at all, or nobody to show it to. */
static bool
add_route (const LinkBoard *board, Cell from, Cell to, GArray *events)
{
  LinkPath path;

  if (events == NULL || !link_path_find (board, from, to, &path))
    return false;

  for (int i = 1; i < path.n_corners; i++)
    events_add (events, (Event){ LINK_EVENT_LEG, path.corners[i - 1], path.corners[i], 0 });
  return true;
}

static void
remove_pair (LinkBoard *board, Cell from, Cell to, GArray *events)
{
  LinkSlides slides;

  events_add (events, (Event){ LINK_EVENT_LINKED, from, to, link_board_get (board, from) });

  slides.n_slides = 0;
  link_shift_remove (board, link_pair_new (from, to), &slides);
  for (const LinkSlide *slide = slides.slides; slide < slides.slides + slides.n_slides; slide++)
    events_add (events, (Event){ LINK_EVENT_SLID, slide->from, slide->to,
                                 link_board_get (board, slide->to) });
}

static bool
are_twins (const LinkBoard *board, Cell a, Cell b)
{
  return !cell_equal (a, b) && link_board_has_tile (board, a) &&
         link_board_get (board, a) == link_board_get (board, b);
}

/* Whether the next pair brings another board. */
static bool
is_at_last_pair (const LinkState *link)
{
  return link_options_is_rush (&link->base.options) && link->board.n_tiles == 2 &&
         link->rush_board + 1 < LINK_RUSH_N_BOARDS;
}

/* Returns the winning line, or NULL unless @data could be the Rush's next board. */
static const char *
read_next_board (const LinkState *link, const char *data, LinkBoard *board)
{
  LinkBoard layout = link_rush_lay_out (link->rush_board + 1);
  const char *line;

  *board = layout;
  line = read_arrangement (data, board);
  return board->n_tiles == layout.n_tiles && link_board_find_odd_face (board) == LINK_EMPTY &&
             board->width == link->board.width && board->height == link->board.height
           ? line
           : NULL;
}

static bool
apply_pair (LinkState *link, const Move *move, gint64 time, GArray *events)
{
  LinkBoard *board = &link->board;
  Cell from = move->cells[0];
  Cell to = move->cells[1];
  const char *next_line = NULL;
  LinkBoard next_board;
  bool has_route;

  if (!are_twins (board, from, to))
    return refuse (events, move, LINK_REFUSAL_NOT_TWINS);

  has_route = add_route (board, from, to, events);
  if (!link_pairs_can_join (board, from, to))
    return refuse (events, move, has_route ? LINK_REFUSAL_TOO_MANY_TURNS : LINK_REFUSAL_NO_ROUTE);

  if (is_at_last_pair (link)) {
    next_line = read_next_board (link, move->data, &next_board);
    if (next_line == NULL)
      return false;
  }

  remove_pair (board, from, to, events);
  link->n_open_pairs = link_pairs_find (board, NULL);
  if (link_score_has_points (&link->base.options))
    events_add (events, (Event){ LINK_EVENT_SCORED, from, to, link_score_pair (link, time) });

  if (next_line != NULL) {
    take_arrangement (link, &next_board, next_line);
    link->rush_board++;
    events_add (events, (Event){ .kind = LINK_EVENT_NEXT_BOARD });
  }
  return true;
}

/* Chance */

bool
link_needs_preparing (const GameState *state, const Move *move)
{
  const LinkState *link = link_state (state);

  if (move->data != NULL)
    return false;
  if (move->kind == LINK_MOVE_PAIR)
    return move->n_cells == 2 && is_at_last_pair (link) &&
           are_twins (&link->board, move->cells[0], move->cells[1]);
  return move->kind == LINK_MOVE_SHUFFLE && link_can_shuffle (state);
}

/* It depends only on the seed, so that everyone with a code meets the same boards. */
static char *
prepare_next_board (const LinkState *link)
{
  int index = link->rush_board + 1;
  LinkBoard board = link_rush_lay_out (index);
  g_autofree char *line =
    deal (&board, link_rush_boards[index].n_faces, link_rush_boards[index].difficulty,
          random_new (link->base.options.seed, FIRST_RUSH_STREAM + (guint) index));

  return spell_arrangement (&board, line);
}

static char *
prepare_shuffle (const LinkState *link, GError **error)
{
  const Options *options = &link->base.options;
  LinkBoard board = link->board;
  Random random =
    random_new (options->seed, (guint64) link->n_shuffles * LINK_MAX_CELLS + (guint) board.n_tiles);
  g_autofree char *line = arrange (&board, options->values[LINK_OPTION_DIFFICULTY], &random);

  if (line == NULL) {
    fail (error, RECESS_ERROR_GAVE_UP,
          _ ("No way was found to clear these tiles between the walls"));
    return NULL;
  }
  return spell_arrangement (&board, line);
}

char *
link_prepare (const GameState *state, Move *move, const Work *work, GError **error)
{
  if (move->kind == LINK_MOVE_PAIR)
    return prepare_next_board (link_state (state));
  return prepare_shuffle (link_state (state), error);
}

static bool
apply_shuffle (LinkState *link, const Move *move, GArray *events)
{
  LinkBoard board = link->board;
  const char *line = read_arrangement (move->data, &board);
  LinkCensus before = link_board_count (&link->board);
  LinkCensus after = link_board_count (&board);

  if (line == NULL || memcmp (&before, &after, sizeof after) != 0)
    return false;

  take_arrangement (link, &board, line);
  link->n_shuffles++;
  events_add (events, (Event){ .kind = LINK_EVENT_SHUFFLED });
  return true;
}

/* Moves */

static bool
apply_move (LinkState *link, const Move *move, gint64 time, GArray *events)
{
  gint64 limit = game_state_get_time_limit (&link->base, NULL);

  if (move->n_cells != (move->kind == LINK_MOVE_PAIR ? 2 : 0))
    return false;

  if (move->kind == LINK_MOVE_TIME_UP) {
    link->out_of_time = limit > 0 && time >= limit;
    return link->out_of_time;
  }

  if (limit > 0 && time > limit)
    return false;

  switch (move->kind) {
  case LINK_MOVE_PAIR:
    return apply_pair (link, move, time, events);
  case LINK_MOVE_SHUFFLE:
    return link_can_shuffle (&link->base) && apply_shuffle (link, move, events);
  case MOVE_HINT:
    if (!link_has_hint_left (&link->base))
      return false;
    link->n_hints++;
    return true;
  default:
    return false;
  }
}

bool
link_apply (GameState *state, const Move *move, gint64 time, GArray *events)
{
  LinkState *link = (LinkState *) state;

  if (!apply_move (link, move, time, events))
    return false;

  state->clock_started = true;
  if (link->board.n_tiles == 0)
    state->status = STATUS_WON;
  else if (link->out_of_time || (link->n_open_pairs == 0 && !link_can_shuffle (state)))
    state->status = STATUS_LOST;
  return true;
}

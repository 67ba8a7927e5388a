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
arrange (LinkBoard *board, const Options *options, Random *random)
{
  g_autoptr (GArray) line = link_pairs_new ();

  if (!link_deal_arrange (board, options->values[LINK_OPTION_DIFFICULTY], random, line))
    return NULL;
  return link_line_spell (board, line);
}

GameState *
link_state_deal (const Options *options)
{
  Random random = random_new (options->seed, 0);
  LinkBoard board = link_options_lay_out (options);
  g_autofree char *line = NULL;

  link_deal_choose_faces (&board, options->values[LINK_OPTION_FACES], &random);

  /* Every shape and stage can be cleared, so only bad luck makes this repeat. */
  while (line == NULL)
    line = arrange (&board, options, &random);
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

gint64
link_get_penalty (const GameState *state)
{
  if (link_options_get_stage (&state->options) != NULL)
    return 0;
  return (gint64) link_state (state)->n_shuffles * LINK_SHUFFLE_SECONDS * 1000;
}

gint64
link_get_time_limit (const GameState *state, Move *move)
{
  const LinkStage *stage = link_options_get_stage (&state->options);
  const int *values = state->options.values;
  gint64 seconds = stage != NULL ? stage->seconds : values[LINK_OPTION_MINUTES] * 60;

  if (seconds == 0 || !values[LINK_OPTION_TIME_BAR])
    return 0;

  *move = move_plain (LINK_MOVE_TIME_UP);
  return MAX (1, seconds * 1000 - link_get_penalty (state));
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
apply_pair (LinkState *link, const Move *move, gint64 time, GArray *events)
{
  LinkBoard *board = &link->board;
  Cell from = move->cells[0];
  Cell to = move->cells[1];
  bool has_route;

  if (cell_equal (from, to) || !link_board_has_tile (board, from) ||
      link_board_get (board, from) != link_board_get (board, to))
    return refuse (events, move, LINK_REFUSAL_NOT_TWINS);

  has_route = add_route (board, from, to, events);
  if (!link_pairs_can_join (board, from, to))
    return refuse (events, move, has_route ? LINK_REFUSAL_TOO_MANY_TURNS : LINK_REFUSAL_NO_ROUTE);

  remove_pair (board, from, to, events);
  link->n_open_pairs = link_pairs_find (board, NULL);
  if (link_options_get_stage (&link->base.options) != NULL)
    events_add (events, (Event){ LINK_EVENT_SCORED, from, to, link_score_pair (link, time) });
  return true;
}

/* Shuffles */

bool
link_needs_preparing (const GameState *state, const Move *move)
{
  return move->kind == LINK_MOVE_SHUFFLE && move->data == NULL && link_can_shuffle (state);
}

char *
link_prepare (const GameState *state, Move *move, const Work *work, GError **error)
{
  const LinkState *link = link_state (state);
  LinkBoard board = link->board;
  Random random = random_new (state->options.seed,
                              (guint64) link->n_shuffles * LINK_MAX_CELLS + (guint) board.n_tiles);
  g_autofree char *line = arrange (&board, &state->options, &random);
  GString *data;

  if (line == NULL) {
    fail (error, RECESS_ERROR_GAVE_UP,
          _ ("No way was found to clear these tiles between the walls"));
    return NULL;
  }

  data = g_string_new (NULL);
  for (int y = 0; y < board.height; y++)
    for (int x = 0; x < board.width; x++)
      g_string_append_c (data, LINK_ALPHABET[board.cells[y][x]]);
  g_string_append_printf (data, "%c%s", LINE_MARK, line);
  return g_string_free (data, FALSE);
}

/* Returns what follows the cells, or NULL unless they are the same tiles among the same walls. */
static const char *
read_arrangement (const char *data, LinkBoard *board)
{
  LinkCensus before = link_board_count (board);
  LinkCensus after;

  for (int i = 0; i < board->width * board->height; i++, data++) {
    Cell cell = cell_from_index (i, board->width);
    int content = link_content_from_char (g_ascii_toupper (*data));

    if (content < 0 || (content == LINK_WALL) != (link_board_get (board, cell) == LINK_WALL))
      return NULL;
    link_board_set (board, cell, content);
  }

  after = link_board_count (board);
  return memcmp (&before, &after, sizeof after) == 0 ? data : NULL;
}

static bool
apply_shuffle (LinkState *link, const Move *move, GArray *events)
{
  LinkBoard board = link->board;
  const char *rest = move->data != NULL ? read_arrangement (move->data, &board) : NULL;

  if (rest == NULL || *rest != LINE_MARK || !link_line_is_well_formed (rest + 1))
    return false;

  take_arrangement (link, &board, rest + 1);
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

#include "games/snake/text.h"

#include "games/snake/dealer.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define HEAD '@'
#define BONUS_STEPS 20

/* What a board's rows cannot show. */
static const SnakeOption header_options[] = { SNAKE_OPTION_WRAP, SNAKE_OPTION_PACE,
                                              SNAKE_OPTION_BONUS, SNAKE_OPTION_SPEEDUP,
                                              SNAKE_OPTION_PEACEFUL };

BoardText *
snake_write_board (const GameState *state)
{
  const SnakeState *snake = snake_state (state);
  const Options *options = &state->options;
  BoardText *text = board_text_new (&snake_game, options->width, options->height);

  for (int i = 0; i < snake_count_cells (snake); i++)
    text->cells[i] = (guchar) SNAKE_ALPHABET[snake->tiles[i]];
  text->cells[cell_to_index (snake->head, options->width)] = HEAD;

  for (gsize i = 0; i < G_N_ELEMENTS (header_options); i++) {
    const OptionSpec *spec = &snake_game.options[header_options[i]];
    const int value = options->values[header_options[i]];

    if (value != spec->fallback)
      board_text_set (text, spec->id, "%s",
                      spec->kind == OPTION_CHOICE ? spec->choices ()[value].id : "on");
  }
  return text;
}

static bool
read_header (const BoardText *text, Options *options, GError **error)
{
  g_autoptr (GError) cause = NULL;

  *options = options_new (&snake_game);
  options->width = text->width;
  options->height = text->height;
  options->generator = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (header_options) && cause == NULL; i++) {
    const char *key = snake_game.options[header_options[i]].id;

    if (board_text_get (text, key) != NULL)
      options_set (options, key, board_text_get (text, key), &cause);
  }

  if (cause != NULL || !options_resolve (options, &cause))
    return board_text_fail (text, BOARD_TEXT_HEADER, error, "%s", cause->message);
  return true;
}

/* The head is left as a wall until its neck says which way it faces. */
static void
read_tiles (const BoardText *text, SnakeState *snake)
{
  snake->head = CELL_NONE;
  for (int i = 0; i < snake_count_cells (snake); i++) {
    Cell cell = cell_from_index (i, text->width);
    int tile = (int) (strchr (SNAKE_ALPHABET, text->cells[i]) - SNAKE_ALPHABET);

    snake->room -= !snake_tile_is_floor (tile);
    if (text->cells[i] == HEAD) {
      snake->head = cell;
      tile = SNAKE_TILE_WALL;
    } else if (tile == SNAKE_TILE_BONUS && cell_equal (snake->bonus, CELL_NONE)) {
      snake->bonus = cell;
      snake->bonus_left = BONUS_STEPS;
    } else if (tile == SNAKE_TILE_BONUS) {
      tile = SNAKE_TILE_FOOD;
    }
    snake_set_tile (snake, cell, tile);
  }
}

bool
snake_read_portals (const BoardText *text, Cell portals[2], GError **error)
{
  int n_portals = 0;
  Cell last = CELL_NONE;

  portals[0] = portals[1] = CELL_NONE;
  for (int i = 0; i < text->width * text->height; i++) {
    if (text->cells[i] == SNAKE_ALPHABET[SNAKE_TILE_PORTAL]) {
      last = cell_from_index (i, text->width);
      portals[n_portals++ % 2] = last;
    }
  }
  return n_portals == 0 || n_portals == 2 ||
         board_text_fail (text, last.y, error, _ ("a board has either two portals, O, or none"));
}

static bool
extend_tail (SnakeState *snake)
{
  for (Direction way = 0; way < N_DIRECTIONS; way++) {
    Cell behind = snake_next_cell (snake, snake->tail, direction_opposite (way));

    if (snake_get_tile (snake, behind) == (int) way) {
      snake->tail = behind;
      snake->length++;
      return true;
    }
  }
  return false;
}

/* The row of a cell that looks like the snake but is no part of it, or -1. */
static int
find_stray_row (const BoardText *text, const SnakeState *snake)
{
  g_autofree bool *joined = g_new0 (bool, snake_count_cells (snake));
  Cell cell = snake->tail;

  for (int i = 0; i < snake->length; i++, cell = snake_follow (snake, cell))
    joined[cell_to_index (cell, text->width)] = true;
  for (int i = 0; i < snake_count_cells (snake); i++)
    if (!joined[i] && strchr ("UDLR@", text->cells[i]) != NULL)
      return i / text->width;
  return -1;
}

static void
trace_body (SnakeState *snake)
{
  int heading;

  snake->tail = snake->head;
  if (!extend_tail (snake))
    return;

  heading = snake_get_tile (snake, snake->tail);
  snake->length++;
  while (extend_tail (snake))
    continue;
  snake_set_tile (snake, snake->head, heading);
}

/* A bonus goes away, so it cannot be the only food. */
static void
provide_food (SnakeState *snake)
{
  bool has_food = memchr (snake->tiles, SNAKE_TILE_FOOD, (gsize) snake_count_cells (snake)) != NULL;

  if (snake_get_tile (snake, snake->bonus) != SNAKE_TILE_BONUS)
    snake->bonus = CELL_NONE;
  if (has_food)
    return;

  if (!cell_equal (snake->bonus, CELL_NONE))
    snake_set_tile (snake, snake->bonus, SNAKE_TILE_FREE);
  snake->bonus = CELL_NONE;
  snake_lay_table (snake);
}

GameState *
snake_read_board (const BoardText *text, const Options *options, GError **error)
{
  g_autoptr (SnakeState) snake = NULL;
  Options own;
  int stray_row;

  if (options == NULL && !read_header (text, &own, error))
    return NULL;

  snake = snake_state_new (options != NULL ? options : &own);
  read_tiles (text, snake);
  if (!snake_read_portals (text, snake->portals, error))
    return NULL;
  if (!cell_equal (snake->head, CELL_NONE))
    trace_body (snake);

  stray_row = find_stray_row (text, snake);
  if (stray_row >= 0) {
    board_text_fail (
      text, stray_row, error,
      _ ("the snake must be one line of U, D, L and R that leads to a single head, @"));
    return NULL;
  }

  if ((snake->length == 0 && !snake_hatch (snake)) || snake->length == snake->room) {
    board_text_fail (text, BOARD_TEXT_HEADER, error,
                     _ ("there is no room for a snake and its food"));
    return NULL;
  }

  provide_food (snake);
  return &g_steal_pointer (&snake)->base;
}

/* A copy in which only the cells that are joined to the head are not walls. */
static SnakeState *
wall_up_the_rest (const SnakeState *snake)
{
  SnakeState *walled = snake_state_copy (snake);
  g_autofree Cell *queue = g_new (Cell, snake->room);

  for (int i = 0; i < snake_count_cells (snake); i++)
    if (snake_tile_is_floor (snake->tiles[i]))
      walled->tiles[i] = SNAKE_TILE_WALL;
  snake_set_tile (walled, snake->head, snake_get_tile (snake, snake->head));
  queue[0] = snake->head;
  walled->room = 1;

  for (int i = 0; i < walled->room; i++) {
    for (Direction way = 0; way < N_DIRECTIONS; way++) {
      Cell next = snake_next_cell (snake, queue[i], way);

      if (snake_get_tile (walled, next) != snake_get_tile (snake, next)) {
        snake_set_tile (walled, next, snake_get_tile (snake, next));
        queue[walled->room++] = next;
      }
    }
  }
  return walled;
}

bool
snake_find_flaw (const GameState *state, Flaw *flaw)
{
  g_autoptr (SnakeState) walled = wall_up_the_rest (snake_state (state));

  if (walled->room == snake_state (state)->room)
    return false;

  flaw->explanation = g_strdup (_ ("Walls seal off some cells, so food could fall out of reach."));
  if (walled->room > walled->length) {
    provide_food (walled);
    flaw->remedy = g_strdup (_ ("_Fill Them In"));
    flaw->repaired = &g_steal_pointer (&walled)->base;
  }
  return true;
}

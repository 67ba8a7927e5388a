#include "games/snake/arena/text.h"

#include "games/snake/arena/starts.h"
#include "games/snake/text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define FIRST_HEAD '1'

BoardText *
arena_write_board (const GameState *state)
{
  const ArenaState *arena = arena_state (state);
  BoardText *text = board_text_new (&arena_game, state->options.width, state->options.height);

  for (int i = 0; i < arena_count_cells (arena); i++)
    text->cells[i] = (guchar) SNAKE_ALPHABET[arena->tiles[i]];
  for (int seat = 0; seat < arena->n_seats; seat++)
    if (arena_is_alive (arena, seat))
      text->cells[cell_to_index (arena->snakes[seat].head, text->width)] = FIRST_HEAD + seat;
  if (state->options.values[ARENA_OPTION_WRAP])
    board_text_set (text, "wrap", "on");
  return text;
}

ArenaState *
arena_read_field (const BoardText *text, const Options *options, GError **error)
{
  g_autoptr (ArenaState) arena = arena_state_new (options);

  if (!snake_read_portals (text, arena->portals, error))
    return NULL;

  for (int i = 0; i < arena_count_cells (arena); i++) {
    if (text->cells[i] == SNAKE_ALPHABET[SNAKE_TILE_WALL])
      arena->tiles[i] = SNAKE_TILE_WALL;
    else if (text->cells[i] == SNAKE_ALPHABET[SNAKE_TILE_PORTAL])
      arena->tiles[i] = SNAKE_TILE_PORTAL;
  }
  return g_steal_pointer (&arena);
}

static Cell
find_head (const BoardText *text, int seat)
{
  for (int i = 0; i < text->width * text->height; i++)
    if (text->cells[i] == FIRST_HEAD + seat)
      return cell_from_index (i, text->width);
  return CELL_NONE;
}

static bool
read_header (const BoardText *text, Options *options, GError **error)
{
  const char *wrap = board_text_get (text, "wrap");
  g_autoptr (GError) cause = NULL;
  ArenaSeat next = ARENA_SEAT_PERSON;

  *options = options_new (&arena_game);
  options->width = text->width;
  options->height = text->height;
  options->generator = 0;
  options->values[ARENA_OPTION_BOUTS] = 1;

  for (int seat = 0; seat < MAX_SEATS; seat++, next = ARENA_SEAT_NORMAL)
    options->values[ARENA_OPTION_SEAT + seat] =
      (int) (cell_equal (find_head (text, seat), CELL_NONE) ? ARENA_SEAT_NONE : next);

  if ((wrap != NULL && !options_set (options, "wrap", wrap, &cause)) ||
      !options_resolve (options, &cause))
    return board_text_fail (text, BOARD_TEXT_HEADER, error, "%s", cause->message);
  return true;
}

static bool
extend_tail (const BoardText *text, ArenaState *arena, ArenaSnake *snake)
{
  for (Direction way = 0; way < N_DIRECTIONS; way++) {
    const Cell behind = arena_next_cell (arena, snake->tail, direction_opposite (way));

    if (arena_get_tile (arena, behind) == SNAKE_TILE_FREE &&
        text->cells[cell_to_index (behind, text->width)] == direction_to_letter (way)) {
      arena_set_tile (arena, behind, (int) way);
      if (snake->length++ == 1)
        arena_set_tile (arena, snake->head, (int) way);
      snake->tail = behind;
      return true;
    }
  }
  return false;
}

static bool
trace_snake (const BoardText *text, ArenaState *arena, int seat)
{
  const Cell head = find_head (text, seat);
  ArenaSnake *snake = &arena->snakes[seat];

  *snake = (ArenaSnake){ ARENA_FATE_ALIVE, head, head, 1 };
  while (!cell_equal (head, CELL_NONE) && extend_tail (text, arena, snake))
    continue;
  return snake->length > 1;
}

/* Whether every snake is there, and nothing else that looks like one. */
static bool
read_snakes (const BoardText *text, ArenaState *arena)
{
  for (int seat = 0; seat < arena->n_seats; seat++)
    if (arena_get_seat (&arena->base.options, seat) != ARENA_SEAT_NONE &&
        !trace_snake (text, arena, seat))
      return false;

  for (int i = 0; i < arena_count_cells (arena); i++) {
    if (text->cells[i] == SNAKE_ALPHABET[SNAKE_TILE_FOOD])
      arena->tiles[i] = SNAKE_TILE_FOOD;
    else if (arena->tiles[i] == SNAKE_TILE_FREE &&
             text->cells[i] != SNAKE_ALPHABET[SNAKE_TILE_FREE])
      return false;
  }
  return true;
}

GameState *
arena_read_board (const BoardText *text, const Options *options, GError **error)
{
  g_autoptr (ArenaState) arena = NULL;
  g_autoptr (ArenaState) later = NULL;
  Options own;

  if (options == NULL && !read_header (text, &own, error))
    return NULL;

  arena = arena_read_field (text, options != NULL ? options : &own, error);
  if (arena == NULL)
    return NULL;

  later = arena_state_copy (arena);
  if (arena->base.options.values[ARENA_OPTION_BOUTS] > 1 && !arena_lay_out (later)) {
    board_text_fail (text, BOARD_TEXT_HEADER, error,
                     _ ("there is no room for a snake and its food"));
    return NULL;
  }
  if (!read_snakes (text, arena)) {
    board_text_fail (text, BOARD_TEXT_HEADER, error,
                     _ ("each snake must be one line of U, D, L and R that leads to its number"));
    return NULL;
  }
  return &g_steal_pointer (&arena)->base;
}

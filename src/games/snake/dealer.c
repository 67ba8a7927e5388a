#include "games/snake/dealer.h"

#include "core/error.h"
#include "games/snake/text.h"

#include <glib/gi18n-lib.h>

#define PORTALS_MIN_WIDTH 8
#define PORTALS_MIN_HEIGHT 6

/* Meals take the streams from 0 up. */
#define PORTAL_STREAM G_MAXUINT64

/* Keeps the portals off the two outer rings, which the cycle needs to get round them. */
#define PORTAL_MARGIN 2

/* On a narrow board, a snake that lay across the middle would cut the field in two. */
static Cell
usual_start (const Options *options)
{
  bool narrow = options->width < 4 || options->height < 4;

  return (Cell){ MAX (0, options->width / 4 - 1), narrow ? 0 : (options->height - 1) / 2 };
}

static bool
hatch_facing (SnakeState *snake, Direction heading)
{
  const Options *options = &snake->base.options;
  Cell usual = usual_start (options);
  int nearest = G_MAXINT;

  for (int i = 0; i < snake_count_cells (snake); i++) {
    Cell tail = cell_from_index (i, options->width);
    Cell head = cell_step (tail, heading);
    int distance = cell_distance (tail, usual);

    if (distance < nearest && snake->tiles[i] == SNAKE_TILE_FREE &&
        snake_get_tile (snake, head) == SNAKE_TILE_FREE) {
      nearest = distance;
      snake->tail = tail;
      snake->head = head;
    }
  }
  if (nearest == G_MAXINT)
    return false;

  snake_set_tile (snake, snake->tail, (int) heading);
  snake_set_tile (snake, snake->head, (int) heading);
  snake->length = 2;
  return true;
}

bool
snake_hatch (SnakeState *snake)
{
  return hatch_facing (snake, DIRECTION_RIGHT) || hatch_facing (snake, DIRECTION_DOWN);
}

/* One lies in the top left quarter and its twin in the bottom right. They differ in colour on a
 * chessboard, as the two cells that a cycle gives up must. */
static void
choose_portals (const Options *options, Cell portals[2])
{
  Random random = random_new (options->seed, PORTAL_STREAM);
  const int columns = MAX (1, options->width / 2 - PORTAL_MARGIN - 1);
  const int rows = MAX (1, (options->height - 1) / 2 - PORTAL_MARGIN);

  portals[0].x = PORTAL_MARGIN + random_below (&random, columns);
  portals[0].y = PORTAL_MARGIN + random_below (&random, rows);
  portals[1].x = options->width - 1 - PORTAL_MARGIN - random_below (&random, columns);
  portals[1].y = options->height - 1 - PORTAL_MARGIN - random_below (&random, rows);
  if (cell_distance (portals[0], portals[1]) % 2 == 0)
    portals[1].x--;
}

static void
open_portals (BoardText *field, const Options *options)
{
  const SnakeMaze *maze = snake_get_maze (options);
  Cell portals[2];

  if (maze == NULL)
    choose_portals (options, portals);
  for (int i = 0; i < 2; i++)
    field->cells[cell_to_index (maze != NULL ? maze->portals[i] : portals[i], field->width)] =
      SNAKE_ALPHABET[SNAKE_TILE_PORTAL];
}

bool
snake_resolve_field (Options *options, int *portals, GError **error)
{
  const SnakeMaze *maze = snake_get_maze (options);

  if (maze != NULL) {
    options->width = maze->width;
    options->height = maze->height;
    *portals = *portals || maze->has_portals;
  }
  if (*portals && (options->width < PORTALS_MIN_WIDTH || options->height < PORTALS_MIN_HEIGHT))
    return fail (error, RECESS_ERROR_INVALID, _ ("Portals need a field of at least %d × %d"),
                 PORTALS_MIN_WIDTH, PORTALS_MIN_HEIGHT);
  return true;
}

BoardText *
snake_draw_field (const Options *options, bool portals)
{
  const SnakeMaze *maze = snake_get_maze (options);
  BoardText *field = board_text_new (options->game, options->width, options->height);

  for (int i = 0; i < field->width * field->height; i++)
    field->cells[i] = (guchar) (maze != NULL ? maze->cells[i] : SNAKE_ALPHABET[SNAKE_TILE_FREE]);
  if (portals)
    open_portals (field, options);
  return field;
}

GameState *
snake_deal (const Options *options)
{
  g_autoptr (BoardText) field = snake_draw_field (options, options->values[SNAKE_OPTION_PORTALS]);

  return snake_read_board (field, options, NULL);
}

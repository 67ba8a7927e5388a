/* A breadth-first search in which a step is a whole straight leg. Each round casts rays from the
 * cells that the round before reached first, so a cell's round is its fewest legs, and within a
 * round the shorter route wins. */
#include "games/link/path.h"

typedef struct {
  int n_corners; /* of the best route that ends here; 0 until there is one */
  int length;
  Cell previous;
} Visit;

typedef struct {
  const LinkBoard *board;
  Cell goal;
  Visit visits[LINK_MAX_HEIGHT + 2][LINK_MAX_WIDTH + 2];
} Search;

static Visit *
visit_at (Search *search, Cell cell)
{
  return &search->visits[cell.y + 1][cell.x + 1];
}

static bool
can_enter (const Search *search, Cell cell)
{
  const LinkBoard *board = search->board;

  if (cell_is_inside (cell, board->width, board->height))
    return link_board_get (board, cell) == LINK_EMPTY || cell_equal (cell, search->goal);
  return cell_is_inside ((Cell){ cell.x + 1, cell.y + 1 }, board->width + 2, board->height + 2);
}

static void
cast_ray (Search *search, Cell corner, Direction direction)
{
  const Visit *start = visit_at (search, corner);
  Visit ray = { start->n_corners + 1, start->length, corner };

  for (Cell cell = cell_step (corner, direction); can_enter (search, cell);
       cell = cell_step (cell, direction)) {
    Visit *best = visit_at (search, cell);

    ray.length++;
    if (best->n_corners == 0 || (best->n_corners == ray.n_corners && ray.length < best->length))
      *best = ray;
    if (cell_equal (cell, search->goal))
      return;
  }
}

static void
extend_routes (Search *search, int n_corners)
{
  for (int y = -1; y <= search->board->height; y++)
    for (int x = -1; x <= search->board->width; x++)
      if (visit_at (search, (Cell){ x, y })->n_corners == n_corners)
        for (int direction = 0; direction < N_DIRECTIONS; direction++)
          cast_ray (search, (Cell){ x, y }, (Direction) direction);
}

bool
link_path_find (const LinkBoard *board, Cell from, Cell to, LinkPath *path)
{
  Search search = { .board = board, .goal = to };
  const Visit *goal = visit_at (&search, to);
  Cell corner = to;

  visit_at (&search, from)->n_corners = 1;
  for (int n_corners = 1; n_corners < LINK_PATH_MAX_CORNERS && goal->n_corners == 0; n_corners++)
    extend_routes (&search, n_corners);

  path->n_corners = goal->n_corners;
  for (int i = path->n_corners - 1; i >= 0; i--) {
    path->corners[i] = corner;
    corner = visit_at (&search, corner)->previous;
  }
  return path->n_corners > 0;
}

/* A small board is dealt with two tiles of each face, and played along its winning line until a
 * position needs the topic. Most deals have none, so this repeats. */
#include "games/link/drills.h"

#include "games/link/generator-1/deal.h"
#include "games/link/generator-1/layout.h"
#include "games/link/pairs.h"
#include "games/link/path.h"
#include "games/link/shift.h"
#include "games/link/solver.h"

typedef struct {
  int width;
  int height;
  int min_tiles;
  int max_tiles;
} Size;

static const Size sizes[LINK_N_TOPICS] = {
  [LINK_TOPIC_ONE_TURN] = { 5, 4, 12, 18 }, [LINK_TOPIC_TWO_TURNS] = { 6, 5, 16, 26 },
  [LINK_TOPIC_OUTSIDE] = { 6, 4, 16, 22 },  [LINK_TOPIC_FOUR] = { 4, 4, 8, 14 },
  [LINK_TOPIC_SHIFT] = { 4, 4, 8, 14 },
};

static LinkPair
pair_at (const GArray *pairs, guint index)
{
  return g_array_index (pairs, LinkPair, index);
}

bool
link_pair_is_fatal (const LinkBoard *board, LinkPair pair, gint64 budget, const Work *work)
{
  g_autoptr (GArray) line = link_pairs_new ();
  LinkBoard next = *board;

  link_shift_remove (&next, pair, NULL);
  return link_solve (&next, budget, work, line) == LINK_LOST;
}

/* Routes */

/* Asks on a copy of the board with walls in place of the lane. */
static bool
joins_inside (const LinkBoard *board, LinkPair pair)
{
  LinkBoard walled = link_board_new (board->width + 2, board->height + 2, LINK_SHIFT_NONE);

  for (int i = 0; i < walled.width * walled.height; i++) {
    Cell cell = cell_from_index (i, walled.width);
    Cell inner = { cell.x - 1, cell.y - 1 };
    bool is_inside = cell_is_inside (inner, board->width, board->height);

    link_board_set (&walled, cell, is_inside ? link_board_get (board, inner) : LINK_WALL);
  }
  return link_pairs_can_join (&walled, (Cell){ pair.first.x + 1, pair.first.y + 1 },
                              (Cell){ pair.second.x + 1, pair.second.y + 1 });
}

static bool
route_needs (LinkTopic topic, const LinkBoard *board, LinkPair pair)
{
  LinkPath path;

  if (topic == LINK_TOPIC_OUTSIDE)
    return !joins_inside (board, pair);

  link_path_find (board, pair.first, pair.second, &path);
  return path.n_corners - 2 == (topic == LINK_TOPIC_ONE_TURN ? 1 : 2) &&
         cell_is_inside (path.corners[1], board->width, board->height);
}

static bool
every_route_needs (LinkTopic topic, const LinkBoard *board, const GArray *open)
{
  for (guint i = 0; i < open->len; i++)
    if (!route_needs (topic, board, pair_at (open, i)))
      return false;
  return true;
}

/* Choices */

static bool
has_fatal_pair (const LinkBoard *board)
{
  g_autoptr (GArray) open = link_pairs_new ();

  link_pairs_find (board, open);
  for (guint i = 0; i < open->len; i++)
    if (link_pair_is_fatal (board, pair_at (open, i), LINK_BUDGET_ENDLESS, NULL))
      return true;
  return false;
}

/* Gives the face of the only open pair to two more tiles, such that a wrong pair opens as well. */
static bool
add_tempting_twins (LinkBoard *board, LinkPair only)
{
  int face = link_board_get (board, only.first);
  Cell tiles[LINK_MAX_CELLS];
  int n_tiles = link_board_list_tiles (board, tiles);

  for (int i = 0; i < n_tiles; i++) {
    for (int twin = i + 1; twin < n_tiles; twin++) {
      int other_face = link_board_get (board, tiles[i]);
      LinkBoard merged;

      if (other_face == face || other_face != link_board_get (board, tiles[twin]))
        continue;

      merged = *board;
      link_board_set (&merged, tiles[i], face);
      link_board_set (&merged, tiles[twin], face);
      if (link_pairs_find (&merged, NULL) > 1 && has_fatal_pair (&merged)) {
        *board = merged;
        return true;
      }
    }
  }
  return false;
}

/* Whether some pair leaves none open, so that looking one shift ahead is enough to see the trap. */
static bool
has_sudden_end (const LinkBoard *board, const GArray *open)
{
  for (guint i = 0; i < open->len; i++) {
    LinkBoard next = *board;

    link_shift_remove (&next, pair_at (open, i), NULL);
    if (link_pairs_find (&next, NULL) == 0)
      return true;
  }
  return false;
}

/* @board can be cleared. It is changed only if it becomes a drill. */
static bool
make_drill (LinkTopic topic, LinkBoard *board)
{
  g_autoptr (GArray) open = link_pairs_new ();

  link_pairs_find (board, open);
  if (link_topic_is_about_routes (topic))
    return every_route_needs (topic, board, open);
  if (topic == LINK_TOPIC_FOUR)
    return open->len == 1 && add_tempting_twins (board, pair_at (open, 0));
  return has_sudden_end (board, open);
}

bool
link_drills_find (LinkTopic topic, guint64 seed, const Work *work, LinkBoard *board)
{
  const Size *size = &sizes[topic];
  LinkShift shift = topic == LINK_TOPIC_SHIFT ? LINK_SHIFT_DOWN : LINK_SHIFT_NONE;
  g_autoptr (GArray) line = link_pairs_new ();
  Random random = random_new (seed, topic);

  while (!work_is_cancelled (work)) {
    *board = link_layout_from_shape (LINK_SHAPE_FULL, size->width, size->height, shift);
    link_deal_choose_faces (board, board->n_tiles / 2, &random);
    if (!link_deal_arrange (board, LINK_NORMAL, &random, line))
      continue;

    for (guint i = 0; board->n_tiles >= size->min_tiles; i++) {
      if (board->n_tiles <= size->max_tiles && make_drill (topic, board))
        return true;
      link_shift_remove (board, pair_at (line, i), NULL);
    }
  }
  return false;
}

#include "games/mines/frontier.h"

#include <string.h>

MinesFrontier *
mines_frontier_new (const MinesLogic *logic)
{
  MinesFrontier *frontier = g_new0 (MinesFrontier, 1);
  int n_squares = logic->width * logic->height;

  frontier->clues = g_new (MinesClue, n_squares);
  frontier->groups = g_new (MinesGroup, n_squares);
  frontier->index_of = g_new (int, logic->n_spots);
  frontier->order = g_new (int, n_squares);
  frontier->part_starts = g_new (int, n_squares + 1);
  frontier->pending = g_new (int, n_squares);
  return frontier;
}

void
mines_frontier_free (MinesFrontier *frontier)
{
  g_free (frontier->clues);
  g_free (frontier->groups);
  g_free (frontier->index_of);
  g_free (frontier->order);
  g_free (frontier->part_starts);
  g_free (frontier->pending);
  g_free (frontier);
}

static bool
have_same_clues (const MinesGroup *a, const MinesGroup *b)
{
  if (a->n_clues != b->n_clues)
    return false;
  for (int i = 0; i < a->n_clues; i++)
    if (a->clues[i] != b->clues[i])
      return false;
  return true;
}

/* The group for a spot next to @seen_by, which is made if it is the first of its kind. */
static int
find_group (MinesFrontier *frontier, const MinesLogic *logic, int spot, const MinesClue *seen_by)
{
  MinesGroup *group = &frontier->groups[frontier->n_groups];

  group->size = group->n_clues = 0;
  group->ordered = false;
  for (int k = 0; k < 8; k++)
    if (logic->spots[spot + logic->around[k]].kind == SPOT_OPEN)
      group->clues[group->n_clues++] = frontier->index_of[spot + logic->around[k]];

  for (int i = 0; i < seen_by->n_groups; i++)
    if (have_same_clues (&frontier->groups[seen_by->groups[i]], group))
      return seen_by->groups[i];

  for (int i = 0; i < group->n_clues; i++) {
    MinesClue *clue = &frontier->clues[group->clues[i]];

    clue->groups[clue->n_groups++] = frontier->n_groups;
  }
  return frontier->n_groups++;
}

static void
group_squares (MinesFrontier *frontier, const MinesLogic *logic, const MinesClue *clue)
{
  for (int k = 0; k < 8; k++) {
    int spot = clue->spot + logic->around[k];

    if (logic->spots[spot].kind != SPOT_UNKNOWN || frontier->index_of[spot] >= 0)
      continue;

    int index = find_group (frontier, logic, spot, clue);
    MinesGroup *group = &frontier->groups[index];

    group->spots[group->size++] = spot;
    frontier->index_of[spot] = index;
    frontier->n_outside--;
  }
}

/* Drops the pending clues that are done, and returns the one nearest to it, or NULL. */
static const MinesClue *
next_clue (MinesFrontier *frontier, int *n_pending)
{
  const MinesClue *best = NULL;
  int kept = 0;

  for (int i = 0; i < *n_pending; i++) {
    const MinesClue *clue = &frontier->clues[frontier->pending[i]];

    if (clue->room == 0)
      continue;
    frontier->pending[kept++] = frontier->pending[i];
    if (best == NULL || clue->room < best->room)
      best = clue;
  }
  *n_pending = kept;
  return best;
}

/* Orders the part that holds @clue, from @length on, and returns the new length. */
static int
order_part (MinesFrontier *frontier, const MinesClue *clue, int length)
{
  for (int n_pending = 0; clue != NULL; clue = next_clue (frontier, &n_pending)) {
    for (int i = 0; i < clue->n_groups; i++) {
      MinesGroup *group = &frontier->groups[clue->groups[i]];

      if (group->ordered)
        continue;
      group->ordered = true;
      frontier->order[length++] = clue->groups[i];
      for (int k = 0; k < group->n_clues; k++) {
        MinesClue *touched = &frontier->clues[group->clues[k]];

        if (touched->room == touched->size)
          frontier->pending[n_pending++] = group->clues[k];
        touched->room -= group->size;
      }
    }
  }
  return length;
}

void
mines_frontier_build (MinesFrontier *frontier, const MinesLogic *logic)
{
  int length = 0;

  frontier->n_clues = frontier->n_groups = frontier->n_parts = 0;
  frontier->n_outside = logic->n_unknown;
  memset (frontier->index_of, -1, sizeof (int) * logic->n_spots);

  for (int i = 0; i < logic->n_spots; i++) {
    const Spot *spot = &logic->spots[i];

    if (!spot_is_clue (spot))
      continue;
    frontier->index_of[i] = frontier->n_clues;
    frontier->clues[frontier->n_clues++] = (MinesClue){
      .spot = i, .need = spot->need, .size = spot->n_unknown, .room = spot->n_unknown
    };
  }
  for (int i = 0; i < frontier->n_clues; i++)
    group_squares (frontier, logic, &frontier->clues[i]);

  for (int i = 0; i < frontier->n_clues; i++) {
    if (frontier->clues[i].room == 0)
      continue;
    frontier->part_starts[frontier->n_parts++] = length;
    length = order_part (frontier, &frontier->clues[i], length);
  }
  frontier->part_starts[frontier->n_parts] = length;
}

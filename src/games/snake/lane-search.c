#include "games/snake/lane-search.h"

LaneSearch *
lane_search_new (const Lanes *lanes)
{
  LaneSearch *search = g_new (LaneSearch, 1);

  *search = (LaneSearch){ g_new (LaneLabel, lanes->n_cells), g_new (int, lanes->n_cells) };
  for (int i = 0; i < lanes->n_cells; i++)
    search->labels[i].depth = LANE_UNSEEN;
  return search;
}

void
lane_search_free (LaneSearch *search)
{
  g_free (search->labels);
  g_free (search->queue);
  g_free (search);
}

static int
count_contact (const SnakeTrail *trail, int cell, int oldest)
{
  const int *neighbours = trail->lanes->cells[cell].neighbours;
  int contact = 0;

  for (int i = 0; i < N_DIRECTIONS; i++)
    contact += neighbours[i] == LANES_NO_CELL || trail->times[neighbours[i]] >= oldest;
  return contact;
}

/* Whether the route to @end passes @cell at @min_depth or later. */
static bool
route_passes (const LaneLabel *labels, int end, int cell, int min_depth)
{
  if (labels[cell].depth < min_depth)
    return false;
  while (labels[end].depth > labels[cell].depth)
    end = labels[end].parent;
  return end == cell;
}

/* snake_trail_may_take(), for a head that has gone on along the route to @from. */
static bool
route_may_take (const LaneLabel *labels, const SnakeTrail *trail, int from, const LaneExit *exit,
                int oldest)
{
  int twin = trail->lanes->cells[from].twin;
  int min_depth = MAX (1, oldest - trail->now);

  if (trail->times[exit->to] >= oldest)
    return false;
  if (twin == LANES_NO_CELL || trail->times[twin] >= oldest ||
      route_passes (labels, from, twin, min_depth))
    return true;
  if (exit->post == LANES_RIM)
    return labels[from].rim_time < oldest;
  return snake_trail_get_post_time (trail, exit->post) < oldest &&
         !route_passes (labels, from, exit->others[0], min_depth) &&
         !route_passes (labels, from, exit->others[1], min_depth);
}

static void
search_exit (LaneSearch *search, const SnakeTrail *trail, int from, const LaneExit *exit, int food)
{
  const LaneLabel *before = &search->labels[from];
  LaneLabel *label = &search->labels[exit->to];
  int depth = before->depth + 1;
  int oldest = snake_trail_get_oldest (trail, depth, exit->to == food);
  bool on_rim = trail->lanes->cells[exit->to].corner_post == LANES_RIM;
  int contact = 0;

  if (label->depth != LANE_UNSEEN && (label->depth < depth || food == LANES_NO_CELL))
    return;
  if (!route_may_take (search->labels, trail, from, exit, oldest))
    return;

  if (food != LANES_NO_CELL)
    contact = before->contact + count_contact (trail, exit->to, oldest);
  if (label->depth == LANE_UNSEEN)
    search->queue[search->n_seen++] = exit->to;
  else if (contact <= label->contact)
    return;
  *label = (LaneLabel){ depth, from, contact, on_rim ? trail->now + depth : before->rim_time,
                        exit->direction };
}

bool
lane_search_run (LaneSearch *search, const SnakeTrail *trail, int food)
{
  for (int i = 0; i < search->n_seen; i++)
    search->labels[search->queue[i]].depth = LANE_UNSEEN;

  search->labels[trail->head] =
    (LaneLabel){ .rim_time = snake_trail_get_post_time (trail, LANES_RIM) };
  search->queue[0] = trail->head;
  search->n_seen = 1;

  for (int i = 0; i < search->n_seen; i++) {
    int cell = search->queue[i];
    const LaneCell *lane = &trail->lanes->cells[cell];

    search->work++;
    if (cell == food)
      return true;
    for (int e = 0; e < lane->n_exits; e++)
      search_exit (search, trail, cell, &lane->exits[e], food);
  }
  return false;
}

void
lane_search_follow (const LaneSearch *search, SnakeTrail *trail, int food, GByteArray *route)
{
  guint first = route->len;

  g_byte_array_set_size (route, first + (guint) search->labels[food].depth);
  for (int cell = food; cell != trail->head; cell = search->labels[cell].parent)
    route->data[first + (guint) search->labels[cell].depth - 1] = search->labels[cell].direction;
  for (guint i = first; i < route->len; i++)
    snake_trail_advance (trail, trail->lanes->cells[trail->head].neighbours[route->data[i]]);
  trail->length++;
}

bool
lane_pack_step (SnakeTrail *trail, int food, bool grows, GByteArray *route)
{
  const LaneCell *lane = &trail->lanes->cells[trail->head];
  const LaneExit *best = NULL;
  int most = -1;
  int n_choices = 0;
  guint8 direction;

  for (int e = 0; e < lane->n_exits; e++) {
    const LaneExit *exit = &lane->exits[e];
    int contact;

    if (!snake_trail_may_take (trail, exit, grows || exit->to == food))
      continue;
    n_choices++;
    contact = exit->to == food
                ? G_MAXINT
                : count_contact (trail, exit->to, snake_trail_get_oldest (trail, 1, false));
    if (contact > most) {
      most = contact;
      best = exit;
    }
  }

  g_assert (best != NULL);
  direction = best->direction;
  if (route != NULL)
    g_byte_array_append (route, &direction, 1);
  snake_trail_advance (trail, best->to);
  return n_choices > 1;
}

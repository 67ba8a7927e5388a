/* A breadth-first search finds a short route that keeps the invariant, knowing that the tail moves
 * on meanwhile. It finds none while the head is in a pocket that has to be filled first; the snake
 * then packs itself against whatever is beside it, and searches again.
 *
 * The shortest route often leaves the head in such a pocket. So the routes that pack for a few
 * turns more are tried as well, and the one taken has the least sum of its own length and the mean
 * distance from its end to wherever the next food may fall. */
#include "games/snake/lane-pilot.h"

#define N_CANDIDATES 5
#define UNSEEN (-1)

/* Tuned with the benchmark. */
#define NEXT_FOOD_WEIGHT 1.3
#define POCKET_WEIGHT 1.5

/* The first route found to a cell. */
typedef struct {
  int depth;
  int parent;
  int contact;  /* sides along the route that touch the body or the rim: the more, the tidier */
  int rim_time; /* when the route, or else the body, last touched the rim */
  Direction direction;
} Label;

typedef struct {
  int food;
  Label *labels;
  int *queue;
  int n_seen;
} Search;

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
route_passes (const Label *labels, int end, int cell, int min_depth)
{
  if (labels[cell].depth < min_depth)
    return false;
  while (labels[end].depth > labels[cell].depth)
    end = labels[end].parent;
  return end == cell;
}

/* snake_trail_may_take(), for a head that has gone on along the route to @from. */
static bool
route_may_take (const Label *labels, const SnakeTrail *trail, int from, const LaneExit *exit,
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
search_exit (Search *search, const SnakeTrail *trail, int from, const LaneExit *exit, int goal)
{
  const Label *before = &search->labels[from];
  Label *label = &search->labels[exit->to];
  int depth = before->depth + 1;
  int oldest = snake_trail_get_oldest (trail, depth, exit->to == goal);
  bool on_rim = trail->lanes->cells[exit->to].corner_post == LANES_RIM;
  int contact = 0;

  if (label->depth != UNSEEN && (label->depth < depth || goal == LANES_NO_CELL))
    return;
  if (!route_may_take (search->labels, trail, from, exit, oldest))
    return;

  if (goal != LANES_NO_CELL)
    contact = before->contact + count_contact (trail, exit->to, oldest);
  if (label->depth == UNSEEN)
    search->queue[search->n_seen++] = exit->to;
  else if (contact <= label->contact)
    return;
  *label = (Label){ depth, from, contact, on_rim ? trail->now + depth : before->rim_time,
                    exit->direction };
}

/* With LANES_NO_CELL for a goal, it labels every cell that it can reach. */
static bool
search_run (Search *search, const SnakeTrail *trail, int goal)
{
  for (int i = 0; i < search->n_seen; i++)
    search->labels[search->queue[i]].depth = UNSEEN;

  search->labels[trail->head] = (Label){ .rim_time = snake_trail_get_post_time (trail, LANES_RIM) };
  search->queue[0] = trail->head;
  search->n_seen = 1;

  for (int i = 0; i < search->n_seen; i++) {
    int cell = search->queue[i];
    const LaneCell *lane = &trail->lanes->cells[cell];

    if (cell == goal)
      return true;
    for (int e = 0; e < lane->n_exits; e++)
      search_exit (search, trail, cell, &lane->exits[e], goal);
  }
  return false;
}

/* Plays the route that the last search found, and eats. */
static void
follow_search (const Search *search, SnakeTrail *trail, GByteArray *route)
{
  guint first = route->len;

  g_byte_array_set_size (route, first + (guint) search->labels[search->food].depth);
  for (int cell = search->food; cell != trail->head; cell = search->labels[cell].parent)
    route->data[first + (guint) search->labels[cell].depth - 1] = search->labels[cell].direction;
  for (guint i = first; i < route->len; i++)
    snake_trail_advance (trail, trail->lanes->cells[trail->head].neighbours[route->data[i]]);
  trail->length++;
}

/* A cell out of reach lies beyond a pocket, and is about as far away as the pocket is large. */
static double
mean_distance (Search *search, const SnakeTrail *trail)
{
  int n_free = trail->lanes->n_cells - trail->length;
  int oldest = snake_trail_get_oldest (trail, 0, false);
  int n_beyond = n_free;
  int sum = 0;

  search_run (search, trail, LANES_NO_CELL);
  for (int i = 0; i < search->n_seen; i++) {
    if (trail->times[search->queue[i]] < oldest) {
      sum += search->labels[search->queue[i]].depth;
      n_beyond--;
    }
  }
  return (sum + POCKET_WEIGHT * n_beyond * search->n_seen) / MAX (1, n_free);
}

/* Takes the exit with the most contact, and says whether there was a choice. */
static bool
pack_step (SnakeTrail *trail, int food, bool grows, GByteArray *route)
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
  g_byte_array_append (route, &direction, 1);
  snake_trail_advance (trail, best->to);
  return n_choices > 1;
}

/* Packs up to and through the next choice. So that this cannot go round in circles for ever, a
 * long route pretends that the tail stays put: the snake then sweeps the whole cycle. */
static void
pack (SnakeTrail *trail, int food, GByteArray *route)
{
  for (bool chose = false; !chose && trail->head != food;) {
    bool grows =
      (int) route->len > trail->lanes->n_cells && trail->length < trail->lanes->cycle_length;

    chose = pack_step (trail, food, grows, route);
    trail->length += grows;
  }
}

void
lane_pilot_plan (const SnakeTrail *start, int food, GByteArray *route)
{
  int n_cells = start->lanes->n_cells;
  g_autofree Label *labels = g_new (Label, n_cells);
  g_autofree int *queue = g_new (int, n_cells);
  g_autoptr (GByteArray) candidate = g_byte_array_new ();
  g_autoptr (SnakeTrail) trail = snake_trail_copy (start);
  Search search = { food, labels, queue, 0 };
  double least = G_MAXDOUBLE;

  for (int i = 0; i < n_cells; i++)
    labels[i].depth = UNSEEN;
  while (!search_run (&search, trail, food))
    pack (trail, food, candidate);

  for (int i = 0; i < N_CANDIDATES; i++) {
    g_autoptr (SnakeTrail) fed = NULL;
    guint n_packed = candidate->len;

    if (i == 0 || search_run (&search, trail, food)) {
      double cost;

      fed = snake_trail_copy (trail);
      follow_search (&search, fed, candidate);
      cost = candidate->len + NEXT_FOOD_WEIGHT * mean_distance (&search, fed);
      if (cost < least) {
        least = cost;
        g_byte_array_set_size (route, 0);
        g_byte_array_append (route, candidate->data, candidate->len);
      }
      g_byte_array_set_size (candidate, n_packed);
    }
    if (trail->head == food)
      break;
    pack (trail, food, candidate);
  }
}

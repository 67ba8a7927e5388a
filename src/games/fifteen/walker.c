#include "games/fifteen/walker.h"

FifteenWalker
fifteen_walker_new (FifteenPosition *position, GByteArray *path)
{
  int n_cells = fifteen_count_cells (position);

  return (FifteenWalker){
    .position = position,
    .path = path,
    .locked = g_new0 (bool, n_cells),
    .steps = g_new0 (int, n_cells),
    .queue = g_new (Cell, n_cells),
  };
}

void
fifteen_walker_clear (FifteenWalker *self)
{
  g_free (self->locked);
  g_free (self->steps);
  g_free (self->queue);
}

void
fifteen_walker_lock (FifteenWalker *self, Cell cell, bool locked)
{
  self->locked[cell_to_index (cell, self->position->width)] = locked;
}

static inline bool
is_free (const FifteenWalker *self, Cell cell)
{
  return cell_is_inside (cell, self->position->width, self->position->height) &&
         !self->locked[cell_to_index (cell, self->position->width)];
}

static inline int *
steps_at (const FifteenWalker *self, Cell cell)
{
  return &self->steps[cell_to_index (cell, self->position->width)];
}

void
fifteen_walker_slide (FifteenWalker *self, Cell cell)
{
  Direction direction;

  if (fifteen_find_run (self->position, cell, &direction)) {
    fifteen_slide (self->position, direction);
    fifteen_path_add (self->path, direction);
  }
}

/* Numbers the cells outward from @goals until the gap is met. Returns how many it numbered. */
static int
spread (FifteenWalker *self, const Cell *goals, int n_goals)
{
  const int *at_gap = steps_at (self, self->position->gap);
  int n_queued = 0;

  for (int i = 0; i < n_goals; i++) {
    if (is_free (self, goals[i])) {
      *steps_at (self, goals[i]) = 1;
      self->queue[n_queued++] = goals[i];
    }
  }

  for (int i = 0; i < n_queued && *at_gap == 0; i++) {
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++) {
      Cell next = cell_step (self->queue[i], direction);

      if (is_free (self, next) && *steps_at (self, next) == 0) {
        *steps_at (self, next) = *steps_at (self, self->queue[i]) + 1;
        self->queue[n_queued++] = next;
      }
    }
  }
  return n_queued;
}

void
fifteen_walker_lead_gap (FifteenWalker *self, const Cell *goals, int n_goals)
{
  int n_numbered = spread (self, goals, n_goals);

  for (int left = *steps_at (self, self->position->gap) - 1; left > 0; left--) {
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++) {
      Cell next = cell_step (self->position->gap, direction);

      if (is_free (self, next) && *steps_at (self, next) == left) {
        fifteen_walker_slide (self, next);
        break;
      }
    }
  }

  for (int i = 0; i < n_numbered; i++)
    *steps_at (self, self->queue[i]) = 0;
}

/* Of the two ways nearer, the gap takes the one that it reaches first. That makes the tile
 * zigzag, at three moves a cell where a straight line costs five. */
Cell
fifteen_walker_nudge (FifteenWalker *self, Cell from, Cell goal)
{
  Cell nearer[2];
  int n_nearer = 0;
  Cell to;

  if (from.x != goal.x)
    nearer[n_nearer++] = cell_step (from, goal.x < from.x ? DIRECTION_LEFT : DIRECTION_RIGHT);
  if (from.y != goal.y)
    nearer[n_nearer++] = cell_step (from, goal.y < from.y ? DIRECTION_UP : DIRECTION_DOWN);

  fifteen_walker_lock (self, from, true);
  fifteen_walker_lead_gap (self, nearer, n_nearer);
  fifteen_walker_lock (self, from, false);

  to = self->position->gap;
  fifteen_walker_slide (self, from);
  return to;
}

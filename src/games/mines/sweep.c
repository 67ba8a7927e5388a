#include "games/mines/sweep.h"

#include <string.h>

/* The work budget. Together these keep a count under about 100 MiB and half a second. */
#define MAX_NODES 500000
#define MAX_WEIGHTS 2000000
#define N_SLOTS 32

/* What putting mines into one group does to a node. */
typedef struct {
  int group;
  int size;
  int n_clues;
  struct {
    int word;
    int shift;
    int need;
    int room; /* after this group */
  } clues[8];
  guint64 each_mine[2];
  guint64 finished[2]; /* to take away, so that the slots of finished clues are free again */
} Stride;

MinesSweep *
mines_sweep_new (const MinesLogic *logic)
{
  MinesSweep *sweep = g_new0 (MinesSweep, 1);

  sweep->parts = g_new (MinesPart, logic->n_spots);
  sweep->slots = g_new (int, logic->n_spots);
  return sweep;
}

void
mines_sweep_free (MinesSweep *sweep)
{
  g_free (sweep->nodes);
  g_free (sweep->edges);
  g_free (sweep->parts);
  g_free (sweep->table);
  g_free (sweep->slots);
  g_free (sweep);
}

static gpointer
reserve (gpointer array, int *capacity, int length, size_t element_size)
{
  if (length <= *capacity)
    return array;
  *capacity = MAX (length + length / 2, 256);
  return g_realloc_n (array, *capacity, element_size);
}

/* False when too many clues are half done at once. */
static bool
plan_stride (MinesSweep *sweep, MinesFrontier *frontier, int index, guint32 *taken, Stride *stride)
{
  const MinesGroup *group = &frontier->groups[index];
  guint32 freed = 0;

  stride->group = index;
  stride->size = group->size;
  stride->n_clues = group->n_clues;
  stride->each_mine[0] = stride->each_mine[1] = stride->finished[0] = stride->finished[1] = 0;
  for (int i = 0; i < group->n_clues; i++) {
    MinesClue *clue = &frontier->clues[group->clues[i]];
    int *slot = &sweep->slots[group->clues[i]];

    if (clue->room == 0) {
      for (*slot = 0; (*taken >> *slot & 1) != 0; (*slot)++)
        if (*slot == N_SLOTS - 1)
          return false;
      *taken |= 1U << *slot;
      clue->room = clue->size;
    }
    clue->room -= group->size;

    int word = *slot / 16;
    int shift = *slot % 16 * 4;

    stride->clues[i].word = word;
    stride->clues[i].shift = shift;
    stride->clues[i].need = clue->need;
    stride->clues[i].room = clue->room;
    stride->each_mine[word] += (guint64) 1 << shift;
    if (clue->room == 0) {
      stride->finished[word] += (guint64) clue->need << shift;
      freed |= 1U << *slot;
    }
  }
  *taken &= ~freed;
  return true;
}

/* Merges @node into the layer that is being built, whose table has @mask + 1 entries. */
static int
merge_node (MinesSweep *sweep, const MinesNode *node, guint32 mask)
{
  guint64 hash = (node->given[0] ^ node->given[1] * 0xff51afd7ed558ccdU) * 0x9e3779b97f4a7c15U;
  guint32 at = (guint32) (hash >> 40) & mask;

  for (; sweep->table[at] != 0; at = (at + 1) & mask) {
    MinesNode *twin = &sweep->nodes[sweep->table[at]];

    if (twin->given[0] == node->given[0] && twin->given[1] == node->given[1]) {
      twin->fewest = MIN (twin->fewest, node->fewest);
      twin->most = MAX (twin->most, node->most);
      return sweep->table[at];
    }
  }
  sweep->nodes[sweep->n_nodes] = *node;
  sweep->table[at] = sweep->n_nodes;
  return sweep->n_nodes++;
}

static void
branch (MinesSweep *sweep, int from, const Stride *stride, guint32 mask)
{
  const MinesNode node = sweep->nodes[from];
  int fewest = 0;
  int most = stride->size;

  for (int i = 0; i < stride->n_clues; i++) {
    int given = (int) (node.given[stride->clues[i].word] >> stride->clues[i].shift & 15);
    int missing = stride->clues[i].need - given;

    fewest = MAX (fewest, missing - stride->clues[i].room);
    most = MIN (most, missing);
  }

  for (int mines = fewest; mines <= most; mines++) {
    MinesNode next = { .fewest = node.fewest + mines, .most = node.most + mines };

    for (int word = 0; word < 2; word++)
      next.given[word] =
        node.given[word] + mines * stride->each_mine[word] - stride->finished[word];
    sweep->edges[sweep->n_edges++] =
      (MinesEdge){ from, merge_node (sweep, &next, mask), stride->group, mines };
  }
}

/* Adds the layer of nodes that follow those from @first on. */
static void
add_layer (MinesSweep *sweep, int first, const Stride *stride)
{
  int end = sweep->n_nodes;
  int most_new = (end - first) * (stride->size + 1);
  int table_size = 8;

  while (table_size < most_new + most_new / 2)
    table_size *= 2;
  sweep->nodes = reserve (sweep->nodes, &sweep->node_capacity, end + most_new, sizeof (MinesNode));
  sweep->edges =
    reserve (sweep->edges, &sweep->edge_capacity, sweep->n_edges + most_new, sizeof (MinesEdge));
  sweep->table = reserve (sweep->table, &sweep->table_capacity, table_size, sizeof (int));
  memset (sweep->table, 0, sizeof (int) * table_size);

  for (int from = first; from < end; from++)
    branch (sweep, from, stride, table_size - 1);
  for (int i = end; i < sweep->n_nodes && sweep->n_weights <= MAX_WEIGHTS; i++) {
    sweep->nodes[i].weights = sweep->n_weights;
    sweep->n_weights += sweep->nodes[i].most - sweep->nodes[i].fewest + 1;
  }
}

static MinesCount
sweep_part (MinesSweep *sweep, MinesFrontier *frontier, int index)
{
  MinesPart *part = &sweep->parts[index];
  int layer = sweep->n_nodes;
  guint32 taken = 0;

  part->first_node = layer;
  sweep->nodes = reserve (sweep->nodes, &sweep->node_capacity, layer + 1, sizeof (MinesNode));
  sweep->nodes[sweep->n_nodes++] = (MinesNode){ .weights = sweep->n_weights++ };

  for (int i = frontier->part_starts[index]; i < frontier->part_starts[index + 1]; i++) {
    int next_layer = sweep->n_nodes;
    Stride stride;

    if (!plan_stride (sweep, frontier, frontier->order[i], &taken, &stride))
      return MINES_COUNT_TOO_HARD;
    add_layer (sweep, layer, &stride);
    if (sweep->n_nodes == next_layer)
      return MINES_COUNT_IMPOSSIBLE;
    if (sweep->n_nodes > MAX_NODES || sweep->n_weights > MAX_WEIGHTS)
      return MINES_COUNT_TOO_HARD;
    layer = next_layer;
  }
  part->last_node = layer;
  return MINES_COUNT_EXACT;
}

MinesCount
mines_sweep_build (MinesSweep *sweep, MinesFrontier *frontier)
{
  MinesCount count = MINES_COUNT_EXACT;

  sweep->n_nodes = sweep->n_edges = sweep->n_weights = 0;
  for (int i = 0; i < frontier->n_parts && count == MINES_COUNT_EXACT; i++)
    count = sweep_part (sweep, frontier, i);
  return count;
}

#include "games/mines/reasons/bounds.h"

/* The search is breadth first, and stops at this many groups. */
#define MAX_GROUPS 8000

typedef struct {
  const MinesLogic *logic;
  int goal;
  GArray *links;
  GHashTable *seen;
  int found; /* the link that settles the goal, or -1 */
} Search;

/* A group split by whether its spots touch a number. */
typedef struct {
  MinesLink inside;
  MinesLink outside;
} Split;

static bool
holds (const MinesLink *link, int spot)
{
  for (int i = 0; i < link->size; i++)
    if (link->spots[i] == spot)
      return true;
  return false;
}

static Split
split (const MinesLink *group, const MinesLink *by)
{
  Split parts = { 0 };

  for (int i = 0; i < group->size; i++) {
    MinesLink *part = holds (by, group->spots[i]) ? &parts.inside : &parts.outside;

    part->spots[part->size++] = group->spots[i];
  }
  return parts;
}

static MinesLink
list_squares (const MinesLogic *logic, int clue)
{
  MinesLink link = { .clue = clue };

  link.size = mines_logic_list_shared (logic, clue, clue, link.spots);
  return link;
}

/* The spots of a group are in order and lie within three rows, so its first spot and a bit for
 * each of the others name it. */
static gint64
make_key (const MinesLogic *logic, const MinesLink *link)
{
  const Cell first = mines_logic_cell (logic, link->spots[0]);
  gint64 key = (link->spots[0] * 16 + link->bound.count) * 2 + link->bound.is_upper;

  key <<= 16;
  for (int i = 1; i < link->size; i++) {
    const Cell cell = mines_logic_cell (logic, link->spots[i]);

    key |= 1 << (5 * (cell.y - first.y) + cell.x - first.x);
  }
  return key;
}

static void
add_link (Search *search, MinesLink link, MinesLinkKind kind, int clue, int before,
          MinesBound bound)
{
  const bool tells = bound.is_upper ? bound.count < link.size : bound.count > 0;

  if (search->found >= 0 || link.size == 0 || bound.count < 0 || !tells)
    return;

  link.kind = kind;
  link.clue = clue;
  link.before = before;
  link.bound = bound;

  const gint64 key = make_key (search->logic, &link);

  if (!g_hash_table_add (search->seen, g_memdup2 (&key, sizeof key)))
    return;
  if (bound.count == (bound.is_upper ? 0 : link.size) &&
      (search->goal < 0 || holds (&link, search->goal)))
    search->found = (int) search->links->len;
  g_array_append_val (search->links, link);
}

/* Adds all that the group at @index and the number at @clue tell together. */
static void
combine (Search *search, int index, int clue)
{
  const MinesLink group = g_array_index (search->links, MinesLink, index);
  const MinesLink squares = list_squares (search->logic, clue);
  const int need = (int) search->logic->spots[clue].need;
  const MinesBound bound = group.bound;
  const MinesLink rest = split (&squares, &group).outside;
  Split parts = split (&group, &squares);

  if (parts.inside.size < 2)
    return;

  if (group.kind != MINES_LINK_START && parts.outside.size > 0) {
    parts.outside.share = bound.is_upper ? need - rest.size : need;
    if (parts.outside.share > 0 && parts.outside.share < parts.inside.size)
      add_link (search, parts.outside, MINES_LINK_TAKE, clue, index,
                (MinesBound){ bound.is_upper, false, bound.count - parts.outside.share });
  }

  if (parts.outside.size == 0 || bound.is_upper)
    add_link (search, rest, MINES_LINK_REST, clue, index,
              (MinesBound){ !bound.is_upper, bound.is_exact && parts.outside.size == 0,
                            need - bound.count });
  else
    add_link (search, parts.inside, MINES_LINK_PART, -1, index,
              (MinesBound){ false, false, bound.count - parts.outside.size });
}

/* Lists the numbers that touch a group, but for the one that it came from. */
static int
list_clues (const MinesLogic *logic, const MinesLink *group, int clues[24])
{
  int n_clues = 0;

  for (int i = 0; i < 8 * group->size; i++) {
    const int clue = group->spots[i / 8] + logic->around[i % 8];
    bool is_new = logic->spots[clue].kind == SPOT_OPEN && clue != group->clue;

    for (int k = 0; k < n_clues && is_new; k++)
      is_new = clues[k] != clue;
    if (is_new)
      clues[n_clues++] = clue;
  }
  return n_clues;
}

/* A chain starts with the squares that one number shares with another. */
static void
add_starts (Search *search, int clue)
{
  const MinesLink squares = list_squares (search->logic, clue);
  const int need = (int) search->logic->spots[clue].need;
  int others[24];
  const int n_others = list_clues (search->logic, &squares, others);

  for (int i = 0; i < n_others; i++) {
    const MinesLink theirs = list_squares (search->logic, others[i]);
    const Split parts = split (&squares, &theirs);
    const bool is_whole = parts.outside.size == 0;

    if (parts.inside.size < 2)
      continue;
    add_link (search, parts.inside, MINES_LINK_START, clue, -1,
              (MinesBound){ false, is_whole, need - parts.outside.size });
    add_link (search, parts.inside, MINES_LINK_START, clue, -1,
              (MinesBound){ true, is_whole, need });
  }
}

GArray *
mines_bounds_find_chain (const MinesLogic *logic, int goal)
{
  g_autoptr (GArray) links = g_array_new (FALSE, FALSE, sizeof (MinesLink));
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  Search search = { logic, goal, links, seen, -1 };

  for (int spot = 0; spot < logic->n_spots && links->len < MAX_GROUPS; spot++)
    if (spot_is_clue (&logic->spots[spot]))
      add_starts (&search, spot);

  for (guint next = 0; next < links->len && links->len < MAX_GROUPS && search.found < 0; next++) {
    int clues[24];
    const int n_clues = list_clues (logic, &g_array_index (links, MinesLink, next), clues);

    for (int i = 0; i < n_clues; i++)
      combine (&search, (int) next, clues[i]);
  }
  if (search.found < 0)
    return NULL;

  GArray *chain = g_array_new (FALSE, FALSE, sizeof (MinesLink));

  for (int at = search.found; at >= 0; at = g_array_index (links, MinesLink, at).before)
    g_array_prepend_val (chain, g_array_index (links, MinesLink, at));
  return chain;
}

MinesPattern
mines_pattern_of_chain (const MinesLogic *logic, const GArray *chain)
{
  const MinesPattern plain = { MINES_TOPIC_CHAIN, MINES_TOPIC_CHAIN, true };
  Cell cells[3];
  const Spot *clues[3];
  int n_clues = 0;

  for (guint i = 0; i < chain->len; i++) {
    const int clue = g_array_index (chain, MinesLink, i).clue;

    if (clue < 0)
      continue;
    if (n_clues == 3)
      return plain;
    cells[n_clues] = mines_logic_cell (logic, clue);
    clues[n_clues++] = &logic->spots[clue];
  }

  if (n_clues < 3 || clues[1]->n_unknown != 5 || clues[0]->need != clues[2]->need ||
      cell_distance (cells[0], cells[1]) != 1 || cell_distance (cells[1], cells[2]) != 1 ||
      !cell_touches (cells[0], cells[2]))
    return plain;
  if (clues[0]->need == 1 && clues[1]->need == 3)
    return (MinesPattern){ MINES_TOPIC_1_3_1, MINES_TOPIC_1_3_1, true };
  if (clues[0]->need == 2 && clues[1]->need == 2)
    return (MinesPattern){ MINES_TOPIC_2_2_2, MINES_TOPIC_2_2_2, true };
  return plain;
}

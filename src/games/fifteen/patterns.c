/* Iterative deepening on a 4×4 board. The board mirrored in its diagonal is just as far from the
 * goal but splits into other groups, so both are looked up, and the larger bound counts.
 *
 * Walking distance and a table of the positions already seen rule out more.
 *
 * So as not to wait for each table in turn, the search takes a batch of positions from its stack at
 * once, and passes all their moves through one test after another. Each test asks for the memory
 * that the next will need, and keeps or drops a move without a branch.
 *
 * A smaller board is searched as the corner of a 4×4 one whose other tiles are home and stay so. */

#include "games/fifteen/patterns.h"

#include "games/fifteen/walking.h"

#include <string.h>

/* No position needs more. */
#define MAX_LENGTH 80

/* A batch's moves are the bits of one word. */
#define BATCH 16
#define MAX_TRIALS (BATCH * N_DIRECTIONS)

/* The stack stays in order of depth, so it holds at most one batch's children for each. */
#define STACK_SIZE (MAX_TRIALS * (MAX_LENGTH + 1))

/* The table of positions seen grows with the search, from 8 KB to 32 MB. */
#define MIN_SEEN_BITS 10U
#define SMALL_SEEN_BITS 18U
#define MAX_SEEN_BITS 22U

/* Far from the goal the bound is seldom exact, so a solution nearly always has slack to spare
 * there. Each length is first tried with only such lines of play, which takes a small share of the
 * time and usually finds it. The last pass asks for no slack, and so leaves nothing out. */
#define EXACT_REACH 20
static const int strides[] = { 12, MAX_LENGTH };

#define EXTRA_BITS 4U
#define EXTRA_MASK 15U
#define MOVES_IN_A_WORD 16U

enum {
  PLAIN,
  MIRRORED,
  N_VIEWS,
};

typedef struct {
  guint64 board;                           /* a hexadecimal digit for each cell */
  guint32 groups[N_VIEWS][PATTERN_GROUPS]; /* a group's key, then its entry in the lowest digit */
  guint32 path[MAX_LENGTH / MOVES_IN_A_WORD]; /* two bits a move, by the moves left after it */
  guint16 walks[2];                           /* the walking states of the rows and the columns */
  gint8 slacks[N_VIEWS];                      /* half of what the moves left exceed the bound by */
  guint8 gap;
  guint8 exits; /* a bit for each Direction that is worth trying */
  guint8 left;
} Node;

/* All that follows from one tile's sliding into one cell from one side. */
typedef struct {
  guint64 board; /* this and the next are the bits that change */
  guint32 keys[N_VIEWS];
  guint32 tables[N_VIEWS]; /* the first entry of the group's table */
  guint8 groups[N_VIEWS];
  guint8 from;
  guint8 exits;
  guint8 home_line; /* the tile's row, or its column when it moves sideways */
  bool is_away;     /* from the tile's home */
  bool is_sideways;
  bool is_back; /* the tile goes up or left */
} Slide;

/* A move that is being tested. */
typedef struct {
  const Slide *slide;
  guint64 hash;
  guint32 groups[N_VIEWS];
  guint32 entry;
  int slacks[N_VIEWS];
  guint16 walk;
} Trial;

/* A bit for each trial: four to a node of the batch, by Direction. */
typedef guint64 Trials;

typedef struct {
  const guint8 *tables;
  const guint16 *ranks;
  const WalkingTable *walking;
  Slide slides[PATTERN_CELLS][N_DIRECTIONS][PATTERN_CELLS]; /* by the gap, the way and the tile */

  guint64 *seen; /* a position's hash, then in the lowest byte the moves that it had left */
  guint seen_bits;

  gint8 margins[MAX_LENGTH + 1]; /* the slack that a move must keep, by the moves left before it */

  Node batch[BATCH];
  Trial trials[MAX_TRIALS];
  Node stack[STACK_SIZE];
  int n_stacked;
} Search;

/* From the gap to the tile that moves that way. */
static const int movers[N_DIRECTIONS] = { PATTERN_SIDE, -PATTERN_SIDE, 1, -1 };

static guint32
mirror (guint32 cell)
{
  return cell / PATTERN_SIDE + cell % PATTERN_SIDE * PATTERN_SIDE;
}

static inline guint32
read_entry (const guint8 *tables, guint32 entry)
{
  return (guint32) tables[entry / 2] >> (entry % 2 * 4) & EXTRA_MASK;
}

static inline guint
get_first (Trials trials)
{
  return (guint) __builtin_ctzll (trials);
}

static inline void
ask_for_entry (const Search *search, const Node *parent, Trial *trial, int view)
{
  const Slide *slide = trial->slide;
  guint32 group = parent->groups[view][slide->groups[view]];
  guint32 key = group >> EXTRA_BITS ^ slide->keys[view];

  trial->groups[view] = key << EXTRA_BITS;
  trial->slacks[view] = parent->slacks[view] - slide->is_away + (int) (group & EXTRA_MASK);
  trial->entry = slide->tables[view] + pattern_entry (search->ranks, key);
  __builtin_prefetch (&search->tables[trial->entry / 2]);
}

static inline Trials
list_moves (Search *search, int n_nodes)
{
  Trials all = 0;

  for (int i = 0; i < n_nodes; i++)
    all |= (Trials) search->batch[i].exits << (guint) (i * N_DIRECTIONS);

  for (Trials rest = all; rest != 0; rest &= rest - 1) {
    guint i = get_first (rest);
    const Node *parent = &search->batch[i / N_DIRECTIONS];
    guint from = (guint) (parent->gap + movers[i % N_DIRECTIONS]);

    search->trials[i].slide =
      &search->slides[parent->gap][i % N_DIRECTIONS][parent->board >> (4 * from) & 15U];
    ask_for_entry (search, parent, &search->trials[i], PLAIN);
  }
  return all;
}

static inline Trials
keep_within_bound (Search *search, Trials alive, int view)
{
  for (Trials rest = alive; rest != 0; rest &= rest - 1) {
    guint i = get_first (rest);
    Trial *trial = &search->trials[i];
    guint32 extra = read_entry (search->tables, trial->entry);

    trial->groups[view] |= extra;
    trial->slacks[view] -= (int) extra;
    alive ^= (Trials) (trial->slacks[view] < search->margins[search->batch[i / N_DIRECTIONS].left])
             << i;
  }
  return alive;
}

static inline void
ask_for_mirrored (Search *search, Trials alive)
{
  for (; alive != 0; alive &= alive - 1)
    ask_for_entry (search, &search->batch[get_first (alive) / N_DIRECTIONS],
                   &search->trials[get_first (alive)], MIRRORED);
}

static inline guint64 *
find_seen (const Search *search, guint64 hash)
{
  return &search->seen[hash >> (64 - search->seen_bits)];
}

static inline Trials
keep_within_walk (Search *search, Trials alive)
{
  const WalkingTable *walking = search->walking;

  for (Trials rest = alive; rest != 0; rest &= rest - 1) {
    const Node *parent = &search->batch[get_first (rest) / N_DIRECTIONS];
    Trial *trial = &search->trials[get_first (rest)];
    const Slide *slide = trial->slide;

    /* The factor is odd, so no two boards have the same hash. */
    trial->hash = (parent->board ^ slide->board) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
    __builtin_prefetch (find_seen (search, trial->hash));
    trial->walk =
      walking->next[parent->walks[slide->is_sideways]][slide->is_back][slide->home_line];
    alive ^= (Trials) (walking->distances[trial->walk] +
                         walking->distances[parent->walks[!slide->is_sideways]] >=
                       parent->left)
             << get_first (rest);
  }
  return alive;
}

/* Drops the positions that were reached before with as many moves left, and notes the others. */
static inline Trials
keep_new (Search *search, Trials alive)
{
  for (Trials rest = alive; rest != 0; rest &= rest - 1) {
    guint i = get_first (rest);
    guint64 *seen = find_seen (search, search->trials[i].hash);
    guint64 now = search->trials[i].hash << 8U | search->batch[i / N_DIRECTIONS].left;
    bool is_known = *seen - now <= MAX_LENGTH;

    *seen = is_known ? *seen : now;
    alive ^= (Trials) is_known << i;
  }
  return alive;
}

static inline void
push_children (Search *search, Trials alive)
{
  Node *child = &search->stack[search->n_stacked];

  for (; alive != 0; alive &= alive - 1, child++) {
    guint i = get_first (alive);
    const Node *parent = &search->batch[i / N_DIRECTIONS];
    const Trial *trial = &search->trials[i];
    const Slide *slide = trial->slide;
    guint left = parent->left - 1U;

    *child = *parent;
    child->board = parent->board ^ slide->board;
    child->path[left / MOVES_IN_A_WORD] =
      parent->path[left / MOVES_IN_A_WORD] << 2U | i % N_DIRECTIONS;
    child->groups[PLAIN][slide->groups[PLAIN]] = trial->groups[PLAIN];
    child->groups[MIRRORED][slide->groups[MIRRORED]] = trial->groups[MIRRORED];
    child->slacks[PLAIN] = (gint8) trial->slacks[PLAIN];
    child->slacks[MIRRORED] = (gint8) trial->slacks[MIRRORED];
    child->walks[slide->is_sideways] = trial->walk;
    child->gap = slide->from;
    child->exits = slide->exits;
    child->left = (guint8) left;
  }
  search->n_stacked = (int) (child - search->stack);
}

/* Puts on the stack each position that follows one of the batch and may still finish in time. */
static void
expand (Search *search, int n_nodes)
{
  Trials alive = keep_within_bound (search, list_moves (search, n_nodes), PLAIN);

  ask_for_mirrored (search, alive);
  alive = keep_within_bound (search, alive, MIRRORED);
  push_children (search, keep_new (search, keep_within_walk (search, alive)));
}

/* The goal, if it is @root's number of moves away and the budget lasts. */
static const Node *
descend (Search *search, const Node *root, FifteenLimits *limits)
{
  search->stack[0] = *root;
  search->n_stacked = 1;

  while (search->n_stacked > 0) {
    int n_nodes = MIN (search->n_stacked, BATCH);

    search->n_stacked -= n_nodes;
    for (int i = 0; i < n_nodes; i++) {
      search->batch[i] = search->stack[search->n_stacked + i];
      if (search->batch[i].left == 0)
        return &search->batch[i];
    }
    if (!fifteen_limits_spend (limits, n_nodes))
      return NULL;
    expand (search, n_nodes);
  }
  return NULL;
}

static const guint16 *
get_ranks (void)
{
  static guint16 ranks[PATTERN_TRIPLE_KEYS];
  static gsize ready;

  if (g_once_init_enter (&ready)) {
    pattern_rank_triples (ranks);
    g_once_init_leave (&ready, 1);
  }
  return ranks;
}

/* Which digit of which key stands for a tile. */
typedef struct {
  guint group;
  guint shift;
} Digit;

static Digit
find_digit (guint32 tile, int view)
{
  int twin = (int) (view == PLAIN ? tile : mirror (tile - 1) + 1);

  for (guint group = 0;; group++) {
    for (int slot = 0; slot < pattern_groups[group].n_tiles; slot++) {
      if (pattern_groups[group].tiles[slot] == twin)
        return (Digit){ group, 4U * (guint) slot };
    }
  }
}

static int
measure_distance (guint32 tile, guint32 cell)
{
  return cell_distance (cell_from_index ((int) tile - 1, PATTERN_SIDE),
                        cell_from_index ((int) cell, PATTERN_SIDE));
}

/* The ways in which a tile of @position's corner can move into @gap. */
static guint8
find_exits (const FifteenPosition *position, guint32 gap)
{
  Cell cell = { (int) gap % PATTERN_SIDE - PATTERN_SIDE + position->width,
                (int) gap / PATTERN_SIDE - PATTERN_SIDE + position->height };
  guint exits = 0;

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    exits |= (guint) cell_is_inside (cell_step (cell, direction_opposite (direction)),
                                     position->width, position->height)
             << direction;
  return (guint8) exits;
}

static void
describe_slides (Slide *slides, const FifteenPosition *position, guint32 gap, Direction direction)
{
  guint32 from = (guint32) ((int) gap + movers[direction]);
  bool is_sideways = ABS (movers[direction]) == 1;
  guint8 exits = find_exits (position, from) & ~(1U << direction_opposite (direction));

  for (guint32 tile = 1; tile < PATTERN_CELLS; tile++) {
    Slide *slide = &slides[tile];

    *slide = (Slide){
      .board = (guint64) tile << (4 * from) | (guint64) tile << (4 * gap),
      .from = (guint8) from,
      .exits = exits,
      .home_line = (guint8) (is_sideways ? (tile - 1) % PATTERN_SIDE : (tile - 1) / PATTERN_SIDE),
      .is_away = measure_distance (tile, gap) > measure_distance (tile, from),
      .is_sideways = is_sideways,
      .is_back = from > gap,
    };
    for (int view = 0; view < N_VIEWS; view++) {
      Digit digit = find_digit (tile, view);

      slide->keys[view] = (view == PLAIN ? from ^ gap : mirror (from ^ gap)) << digit.shift;
      slide->tables[view] = digit.group * (guint32) PATTERN_LARGE_ENTRIES;
      slide->groups[view] = (guint8) digit.group;
    }
  }
}

static Search *
search_new (const FifteenPosition *position, GBytes *file)
{
  Search *search = g_new (Search, 1);

  search->tables = (const guint8 *) g_bytes_get_data (file, NULL) + PATTERN_MAGIC_SIZE;
  search->ranks = get_ranks ();
  search->walking = walking_get_table ();
  search->seen = NULL;
  search->seen_bits = 0;

  for (guint32 gap = 0; gap < PATTERN_CELLS; gap++) {
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++) {
      if ((find_exits (position, gap) >> direction & 1U) != 0)
        describe_slides (search->slides[gap][direction], position, gap, direction);
    }
  }
  return search;
}

static void
search_free (Search *search)
{
  g_free (search->seen);
  g_free (search);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Search, search_free)

/* Readies a pass that keeps one unit of slack for each @stride moves left past EXACT_REACH. It will
 * visit up to ten times as many positions as all those before it. */
static void
begin_pass (Search *search, int stride, gint64 n_visited)
{
  for (int left = 0; left <= MAX_LENGTH; left++)
    search->margins[left] = (gint8) (MAX (left - EXACT_REACH, 0) / stride);

  g_free (search->seen);
  search->seen_bits = CLAMP (g_bit_storage ((gulong) n_visited), MIN_SEEN_BITS, MAX_SEEN_BITS);

  /* A large table takes the largest block, of which it touches only its own part. That size goes
   * back to the system when it is freed, where a middling one would stay in the heap. */
  search->seen =
    g_new0 (guint64,
            (gsize) 1 << (search->seen_bits > SMALL_SEEN_BITS ? MAX_SEEN_BITS : search->seen_bits));
}

static guint32
embed_cell (const FifteenPosition *position, Cell cell)
{
  return (guint32) (cell_to_index (cell, PATTERN_SIDE) + PATTERN_SIDE - position->width +
                    (PATTERN_SIDE - position->height) * PATTERN_SIDE);
}

/* Fills @cells by tile. */
static void
embed (const FifteenPosition *position, guint32 *cells)
{
  for (guint32 tile = 1; tile < PATTERN_CELLS; tile++)
    cells[tile] = tile - 1;
  cells[FIFTEEN_GAP] = embed_cell (position, position->gap);

  for (int i = 0; i < fifteen_count_cells (position); i++) {
    if (position->tiles[i] != FIFTEEN_GAP)
      cells[embed_cell (position, fifteen_home_of (position, position->tiles[i])) + 1] =
        embed_cell (position, cell_from_index (i, position->width));
  }
}

/* The root starts with as many moves left as its tiles' plain distances add up to. */
static Node
make_root (const Search *search, const FifteenPosition *position)
{
  WalkingCensus rows = { 0 };
  WalkingCensus columns = { 0 };
  guint32 cells[PATTERN_CELLS];
  Node root = { 0 };

  embed (position, cells);
  root.gap = (guint8) cells[FIFTEEN_GAP];
  root.exits = find_exits (position, root.gap);

  for (guint32 tile = 1; tile < PATTERN_CELLS; tile++) {
    guint32 cell = cells[tile];

    for (int view = 0; view < N_VIEWS; view++) {
      Digit digit = find_digit (tile, view);

      root.groups[view][digit.group] |= (view == PLAIN ? cell : mirror (cell)) << digit.shift;
    }
    root.board |= (guint64) tile << (4 * cell);
    root.left += measure_distance (tile, cell);
    rows.counts[cell / PATTERN_SIDE][(tile - 1) / PATTERN_SIDE]++;
    columns.counts[cell % PATTERN_SIDE][(tile - 1) % PATTERN_SIDE]++;
  }
  root.walks[0] = walking_find_state (&rows);
  root.walks[1] = walking_find_state (&columns);

  for (int view = 0; view < N_VIEWS; view++) {
    for (guint32 group = 0; group < PATTERN_GROUPS; group++) {
      guint32 key = root.groups[view][group];
      guint32 extra = read_entry (search->tables, group * (guint32) PATTERN_LARGE_ENTRIES +
                                                    pattern_entry (search->ranks, key));

      root.groups[view][group] = key << EXTRA_BITS | extra;
      root.slacks[view] = (gint8) (root.slacks[view] - (int) extra);
    }
  }
  return root;
}

static GByteArray *
read_path (const Node *goal, guint length)
{
  GByteArray *path = g_byte_array_new ();

  for (guint left = length; left-- > 0;)
    fifteen_path_add (path,
                      goal->path[left / MOVES_IN_A_WORD] >> (left % MOVES_IN_A_WORD * 2) & 3U);
  return path;
}

bool
fifteen_patterns_apply (const FifteenPosition *position, const Work *work)
{
  return position->width <= PATTERN_SIDE && position->height <= PATTERN_SIDE && work != NULL &&
         work->tables != NULL && g_bytes_get_size (work->tables) == PATTERN_FILE_SIZE &&
         memcmp (g_bytes_get_data (work->tables, NULL), PATTERN_MAGIC, PATTERN_MAGIC_SIZE) == 0;
}

GByteArray *
fifteen_patterns_search (const FifteenPosition *position, FifteenLimits *limits)
{
  g_autoptr (Search) search = search_new (position, limits->work->tables);
  Node root = make_root (search, position);
  gint64 budget = limits->budget;

  while (root.left <= MIN (limits->max_length, MAX_LENGTH) && limits->budget > 0) {
    for (gsize pass = 0; pass < G_N_ELEMENTS (strides); pass++) {
      const Node *goal;

      begin_pass (search, strides[pass], budget - limits->budget);
      goal = descend (search, &root, limits);
      if (goal != NULL)
        return read_path (goal, root.left);
    }

    root.left += 2;
    root.slacks[PLAIN]++;
    root.slacks[MIRRORED]++;
  }
  return NULL;
}

#include "games/mines/deduce.h"

#include <string.h>

enum {
  QUEUED_SINGLE = 1 << 0,
  QUEUED_PAIR = 1 << 1,
};

/* The bit of each neighbor, in the order of MinesLogic.around. Opposite ones add up to 7. */
static const guint32 neighbor_bits[8] = {
  1 << 0, 1 << 1, 1 << 2, 1 << 8, 1 << 10, 1 << 16, 1 << 17, 1 << 18,
};

#define TOP_ROW 0x000007U
#define BOTTOM_ROW 0x070000U
#define LEFT_COLUMN 0x010101U
#define RIGHT_COLUMN 0x040404U
#define ALL_NEIGHBORS (TOP_ROW | BOTTOM_ROW | LEFT_COLUMN | RIGHT_COLUMN)

static int
count_bits (guint64 bits)
{
  int count = 0;

  for (; bits != 0; bits &= bits - 1)
    count++;
  return count;
}

static MinesLogic *
allocate (int width, int height)
{
  MinesLogic *logic = g_new (MinesLogic, 1);
  int stride = width + 2;
  /* Two rows above and below, because pairs reach that far. Sideways, they wrap onto a border. */
  int n_spots = stride * (height + 4) + 2;

  *logic = (MinesLogic){
    .width = width,
    .height = height,
    .stride = stride,
    .n_spots = n_spots,
    .around = { -stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1 },
    .spots = g_new (Spot, n_spots),
    .safe.spots = g_new (int, n_spots),
    .singles.spots = g_new (int, n_spots),
    .pairs.spots = g_new (int, n_spots),
  };
  return logic;
}

MinesLogic *
mines_logic_new (int width, int height, int n_mines)
{
  MinesLogic *logic = allocate (width, height);

  memset (logic->spots, 0, sizeof (Spot) * logic->n_spots);
  for (int y = 0; y < logic->height; y++) {
    Spot *row = &logic->spots[mines_logic_spot (logic, (Cell){ 0, y })];
    guint32 beyond = (y == 0 ? TOP_ROW : 0) | (y == logic->height - 1 ? BOTTOM_ROW : 0);

    for (int x = 0; x < logic->width; x++) {
      guint32 missing =
        beyond | (x == 0 ? LEFT_COLUMN : 0) | (x == logic->width - 1 ? RIGHT_COLUMN : 0);

      row[x] = (Spot){ .unknown = ALL_NEIGHBORS & ~missing,
                       .n_unknown = 8 - count_bits (missing),
                       .kind = SPOT_UNKNOWN };
    }
  }
  logic->n_unknown = logic->width * logic->height;
  logic->mines_left = n_mines;
  return logic;
}

static void
copy_stack (SpotStack *to, const SpotStack *from)
{
  to->length = from->length;
  memcpy (to->spots, from->spots, sizeof (int) * from->length);
}

MinesLogic *
mines_logic_copy (const MinesLogic *logic)
{
  MinesLogic *copy = allocate (logic->width, logic->height);

  copy->n_unknown = logic->n_unknown;
  copy->mines_left = logic->mines_left;
  memcpy (copy->spots, logic->spots, sizeof (Spot) * logic->n_spots);
  copy_stack (&copy->safe, &logic->safe);
  copy_stack (&copy->singles, &logic->singles);
  copy_stack (&copy->pairs, &logic->pairs);
  return copy;
}

void
mines_logic_free (MinesLogic *logic)
{
  g_free (logic->spots);
  g_free (logic->safe.spots);
  g_free (logic->singles.spots);
  g_free (logic->pairs.spots);
  g_free (logic);
}

static inline void
queue_clue (MinesLogic *logic, int index)
{
  Spot *spot = &logic->spots[index];

  if (!spot_is_clue (spot))
    return;
  if ((spot->queued & QUEUED_SINGLE) == 0)
    logic->singles.spots[logic->singles.length++] = index;
  if ((spot->queued & QUEUED_PAIR) == 0)
    logic->pairs.spots[logic->pairs.length++] = index;
  spot->queued = QUEUED_SINGLE | QUEUED_PAIR;
}

/* Takes a spot out of the unknown with a @change of -1, and puts it back with 1. */
static inline void
tell_neighbors (MinesLogic *logic, int index, int change, bool is_mine)
{
  int mines = is_mine ? change : 0;

  for (int k = 0; k < 8; k++) {
    Spot *neighbor = &logic->spots[index + logic->around[k]];

    neighbor->unknown ^= neighbor_bits[7 - k];
    neighbor->n_unknown = (gint8) (neighbor->n_unknown + change);
    neighbor->need = (gint8) (neighbor->need + mines);
  }
  logic->n_unknown += change;
  logic->mines_left += mines;
}

void
mines_logic_suppose (MinesLogic *logic, int spot, SpotKind kind, int need)
{
  logic->spots[spot].kind = kind;
  logic->spots[spot].need = (gint8) (logic->spots[spot].need + need);
  tell_neighbors (logic, spot, -1, kind == SPOT_MINE);
}

void
mines_logic_retract (MinesLogic *logic, int spot, int need)
{
  tell_neighbors (logic, spot, 1, logic->spots[spot].kind == SPOT_MINE);
  logic->spots[spot].kind = SPOT_UNKNOWN;
  logic->spots[spot].need = (gint8) (logic->spots[spot].need - need);
}

MinesLogic *
mines_logic_new_for_state (const MinesState *state)
{
  const Options *options = &state->base.options;
  MinesLogic *logic = mines_logic_new (options->width, options->height, state->n_mines);

  for (Cell cell = { 0, 0 }; cell.y < options->height; cell.y++) {
    for (cell.x = 0; cell.x < options->width; cell.x++) {
      MinesSquare square = mines_square_at (state, cell);

      if (square.cover != MINES_OPEN)
        continue;
      mines_logic_suppose (logic, mines_logic_spot (logic, cell), SPOT_OPEN, square.number);
      logic->spots[mines_logic_spot (logic, cell)].number = square.number;
    }
  }
  /* Backwards, so that searches meet the clues in reading order. */
  for (int spot = logic->n_spots - 1; spot >= 0; spot--)
    queue_clue (logic, spot);
  return logic;
}

static void
learn (MinesLogic *logic, int spot, SpotKind kind)
{
  mines_logic_suppose (logic, spot, kind, 0);
  for (int k = 0; k < 8; k++)
    queue_clue (logic, spot + logic->around[k]);
}

void
mines_logic_settle (MinesLogic *logic, int spot, SpotKind kind)
{
  learn (logic, spot, kind);
  if (kind == SPOT_SAFE)
    logic->safe.spots[logic->safe.length++] = spot;
}

void
mines_logic_open (MinesLogic *logic, int spot, int number)
{
  if (logic->spots[spot].kind == SPOT_UNKNOWN)
    learn (logic, spot, SPOT_SAFE);
  logic->spots[spot].kind = SPOT_OPEN;
  logic->spots[spot].number = number;
  logic->spots[spot].need = (gint8) (logic->spots[spot].need + number);
  queue_clue (logic, spot);
}

static int
list_neighbors (const MinesLogic *logic, int spot, guint32 bits, int *list)
{
  int length = 0;

  for (int k = 0; k < 8; k++)
    if ((bits & neighbor_bits[k]) != 0)
      list[length++] = spot + logic->around[k];
  return length;
}

int
mines_logic_list_shared (const MinesLogic *logic, int a, int b, int shared[8])
{
  const int n_neighbors = list_neighbors (logic, a, logic->spots[a].unknown, shared);
  int n_shared = 0;

  for (int i = 0; i < n_neighbors; i++)
    if (cell_touches (mines_logic_cell (logic, shared[i]), mines_logic_cell (logic, b)))
      shared[n_shared++] = shared[i];
  return n_shared;
}

bool
mines_logic_use_number (const MinesLogic *logic, int spot, MinesDeduction *deduction)
{
  const Spot *clue = &logic->spots[spot];

  if (!spot_is_clue (clue) || (clue->need != 0 && clue->need != clue->n_unknown))
    return false;

  deduction->numbers[0] = spot;
  deduction->n_numbers = 1;
  deduction->n_safe = deduction->n_mines = 0;
  if (clue->need == 0)
    deduction->n_safe = list_neighbors (logic, spot, clue->unknown, deduction->safe);
  else
    deduction->n_mines = list_neighbors (logic, spot, clue->unknown, deduction->mines);
  return true;
}

bool
mines_logic_find_single (MinesLogic *logic, MinesDeduction *deduction)
{
  while (logic->singles.length > 0) {
    int index = logic->singles.spots[--logic->singles.length];

    logic->spots[index].queued &= ~QUEUED_SINGLE;
    if (mines_logic_use_number (logic, index, deduction))
      return true;
  }
  return false;
}

/* The unknown neighbors of @spot that are no neighbors of @other, which lies @offset bits on. */
static guint32
unshared (const Spot *spot, const Spot *other, int offset)
{
  guint64 moved = offset >= 0 ? (guint64) other->unknown << offset : other->unknown >> -offset;

  return spot->unknown & ~(guint32) moved;
}

/* The squares that two numbers share hold no more mines than the lesser one needs. If the rest
 * of the greater one's mines just fill its other squares, then those are all mines, and the
 * lesser one has none to spare for its own. Two numbers can prove nothing else. */
static bool
compare_pair (const MinesLogic *logic, int greater, int lesser, int offset,
              MinesDeduction *deduction)
{
  const Spot *a = &logic->spots[greater];
  const Spot *b = &logic->spots[lesser];
  guint32 only_a = unshared (a, b, offset);
  guint32 only_b = unshared (b, a, -offset);

  if (only_a == a->unknown || (only_a | only_b) == 0 || a->need - b->need != count_bits (only_a))
    return false;

  deduction->numbers[0] = greater;
  deduction->numbers[1] = lesser;
  deduction->n_numbers = 2;
  deduction->n_mines = list_neighbors (logic, greater, only_a, deduction->mines);
  deduction->n_safe = list_neighbors (logic, lesser, only_b, deduction->safe);
  return true;
}

static bool
find_partner (const MinesLogic *logic, int spot, MinesDeduction *deduction)
{
  for (int dy = -2; dy <= 2; dy++) {
    for (int dx = -2; dx <= 2; dx++) {
      int other = spot + dy * logic->stride + dx;
      int offset = dy * 8 + dx;

      if (other >= 0 && spot_is_clue (&logic->spots[other]) &&
          (compare_pair (logic, spot, other, offset, deduction) ||
           compare_pair (logic, other, spot, -offset, deduction)))
        return true;
    }
  }
  return false;
}

GArray *
mines_logic_list_pairs (const MinesLogic *logic)
{
  GArray *pairs = g_array_new (FALSE, FALSE, sizeof (MinesDeduction));
  MinesDeduction deduction;

  for (int spot = 0; spot < logic->n_spots; spot++) {
    for (int i = 0; spot_is_clue (&logic->spots[spot]) && i < 25; i++) {
      const int dx = i % 5 - 2;
      const int dy = i / 5 - 2;
      const int other = MAX (spot + dy * logic->stride + dx, 0);

      if (spot_is_clue (&logic->spots[other]) &&
          compare_pair (logic, spot, other, dy * 8 + dx, &deduction))
        g_array_append_val (pairs, deduction);
    }
  }
  return pairs;
}

static bool
find_pair (MinesLogic *logic, MinesDeduction *deduction)
{
  /* A number stays in the queue until no pair with it proves anything more. */
  for (; logic->pairs.length > 0; logic->pairs.length--) {
    int index = logic->pairs.spots[logic->pairs.length - 1];

    if (logic->spots[index].n_unknown > 0 && find_partner (logic, index, deduction))
      return true;
    logic->spots[index].queued &= ~QUEUED_PAIR;
  }
  return false;
}

void
mines_logic_apply (MinesLogic *logic, const MinesDeduction *deduction)
{
  for (int i = 0; i < deduction->n_mines; i++)
    mines_logic_settle (logic, deduction->mines[i], SPOT_MINE);
  for (int i = 0; i < deduction->n_safe; i++)
    mines_logic_settle (logic, deduction->safe[i], SPOT_SAFE);
}

void
mines_logic_deduce (MinesLogic *logic)
{
  MinesDeduction deduction;

  while (mines_logic_find_single (logic, &deduction) || find_pair (logic, &deduction))
    mines_logic_apply (logic, &deduction);
}

bool
mines_logic_is_plausible (const MinesLogic *logic)
{
  for (int i = 0; i < logic->n_spots; i++) {
    const Spot *spot = &logic->spots[i];

    if (spot->kind == SPOT_OPEN && (spot->need < 0 || spot->need > spot->n_unknown))
      return false;
  }
  return logic->mines_left >= 0 && logic->mines_left <= logic->n_unknown;
}

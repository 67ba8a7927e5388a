#include "games/fifteen/method.h"

static int
count_listed (const FifteenMethod *self)
{
  return self->n_sections > 0 ? self->sections[self->n_sections - 1].end : 0;
}

/* Lists @n_tiles tiles, each @stride after the one before. The last two rows are one section. */
static void
add_tiles (FifteenMethod *self, FifteenSectionKind kind, int tile, int stride, int n_tiles)
{
  int first = count_listed (self);

  if (n_tiles == 0)
    return;

  for (int i = 0; i < n_tiles; i++)
    self->tiles[first + i] = tile + i * stride;
  if (kind == FIFTEEN_SECTION_LAST_ROWS && first > 0 &&
      self->sections[self->n_sections - 1].kind == kind)
    self->sections[self->n_sections - 1].end += n_tiles;
  else
    self->sections[self->n_sections++] = (FifteenSection){ kind, first, first + n_tiles };
}

FifteenMethod *
fifteen_method_new (int width, int height, FifteenOrder order)
{
  FifteenMethod *self = g_new0 (FifteenMethod, 1);
  int across = width;
  int down = height;

  self->order = order;
  self->tiles = g_new (int, (gsize) (width * height));
  self->sections = g_new (FifteenSection, (gsize) (width + 2 * height));

  while (across > 0) {
    int corner = cell_to_index ((Cell){ width - across, height - down }, width) + 1;

    if (down == 2) {
      add_tiles (self, FIFTEEN_SECTION_LAST_ROWS, corner, width, MIN (across, 2));
      across--;
    } else if (fifteen_order_takes_column (order, across, down)) {
      add_tiles (self, FIFTEEN_SECTION_COLUMN, corner, width, down);
      across--;
    } else {
      add_tiles (self, FIFTEEN_SECTION_ROW_START, corner, 1, across - 2);
      add_tiles (self, FIFTEEN_SECTION_ROW_END, corner + across - 2, 1, 2);
      down--;
    }
  }
  return self;
}

void
fifteen_method_free (FifteenMethod *self)
{
  g_free (self->tiles);
  g_free (self->sections);
  g_free (self);
}

/* Looks from the last tile back, as that is the likeliest to be missing. */
bool
fifteen_method_has_placed (const FifteenMethod *self, const FifteenPosition *position, int n_tiles)
{
  for (int i = n_tiles - 1; i >= 0; i--) {
    if (position->tiles[self->tiles[i] - 1] != self->tiles[i])
      return false;
  }
  return true;
}

int
fifteen_method_find_section (const FifteenMethod *self, const FifteenPosition *position, int from)
{
  while (from < self->n_sections &&
         fifteen_method_has_placed (self, position, self->sections[from].end))
    from++;
  return from;
}

int
fifteen_method_count_moves (const FifteenMethod *self, const FifteenPosition *position, int n_tiles,
                            guint *kinds)
{
  g_autoptr (FifteenPosition) copy = fifteen_position_copy (position);
  g_autoptr (GByteArray) path = g_byte_array_new ();
  guint n_moves = 0;

  while (!fifteen_method_has_placed (self, copy, n_tiles)) {
    FifteenStep step = fifteen_construct_step (copy, self->order, path);

    if (kinds != NULL)
      *kinds |= 1U << step.kind;
    while (n_moves < path->len)
      fifteen_slide (copy, path->data[n_moves++]);
  }
  return (int) n_moves;
}

#include "games/mines/layout.h"

#include <string.h>

MinesNeighbors
mines_neighbors (const Options *options, int index)
{
  Cell cell = cell_from_index (index, options->width);
  MinesNeighbors around = { 0 };

  for (int y = MAX (cell.y - 1, 0); y <= MIN (cell.y + 1, options->height - 1); y++)
    for (int x = MAX (cell.x - 1, 0); x <= MIN (cell.x + 1, options->width - 1); x++)
      if (x != cell.x || y != cell.y)
        around.indices[around.n++] = y * options->width + x;
  return around;
}

void
mines_layout_apply (MinesState *state, const bool *layout)
{
  for (int i = 0; i < mines_count_squares (state); i++) {
    if (!layout[i])
      continue;

    MinesNeighbors around = mines_neighbors (&state->base.options, i);

    state->squares[i].mine = true;
    for (int k = 0; k < around.n; k++)
      state->squares[around.indices[k]].number++;
  }
  state->laid = true;
}

bool *
mines_layout_of (const MinesState *state)
{
  bool *layout = g_new0 (bool, mines_count_squares (state));

  for (int i = 0; i < mines_count_squares (state); i++)
    layout[i] = state->squares[i].mine;
  return layout;
}

int
mines_layout_count (const bool *layout, int n_squares)
{
  int count = 0;

  for (int i = 0; i < n_squares; i++)
    count += layout[i];
  return count;
}

char *
mines_layout_to_hex (const bool *layout, int n_squares)
{
  GString *hex = g_string_new (NULL);

  for (int first = 0; first < n_squares; first += 4) {
    int digit = 0;

    for (int i = first; i < first + 4; i++)
      digit = 2 * digit + (i < n_squares && layout[i]);
    g_string_append_c (hex, "0123456789abcdef"[digit]);
  }
  return g_string_free (hex, FALSE);
}

bool *
mines_layout_from_hex (const char *hex, int n_squares)
{
  size_t n_digits = (n_squares + 3) / 4;

  if (strlen (hex) != n_digits || strspn (hex, "0123456789abcdefABCDEF") != n_digits)
    return NULL;

  bool *layout = g_new0 (bool, n_squares);

  for (int i = 0; i < n_squares; i++)
    layout[i] = (g_ascii_xdigit_value (hex[i / 4]) & (8 >> i % 4)) != 0;
  return layout;
}

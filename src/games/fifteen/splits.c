#include "games/fifteen/splits.h"

#include "games/fifteen/rules.h"

#include <glib/gi18n-lib.h>

/* Whether the first @n_rows rows and the first @n_columns columns are finished. */
static bool
has_finished (const FifteenPosition *position, int n_rows, int n_columns)
{
  /* From the cells that come last, which are the likeliest to be wrong. */
  for (int i = n_rows * position->width - 1; i >= 0; i--) {
    if (position->tiles[i] != i + 1)
      return false;
  }

  for (int x = n_columns - 1; x >= 0; x--) {
    for (int y = n_rows; y < position->height; y++) {
      if (!fifteen_is_home (position, (Cell){ x, y }))
        return false;
    }
  }
  return true;
}

/* The last two rows are solved together, and so are the last two fringes. */
static bool
has_reached (const FifteenState *state, FifteenSplitKind kind, int number)
{
  const FifteenPosition *position = state->position;

  switch (kind) {
  case FIFTEEN_SPLIT_ROW:
    return number <= position->height - 2 && has_finished (position, number, 0);
  case FIFTEEN_SPLIT_FRINGE:
    return number <= MIN (position->width, position->height) - 2 &&
           has_finished (position, number, number);
  default:
    return number <= state->board;
  }
}

static void
add_split (GArray *splits, FifteenSplitKind kind, const Round *round)
{
  FifteenSplit split = { kind, (int) splits->len + 1, round_get_cursor_time (round),
                         fifteen_state (round_get_state (round))->moves };

  g_array_append_val (splits, split);
}

bool
fifteen_add_splits (GArray *splits, const Round *round, bool by_fringe)
{
  const GameState *state = round_get_state (round);
  FifteenSplitKind kind = by_fringe ? FIFTEEN_SPLIT_FRINGE : FIFTEEN_SPLIT_ROW;
  guint n_before = splits->len;

  if (fifteen_count_boards (&state->options) > 1)
    kind = FIFTEEN_SPLIT_BOARD;

  while (has_reached (fifteen_state (state), kind, (int) splits->len + 1))
    add_split (splits, kind, round);
  if (state->status == STATUS_WON)
    add_split (splits, FIFTEEN_SPLIT_END, round);
  return splits->len > n_before;
}

GArray *
fifteen_list_splits (Round *round, bool by_fringe)
{
  GArray *splits = g_array_new (FALSE, FALSE, sizeof (FifteenSplit));
  int cursor = round_get_cursor (round);

  if (fifteen_is_blind (round_get_state (round)))
    return splits;

  round_seek (round, 0);
  while (round_get_cursor (round) < cursor && round_advance (round, NULL))
    fifteen_add_splits (splits, round, by_fringe);
  return splits;
}

char *
fifteen_split_get_name (const FifteenSplit *split)
{
  switch (split->kind) {
  case FIFTEEN_SPLIT_ROW:
    return g_strdup_printf (_ ("Row %d"), split->number);
  case FIFTEEN_SPLIT_FRINGE:
    /* Translators: a row of a sliding puzzle, and the column under its first tile. */
    return g_strdup_printf (_ ("Fringe %d"), split->number);
  case FIFTEEN_SPLIT_BOARD:
    return g_strdup_printf (_ ("Board %d"), split->number);
  default:
    /* Translators: the last of the times at which parts of a puzzle were finished. */
    return g_strdup (C_ ("split", "Finish"));
  }
}

#include "games/mines/words.h"

#include "games/mines/deal.h"
#include "games/mines/rules.h"

#include <glib/gi18n-lib.h>

static char *
describe_size (const Options *options)
{
  int fewest = options->values[MINES_OPTION_MINES];
  int most = options->values[MINES_OPTION_MAX_MINES];

  /* Translators: width, height, and the range from which each game draws its number of mines. */
  if (most > fewest)
    return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%d × %d, %d–%d mine", "%d × %d, %d–%d mines", most),
      options->width, options->height, fewest, most);
  /* Translators: width, height and the number of mines. */
  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "%d × %d, %d mine", "%d × %d, %d mines", fewest), options->width,
    options->height, fewest);
}

char *
mines_describe_level (const Options *options)
{
  MinesOption kind = options->values[MINES_OPTION_DEAL] != MINES_DEAL_NO_GUESS
                       ? MINES_OPTION_DEAL
                       : MINES_OPTION_DIFFICULTY;
  g_autofree char *size = describe_size (options);

  if (options->values[kind] == mines_game.options[kind].fallback || options->generator == 0)
    return g_steal_pointer (&size);
  return g_strdup_printf ("%s · %s", size,
                          _ (mines_game.options[kind].choices ()[options->values[kind]].label));
}

char *
mines_describe_options (const Options *options)
{
  const int n_steps = mines_deal_count_hard_steps (options);
  int fewest;
  int most;

  if (options->values[MINES_OPTION_DEAL] == MINES_DEAL_OPENING)
    return g_strdup (_ ("The first click opens an area. After that, you may have to guess."));
  if (options->values[MINES_OPTION_DEAL] == MINES_DEAL_CLASSIC)
    return g_strdup (_ ("The first click is safe. After that, you may have to guess."));

  if (n_steps > 0)
    return g_strdup_printf (
      g_dngettext (
        GETTEXT_PACKAGE,
        "Logic alone clears the board, but at least %d time it takes a chain or the mine count.",
        "Logic alone clears the board, but at least %d times it takes a chain or the mine count.",
        n_steps),
      n_steps);

  mines_deal_get_promise (options, &fewest, &most);
  if (fewest > most)
    return g_strdup (_ (
      "A board this narrow may have no deal without a guess. If none is found, you will be told at the first click."));
  if (options->values[MINES_OPTION_MINES] < fewest ||
      MAX (options->values[MINES_OPTION_MINES], options->values[MINES_OPTION_MAX_MINES]) > most)
    /* Translators: the fewest and the most mines. */
    return g_strdup_printf (
      _ (
        "A deal without a guess is promised only for a mine count from %1$d to %2$d. If none is found, you will be told at the first click."),
      fewest, most);
  return g_strdup (_ ("Logic alone clears the board, wherever you start."));
}

static const char *
name_ended_square (MinesSquare square)
{
  if (square.cover == MINES_FLAGGED)
    return square.mine ? _ ("Flagged mine") : _ ("Wrong flag");
  if (!square.mine)
    return NULL;
  /* Translators: the explosive, not the pronoun. */
  return square.cover == MINES_OPEN ? _ ("Exploded mine") : C_ ("square", "Mine");
}

char *
mines_describe_cell (const GameState *base, Cell cell)
{
  const MinesState *state = mines_state (base);
  MinesSquare square = mines_square_at (state, cell);
  const char *ended = base->status != STATUS_PLAYING ? name_ended_square (square) : NULL;

  if (ended != NULL)
    return g_strdup (ended);
  if (square.cover == MINES_OPEN)
    /* Translators: an open square with no mine around it. */
    return square.number > 0 ? g_strdup_printf ("%d", square.number)
                             : g_strdup (C_ ("square", "Clear"));
  if (square.cover == MINES_FLAGGED)
    return g_strdup (C_ ("square", "Flag"));
  if (square.cover == MINES_QUESTIONED)
    return g_strdup (_ ("Question mark"));
  if (state->n_open == 0 && cell_equal (cell, mines_get_start (state)))
    return g_strdup (_ ("Starting square"));
  return g_strdup (C_ ("square", "Covered"));
}

char *
mines_describe_ending (const GameState *base)
{
  return g_strdup (base->status == STATUS_WON ? _ ("Field Cleared!") : _ ("You Hit a Mine"));
}

static char *
describe_idle_click (const GameState *base, Cell cell)
{
  MinesSquare square = mines_square_at (mines_state (base), cell);
  int n_flags = mines_count_flags_around (mines_state (base), cell);

  if (square.cover != MINES_OPEN)
    return mines_describe_cell (base, cell);
  if (n_flags == square.number)
    return g_strdup (_ ("Nothing left to open here"));
  /* Translators: the number on a square, then how many flags are around it. */
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "This %d has %d flag around it",
                                       "This %d has %d flags around it", n_flags),
                          square.number, n_flags);
}

char *
mines_describe_move (const GameState *base, const Move *move, const GArray *events)
{
  int n_events = (int) events->len;

  if (move->kind == MINES_MOVE_FIX_START)
    return NULL;
  if (n_events == 0)
    return move->n_cells == 1 ? describe_idle_click (base, move->cells[0]) : NULL;

  Event first = g_array_index (events, Event, 0);

  if (first.kind == MINES_EVENT_NO_FLAG_LEFT)
    return g_strdup (_ ("No flags are left"));
  if (base->status == STATUS_LOST)
    return NULL;
  if (move->kind == MINES_MOVE_FLAG_AROUND)
    return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "Placed %d flag", "Placed %d flags", n_events), n_events);
  if (n_events == 1 && move->n_cells == 1 && cell_equal (first.to, move->cells[0]))
    return mines_describe_cell (base, first.to);
  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "Opened %d square", "Opened %d squares", n_events), n_events);
}

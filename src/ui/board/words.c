#include "ui/board/words.h"

#include <glib/gi18n-lib.h>

#define MAX_SPOKEN_MARKS 4

static void
add_line (GString *lines, const char *line)
{
  if (line == NULL)
    return;
  if (lines->len > 0)
    g_string_append_c (lines, '\n');
  g_string_append (lines, line);
}

static void
add_pair (GString *lines, const char *name, const char *value)
{
  /* Translators: for screen readers, as in “Mines left: 12” or “North: Covered”. */
  g_autofree char *line = g_strdup_printf (C_ ("name and value", "%1$s: %2$s"), name, value);

  add_line (lines, line);
}

static bool
has_cell (const GameState *state, Cell cell)
{
  return cell_is_inside (cell, state->options.width, state->options.height);
}

char *
board_words_for_cell (const GameState *state, Cell cell, bool is_paused)
{
  g_autofree char *content =
    is_paused ? g_strdup (_ ("Paused")) : state->options.game->describe_cell (state, cell);

  /* Translators: for screen readers, as in “Covered, row 2, column 5”. */
  return g_strdup_printf (_ ("%1$s, row %2$d, column %3$d"), content, cell.y + 1, cell.x + 1);
}

/* @name may be NULL. */
static void
add_marks (GString *lines, const GameState *state, const Hint *hint, MarkRole role,
           const char *name)
{
  int n_spoken = 0;

  for (guint i = 0; i < hint->marks->len && n_spoken < MAX_SPOKEN_MARKS; i++) {
    Mark mark = hint_get_mark (hint, i);

    if (mark.role != role || !has_cell (state, mark.cell))
      continue;

    g_autofree char *cell = board_words_for_cell (state, mark.cell, false);

    if (name != NULL)
      add_pair (lines, name, cell);
    else
      add_line (lines, cell);
    n_spoken++;
  }
}

/* A hint's sentence refers to its marks, so they are spoken after it, with those to act on last. */
char *
board_words_for_hint (const GameState *state, const Hint *hint)
{
  const Coach *coach = state->options.game->coach;
  g_autofree char *sentence = coach != NULL ? coach->explain (hint) : NULL;
  GString *lines = g_string_new (sentence);

  /* Translators: for screen readers. These three say how a hint marks a square. */
  add_marks (lines, state, hint, MARK_EVIDENCE, _ ("Circled"));
  add_marks (lines, state, hint, MARK_OTHER_EVIDENCE, _ ("Boxed"));
  /* Translators: for screen readers. Such a square is drawn with diagonal stripes. */
  add_marks (lines, state, hint, MARK_SHADE, _ ("Shaded"));
  add_marks (lines, state, hint, MARK_DANGER, NULL);
  add_marks (lines, state, hint, MARK_TARGET, NULL);
  return g_string_free (lines, FALSE);
}

char *
board_words_for_row (const GameState *state, int row, int width)
{
  GString *lines = g_string_new (NULL);

  for (Cell cell = { 0, row }; cell.x < width; cell.x++) {
    g_autofree char *content = state->options.game->describe_cell (state, cell);

    add_line (lines, content);
  }
  return g_string_free (lines, FALSE);
}

char *
board_words_for_neighbors (const GameState *state, Cell middle, Cell size, bool turned)
{
  static const struct {
    Cell offset; /* on the screen, as the arrows go */
    const char *name;
  } neighbors[] = {
    /* Translators: these eight say where a cell lies, seen from the cursor. North is up. */
    { { 0, -1 }, N_ ("North") }, { { 1, -1 }, N_ ("Northeast") },
    { { 1, 0 }, N_ ("East") },   { { 1, 1 }, N_ ("Southeast") },
    { { 0, 1 }, N_ ("South") },  { { -1, 1 }, N_ ("Southwest") },
    { { -1, 0 }, N_ ("West") },  { { -1, -1 }, N_ ("Northwest") },
  };
  GString *lines = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (neighbors); i++) {
    Cell offset = neighbors[i].offset;
    Cell cell = { middle.x + (turned ? offset.y : offset.x),
                  middle.y + (turned ? offset.x : offset.y) };

    if (cell_is_inside (cell, size.x, size.y)) {
      g_autofree char *content = state->options.game->describe_cell (state, cell);

      add_pair (lines, _ (neighbors[i].name), content);
    }
  }
  return g_string_free (lines, FALSE);
}

static void
add_metrics (GString *lines, const Round *round)
{
  const Game *game = round_get_game (round);
  bool is_over = round_get_state (round)->status != STATUS_PLAYING;

  for (int i = 0; i < game->n_metrics; i++) {
    const MetricSpec *spec = &game->metrics[i];
    gint64 value;

    if ((spec->flags & (is_over ? METRIC_IN_RESULT : METRIC_IN_STATUS)) != 0 &&
        round_measure (round, i, &value)) {
      g_autofree char *text = metric_format (spec, value, is_over);

      add_pair (lines, _ (spec->label), text);
    }
  }
}

char *
board_words_for_status (const Round *round, const Hint *hint, const char *notice)
{
  const Game *game = round_get_game (round);
  const GameState *state = round_get_state (round);
  g_autofree char *ending = state->status != STATUS_PLAYING ? game->describe_ending (state) : NULL;
  g_autofree char *advice = hint != NULL ? board_words_for_hint (state, hint) : NULL;
  g_autofree char *level = game->describe_level (&state->options);
  GString *lines = g_string_new (ending);

  add_metrics (lines, round);
  add_line (lines, advice != NULL ? advice : notice);
  add_line (lines, level);
  return g_string_free (lines, FALSE);
}

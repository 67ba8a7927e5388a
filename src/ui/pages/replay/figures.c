#include "ui/pages/replay/figures.h"

#include <glib/gi18n-lib.h>

static void
add_figure (GString *text, const Round *round, int metric, gint64 time)
{
  const MetricSpec *spec = &round_get_game (round)->metrics[metric];
  const GameState *state = round_get_state (round);
  gint64 value;

  if (!round_get_game (round)->measure (state, metric, time, &value))
    return;

  g_autofree char *shown = metric_format (spec, value, state->status != STATUS_PLAYING);

  g_string_append (text, text->len > 0 ? " · " : "");
  g_string_append_printf (text, _ ("%s: %s"), _ (spec->label), shown);
}

char *
figures_describe_status (const Round *round)
{
  const Game *game = round_get_game (round);
  const bool ended = round_get_state (round)->status != STATUS_PLAYING;
  GString *text = g_string_new (NULL);

  for (int i = 0; i < game->n_metrics; i++) {
    const MetricSpec *spec = &game->metrics[i];

    if ((spec->flags & (ended ? METRIC_IN_RESULT : METRIC_IN_STATUS)) != 0 &&
        (spec->flags & METRIC_EXPERT) == 0 && (spec->unit != UNIT_MILLISECONDS || ended))
      add_figure (text, round, i, round_get_cursor_time (round));
  }
  return g_string_free (text, FALSE);
}

char *
figures_describe_expert (const Round *round, gint64 time)
{
  const Game *game = round_get_game (round);
  GString *text = g_string_new (NULL);

  for (int i = 0; i < game->n_metrics; i++)
    if ((game->metrics[i].flags & (METRIC_EXPERT | METRIC_AVERAGED)) != 0 &&
        game->metrics[i].unit != UNIT_MILLISECONDS)
      add_figure (text, round, i, time);
  return g_string_free (text, FALSE);
}

int
figures_find_hesitation (const Round *round, gint64 *length)
{
  int cursor = -1;

  *length = 0;
  for (int i = 1; round_get_game (round)->beat == NULL && i < round_get_length (round); i++) {
    gint64 wait = round_get_step (round, i).time - round_get_step (round, i - 1).time;

    if (wait > *length) {
      *length = wait;
      cursor = i;
    }
  }
  return cursor;
}

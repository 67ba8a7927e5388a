#include "cli/fields.h"

#include "cli/output.h"
#include "core/level.h"
#include "formats/code.h"
#include "formats/document.h"
#include "host/host.h"

#include <glib/gi18n-lib.h>

#define DOT " · "

GameState *
copy_settled_start (const Round *round, GError **error)
{
  const Game *game = round_get_game (round);
  const Work work = { .tables = host_get_tables (game) };
  g_autoptr (Round) again = round_get_length (round) > 0 ? round_restart (round) : NULL;
  g_autoptr (GameState) state = game_state_copy (round_get_start (again != NULL ? again : round));

  if (reporter_for (game)->settle != NULL && !reporter_for (game)->settle (state, &work, error))
    return NULL;
  return g_steal_pointer (&state);
}

/* "Mines · Expert · MINES-1Y1G1-…" */
static char *
describe_deal (const Options *options, const char *code)
{
  g_autofree char *level = level_get_title (options);

  return g_strjoin (DOT, _ (options->game->name), level, code, NULL);
}

void
report_add_board (Report *report, const BoardText *board)
{
  g_autofree char *text = board_text_format (board);

  report_add_string (report, "header", g_strdelimit (text, "\n", '\0'));
  report_begin_list (report, "rows");
  for (int y = 0; y < board->height; y++) {
    g_autofree char *row = board_text_format_row (board, y);

    report_add_string (report, NULL, row);
  }
  report_end_list (report);
}

bool
print_board (const char *title, const BoardText *board, const Report *report, GError **error)
{
  g_autofree char *rows = board_text_format (board);
  g_autofree char *remarks = report_to_text (report);
  g_autoptr (GString) text = g_string_new (NULL);
  g_auto (Lines) lines = lines_new (remarks);
  const char *line;

  if (output_is_json ())
    return output_report (report, error);

  g_string_append_printf (text, "# %s\n%s", title, rows);
  while ((line = lines_next (&lines)) != NULL)
    g_string_append_printf (text, "# %s\n", line);
  return output_text (text->str, error);
}

bool
print_deal (const Round *round, GError **error)
{
  const Game *game = round_get_game (round);
  g_autoptr (GameState) state = copy_settled_start (round, error);
  g_autoptr (BoardText) board = NULL;
  g_autoptr (Report) report = report_new ();
  g_autofree char *code = NULL;
  g_autofree char *title = NULL;

  if (state == NULL)
    return false;
  board = game->write_board (state);
  code = code_write (&state->options);
  title = describe_deal (&state->options, code);

  report_add_string (report, "game", game->id);
  report_add_string (report, "code", code);
  report_add_int (report, "width", board->width);
  report_add_int (report, "height", board->height);
  report_add_board (report, board);
  if (reporter_for (game)->deal != NULL)
    reporter_for (game)->deal (state, report);

  return print_board (title, board, report, error);
}

static void
add_score (Report *report, const Round *round)
{
  const Ranking ranking = round_get_game (round)->ranking (&round_get_state (round)->options);
  gint64 score;

  if (ranking.n_metrics > 0 && round_measure (round, ranking.metrics[0], &score))
    report_add_int (report, "score", score);
  else
    report_add_null (report, "score");
}

static void
add_metrics (Report *report, const Round *round, GString *summary)
{
  const Game *game = round_get_game (round);

  report_begin_object (report, "metrics");
  for (int i = 0; i < game->n_metrics; i++) {
    const MetricSpec *spec = &game->metrics[i];
    g_autofree char *shown = NULL;
    gint64 value;

    if ((spec->flags & METRIC_IN_RESULT) == 0 || !round_measure (round, i, &value))
      continue;

    if (spec->unit == UNIT_HUNDREDTHS)
      report_add_decimal (report, spec->id, (double) value / 100, 2);
    else
      report_add_int (report, spec->id, value);
    shown = metric_format (spec, value, true);
    g_string_append_printf (summary, DOT "%s %s", _ (spec->label), shown);
  }
  report_end_object (report);
}

static const char *
describe_status (Status status)
{
  switch (status) {
  case STATUS_WON:
    return C_ ("outcome of a game", "Won");
  case STATUS_LOST:
    return C_ ("outcome of a game", "Lost");
  case STATUS_PLAYING:
    break;
  }
  return C_ ("outcome of a game", "Unfinished");
}

void
report_add_outcome (Report *report, const Round *round)
{
  const Game *game = round_get_game (round);
  const GameState *state = round_get_state (round);
  g_autofree char *code = code_write (&state->options);
  g_autofree char *title = describe_deal (&state->options, code);
  g_autoptr (GString) summary = g_string_new (describe_status (state->status));

  report_add_string (report, "game", game->id);
  report_add_string (report, "code", code);
  report_add_string (report, "status", status_to_string (state->status));
  report_add_int (report, "steps",
                  reporter_for (game)->count_steps != NULL
                    ? reporter_for (game)->count_steps (state)
                    : round_get_cursor (round));
  add_score (report, round);
  report_add_int (report, "milliseconds", round_get_clock (round));
  report_add_bool (report, "assisted", round_is_assisted (round));
  add_metrics (report, round, summary);

  if (round_is_assisted (round))
    g_string_append_printf (summary, DOT "%s", _ ("Assisted"));
  report_say (report, "%s\n%s", title, summary->str);
}

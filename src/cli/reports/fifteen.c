#include "cli/reports/reporters.h"

#include "core/error.h"
#include "games/fifteen/coach.h"
#include "games/fifteen/optimal.h"
#include "games/fifteen/rules.h"
#include "games/fifteen/solver.h"
#include "games/fifteen/text.h"
#include "games/fifteen/words.h"

#include <glib/gi18n-lib.h>

static char *
spell_path (const GByteArray *path)
{
  char *letters = g_malloc0 (path->len + 1);

  for (guint i = 0; i < path->len; i++)
    letters[i] = direction_to_letter (path->data[i]);
  return letters;
}

/* A board whose goal has the gap first is solved turned round, so its moves are turned back. */
static void
turn_path (GByteArray *path)
{
  for (guint i = 0; i < path->len; i++)
    path->data[i] = (guint8) direction_opposite (path->data[i]);
}

static Answer
give_up (GError **error)
{
  fail (error, RECESS_ERROR_GAVE_UP, "%s", _ ("The search was stopped."));
  return ANSWER_BAD_INPUT;
}

static void
say_solution (Report *report, const GByteArray *path, bool optimal)
{
  g_autofree char *letters = spell_path (path);
  int length = (int) path->len;

  report_add_bool (report, "solvable", true);
  report_add_bool (report, "optimal", optimal);
  report_add_int (report, "length", length);
  report_add_string (report, "moves", letters);

  report_say (report,
              optimal ? g_dngettext (GETTEXT_PACKAGE, "The shortest solution takes %d move.",
                                     "The shortest solution takes %d moves.", path->len)
                      : g_dngettext (GETTEXT_PACKAGE, "This plan takes %d move.",
                                     "This plan takes %d moves.", path->len),
              length);
  if (length > 0)
    report_say (report, "%s", letters);
}

static Answer
report_solve (const BoardText *board, bool exhaustive, const Work *work, Report *report,
              GError **error)
{
  g_autoptr (GameState) state = fifteen_read_board (board, NULL, error);
  g_autoptr (GByteArray) path = NULL;
  FifteenLimits limits = { FIFTEEN_NO_LIMIT, FIFTEEN_NO_LIMIT, work };
  bool optimal = true;

  if (state == NULL)
    return ANSWER_BAD_INPUT;

  if (!fifteen_is_solvable (fifteen_get_position (state))) {
    g_autofree char *words = fifteen_explain_unsolvable (board, state);

    report_add_bool (report, "solvable", false);
    report_add_bool (report, "optimal", false);
    report_add_null (report, "length");
    report_add_null (report, "moves");
    report_say (report, "%s", words);
    return ANSWER_NEGATIVE;
  }

  path = exhaustive ? fifteen_find_shortest (fifteen_get_position (state), &limits)
                    : fifteen_solve (fifteen_get_position (state), work, &optimal);
  if (path == NULL)
    return give_up (error);

  if (fifteen_text_is_gap_first (board))
    turn_path (path);
  say_solution (report, path, optimal);
  return ANSWER_DONE;
}

/* `reason` is a code, as all JSON is the same in every language. */
static void
say_hint (Report *report, const FifteenPosition *position, const GByteArray *path, bool optimal)
{
  g_autoptr (Hint) hint = fifteen_hint_new (optimal ? FIFTEEN_REASON_SHORTEST : FIFTEEN_REASON_MOVE,
                                            position, path->data[0]);
  g_autofree char *words = NULL;

  hint->numbers[FIFTEEN_NUMBER_MOVES] = path->len;
  words = fifteen_explain (hint);
  report_say (report, "%s", words);

  report_add_string (report, "move", (char[]){ direction_to_letter (path->data[0]), '\0' });
  report_add_string (report, "reason", optimal ? "shortest" : "plan");
  report_add_int (report, "tile", hint->numbers[FIFTEEN_NUMBER_TILE]);
  report_add_bool (report, "optimal", optimal);
  if (optimal)
    report_add_int (report, "length", path->len);
  else
    report_add_null (report, "length");
}

static void
say_no_hint (Report *report, const char *reason, const char *words)
{
  report_add_null (report, "move");
  report_add_null (report, "tile");
  report_add_string (report, "reason", reason);
  report_add_bool (report, "optimal", false);
  report_add_null (report, "length");
  report_say (report, "%s", words);
}

static Answer
report_hint (const BoardText *board, const Work *work, Report *report, GError **error)
{
  g_autoptr (GameState) state = fifteen_read_board (board, NULL, error);
  g_autoptr (GByteArray) path = NULL;
  g_autoptr (FifteenPosition) as_given = NULL;
  bool optimal;

  if (state == NULL)
    return ANSWER_BAD_INPUT;

  if (!fifteen_is_solvable (fifteen_get_position (state))) {
    g_autofree char *words = fifteen_explain_unsolvable (board, state);

    say_no_hint (report, "unsolvable", words);
    return ANSWER_NEGATIVE;
  }
  if (state->status == STATUS_WON) {
    say_no_hint (report, "solved", _ ("Solved!"));
    return ANSWER_DONE;
  }

  path = fifteen_solve_afresh (fifteen_get_position (state), work, &optimal);
  if (path == NULL)
    return give_up (error);

  if (fifteen_text_is_gap_first (board)) {
    as_given = fifteen_position_turn (fifteen_get_position (state));
    turn_path (path);
  }
  say_hint (report, as_given != NULL ? as_given : fifteen_get_position (state), path, optimal);
  return ANSWER_DONE;
}

static gint64
count_steps (const GameState *state)
{
  return fifteen_state (state)->moves;
}

const Reporter fifteen_reporter = {
  .count_steps = count_steps,
  .goals = (const char *const[]){ "gap-last", "gap-first", NULL },
  .solve = report_solve,
  .hint = report_hint,
};

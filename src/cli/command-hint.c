#include "cli/input.h"
#include "cli/questions.h"

#include <glib/gi18n-lib.h>

static bool
can_hint (const Reporter *reporter)
{
  return reporter->hint != NULL;
}

static Answer
hint (const BoardText *board, const Work *work, Report *report, GError **error)
{
  return reporter_for (board->game)->hint (board, work, report, error);
}

static Answer
run (char **words, GError **error)
{
  const Question question = { &hint_command, NULL, can_hint, hint };

  return question_run (&question, words, error);
}

const Command hint_command = {
  .name = "hint",
  .operands = N_ ("GAME FILE"),
  .summary = N_ ("Give the next move on each board, and the reason for it"),
  .details = INPUT_DETAILS,
  .run = run,
};

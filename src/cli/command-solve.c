#include "cli/input.h"
#include "cli/questions.h"

#include <glib/gi18n-lib.h>

static gboolean exhaustive;

static bool
can_solve (const Reporter *reporter)
{
  return reporter->solve != NULL;
}

static Answer
solve (const BoardText *board, const Work *work, Report *report, GError **error)
{
  return reporter_for (board->game)->solve (board, exhaustive, work, report, error);
}

static Answer
run (char **words, GError **error)
{
  const GOptionEntry entries[] = {
    { "optimal", 0, 0, G_OPTION_ARG_NONE, &exhaustive,
      _ ("Search until the answer is proved, however long it takes"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  const Question question = { &solve_command, entries, can_solve, solve };

  return question_run (&question, words, error);
}

const Command solve_command = {
  .name = "solve",
  /* Translators: placeholders in a command line’s usage. */
  .operands = N_ ("GAME FILE"),
  .summary = N_ ("Say whether each board can be solved, and how"),
  .details = INPUT_DETAILS,
  .run = run,
};

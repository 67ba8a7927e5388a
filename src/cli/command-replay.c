#include "cli/arguments.h"
#include "cli/fields.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "core/error.h"
#include "formats/intake.h"
#include "formats/record.h"
#include "games/games.h"

/* @round is NULL when nothing could be played. */
static bool
print_outcome (const Round *round, bool is_legal, GError **error)
{
  g_autoptr (Report) report = report_new ();

  if (round != NULL)
    report_add_outcome (report, round);
  report_add_bool (report, "legal", is_legal);
  return output_report (report, error);
}

/* An illegal move is an answer, so the game is reported as it stood before it. */
static Answer
answer_illegal_move (const Document *document, GError *illegal, GError **error)
{
  g_autoptr (Round) round = record_read_legal_part (games_list (), document);

  if (!print_outcome (round, false, error)) {
    g_error_free (illegal);
    return ANSWER_BAD_INPUT;
  }
  g_propagate_error (error, illegal);
  return ANSWER_NEGATIVE;
}

static Answer
run (char **words, GError **error)
{
  g_autofree char *path = arguments_read_file_name (&replay_command, words, error);
  g_autoptr (Document) document = path != NULL ? input_read_document (path, error) : NULL;
  g_autoptr (GPtrArray) rounds = NULL;

  if (document == NULL)
    return ANSWER_BAD_INPUT;

  progress_work (0, 1);
  rounds = intake_read (games_list (), NULL, document, error);
  if (g_error_matches (*error, RECESS_ERROR, RECESS_ERROR_ILLEGAL_MOVE))
    return answer_illegal_move (document, g_steal_pointer (error), error);

  for (guint i = 0; rounds != NULL && i < rounds->len; i++) {
    if (!print_outcome (rounds->pdata[i], true, error))
      return ANSWER_BAD_INPUT;
  }
  return rounds != NULL ? ANSWER_DONE : ANSWER_BAD_INPUT;
}

const Command replay_command = {
  .name = "replay",
  .operands = N_ ("FILE"),
  .summary = N_ ("Play a saved game or a replay through the rules"),
  .details = INPUT_DETAILS,
  .run = run,
};

#include "cli/questions.h"

#include "cli/arguments.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "core/error.h"
#include "host/host.h"

#include <glib/gi18n-lib.h>

typedef struct {
  const Question *question;
  const Game *game;
  guint64 n_answered;
  Answer worst;
} Run;

static bool
answer_board (const BoardText *board, gpointer data, GError **error)
{
  Run *run = data;
  const Work work = { .tables = host_get_tables (run->game) };
  g_autoptr (Report) report = report_new ();
  Answer answer;

  if (board->game != run->game)
    /* Translators: the placeholders are games’ ids, such as “mines”. */
    return board_text_fail (board, BOARD_TEXT_HEADER, error, _ ("this board is for “%s”, not “%s”"),
                            board->game->id, run->game->id);

  progress_work (run->n_answered++, 0);
  answer = run->question->ask (board, &work, report, error);
  run->worst = MAX (run->worst, answer);
  return answer != ANSWER_BAD_INPUT && output_report (report, error);
}

Answer
question_run (const Question *question, char **words, GError **error)
{
  g_auto (Arguments) arguments = arguments_new (question->command, question->entries);
  Run run = { .question = question, .worst = ANSWER_DONE };
  Receiver receiver = { .take_board = answer_board, .data = &run };
  const char *path;

  if (!arguments_parse (&arguments, words, error))
    return ANSWER_BAD_INPUT;
  run.game = arguments_take_game (&arguments, error);
  if (run.game == NULL)
    return ANSWER_BAD_INPUT;

  if (!question->is_answered_by (reporter_for (run.game))) {
    fail_not_for_game (question->command, run.game, error);
    return ANSWER_BAD_INPUT;
  }

  path = arguments_take_file (&arguments, error);
  receiver.game = run.game;
  if (path == NULL || !arguments_finish (&arguments, error) ||
      !input_stream (path, &receiver, error))
    return ANSWER_BAD_INPUT;
  return run.worst;
}

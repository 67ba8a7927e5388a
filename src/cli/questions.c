#include "cli/questions.h"

#include "cli/arguments.h"
#include "cli/fields.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "core/error.h"
#include "host/host.h"

#include <glib/gi18n-lib.h>

typedef struct {
  const Question *question;
  const Game *game;
  const char *goal; /* or NULL */
  guint64 n_answered;
  Answer worst;
} Run;

/* The board that a round began with. */
static BoardText *
write_start (const Item *item, const char *source, GError **error)
{
  g_autoptr (GameState) state = NULL;
  BoardText *board;

  if (round_get_length (item->round) > 0) {
    g_autofree char *note = g_strdup_printf (
      "%s: %s", source, _ ("this is a saved game, and the answer is for the board at its start"));

    output_warning (note);
  }

  /* A board from a file is taken as it is. Only a deal may have something left to settle. */
  if (round_get_start (item->round)->options.generator == 0 && round_get_length (item->round) == 0)
    state = game_state_copy (round_get_start (item->round));
  else
    state = copy_settled_start (item->round, error);
  if (state == NULL)
    return NULL;

  board = state->options.game->write_board (state);
  board_text_set_source (board, source);
  board->header_line = item->line;
  return board;
}

static bool
answer_board (Run *run, BoardText *board, GError **error)
{
  const Work work = { .tables = host_get_tables (run->game) };
  g_autoptr (Report) report = report_new ();
  Answer answer;

  if (board->game != run->game)
    /* Translators: the placeholders are games’ ids, such as “mines”. */
    return board_text_fail (board, BOARD_TEXT_HEADER, error, _ ("this board is for “%s”, not “%s”"),
                            board->game->id, run->game->id);

  if (run->goal != NULL)
    board_text_set (board, "goal", "%s", run->goal);

  progress_work (run->n_answered++, 0);
  answer = run->question->ask (board, &work, report, error);
  run->worst = MAX (run->worst, answer);
  return answer != ANSWER_BAD_INPUT && output_report (report, error);
}

static bool
answer_item (Item *item, const char *source, gpointer run, GError **error)
{
  if (item->board == NULL)
    item->board = write_start (item, source, error);
  return item->board != NULL && answer_board (run, item->board, error);
}

static bool
check_goal (const char *goal, const Game *game, GError **error)
{
  const char *const *goals = reporter_for (game)->goals;
  g_autofree char *names = NULL;

  if (goal == NULL)
    return true;
  if (goals == NULL)
    return fail (error, RECESS_ERROR_INVALID, _ ("%s has no option “%s”"), _ (game->name), "goal");

  for (const char *const *each = goals; *each != NULL; each++) {
    if (g_ascii_strcasecmp (*each, goal) == 0)
      return true;
  }
  names = g_strjoinv (", ", (char **) goals);
  return fail_unknown_word (goal, names, error);
}

Answer
question_run (const Question *question, char **words, GError **error)
{
  g_auto (Arguments) arguments = arguments_new (question->command, question->entries);
  Run run = { .question = question, .worst = ANSWER_DONE };
  g_autofree char *goal = NULL;
  const GOptionEntry entries[] = {
    { "goal", 0, 0, G_OPTION_ARG_FILENAME, &goal,
      _ ("For Fifteen, “gap-first” solves toward 0, 1, 2…"), _ ("NAME") },
    G_OPTION_ENTRY_NULL,
  };
  const char *path;

  g_option_context_add_main_entries (arguments.context, entries, NULL);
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
  run.goal = goal;
  if (path == NULL || !arguments_finish (&arguments, error) ||
      !check_goal (goal, run.game, error) ||
      !input_stream (path, run.game, answer_item, &run, error))
    return ANSWER_BAD_INPUT;
  return run.worst;
}

#include "cli/arguments.h"
#include "cli/fields.h"
#include "cli/input.h"

static bool
convert_board (const BoardText *board, gpointer data, GError **error)
{
  GameState *state = board->game->read_board (board, NULL, error);
  g_autoptr (Round) round = state != NULL ? round_new (state, ORIGIN_FILE) : NULL;

  return round != NULL && print_deal (round, error);
}

static Answer
run (char **words, GError **error)
{
  g_autofree char *path = arguments_read_file_name (&convert_command, words, error);
  const Receiver receiver = { .take_board = convert_board, .take_round = print_deal };

  return path != NULL && input_stream (path, &receiver, error) ? ANSWER_DONE : ANSWER_BAD_INPUT;
}

const Command convert_command = {
  .name = "convert",
  /* Translators: a placeholder in a command line’s usage. */
  .operands = N_ ("FILE"),
  .summary = N_ ("Print the boards in a file as board text"),
  .details = INPUT_DETAILS,
  .run = run,
};

#include "cli/arguments.h"
#include "cli/fields.h"
#include "cli/input.h"
#include "cli/output.h"
#include "core/error.h"
#include "formats/format.h"
#include "formats/intake.h"
#include "formats/record.h"
#include "games/games.h"

#define RECORD_ID "recess"

static bool
print_item (Item *item, const char *source, gpointer unused, GError **error)
{
  if (!item_make_round (item, error))
    return false;
  if (print_deal (item->round, error))
    return true;
  error_add_place (error, source, item->line);
  return false;
}

static const Format *
find_format (const Game *game, const char *id, GError **error)
{
  g_autoptr (GString) ids = g_string_new (RECORD_ID);

  for (const Format *format = game->formats; format != NULL && format->id != NULL; format++) {
    if (format->write == NULL)
      continue;
    if (g_ascii_strcasecmp (format->id, id) == 0)
      return format;
    g_string_append_printf (ids, ", %s", format->id);
  }
  fail_unknown_word (id, ids->str, error);
  return NULL;
}

static bool
print_in_format (const Round *round, const char *id, GError **error)
{
  g_autoptr (Round) settled = NULL;
  g_autoptr (GBytes) bytes = NULL;
  const Format *format;

  if (g_ascii_strcasecmp (id, RECORD_ID) == 0) {
    g_autofree char *record = record_write (round);

    return output_text (record, error);
  }

  if (round_get_length (round) == 0) {
    GameState *start = copy_settled_start (round, error);

    if (start == NULL)
      return false;
    settled = round_new (start, ORIGIN_FILE);
    round = settled;
  }

  format = find_format (round_get_game (round), id, error);
  bytes = format != NULL ? format->write (round, error) : NULL;
  return bytes != NULL && output_bytes (bytes, error);
}

static bool
export_file (const char *path, const char *id, GError **error)
{
  g_autoptr (Document) document = input_read_document (path, error);
  g_autoptr (GPtrArray) rounds =
    document != NULL ? intake_read (games_list (), NULL, document, error) : NULL;

  if (rounds == NULL)
    return false;
  if (rounds->len > 1)
    return fail_at (error, document->name, 0, _ ("--to takes a file with only one board"));
  return print_in_format (rounds->pdata[0], id, error);
}

static Answer
run (char **words, GError **error)
{
  g_autofree char *format = NULL;
  const GOptionEntry entries[] = {
    { "to", 0, 0, G_OPTION_ARG_FILENAME, &format,
      /* Translators: the names are to be typed, and stay as they are. */
      _ ("Write another format: recess, rawvf, mbf or solve"), _ ("NAME") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (Arguments) arguments = arguments_new (&convert_command, entries);
  const char *path;

  if (!arguments_parse (&arguments, words, error))
    return ANSWER_BAD_INPUT;
  path = arguments_take_file (&arguments, error);
  if (path == NULL || !arguments_finish (&arguments, error))
    return ANSWER_BAD_INPUT;

  if (format != NULL)
    return export_file (path, format, error) ? ANSWER_DONE : ANSWER_BAD_INPUT;
  return input_stream (path, NULL, print_item, NULL, error) ? ANSWER_DONE : ANSWER_BAD_INPUT;
}

const Command convert_command = {
  .name = "convert",
  /* Translators: a placeholder in a command line’s usage. */
  .operands = N_ ("FILE"),
  .summary = N_ ("Print the boards in a file as board text"),
  .details = INPUT_DETAILS,
  .run = run,
};

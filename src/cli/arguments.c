#include "cli/arguments.h"

#include "cli/output.h"
#include "core/error.h"
#include "formats/document.h"
#include "games/games.h"

#include <glib/gi18n-lib.h>

static gboolean
on_json (const char *name, const char *value, gpointer data, GError **error)
{
  output_use_json ();
  return TRUE;
}

Arguments
arguments_new (const Command *command, const GOptionEntry *entries)
{
  g_autofree char *program = g_strconcat ("recess-cli ", command->name, NULL);
  GOptionContext *context = g_option_context_new (_ (command->operands));
  const GOptionEntry common[] = {
    { "json", 0, G_OPTION_FLAG_NO_ARG, G_OPTION_ARG_CALLBACK, on_json,
      _ ("Print one JSON object a line"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  g_set_prgname (program);
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_description (context, _ (command->details));
  if (entries != NULL)
    g_option_context_add_main_entries (context, entries, NULL);
  g_option_context_add_main_entries (context, common, NULL);

  return (Arguments){ .context = context };
}

void
arguments_clear (Arguments *arguments)
{
  g_clear_pointer (&arguments->context, g_option_context_free);
  g_clear_pointer (&arguments->operands, g_strfreev);
}

bool
arguments_parse (Arguments *arguments, char **words, GError **error)
{
  arguments->operands = g_strdupv (words);
  arguments->n_taken = 1; /* the program's name */
  return g_option_context_parse_strv (arguments->context, &arguments->operands, error);
}

static bool
are_all_taken (const Arguments *arguments)
{
  return arguments->operands[arguments->n_taken] == NULL;
}

/* GLib leaves a "--" in place when a word that looks like an option follows it. */
static const char *
take_operand (Arguments *arguments)
{
  if (g_strcmp0 (arguments->operands[arguments->n_taken], "--") == 0)
    arguments->n_taken++;
  return are_all_taken (arguments) ? NULL : arguments->operands[arguments->n_taken++];
}

const Game *
arguments_take_game (Arguments *arguments, GError **error)
{
  const char *id = take_operand (arguments);
  const Game *game = id != NULL ? game_find (games_list (), id) : NULL;
  g_autofree char *ids = games_join_ids ();

  if (game != NULL)
    return game;

  if (id != NULL)
    fail_unknown_word (id, ids, error);
  else
    /* Translators: the placeholder is a list of words to type. */
    fail (error, RECESS_ERROR_INVALID, _ ("Name a game: %s"), ids);
  return NULL;
}

const char *
arguments_take_file (Arguments *arguments, GError **error)
{
  const char *path = take_operand (arguments);

  if (path == NULL)
    fail (error, RECESS_ERROR_INVALID, _ ("Name a file, or “-” for standard input"));
  return path;
}

bool
arguments_finish (const Arguments *arguments, GError **error)
{
  g_autofree char *excerpt = NULL;

  if (are_all_taken (arguments))
    return true;
  excerpt = text_excerpt (arguments->operands[arguments->n_taken]);
  return fail (error, RECESS_ERROR_INVALID, _ ("“%s” is one argument too many"), excerpt);
}

char *
arguments_read_file_name (const Command *command, char **words, GError **error)
{
  g_auto (Arguments) arguments = arguments_new (command, NULL);
  const char *path;

  if (!arguments_parse (&arguments, words, error))
    return NULL;
  path = arguments_take_file (&arguments, error);
  return path != NULL && arguments_finish (&arguments, error) ? g_strdup (path) : NULL;
}

bool
fail_unknown_word (const char *word, const char *choices, GError **error)
{
  g_autofree char *excerpt = text_excerpt (word);

  /* Translators: the second placeholder is a list of words to type. */
  return fail (error, RECESS_ERROR_INVALID, _ ("“%s” is not one of: %s"), excerpt, choices);
}

bool
arguments_read_number (const char *id, const char *text, guint64 minimum, guint64 *number,
                       GError **error)
{
  g_autofree char *plain = text != NULL ? g_strstrip (text_to_plain (text)) : NULL;

  return plain == NULL ||
         g_ascii_string_to_unsigned (plain, 10, minimum, G_MAXUINT64, number, NULL) ||
         /* Translators: %s is the name of an option, such as “seed”. */
         fail (error, RECESS_ERROR_INVALID, _ ("“%s” must be a whole number, %d or more"), id,
               (int) minimum);
}

bool
fail_not_for_game (const Command *command, const Game *game, GError **error)
{
  /* Translators: the placeholders are a command, such as “solve”, and a game’s id. */
  return fail (error, RECESS_ERROR_INVALID, _ ("There is no “%s” for “%s”; try “autoplay”"),
               command->name, game->id);
}

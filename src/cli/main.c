#include "config.h"

#include "cli/arguments.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "core/error.h"
#include "games/games.h"
#include "host/host.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static const Command *const commands[] = {
  &deal_command,   &solve_command,   &hint_command,  &autoplay_command,
  &replay_command, &convert_command, &drill_command, NULL,
};

static char *
describe_commands (void)
{
  GString *text = g_string_new (_ ("Commands:"));

  for (const Command *const *command = commands; *command != NULL; command++)
    g_string_append_printf (text, "\n  %-10s%s", (*command)->name, _ ((*command)->summary));

  g_string_append_printf (text, "\n\n%s", _ ("Games:"));
  for (const Game *const *game = games_list (); *game != NULL; game++)
    g_string_append_printf (text, "\n  %-10s%s", (*game)->id, _ ((*game)->tagline));

  return g_string_free (text, FALSE);
}

static Answer
run_without_command (char **words, GError **error)
{
  /* Translators: placeholders in a command line’s usage. */
  g_autoptr (GOptionContext) context = g_option_context_new (_ ("COMMAND …"));
  g_autofree char *commands_text = describe_commands ();
  g_autofree char *summary =
    g_strconcat (_ ("Deal, solve and replay the games of Recess"), "\n\n", commands_text, NULL);
  g_auto (GStrv) rest = g_strdupv (words);
  gboolean show_version = FALSE;
  const GOptionEntry entries[] = {
    { "version", 0, 0, G_OPTION_ARG_NONE, &show_version, _ ("Show the version"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_set_summary (context, summary);
  g_option_context_set_description (
    context, _ ("Each command has its own help, as in “recess-cli deal --help”."));
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse_strv (context, &rest, error))
    return ANSWER_BAD_INPUT;

  if (!show_version) {
    g_autofree char *help = g_option_context_get_help (context, TRUE, NULL);

    fail (error, RECESS_ERROR_INVALID, "%s\n\n%s", _ ("A command is missing"), g_strchomp (help));
    return ANSWER_BAD_INPUT;
  }
  return output_text ("recess-cli " VERSION "\n", error) ? ANSWER_DONE : ANSWER_BAD_INPUT;
}

static Answer
fail_unknown_command (const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (const Command *const *command = commands; *command != NULL; command++)
    g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", (*command)->name);
  fail_unknown_word (name, names->str, error);
  return ANSWER_BAD_INPUT;
}

/* The command is the first word that is not an option. */
static Answer
run (char **words, GError **error)
{
  char **word = words + 1;

  while (*word != NULL && (*word)[0] == '-')
    word++;
  if (*word == NULL)
    return run_without_command (words, error);

  for (const Command *const *command = commands; *command != NULL; command++) {
    if (g_ascii_strcasecmp (*word, (*command)->name) == 0) {
      memmove (word, word + 1, g_strv_length (word) * sizeof *word);
      return (*command)->run (words, error);
    }
  }
  return fail_unknown_command (*word, error);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  Answer answer;

  host_init ();
  output_init ();
  g_set_prgname ("recess-cli");

  answer = argc > 0 ? run (argv, &error) : ANSWER_BAD_INPUT;
  progress_finish ();
  if (error != NULL)
    output_warning (error->message);
  return (int) answer;
}

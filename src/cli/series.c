#include "cli/series.h"

#include "cli/arguments.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "core/error.h"
#include "core/random.h"
#include "formats/code.h"
#include "formats/document.h"
#include "games/games.h"
#include "host/host.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define HELP_WIDTH 80
#define CHOICES_INDENT 18

/* What was typed. Values are taken as bytes, so that "9×9" passes in any locale. */
typedef struct {
  char *size;
  char *seed;
  char *count;
  char *code;
  char *values[MAX_OPTIONS];
  gboolean switches[MAX_OPTIONS];
  GStringChunk *help;
} Given;

static void
given_clear (Given *given)
{
  g_free (given->size);
  g_free (given->seed);
  g_free (given->count);
  g_free (given->code);
  for (int i = 0; i < MAX_OPTIONS; i++)
    g_free (given->values[i]);
  g_string_chunk_free (given->help);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Given, given_clear)

static bool
takes_value (const GOptionEntry *entries, const char *word)
{
  if (entries == NULL || strncmp (word, "--", 2) != 0)
    return false;

  for (; entries->long_name != NULL; entries++) {
    if (strcmp (word + 2, entries->long_name) == 0)
      return entries->arg != G_OPTION_ARG_NONE;
  }
  return false;
}

/* The game decides which options there are, so it is looked for before they are read. */
static const Game *
peek_game (char **words, const GOptionEntry *entries)
{
  for (char **word = words + 1; *word != NULL; word++) {
    const Game *game = game_find (games_list (), *word);

    if (game != NULL && !takes_value (entries, word[-1]))
      return game;
  }
  return NULL;
}

static void
append_choices (GString *text, const OptionSpec *spec)
{
  gsize line_start = text->len;

  g_string_append_printf (text, "  --%-*s", CHOICES_INDENT - (int) strlen ("  --"), spec->id);
  for (const Choice *choice = spec->choices (); choice->id != NULL; choice++) {
    if (text->len - line_start + strlen (choice->id) >= HELP_WIDTH) {
      line_start = g_string_append_c (text, '\n')->len;
      g_string_append_printf (text, "%*s", CHOICES_INDENT, "");
    }
    g_string_append_printf (text, " %s", choice->id);
  }
  g_string_append_c (text, '\n');
}

/* Lists the choices at the end of --help, in place of the advice to name a game. */
static void
describe_choices (const Game *game, GOptionContext *context)
{
  g_autoptr (GString) lists = g_string_new (NULL);
  g_autofree char *text = NULL;

  for (int i = 0; i < game->n_options; i++) {
    if (game->options[i].kind == OPTION_CHOICE)
      append_choices (lists, &game->options[i]);
  }
  if (lists->len > 0)
    /* Translators: a heading in the help, above the values that each option takes. */
    text = g_strconcat (_ ("Names:"), "\n", lists->str, NULL);
  g_option_context_set_description (context, text);
}

/* "Minutes: 0–99 [0]" */
static const char *
describe_option (const OptionSpec *spec, GStringChunk *help)
{
  g_autoptr (GString) text = g_string_new (_ (spec->label));

  if (spec->kind == OPTION_INTEGER) {
    g_string_append_printf (text, ": %d–%d", spec->minimum, spec->maximum);
    if (spec->fallback != OPTION_UNSET)
      g_string_append_printf (text, " [%d]", spec->fallback);
  } else if (spec->kind == OPTION_CHOICE && spec->fallback != OPTION_UNSET) {
    g_string_append_printf (text, " [%s]", spec->choices ()[spec->fallback].id);
  } else if (spec->kind == OPTION_SWITCH) {
    g_string_append_printf (text, ": =on, =off [%s]", spec->fallback ? "on" : "off");
  }
  return g_string_chunk_insert (help, text->str);
}

static GOptionEntry
entry_for_option (const Game *game, int index, Given *given)
{
  const OptionSpec *spec = &game->options[index];
  GOptionEntry entry = {
    .long_name = spec->id,
    .arg = G_OPTION_ARG_FILENAME,
    .arg_data = &given->values[index],
    .description = describe_option (spec, given->help),
  };

  switch (spec->kind) {
  case OPTION_INTEGER:
    entry.arg_description = "N";
    break;
  case OPTION_CELL:
    entry.arg_description = "X,Y";
    break;
  case OPTION_CHOICE:
    /* Translators: a placeholder in a command line’s usage. */
    entry.arg_description = _ ("NAME");
    break;
  case OPTION_SWITCH:
    entry.arg = G_OPTION_ARG_NONE;
    entry.arg_data = &given->switches[index];
    break;
  }
  return entry;
}

static const char *
describe_size (const Game *game, GStringChunk *help)
{
  g_autoptr (GString) text = g_string_new (_ ("Width and height"));

  if (game != NULL)
    g_string_append_printf (text, ": %dx%d–%dx%d [%dx%d]", game->min_width, game->min_height,
                            game->max_width, game->max_height, game->default_width,
                            game->default_height);
  return g_string_chunk_insert (help, text->str);
}

static GArray *
list_entries (const Game *game, const GOptionEntry *own, Given *given)
{
  GArray *entries = g_array_new (TRUE, TRUE, sizeof (GOptionEntry));
  const GOptionEntry size = {
    "size", 0, 0, G_OPTION_ARG_FILENAME, &given->size, describe_size (game, given->help), "WxH",
  };
  const GOptionEntry common[] = {
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &given->seed,
      _ ("The first seed, instead of a random one"), "N" },
    { "count", 0, 0, G_OPTION_ARG_FILENAME, &given->count, _ ("How many deals, one for each seed"),
      "N" },
    { "code", 0, 0, G_OPTION_ARG_FILENAME, &given->code, _ ("The deal that a game code stands for"),
      /* Translators: a placeholder in a command line’s usage. */
      _ ("CODE") },
  };

  g_array_append_val (entries, size);
  for (int i = 0; game != NULL && i < game->n_options; i++) {
    GOptionEntry entry = entry_for_option (game, i, given);

    g_array_append_val (entries, entry);
  }
  g_array_append_vals (entries, common, G_N_ELEMENTS (common));
  for (; own != NULL && own->long_name != NULL; own++)
    g_array_append_vals (entries, own, 1);
  return entries;
}

/* GOption takes “--wrap=off” for “--wrap”. */
static void
peek_switch_values (const Game *game, char **words, Given *given)
{
  for (int i = 0; i < game->n_options; i++) {
    g_autofree char *prefix = g_strconcat ("--", game->options[i].id, "=", NULL);

    for (char **word = words; game->options[i].kind == OPTION_SWITCH && *word != NULL; word++) {
      if (g_str_has_prefix (*word, prefix)) {
        g_free (given->values[i]);
        given->values[i] = g_strdup (*word + strlen (prefix));
      }
    }
  }
}

static const char *
get_value (const Given *given, int index)
{
  return given->values[index] == NULL && given->switches[index] ? "on" : given->values[index];
}

static bool
set_option (Options *options, const char *id, const char *value, GError **error)
{
  g_autofree char *plain = value != NULL ? text_to_plain (value) : NULL;

  return plain == NULL || options_set (options, id, plain, error);
}

static void
warn_overruled (const char *id)
{
  /* Translators: %s is the name of an option, such as “size”. */
  g_autofree char *message =
    g_strdup_printf (_ ("“%s” is left out, as another option decides it"), id);

  output_warning (message);
}

/* Whether giving the option changed the deal. One may be moved into another when they are resolved,
 * as “untimed” becomes a pace. */
static bool
has_effect (const Options *options, int index, const Options *resolved)
{
  Options without = *options;

  without.values[index] = options->game->options[index].fallback;
  return !options_resolve (&without, NULL) ||
         memcmp (without.values, resolved->values, sizeof without.values) != 0;
}

/* Warns of any option that another one overrules, as a stage does the size. */
static bool
check_options (const Given *given, const Options *options, GError **error)
{
  Options resolved = *options;

  if (!options_resolve (&resolved, error))
    return false;

  if (given->size != NULL &&
      (resolved.width != options->width || resolved.height != options->height))
    warn_overruled ("size");
  for (int i = 0; i < options->game->n_options; i++) {
    if (get_value (given, i) != NULL && resolved.values[i] != options->values[i] &&
        !has_effect (options, i, &resolved))
      warn_overruled (options->game->options[i].id);
  }
  return true;
}

static bool
read_options (const Given *given, const Game *game, Options *options, GError **error)
{
  *options = options_new (game);
  options->seed = random_pick_seed ();

  for (int i = 0; i < game->n_options; i++) {
    if (!set_option (options, game->options[i].id, get_value (given, i), error))
      return false;
  }
  return set_option (options, "size", given->size, error) &&
         arguments_read_number ("seed", given->seed, 0, &options->seed, error) &&
         check_options (given, options, error);
}

static bool
read_code (const Given *given, const Game *game, Options *options, GError **error)
{
  bool has_options = given->size != NULL || given->seed != NULL;

  for (int i = 0; i < MAX_OPTIONS; i++)
    has_options = has_options || get_value (given, i) != NULL;

  if (!code_read (games_list (), given->code, options, error))
    return false;
  return (!has_options && (game == NULL || game == options->game)) ||
         fail (error, RECESS_ERROR_INVALID,
               _ ("A game code already gives the game and its options"));
}

bool
series_read (Series *series, const Command *command, const GOptionEntry *entries, char **words,
             GError **error)
{
  const Game *game = peek_game (words, entries);
  g_auto (Given) given = { .help = g_string_chunk_new (256) };
  g_autoptr (GArray) all = list_entries (game, entries, &given);
  g_auto (Arguments) arguments = arguments_new (command, (GOptionEntry *) all->data);

  *series = (Series){ .count = 1 };

  if (game != NULL) {
    const GOptionEntry *more = reporter_for (game)->autoplay_entries;

    if (command == &autoplay_command && more != NULL)
      g_option_context_add_main_entries (arguments.context, more, GETTEXT_PACKAGE);
    describe_choices (game, arguments.context);
    peek_switch_values (game, words, &given);
  }

  /* A misspelt game should be blamed, rather than the first of its options. */
  g_option_context_set_ignore_unknown_options (arguments.context, game == NULL);
  if (!arguments_parse (&arguments, words, error))
    return false;
  if (given.code == NULL || game != NULL) {
    game = arguments_take_game (&arguments, error);
    if (game == NULL)
      return false;
  }

  if (!arguments_finish (&arguments, error) ||
      !arguments_read_number ("count", given.count, 1, &series->count, error) ||
      !(given.code != NULL ? read_code : read_options) (&given, game, &series->first, error))
    return false;

  series->work.tables = host_get_tables (series->first.game);
  return true;
}

Round *
series_deal (const Series *series, guint64 index, GError **error)
{
  Options options = series->first;

  progress_work (index, series->count);
  options.seed += index;
  return options_resolve (&options, error) ? round_deal (&options, ORIGIN_CODE) : NULL;
}

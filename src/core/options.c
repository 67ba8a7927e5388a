#include "core/options.h"

#include "core/error.h"
#include "core/game.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* A cell option holds y * CELL_STRIDE + x. */
#define CELL_STRIDE (GRID_MAX_SIDE + 1)

Options
options_new (const Game *game)
{
  Options options = {
    .game = game,
    .width = game->default_width,
    .height = game->default_height,
    .generator = game->generator,
  };

  for (int i = 0; i < game->n_options; i++)
    options.values[i] = game->options[i].fallback;

  return options;
}

Cell
options_get_cell (const Options *options, int index)
{
  const int value = options->values[index];

  return value == OPTION_UNSET ? CELL_NONE : cell_from_index (value, CELL_STRIDE);
}

void
options_set_cell (Options *options, int index, Cell cell)
{
  options->values[index] = cell.x < 0 ? OPTION_UNSET : cell_to_index (cell, CELL_STRIDE);
}

int
option_count_choices (const OptionSpec *spec)
{
  const Choice *choices = spec->choices ();
  int count = 0;

  while (choices[count].id != NULL)
    count++;

  return count;
}

static bool
fail_for_value (const OptionSpec *spec, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  switch (spec->kind) {
  case OPTION_INTEGER:
    /* Translators: %s is the name of an option, such as “mines”. */
    return fail (error, RECESS_ERROR_INVALID, _ ("“%s” must be a whole number from %d to %d"),
                 spec->id, spec->minimum, spec->maximum);
  case OPTION_CELL:
    return fail (error, RECESS_ERROR_INVALID, _ ("“%s” must be a cell of the board, such as 0,0"),
                 spec->id);
  case OPTION_SWITCH:
    g_string_assign (ids, "on, off");
    break;
  case OPTION_CHOICE:
    for (const Choice *choice = spec->choices (); choice->id != NULL; choice++)
      g_string_append_printf (ids, "%s%s", ids->len > 0 ? ", " : "", choice->id);
    break;
  }

  return fail (error, RECESS_ERROR_INVALID, _ ("“%s” must be one of: %s"), spec->id, ids->str);
}

typedef enum {
  SPELLING_TYPED,
  SPELLING_STORED,
} Spelling;

static const char *
spell_choice (const Choice *choice, Spelling spelling)
{
  return spelling == SPELLING_STORED && choice->key != NULL ? choice->key : choice->id;
}

static bool
read_value (const OptionSpec *spec, const char *text, Spelling spelling, int *value)
{
  guint64 number = 0;
  Cell cell;

  switch (spec->kind) {
  case OPTION_INTEGER:
    if (!g_ascii_string_to_unsigned (text, 10, 0, G_MAXINT, &number, NULL))
      return false;
    *value = (int) number;
    return true;
  case OPTION_SWITCH:
    *value = g_ascii_strcasecmp (text, "on") == 0;
    return *value || g_ascii_strcasecmp (text, "off") == 0;
  case OPTION_CELL:
    if (!cell_parse (text, &cell) || !cell_is_inside (cell, GRID_MAX_SIDE, GRID_MAX_SIDE))
      return false;
    *value = cell_to_index (cell, CELL_STRIDE);
    return true;
  case OPTION_CHOICE:
    for (*value = 0; spec->choices ()[*value].id != NULL; (*value)++) {
      if (g_ascii_strcasecmp (spell_choice (&spec->choices ()[*value], spelling), text) == 0)
        return true;
    }
    break;
  }

  return false;
}

static bool
set_option (Options *options, const char *id, const char *value, Spelling spelling, GError **error)
{
  const Game *game = options->game;

  if (g_ascii_strcasecmp (id, "size") == 0) {
    return size_parse (value, &options->width, &options->height) ||
           fail (error, RECESS_ERROR_INVALID, _ ("“%s” is not a size, such as 9x9"), value);
  }

  for (int i = 0; i < game->n_options; i++) {
    const OptionSpec *spec = &game->options[i];
    int number = 0;

    if (g_ascii_strcasecmp (id, spec->id) != 0)
      continue;
    if (!read_value (spec, value, spelling, &number))
      return fail_for_value (spec, error);

    options->values[i] = number;
    return true;
  }

  /* Translators: the first %s is the name of a game. */
  return fail (error, RECESS_ERROR_INVALID, _ ("%s has no option “%s”"), _ (game->name), id);
}

bool
options_set (Options *options, const char *id, const char *value, GError **error)
{
  return set_option (options, id, value, SPELLING_TYPED, error);
}

static bool
value_is_in_range (const Options *options, int index)
{
  const OptionSpec *spec = &options->game->options[index];
  const int value = options->values[index];

  if (value < 0 || value == spec->fallback)
    return value == spec->fallback;

  switch (spec->kind) {
  case OPTION_INTEGER:
    return value >= spec->minimum && value <= spec->maximum;
  case OPTION_SWITCH:
    return value <= 1;
  case OPTION_CHOICE:
    return value < option_count_choices (spec);
  case OPTION_CELL:
    return cell_is_inside (options_get_cell (options, index), options->width, options->height);
  }

  return false;
}

bool
options_resolve (Options *options, GError **error)
{
  const Game *game = options->game;

  if (options->width < game->min_width || options->width > game->max_width ||
      options->height < game->min_height || options->height > game->max_height) {
    return fail (error, RECESS_ERROR_INVALID, _ ("The size must be from %d × %d to %d × %d"),
                 game->min_width, game->min_height, game->max_width, game->max_height);
  }

  for (int i = 0; i < game->n_options; i++) {
    if (!value_is_in_range (options, i))
      return fail_for_value (&game->options[i], error);
  }

  return game->resolve == NULL || game->resolve (options, error);
}

bool
options_parse (const Game *game, const char *text, Options *options, GError **error)
{
  /* What is past the last option stays in one piece, and is refused as a value. */
  g_auto (GStrv) words = g_strsplit_set (text, " \t", 8 * MAX_OPTIONS);

  *options = options_new (game);

  for (char **word = words; *word != NULL; word++) {
    char *value = strchr (*word, '=');

    if (**word == '\0')
      continue;
    if (value != NULL)
      *value++ = '\0';
    if (!set_option (options, *word, value != NULL ? value : "on", SPELLING_STORED, error))
      return false;
  }

  return options_resolve (options, error);
}

Options
options_from_literal (const Game *game, const char *text)
{
  g_autoptr (GError) error = NULL;
  Options options;

  if (!options_parse (game, text, &options, &error))
    g_error ("Bad %s options “%s”: %s", game->id, text, error->message);

  return options;
}

static char *
spell_options (const Options *options, OptionFlags left_out)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "size=%dx%d", options->width, options->height);

  for (int i = 0; i < options->game->n_options; i++) {
    const OptionSpec *spec = &options->game->options[i];
    const int value = options->values[i];

    if (value == spec->fallback || value == OPTION_UNSET || (spec->flags & left_out) != 0)
      continue;

    g_string_append_printf (text, " %s=", spec->id);

    switch (spec->kind) {
    case OPTION_INTEGER:
      g_string_append_printf (text, "%d", value);
      break;
    case OPTION_SWITCH:
      g_string_append (text, value ? "on" : "off");
      break;
    case OPTION_CHOICE:
      g_string_append (text, spell_choice (&spec->choices ()[value], SPELLING_STORED));
      break;
    case OPTION_CELL:
      g_string_append_printf (text, "%d,%d", value % CELL_STRIDE, value / CELL_STRIDE);
      break;
    }
  }

  return g_string_free (text, FALSE);
}

char *
options_to_string (const Options *options)
{
  return spell_options (options, 0);
}

char *
options_to_level_key (const Options *options)
{
  return spell_options (options, OPTION_NOT_IN_LEVEL);
}

bool
options_same_level (const Options *a, const Options *b)
{
  if (a->game != b->game || a->width != b->width || a->height != b->height)
    return false;

  for (int i = 0; i < a->game->n_options; i++) {
    if (a->values[i] != b->values[i] && (a->game->options[i].flags & OPTION_NOT_IN_LEVEL) == 0)
      return false;
  }

  return true;
}

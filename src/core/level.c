#include "core/level.h"

#include <glib/gi18n-lib.h>

Options
level_get_preset (const Game *game, int index)
{
  return options_from_literal (game, game->presets[index].options);
}

Options
level_get_default (const Game *game)
{
  return level_get_preset (game, game->default_preset);
}

Options
level_combine (int preset, const Options *choices)
{
  const Game *game = choices->game;
  const Options plain = level_get_preset (game, preset);
  Options combined = plain;

  for (int i = 0; i < game->n_options; i++) {
    const OptionSpec *spec = &game->options[i];

    if ((spec->flags & OPTION_IN_CHOOSER) != 0 && plain.values[i] == spec->fallback)
      combined.values[i] = choices->values[i];
  }

  return options_resolve (&combined, NULL) ? combined : plain;
}

int
level_find_preset (const Options *options)
{
  const Game *game = options->game;
  int found = -1;

  for (int i = 0; i < game->n_presets; i++) {
    const Options plain = level_get_preset (game, i);
    const Options combined = level_combine (i, options);

    if (options_same_level (options, &plain))
      return i;
    if (found < 0 && options_same_level (options, &combined))
      found = i;
  }

  return found;
}

static char *
name_preset_with_choices (int preset, const Options *options)
{
  const Game *game = options->game;
  const Options plain = level_get_preset (game, preset);
  GString *title = g_string_new (_ (game->presets[preset].label));

  for (int i = 0; i < game->n_options; i++) {
    const OptionSpec *spec = &game->options[i];
    const int value = options->values[i];

    if ((spec->flags & OPTION_IN_CHOOSER) != 0 && value != plain.values[i]) {
      g_string_append_printf (
        title, " · %s",
        _ (spec->kind == OPTION_CHOICE ? spec->choices ()[value].label : spec->label));
    }
  }

  return g_string_free (title, FALSE);
}

char *
level_get_title (const Options *options)
{
  const int stage = level_get_stage (options);
  int preset;

  if (stage > 0)
    return g_strdup_printf (_ ("Stage %d"), stage);

  preset = level_find_preset (options);
  return preset >= 0 ? name_preset_with_choices (preset, options)
                     : options->game->describe_level (options);
}

int
level_get_stage (const Options *options)
{
  const Campaign *campaign = options->game->campaign;

  return campaign != NULL ? MAX (options->values[campaign->option], 0) : 0;
}

int
campaign_count_stages (const Game *game)
{
  if (game->campaign == NULL)
    return 0;

  return option_count_choices (&game->options[game->campaign->option]) - 1;
}

const char *
campaign_get_stage_id (const Game *game, int stage)
{
  return game->options[game->campaign->option].choices ()[stage].id;
}

const char *
campaign_get_stage_name (const Game *game, int stage)
{
  const char *label = game->options[game->campaign->option].choices ()[stage].label;

  return label != NULL ? _ (label) : NULL;
}

Options
campaign_get_stage_options (const Game *game, int stage, const Options *like)
{
  const Campaign *campaign = game->campaign;
  g_autoptr (GError) error = NULL;
  Options options = options_new (game);

  options.values[campaign->option] = stage;
  if (like != NULL && campaign->switch_option != OPTION_UNSET)
    options.values[campaign->switch_option] = like->values[campaign->switch_option];

  if (!options_resolve (&options, &error))
    g_error ("Bad %s stage %d: %s", game->id, stage, error->message);

  return options;
}

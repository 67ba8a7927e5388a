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

/* The index of the preset that @options are a deal of, or -1. */
static int
find_preset (const Options *options)
{
  const Game *game = options->game;

  for (int i = 0; i < game->n_presets; i++) {
    const Options preset = level_get_preset (game, i);

    if (options_same_level (options, &preset))
      return i;
  }

  return -1;
}

char *
level_get_title (const Options *options)
{
  const int stage = level_get_stage (options);
  const int preset = find_preset (options);

  if (preset >= 0)
    return g_strdup (_ (options->game->presets[preset].label));
  if (stage > 0)
    return g_strdup_printf (_ ("Stage %d"), stage);

  return options->game->describe_level (options);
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

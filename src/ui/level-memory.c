#include "ui/level-memory.h"

#include "core/level.h"
#include "store/settings.h"

static const char *const keys[] = {
  [LEVEL_MEMORY_CHOICES] = "choices",
  [LEVEL_MEMORY_CUSTOM] = "custom-levels",
  [LEVEL_MEMORY_CAMPAIGN] = "campaign-levels",
};

Options
level_memory_recall (LevelMemory memory, RecessShelf *shelf)
{
  g_autoptr (GSettings) settings = recess_settings_new (NULL);
  g_autoptr (GVariant) stored = g_settings_get_value (settings, keys[memory]);
  const Game *game = recess_shelf_get_game (shelf);
  const bool wants_stage = memory == LEVEL_MEMORY_CAMPAIGN;
  const char *text = NULL;
  Options options;

  if (g_variant_lookup (stored, game->id, "&s", &text) &&
      options_parse (game, text, &options, NULL))
    return options;

  options = recess_shelf_recall_level (shelf);
  if ((level_get_stage (&options) > 0) == wants_stage)
    return options;

  return wants_stage ? campaign_get_stage_options (game, 1, NULL) : level_get_default (game);
}

void
level_memory_store (LevelMemory memory, const Options *options)
{
  g_autoptr (GSettings) settings = recess_settings_new (NULL);
  g_autoptr (GVariant) stored = g_settings_get_value (settings, keys[memory]);
  g_autofree char *text = options_to_level_key (options);
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT ((const GVariantType *) "a{ss}");
  const char *id;
  const char *other;
  GVariantIter iter;

  g_variant_builder_add (&builder, "{ss}", options->game->id, text);
  g_variant_iter_init (&iter, stored);
  while (g_variant_iter_next (&iter, "{&s&s}", &id, &other)) {
    if (!g_str_equal (id, options->game->id))
      g_variant_builder_add (&builder, "{ss}", id, other);
  }

  g_settings_set_value (settings, keys[memory], g_variant_builder_end (&builder));
}

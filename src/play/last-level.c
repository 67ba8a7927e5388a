#include "play/last-level.h"

#include "core/level.h"

#define LEVELS_KEY "levels"

Options
last_level_recall (GSettings *settings, const Game *game)
{
  g_autoptr (GVariant) levels = g_settings_get_value (settings, LEVELS_KEY);
  const char *key = NULL;
  Options level;

  if (g_variant_lookup (levels, game->id, "&s", &key) && options_parse (game, key, &level, NULL))
    return level;

  return level_get_default (game);
}

void
last_level_remember (GSettings *settings, const Options *level)
{
  g_autoptr (GVariant) old = g_settings_get_value (settings, LEVELS_KEY);
  g_autofree char *key = options_to_level_key (level);
  GVariantBuilder levels = G_VARIANT_BUILDER_INIT ((const GVariantType *) "a{ss}");
  const char *id, *other;
  GVariantIter iter;

  if (g_variant_lookup (old, level->game->id, "&s", &other) && g_str_equal (other, key))
    return;

  g_variant_builder_add (&levels, "{ss}", level->game->id, key);
  g_variant_iter_init (&iter, old);
  while (g_variant_iter_next (&iter, "{&s&s}", &id, &other)) {
    if (!g_str_equal (id, level->game->id))
      g_variant_builder_add (&levels, "{ss}", id, other);
  }

  g_settings_set_value (settings, LEVELS_KEY, g_variant_builder_end (&levels));
}

#include "store/levels.h"

#include <string.h>

struct Levels {
  const Game *const *games;
  GHashTable *known; /* text to Level, or to NULL */
};

Levels *
levels_new (const Game *const *games)
{
  Levels *levels = g_new (Levels, 1);

  levels->games = games;
  levels->known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  return levels;
}

void
levels_free (Levels *levels)
{
  g_hash_table_unref (levels->known);
  g_free (levels);
}

static Level *
parse_level (const Game *const *games, const char *text)
{
  gsize length = strcspn (text, " ");
  g_autofree char *id = g_strndup (text, length);
  const Game *game = game_find (games, id);
  Level level;

  if (game == NULL || text[length] == '\0' ||
      !options_parse (game, text + length + 1, &level.options, NULL))
    return NULL;

  level.ranking = game->ranking (&level.options);
  return g_memdup2 (&level, sizeof level);
}

const Level *
levels_find (Levels *levels, const char *text)
{
  gpointer level;

  if (!g_hash_table_lookup_extended (levels->known, text, NULL, &level)) {
    level = parse_level (levels->games, text);
    g_hash_table_insert (levels->known, g_strdup (text), level);
  }

  return level;
}

const Game *const *
levels_get_games (const Levels *levels)
{
  return levels->games;
}

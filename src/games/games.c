#include "games/games.h"

#include "games/fifteen/fifteen.h"
#include "games/link/link.h"
#include "games/mines/mines.h"
#include "games/snake/snake.h"

const Game *const *
games_list (void)
{
  static const Game *const games[] = {
    &mines_game, &fifteen_game, &snake_game, &link_game, NULL,
  };

  return games;
}

char *
games_join_ids (void)
{
  GString *ids = g_string_new (NULL);

  for (const Game *const *game = games_list (); *game != NULL; game++)
    g_string_append_printf (ids, "%s%s", ids->len > 0 ? ", " : "", (*game)->id);

  return g_string_free (ids, FALSE);
}

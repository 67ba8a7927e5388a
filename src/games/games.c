#include "games/games.h"

#include "games/fifteen/rules.h"
#include "games/link/link.h"

const Game *const *
games_list (void)
{
  static const Game *const games[] = {
    &fifteen_game,
    &link_game,
    NULL,
  };

  return games;
}

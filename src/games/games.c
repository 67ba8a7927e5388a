#include "games/games.h"

#include "games/fifteen/rules.h"

const Game *const *
games_list (void)
{
  static const Game *const games[] = {
    &fifteen_game,
    NULL,
  };

  return games;
}

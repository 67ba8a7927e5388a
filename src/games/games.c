#include "games/games.h"

const Game *const *
games_list (void)
{
  static const Game *const games[] = {
    NULL,
  };

  return games;
}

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

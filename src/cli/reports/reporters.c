#include "cli/reports/reporters.h"

#include "games/fifteen/fifteen.h"
#include "games/link/link.h"
#include "games/mines/mines.h"
#include "games/snake/snake.h"

const Reporter *
reporter_for (const Game *game)
{
  static const Reporter plain = { NULL };
  static const struct {
    const Game *game;
    const Reporter *reporter;
  } reporters[] = {
    { &mines_game, &mines_reporter },
    { &fifteen_game, &fifteen_reporter },
    { &snake_game, &snake_reporter },
    { &link_game, &link_reporter },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (reporters); i++) {
    if (reporters[i].game == game)
      return reporters[i].reporter;
  }

  return &plain;
}

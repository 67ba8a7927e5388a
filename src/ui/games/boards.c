#include "ui/games/boards.h"

#include "games/games.h"
#include "ui/games/fifteen/fifteen-board.h"
#include "ui/games/link/link-board.h"
#include "ui/games/mines/mines-board.h"
#include "ui/games/snake/snake-board.h"

typedef struct {
  const char *game_id;
  GType (*get_type) (void);
} BoardEntry;

static const BoardEntry boards[] = {
  { "mines", recess_mines_board_get_type },
  { "fifteen", recess_fifteen_board_get_type },
  { "snake", recess_snake_board_get_type },
  { "link", recess_link_board_get_type },
  { NULL, NULL },
};

/* An arena is shown by the widget of the game that it belongs to. */
static const Game *
find_listed_game (const Game *game)
{
  for (const Game *const *listed = games_list (); *listed != NULL; listed++)
    if ((*listed)->arena == game)
      return *listed;
  return game;
}

static GType
find_type (const Game *game)
{
  for (const BoardEntry *entry = boards; entry->game_id != NULL; entry++)
    if (g_str_equal (entry->game_id, find_listed_game (game)->id))
      return entry->get_type ();

  g_return_val_if_reached (G_TYPE_INVALID);
}

const RecessBoardClass *
recess_board_class_for_game (const Game *game)
{
  GType type = find_type (game);
  const RecessBoardClass *klass = g_type_class_peek (type);

  return klass != NULL ? klass : g_type_class_ref (type);
}

static RecessBoard *
create (RecessCourt *court, RecessAdvisor *advisor, bool is_picture)
{
  const Game *game = find_listed_game (recess_court_get_state (court)->options.game);

  return recess_board_create (find_type (game), game, court, advisor, is_picture);
}

RecessBoard *
recess_board_new (RecessCourt *court, RecessAdvisor *advisor)
{
  return create (court, advisor, false);
}

/* Takes @round. */
static RecessBoard *
create_picture (Round *round)
{
  g_autoptr (RecessClock) clock = recess_clock_new (NULL);
  g_autoptr (RecessCourt) court = recess_court_new (clock);

  recess_court_view (court, round);
  return create (court, NULL, true);
}

GtkWidget *
recess_board_new_for_round (const Round *round)
{
  return GTK_WIDGET (create_picture (round_copy (round)));
}

GtkWidget *
recess_board_new_for_scene (const Game *game, const RecessScene *scene)
{
  RecessBoard *board = create_picture (scene_create_round (scene, game));
  g_autoptr (Hint) hint = scene_create_hint (scene);

  recess_advisor_show_hint (recess_board_get_advisor (board), hint);
  return GTK_WIDGET (board);
}

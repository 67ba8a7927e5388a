#include "ui/games/boards.h"

#include "ui/board/board-private.h"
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

static GType
find_type (const Game *game)
{
  for (const BoardEntry *entry = boards; entry->game_id != NULL; entry++)
    if (g_str_equal (entry->game_id, game->id))
      return entry->get_type ();

  g_return_val_if_reached (G_TYPE_INVALID);
}

const RecessBoardClass *
recess_board_class_for_game (const Game *game)
{
  GType type = find_type (game);
  RecessBoardClass *klass = g_type_class_ref (type);

  if (klass->shortcuts == NULL) {
    GArray *list = g_array_new (TRUE, TRUE, sizeof (RecessShortcut));

    for (const RecessControl *c = klass->controls; c->name != NULL; c++)
      g_array_append_vals (
        list, &(RecessShortcut){ g_strchomp (g_strdup (c->keys)), c->title, c->action }, 1);
    klass->shortcuts = (RecessShortcut *) g_array_free (list, FALSE);
  }
  return klass;
}

RecessBoard *
recess_board_new (RecessController *controller)
{
  const Game *game = recess_controller_get_state (controller)->options.game;
  RecessBoard *board = g_object_new (G_TYPE_FROM_CLASS (recess_board_class_for_game (game)),
                                     "controller", controller, NULL);

  board_play_start (board);
  return board;
}

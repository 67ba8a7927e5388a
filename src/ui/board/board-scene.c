/* Pictures for the home page and How to Play: real boards, on a controller that only views. */
#include "ui/board/board-private.h"

#include "formats/board-reader.h"
#include "ui/games/boards.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MILLISECONDS_PER_MOVE 100

static GStrv
split_words (const char *text)
{
  return g_strsplit (text != NULL ? text : "", " ", -1);
}

static Round *
create_round (const Game *game, const RecessScene *scene)
{
  Round *round = round_new (game_state_from_literal (game, scene->board), ORIGIN_FILE);
  g_auto (GStrv) words = split_words (scene->moves);

  for (int i = 0; words[i] != NULL; i++) {
    Move move;

    if (!move_parse (words[i], &move) ||
        !round_prepare_and_play (round, &move, i * MILLISECONDS_PER_MOVE, NULL, NULL))
      g_critical ("A scene of %s cannot play “%s”", game->id, words[i]);
  }
  return round;
}

/* Unlike a move's cell, a mark's may lie outside the board. */
static bool
add_mark (Hint *hint, const char *word)
{
  static const char letters[] = "tedgr"; /* in the order of MarkRole */
  const char *letter = *word != '\0' ? strchr (letters, *word) : NULL;
  char *end;
  Cell cell;

  if (letter == NULL)
    return false;

  cell.x = (int) g_ascii_strtoll (word + 1, &end, 10);
  if (*end != ',')
    return false;

  cell.y = (int) g_ascii_strtoll (end + 1, &end, 10);
  hint_add_mark (hint, cell, (MarkRole) (letter - letters));
  return *end == '\0';
}

static void
show_marks (RecessController *controller, const char *marks)
{
  g_autoptr (Hint) hint = hint_new (0);
  g_auto (GStrv) words = split_words (marks);

  for (int i = 0; words[i] != NULL; i++)
    if (!add_mark (hint, words[i]))
      g_critical ("A scene has the unknown mark “%s”", words[i]);
  recess_controller_show_hint (controller, hint);
}

GtkWidget *
recess_board_new_for_scene (const Game *game, const RecessScene *scene)
{
  g_autoptr (RecessController) controller =
    recess_controller_new_viewer (create_round (game, scene));

  if (scene->marks != NULL)
    show_marks (controller, scene->marks);

  RecessBoard *board =
    g_object_new (G_TYPE_FROM_CLASS (recess_board_class_for_game (game)), "controller", controller,
                  "is-scene", TRUE, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, "can-focus", FALSE,
                  "can-target", FALSE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (board), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (game->name), -1);
  board_play_start (board);
  return GTK_WIDGET (board);
}

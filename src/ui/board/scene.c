#include "ui/board/scene.h"

#include "formats/board-reader.h"

#include <string.h>

#define MILLISECONDS_PER_MOVE 100

static GStrv
split_words (const char *text)
{
  return g_strsplit (text != NULL ? text : "", " ", -1);
}

Round *
scene_create_round (const RecessScene *scene, const Game *game)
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
  static const char letters[] = "tedgros"; /* in the order of MarkRole */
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

Hint *
scene_create_hint (const RecessScene *scene)
{
  Hint *hint = scene->marks != NULL ? hint_new (0) : NULL;
  g_auto (GStrv) words = split_words (scene->marks);

  for (int i = 0; words[i] != NULL; i++)
    if (!add_mark (hint, words[i]))
      g_critical ("A scene has the unknown mark “%s”", words[i]);
  return hint;
}

/* Each line is a key of eight characters, a colon, the value's length, a colon and the value. */
#include "formats/tatham-save.h"

#include "core/error.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MAX_LINES_ABOVE 20
#define MAX_MOVES 100000

typedef struct {
  char *game;
  char *params;
  char *description;
  int description_line;
  guint64 position; /* how many states stand, the start included */
  GPtrArray *moves;
} Save;

static void
save_clear (Save *save)
{
  g_free (save->game);
  g_free (save->params);
  g_free (save->description);
  g_ptr_array_unref (save->moves);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Save, save_clear)

static bool
find_start (Lines *lines)
{
  for (const char *line; lines->number < MAX_LINES_ABOVE && (line = lines_next (lines)) != NULL;) {
    if (g_ascii_strncasecmp (line + strspn (line, " \t"), "SAVEFILE:", strlen ("SAVEFILE:")) == 0)
      return true;
  }
  return false;
}

static bool
read_line (Save *save, char *line, int number)
{
  g_auto (GStrv) parts = g_strsplit (g_strstrip (line), ":", 3);
  g_autofree char *key = NULL;
  guint64 length;

  if (g_strv_length (parts) < 3)
    return *line == '\0' || save->description != NULL;
  key = g_strchomp (g_ascii_strup (parts[0], -1));
  if (!g_ascii_string_to_unsigned (parts[1], 10, 0, G_MAXINT, &length, NULL) ||
      length != strlen (parts[2]))
    return false;

  if (g_str_equal (key, "GAME") && save->game == NULL) {
    save->game = g_strdup (parts[2]);
  } else if (g_str_equal (key, "PARAMS") || g_str_equal (key, "CPARAMS")) {
    /* The second is of the game in play, and the first of the next one. */
    g_free (save->params);
    save->params = g_strdup (parts[2]);
  } else if (g_str_equal (key, "DESC") && save->description == NULL) {
    save->description = g_strdup (parts[2]);
    save->description_line = number;
  } else if (g_str_equal (key, "STATEPOS")) {
    save->position = g_ascii_strtoull (parts[2], NULL, 10);
  } else if (g_str_equal (key, "MOVE") || g_str_equal (key, "SOLVE") ||
             g_str_equal (key, "RESTART")) {
    g_ptr_array_add (save->moves, g_ascii_strup (*key == 'M' ? parts[2] : "", -1));
  } else if (g_str_equal (key, "SAVEFILE")) {
    return false;
  }
  return save->moves->len <= MAX_MOVES;
}

bool
tatham_save_read (const TathamPuzzle *puzzle, const Document *document, GPtrArray *rounds,
                  GError **error)
{
  g_auto (Lines) lines = lines_new (document->text);
  g_auto (Save) save = { .moves = g_ptr_array_new_with_free_func (g_free) };
  g_autoptr (GError) fault = NULL;
  g_autofree char *id = NULL;

  if (!find_start (&lines))
    return fail_no_board (error, document->name);

  for (char *line; (line = lines_next (&lines)) != NULL;) {
    if (!read_line (&save, line, lines.number))
      return fail_at (error, document->name, lines.number, _ ("this line cannot be read"));
  }
  if (save.game == NULL || save.params == NULL || save.description == NULL ||
      save.position > save.moves->len + 1)
    return fail_at (error, document->name, 0, _ ("the file ends before the game does"));
  if (g_ascii_strcasecmp (save.game, puzzle->name) != 0)
    return fail_no_board (error, document->name);

  id = g_strconcat (save.params, ":", save.description, NULL);
  if (!puzzle->read_id (id, rounds, &fault))
    return fail_at (error, document->name, save.description_line, "%s",
                    fault->code != RECESS_ERROR_UNRECOGNIZED ? fault->message
                                                             : _ ("this line cannot be read"));

  for (guint i = 0; i < save.moves->len && i + 1 < save.position; i++) {
    round_set_extra (rounds->pdata[rounds->len - 1], EXTRA_UNTIMED, "yes");
    if (!puzzle->play (rounds->pdata[rounds->len - 1], save.moves->pdata[i]))
      break;
  }
  return true;
}

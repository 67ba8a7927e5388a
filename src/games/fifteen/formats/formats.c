#include "games/fifteen/formats/formats.h"

#include "core/coach.h"
#include "core/error.h"
#include "formats/tatham-save.h"
#include "games/fifteen/rules.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define SOLUTION_LABEL "solution"

/* A solution is for the position above it. */
static bool
read_line (const char *line, GPtrArray *rounds, GError **error)
{
  const char *colon = strchr (line, ':');
  const char *moves = colon != NULL ? colon + 1 : line;
  const bool is_labelled =
    colon != NULL && g_ascii_strncasecmp (line + strspn (line, " \t\""), SOLUTION_LABEL,
                                          strlen (SOLUTION_LABEL)) == 0;

  if (rounds->len > 0 && (is_labelled || fifteen_is_solution (moves)))
    return fifteen_play_solution (rounds->pdata[rounds->len - 1], moves, error);
  return fifteen_read_position (line, rounds, error);
}

static GBytes *
write_solve (const Round *round, GError **error)
{
  char *text = fifteen_write_solve (round);

  return g_bytes_new_take (text, strlen (text));
}

/* "M2,1" moves the gap there. A save has no times, so the moves get the computer's pace. */
static bool
play_tatham_move (Round *round, const char *text)
{
  Move move = move_at (FIFTEEN_MOVE_RUN, CELL_NONE);

  return *text == 'M' && cell_parse (text + 1, &move.cells[0]) &&
         round_play (round, &move,
                     (gint64) round_get_length (round) * fifteen_game.coach->autoplay_interval,
                     NULL);
}

static bool
read_tatham_save (const Document *document, GPtrArray *rounds, GError **error)
{
  static const TathamPuzzle puzzle = { "Fifteen", fifteen_read_position, play_tatham_move };

  return tatham_save_read (&puzzle, document, rounds, error);
}

const Format fifteen_formats[] = {
  { "sav", .read = read_tatham_save },
  { "solve", .read_line = read_line, .resembles_rows = true,
    .label = N_ ("_Copy Scramble and Solution"), .write = write_solve },
  { NULL },
};

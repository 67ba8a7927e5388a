#include "games/fifteen/formats/formats.h"

#include "core/coach.h"
#include "core/error.h"
#include "formats/board-row.h"
#include "formats/tatham-save.h"
#include "games/fifteen/rules.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define SOLUTION_LABEL "solution"

/* The line without a last remark such as “(2 moves)” or “# 2 moves”, whose number is no tile. */
static char *
cut_remark (const char *line)
{
  const char *bracket = g_strrstr (line, " (");
  const char *remark = bracket != NULL ? bracket : g_strrstr (line, " #");

  if (remark == NULL || strpbrk (remark, G_CSET_a_2_z G_CSET_A_2_Z) == NULL ||
      line_count_digit_groups (remark) != 1)
    return g_strdup (line);
  return g_strndup (line, remark - line);
}

static bool
read_solution (const char *line, Round *round, GError **error)
{
  g_autofree char *text = cut_remark (line + strspn (line, " \t\""));
  const bool has_label = g_ascii_strncasecmp (text, SOLUTION_LABEL, strlen (SOLUTION_LABEL)) == 0;
  const char *colon = strchr (text, ':');
  const char *moves = colon != NULL ? colon + 1 : text + (has_label ? strlen (SOLUTION_LABEL) : 0);

  if ((has_label && colon != NULL) || fifteen_resembles_solution (moves))
    return fifteen_play_solution (round, moves, error);
  return fail_no_board (error, NULL);
}

/* Where the label of a solution is, if numbers come before it; or else the line's end. */
static gsize
measure_position (const char *line)
{
  g_autofree char *lower = g_ascii_strdown (line, -1);
  const char *label = strstr (lower, SOLUTION_LABEL ":");

  return label != NULL && lower + strcspn (lower, G_CSET_DIGITS) < label ? (gsize) (label - lower)
                                                                         : strlen (line);
}

/* A solution is for the position before it, on the same line or above. */
static bool
read_line (const char *line, GPtrArray *rounds, GError **error)
{
  g_autofree char *text = cut_remark (line);
  g_autofree char *position = g_strndup (text, measure_position (text));
  const char *rest = text + strlen (position);

  if (rounds->len > 0 && read_solution (line, rounds->pdata[rounds->len - 1], error))
    return true;
  if (error_is_fault (error))
    return false;

  return fifteen_read_position (position, rounds, error) &&
         (*rest == '\0' || read_solution (rest, rounds->pdata[rounds->len - 1], error));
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
  { "solve", .read_line = read_line, .read_sequel = read_solution, .resembles_rows = true,
    .label = N_ ("_Copy Scramble and Solution"), .write = write_solve },
  { NULL },
};

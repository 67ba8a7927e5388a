#include "core/coach.h"
#include "core/error.h"
#include "games/fifteen/formats/formats.h"
#include "games/fifteen/rules.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define PADDING " \t,;\""
#define MOVE_CHARACTERS "UDLR" G_CSET_DIGITS

/* With fewer, a word such as “UK” would be taken for a mistyped solution. */
#define MIN_MOVES_BESIDE_SLIP 3

/* Takes one letter and its count. */
static bool
take_run (const char **at, Direction *direction, int *count)
{
  char *end = NULL;

  if (!direction_from_letter (g_ascii_toupper (**at), direction))
    return false;

  *count = 1;
  if (g_ascii_isdigit (*++*at)) {
    *count = (int) MIN (g_ascii_strtoull (*at, &end, 10), FIFTEEN_MAX_SIDE);
    *at = end;
  }
  *at += strspn (*at, PADDING);
  return *count > 0;
}

bool
fifteen_is_solution (const char *text)
{
  Direction direction;
  int count;

  text += strspn (text, PADDING);
  do {
    if (!take_run (&text, &direction, &count))
      return false;
  } while (*text != '\0');
  return true;
}

bool
fifteen_resembles_solution (const char *text)
{
  const char *slip;
  int n_moves = 0;

  text += strspn (text, PADDING);
  slip = text + strspn (text, MOVE_CHARACTERS);
  for (const char *at = text; *at != '\0'; at++)
    n_moves += strchr ("UDLR", *at) != NULL;

  return fifteen_is_solution (text) ||
         (n_moves >= MIN_MOVES_BESIDE_SLIP && *slip != '\0' &&
          slip[1 + strspn (slip + 1, MOVE_CHARACTERS PADDING)] == '\0');
}

/* A solution has no times, so its moves get the computer's pace. */
bool
fifteen_play_solution (Round *round, const char *text, GError **error)
{
  round_set_extra (round, EXTRA_UNTIMED, "yes");

  for (text += strspn (text, PADDING); *text != '\0';) {
    const FifteenPosition *position = fifteen_get_position (round_get_state (round));
    const char *start = text;
    Cell cell = position->gap;
    Direction direction;
    int count;
    Move move;

    if (!take_run (&text, &direction, &count)) {
      g_autofree char *excerpt = text_excerpt (start);

      return fail (error, RECESS_ERROR_INVALID, _ ("“%s” is not a solution, such as R2D3U"),
                   excerpt);
    }

    while (count-- > 0)
      cell = cell_step (cell, direction_opposite (direction));
    move = fifteen_move_for_cell (position, cell);
    if (!round_play (round, &move,
                     (gint64) round_get_length (round) * fifteen_game.coach->autoplay_interval,
                     NULL))
      return fail (error, RECESS_ERROR_ILLEGAL_MOVE, _ ("The rules do not allow this move"));
  }
  return true;
}

static void
append_run (GString *text, char letter, int count)
{
  if (count > 0)
    g_string_append_c (text, letter);
  if (count > 1)
    g_string_append_printf (text, "%d", count);
}

static char
find_letter (const Event *slide)
{
  Direction direction = DIRECTION_UP;

  while (!cell_equal (cell_step (slide->from, direction), slide->to))
    direction++;
  return direction_to_letter (direction);
}

static void
append_scramble (GString *text, const FifteenPosition *position)
{
  g_string_append (text, "Scramble:");
  for (int i = 0; i < fifteen_count_cells (position); i++)
    g_string_append_printf (text, "%c%d", i > 0 && i % position->width == 0 ? '/' : ' ',
                            position->tiles[i]);
  g_string_append (text, "\nSolution: ");
}

char *
fifteen_write_solve (const Round *round)
{
  g_autoptr (GameState) state = game_state_copy (round_get_start (round));
  g_autoptr (GArray) events = events_new ();
  GString *text = g_string_new (NULL);
  char letter = '\0';
  int count = 0;

  append_scramble (text, fifteen_get_position (state));
  for (int i = 0; i < round_get_cursor (round); i++) {
    const Step step = round_get_step (round, i);

    game_state_apply (state, &step.move, step.time, g_array_set_size (events, 0));
    for (guint k = 0; k < events->len; k++) {
      const Event *event = &g_array_index (events, Event, k);
      const bool is_slide = event->kind == FIFTEEN_EVENT_SLID;

      if (!is_slide || find_letter (event) != letter) {
        append_run (text, letter, count);
        count = 0;
      }
      if (is_slide) {
        letter = find_letter (event);
        count++;
      } else if (event->kind == FIFTEEN_EVENT_NEXT_BOARD) {
        append_scramble (g_string_append_c (text, '\n'), fifteen_get_position (state));
      }
    }
  }
  append_run (text, letter, count);
  return g_string_free (g_string_append_c (text, '\n'), FALSE);
}

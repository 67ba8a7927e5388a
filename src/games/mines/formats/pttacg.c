/* The links of PTTACG and LlamaSweeper: "?b=53&m=g09" is a size, and the mines five at a time. */
#include "core/error.h"
#include "games/mines/formats/formats.h"
#include "games/mines/text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define BITS_A_DIGIT 5
#define MAX_SIDE_DIGITS 3

static const char digits[] = "0123456789abcdefghijklmnopqrstuv";

static char *
find_parameter (const char *link, char name)
{
  for (const char *at = link; (at = strchr (at, '=')) != NULL; at++) {
    if (at > link && at[-1] == name && (at - 1 == link || strchr ("&; ", at[-2]) != NULL))
      return g_strndup (at + 1, strcspn (at + 1, "&#\"', ;\t)>.!"));
  }
  return NULL;
}

/* One digit is a standard level. More are the width and the height, equally long. */
static bool
read_size (const char *text, int *width, int *height)
{
  static const int levels[][2] = { { 9, 9 }, { 16, 16 }, { 30, 16 } };
  const gsize length = strlen (text);
  g_autofree char *size = NULL;

  if (length == 1 && *text >= '1' && *text <= '3') {
    *width = levels[*text - '1'][0];
    *height = levels[*text - '1'][1];
    return true;
  }
  size = g_strdup_printf ("%.*sx%s", (int) length / 2, text, text + length / 2);
  return length % 2 == 0 && length / 2 <= MAX_SIDE_DIGITS && size_parse (size, width, height);
}

static bool *
read_layout (const char *text, int n_squares)
{
  const int length = (n_squares + BITS_A_DIGIT - 1) / BITS_A_DIGIT;
  g_autofree bool *layout = NULL;

  if (strlen (text) != (gsize) length || text[strspn (text, digits)] != '\0')
    return NULL;

  layout = g_new0 (bool, (gsize) length *BITS_A_DIGIT);
  for (int i = 0; i < length * BITS_A_DIGIT; i++) {
    layout[i] = ((strchr (digits, text[i / BITS_A_DIGIT]) - digits) & 16 >> i % BITS_A_DIGIT) != 0;
    if (layout[i] && i >= n_squares)
      return NULL;
  }
  return g_steal_pointer (&layout);
}

/* Adds nothing where there is no link. */
static bool
read_link (const char *link, GPtrArray *rounds, GError **error)
{
  g_autofree char *size = find_parameter (link, 'b');
  g_autofree char *mines = find_parameter (link, 'm');
  g_autofree bool *layout = NULL;
  MinesState *state;
  int width = 0;
  int height = 0;

  if (size == NULL || mines == NULL)
    return true;

  if (read_size (size, &width, &height)) {
    if (!mines_check_size (width, height, error))
      return false;
    layout = read_layout (mines, width * height);
  }
  if (layout == NULL)
    return fail (error, RECESS_ERROR_INVALID,
                 _ ("this game ID does not fit its size; part of it may be missing or changed"));

  state = mines_state_from_layout (width, height, layout, CELL_NONE, error);
  if (state != NULL)
    g_ptr_array_add (rounds, round_new (&state->base, ORIGIN_FILE));
  return state != NULL;
}

/* Each link of a line has a question mark of its own. */
bool
mines_read_pttacg_line (const char *line, GPtrArray *rounds, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (line, -1);
  g_auto (GStrv) links = g_strsplit (lower, "?", -1);
  const guint n_before = rounds->len;

  for (char **link = links; *link != NULL; link++) {
    if (!read_link (*link, rounds, error))
      return false;
  }
  return rounds->len > n_before || fail_no_board (error, NULL);
}

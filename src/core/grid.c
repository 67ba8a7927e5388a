#include "core/grid.h"

#include <glib.h>
#include <string.h>

bool
direction_from_letter (char letter, Direction *direction)
{
  for (Direction candidate = 0; candidate < N_DIRECTIONS; candidate++) {
    if (direction_to_letter (candidate) == letter) {
      *direction = candidate;
      return true;
    }
  }

  return false;
}

/* Stops growing far past any board, so that the caller can name the range that was missed. */
static const char *
read_number (const char *text, int *number)
{
  if (!g_ascii_isdigit (*text))
    return NULL;

  for (*number = 0; g_ascii_isdigit (*text); text++)
    *number = MIN (*number * 10 + g_ascii_digit_value (*text), 99999999);

  return text;
}

static const char *
skip_separator (const char *text, const char *const *separators)
{
  for (; *separators != NULL; separators++) {
    if (g_str_has_prefix (text, *separators))
      return text + strlen (*separators);
  }

  return NULL;
}

static bool
read_pair (const char *text, const char *const *separators, int *first, int *second)
{
  text = read_number (text, first);
  if (text != NULL)
    text = skip_separator (text, separators);
  if (text != NULL)
    text = read_number (text, second);

  return text != NULL && *text == '\0';
}

bool
cell_parse (const char *text, Cell *cell)
{
  static const char *const separators[] = { ",", NULL };

  return read_pair (text, separators, &cell->x, &cell->y);
}

bool
size_parse (const char *text, int *width, int *height)
{
  static const char *const separators[] = { "x", "X", "×", NULL };

  return read_pair (text, separators, width, height);
}

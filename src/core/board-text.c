#include "core/board-text.h"

#include "core/error.h"
#include "core/game.h"

#include <string.h>

BoardText *
board_text_new (const Game *game, int width, int height)
{
  BoardText *text = g_new0 (BoardText, 1);

  text->game = game;
  text->width = width;
  text->height = height;
  text->cells = g_new0 (int, (gsize) width *(gsize) height);
  text->attributes = g_ptr_array_new_with_free_func (g_free);
  text->source = g_strdup (game->id);
  text->row_lines = g_new0 (int, height);
  return text;
}

void
board_text_free (BoardText *text)
{
  if (text == NULL)
    return;
  g_free (text->cells);
  g_ptr_array_unref (text->attributes);
  g_free (text->source);
  g_free (text->row_lines);
  g_free (text);
}

void
board_text_set_source (BoardText *text, const char *source)
{
  g_free (text->source);
  text->source = g_strdup (source);
}

static char **
find_attribute (const BoardText *text, const char *key)
{
  gsize length = strlen (key);

  for (guint i = 0; i < text->attributes->len; i++) {
    char **attribute = (char **) &text->attributes->pdata[i];

    if (strncmp (*attribute, key, length) == 0 && (*attribute)[length] == '=')
      return attribute;
  }
  return NULL;
}

const char *
board_text_get (const BoardText *text, const char *key)
{
  char **attribute = find_attribute (text, key);

  return attribute != NULL ? *attribute + strlen (key) + 1 : NULL;
}

void
board_text_set (BoardText *text, const char *key, const char *format, ...)
{
  char **old = find_attribute (text, key);
  g_autofree char *value = NULL;
  char *attribute;
  va_list arguments;

  va_start (arguments, format);
  value = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  attribute = g_strconcat (key, "=", value, NULL);
  if (old == NULL) {
    g_ptr_array_add (text->attributes, attribute);
  } else {
    g_free (*old);
    *old = attribute;
  }
}

static void
append_row (GString *out, const BoardText *text, int y, int digits)
{
  for (int x = 0; x < text->width; x++) {
    int cell = text->cells[y * text->width + x];

    if (text->game->alphabet != NULL)
      g_string_append_c (out, (char) cell);
    else
      g_string_append_printf (out, "%s%*d", x > 0 ? " " : "", digits, cell);
  }
}

char *
board_text_format_row (const BoardText *text, int y)
{
  GString *out = g_string_new (NULL);

  append_row (out, text, y, 1);
  return g_string_free (out, FALSE);
}

static int
count_digits_of_largest (const BoardText *text)
{
  int largest = 0;
  int digits = 1;

  for (int i = 0; i < text->width * text->height; i++)
    largest = MAX (largest, text->cells[i]);
  for (; largest >= 10; largest /= 10)
    digits++;
  return digits;
}

char *
board_text_format (const BoardText *text)
{
  GString *out = g_string_new (NULL);
  int digits = count_digits_of_largest (text);

  g_string_append_printf (out, "%s %dx%d", text->game->id, text->width, text->height);
  for (guint i = 0; i < text->attributes->len; i++)
    g_string_append_printf (out, " %s", (const char *) text->attributes->pdata[i]);
  g_string_append_c (out, '\n');

  for (int y = 0; y < text->height; y++) {
    append_row (out, text, y, digits);
    g_string_append_c (out, '\n');
  }
  return g_string_free (out, FALSE);
}

bool
board_text_fail (const BoardText *text, int row, GError **error, const char *format, ...)
{
  int line = row >= 0 && row < text->height ? text->row_lines[row] : text->header_line;
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  return fail_at (error, text->source, line, "%s", message);
}

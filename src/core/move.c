#include "core/move.h"

bool
move_is_aside (const Move *move)
{
  return !g_ascii_isalpha (move->kind);
}

bool
move_equal (const Move *a, const Move *b)
{
  if (a->kind != b->kind || a->n_cells != b->n_cells)
    return false;

  for (int i = 0; i < a->n_cells; i++) {
    if (!cell_equal (a->cells[i], b->cells[i]))
      return false;
  }

  return g_strcmp0 (a->data, b->data) == 0;
}

void
move_spell (const Move *move, GString *text)
{
  g_string_append_c (text, move->kind);

  for (int i = 0; i < move->n_cells; i++)
    g_string_append_printf (text, "%s%d,%d", i > 0 ? "-" : "", move->cells[i].x, move->cells[i].y);

  if (move->data != NULL) {
    g_string_append_c (text, ':');
    g_string_append (text, move->data);
  }
}

static bool
read_coordinate (const char **text, int *value)
{
  const char *start = *text;

  for (*value = 0; g_ascii_isdigit (**text) && *value < GRID_MAX_SIDE; (*text)++)
    *value = *value * 10 + g_ascii_digit_value (**text);

  return *text > start && *value < GRID_MAX_SIDE;
}

static bool
read_cell (const char **text, Move *move)
{
  Cell *cell = &move->cells[move->n_cells++];

  return read_coordinate (text, &cell->x) && *(*text)++ == ',' && read_coordinate (text, &cell->y);
}

static bool
is_move_character (char character)
{
  return g_ascii_isgraph (character) && character != '*';
}

bool
move_parse (const char *text, Move *move)
{
  if (!is_move_character (*text) || g_ascii_isdigit (*text))
    return false;

  *move = move_plain (*text++);

  if (g_ascii_isdigit (*text) && !read_cell (&text, move))
    return false;

  if (move->n_cells == 1 && *text == '-') {
    text++;
    if (!read_cell (&text, move))
      return false;
  }

  if (*text == ':') {
    move->data = ++text;
    while (is_move_character (*text))
      text++;
  }

  return *text == '\0';
}

GArray *
events_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (Event));
}

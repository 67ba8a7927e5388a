#include "games/fifteen/helpers.h"
#include "formats/board-reader.h"

#include "games/fifteen/formats/formats.h"
#include "games/fifteen/patterns.h"
#include "games/fifteen/text.h"

GameState *
state_from_rows (const char *rows)
{
  g_autofree char *text = g_strdelimit (g_strdup (rows), "/", '\n');

  return game_state_from_literal (&fifteen_game, text);
}

void
assert_rows (const GameState *state, const char *rows)
{
  const FifteenPosition *position = fifteen_get_position (state);
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < fifteen_count_cells (position); i++) {
    if (i > 0)
      g_string_append_c (text, i % position->width == 0 ? '/' : ' ');
    g_string_append_printf (text, "%d", position->tiles[i]);
  }
  g_assert_cmpstr (text->str, ==, rows);
}

GameState *
deal_seed (int width, int height, guint64 seed)
{
  Options options = options_new (&fifteen_game);

  options.width = width;
  options.height = height;
  options.seed = seed;
  return fifteen_deal (&options);
}

const Work *
work_with_tables (void)
{
  static Work work;

  if (work.tables == NULL) {
    g_autofree char *path =
      g_build_filename (g_getenv ("RECESS_DATA_DIR"), FIFTEEN_TABLES_NAME, NULL);
    g_autoptr (GError) error = NULL;
    g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, &error);

    g_assert_no_error (error);
    work.tables = g_mapped_file_get_bytes (file);
  }
  return &work;
}

void
assert_solves (const GameState *start, const GByteArray *path)
{
  g_autoptr (GameState) state = game_state_copy (start);

  g_assert_nonnull (path);
  for (guint i = 0; i < path->len; i++) {
    Move move = fifteen_move_toward (path->data[i]);

    g_assert_true (game_state_apply (state, &move, 0, NULL));
  }
  g_assert_cmpint (state->status, ==, STATUS_WON);
}

static void
clear_known_position (gpointer known)
{
  game_state_free (((KnownPosition *) known)->state);
}

GArray *
read_known_positions (const char *name)
{
  g_autofree char *relative = g_build_filename ("fifteen", name, NULL);
  g_autofree char *path = reference_path (relative);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;
  GArray *positions;

  if (path == NULL)
    return NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  positions = g_array_new (FALSE, FALSE, sizeof (KnownPosition));
  g_array_set_clear_func (positions, clear_known_position);
  lines = g_strsplit (text, "\n", -1);
  for (char **line = lines; *line != NULL; line++) {
    g_auto (GStrv) fields = g_strsplit (*line, "\t", -1);
    g_autoptr (GPtrArray) rounds = rounds_new ();
    KnownPosition known;

    if (!g_ascii_isdigit (**line))
      continue;
    g_assert_true (fifteen_read_position (fields[1], rounds, NULL));
    known.state = game_state_copy (round_get_start (rounds->pdata[0]));
    known.optimal = (int) g_ascii_strtoll (fields[2], NULL, 10);
    g_array_append_val (positions, known);
  }
  return positions;
}

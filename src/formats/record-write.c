#include "formats/record-format.h"

const char *const record_origins[] = { "dealt", "daily", "code", "file", "restart", "fork", NULL };

static void
write_fields (const Round *round, bool has_rival, GString *text)
{
  const Options *options = &round_get_start (round)->options;
  g_autofree char *spelled = options_to_string (options);
  g_autoptr (GList) extras = round_list_extras (round);

  g_string_append_printf (text, "game: %s\n", options->game->id);
  g_string_append_printf (text, "options: %s\n", spelled);
  g_string_append_printf (text, "seed: %" G_GUINT64_FORMAT "\n", options->seed);
  g_string_append_printf (text, "generator: %d\n", options->generator);
  g_string_append_printf (text, "origin: %s\n", record_origins[round_get_origin (round)]);
  g_string_append_printf (text, "assisted: %s\n", round_is_assisted (round) ? "yes" : "no");
  g_string_append_printf (text, "clock: %" G_GINT64_FORMAT "\n", round_get_clock (round));
  g_string_append_printf (text, "cursor: %d\n", round_get_cursor (round));
  if (has_rival)
    g_string_append (text, RECORD_RIVAL ": follows\n");

  for (const GList *extra = extras; extra != NULL; extra = extra->next) {
    const char *key = extra->data;

    g_string_append_printf (text, RECORD_EXTRA_PREFIX "%s: %s\n", key,
                            round_get_extra (round, key));
  }
}

/* How many steps from @first on repeat its move, each @delay after the one before. */
static int
measure_run (const Round *round, int first, gint64 delay)
{
  const Step step = round_get_step (round, first);
  int count = 1;

  for (; first + count < round_get_length (round); count++) {
    const Step next = round_get_step (round, first + count);

    if (next.time != step.time + count * delay || !move_equal (&next.move, &step.move))
      break;
  }

  return count;
}

static void
write_moves (const Round *round, GString *text)
{
  gint64 time = 0;

  for (int i = 0; i < round_get_length (round);) {
    const Step step = round_get_step (round, i);
    const gint64 delay = step.time - time;
    const int count = measure_run (round, i, delay);

    g_string_append_printf (text, "%" G_GINT64_FORMAT " ", delay);
    move_spell (&step.move, text);
    if (count > 1)
      g_string_append_printf (text, "*%d", count);
    g_string_append_c (text, '\n');

    time += count * delay;
    i += count;
  }
}

static void
write_round (const Round *round, bool has_rival, GString *text)
{
  g_autoptr (BoardText) board = round_get_game (round)->write_board (round_get_start (round));
  g_autofree char *rows = board_text_format (board);

  g_string_append (text, RECORD_MAGIC " " G_STRINGIFY (RECORD_VERSION) "\n");
  write_fields (round, has_rival, text);
  g_string_append_printf (text, RECORD_BOARD "\n%s" RECORD_MOVES "\n", rows);
  write_moves (round, text);
  g_string_append (text, RECORD_END "\n");
}

char *
record_write (const Round *round)
{
  const Round *rival = round_get_rival (round);
  GString *text = g_string_new (NULL);

  write_round (round, rival != NULL, text);
  if (rival != NULL)
    write_round (rival, false, text);
  return g_string_free (text, FALSE);
}

#include "store/player.h"

#include <string.h>

#define LINE                                                                       \
  "1\tresult\tab-1\t1798167600\trace size=2x2\twon\tdaily\tassisted\t2026-12-25\t" \
  "time=61250 moves=-3\tZoë\t."

static LineVerdict
judge (const char *line)
{
  g_autofree char *copy = g_strdup (line);
  Entry entry;

  return history_line_parse (copy, &entry);
}

static LineVerdict
judge_with (const char *old, const char *new)
{
  g_autoptr (GString) line = g_string_new (LINE);

  g_assert_cmpuint (g_string_replace (line, old, new, 1), ==, 1);
  return judge (line->str);
}

static void
test_a_line_reads_back (void)
{
  char line[] = LINE;
  g_autofree char *written = NULL;
  gint64 value = 0;
  Entry entry;

  g_assert_cmpint (history_line_parse (line, &entry), ==, LINE_READ);
  g_assert_cmpint (entry.result.date, ==, 1798167600);
  g_assert_cmpint (entry.result.origin, ==, ORIGIN_DAILY);
  g_assert_true (entry.result.assisted);
  g_assert_true (result_get_value (&entry.result, "moves", &value));
  g_assert_cmpint (value, ==, -3);
  g_assert_false (result_get_value (&entry.result, "move", &value));

  written = history_line_format (&entry);
  g_assert_cmpstr (written, ==, LINE);
}

static void
test_no_part_of_a_line_reads (void)
{
  for (gsize length = 0; length < strlen (LINE); length++) {
    g_autofree char *torn = g_strndup (LINE, length);

    g_assert_cmpint (judge (torn), ==, LINE_DAMAGED);
  }
}

static void
test_absurd_fields_are_refused (void)
{
  g_autofree char *long_name = g_strnfill (HISTORY_MAX_LINE_LENGTH, 'x');

  g_assert_cmpint (judge_with ("ab-1", "../x"), ==, LINE_DAMAGED);
  g_assert_cmpint (judge_with ("1798167600", "999999999999"), ==, LINE_DAMAGED);
  g_assert_cmpint (judge_with ("won", "playing"), ==, LINE_DAMAGED);
  g_assert_cmpint (judge_with ("2026-12-25", "2026-02-30"), ==, LINE_DAMAGED);
  g_assert_cmpint (judge_with ("61250", "99999999999999999999"), ==, LINE_DAMAGED);
  g_assert_cmpint (judge_with ("61250", "61,250"), ==, LINE_DAMAGED);
  g_assert_cmpint (judge_with ("race", "r\xe4"), ==, LINE_DAMAGED);
  g_assert_cmpint (judge_with ("Zoë", long_name), ==, LINE_DAMAGED);
  g_assert_cmpint (judge_with ("1\t", "3\t"), ==, LINE_TOO_NEW);
}

static void
test_a_name_in_another_encoding_keeps_its_score (void)
{
  char line[] = "1\tname\tab-1\tZo\xeb\t.";
  Entry entry;

  g_assert_cmpint (history_line_parse (line, &entry), ==, LINE_READ);
  g_assert_cmpstr (entry.result.name, ==, "Zo?");
}

static void
test_however_it_was_saved (void)
{
  static const char text[] = "\xef\xbb\xbf"
                             "1\tresult\ta\t0\tx y\twon\tdealt\tclean\t\t\t\t.\r\n"
                             "\r\nMy games\n"
                             "1\tRESULT\tb\t0\tx y\tWon\tDealt\tClean\t\t\t\t.\t\t\r"
                             "\0\0\0 1\tresult\tc\t0\tx y\twon\tdealt\tclean\t\t\t\t. \n"
                             "1\tresult\ta\t0\tx y\twon\tdealt\tclean\t\t\t\t.";
  g_autoptr (History) history = history_new (g_string_new_len (text, sizeof text - 1));

  g_assert_cmpuint (history->results->len, ==, 3);
  g_assert_false (history->has_newer_lines);
}

static void
test_a_spreadsheets_changes_are_told (void)
{
  static const char *const changes[][2] = {
    { "\t", ";" },
    { "1798167600", "1.8E+09" },
    { "2026-12-25", "25/12/2026" },
    { "\t.", "\t\".\"" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++) {
    g_autoptr (Player) player = player_new_for_games (toy_games);
    g_autoptr (GString) text = g_string_new (LINE "\n");

    g_string_replace (text, changes[i][0], changes[i][1], 0);
    player_write (player, HISTORY, text->str);
    player_launch (player);
    assert_told (player, "were changed");
  }
}

static void
test_a_bad_line_costs_only_that_line (void)
{
  static const char text[] = "1\tresult\ta\t0\tx y\twon\tdealt\tclean\t\t\t\t.\n"
                             "\xff\xfe"
                             "1\0\t\0r\0\xb0\xa1\n"
                             "1\tresult\tb\t0\tx y\twon\tdealt\tclean\t\t\t\xb0\xa1\t.\n";
  g_autoptr (History) history = history_new (g_string_new_len (text, sizeof text - 1));

  g_assert_cmpuint (history->results->len, ==, 2);
}

static void
test_a_round_has_its_latest_ending (void)
{
  g_autoptr (History) history =
    history_new (g_string_new ("2\tunfinished\ta\t0\tx y\tdealt\tclean\t\t\t\t.\n"
                               "1\tresult\tb\t0\tx y\tlost\tdealt\tclean\t\t\t\t.\n"
                               "2\tkeep\tb\tyes\t.\n"));

  g_assert_cmpint (history_find (history, "a")->status, ==, STATUS_PLAYING);
  history_add (history, g_string_new ("1\tresult\tb\t0\tx y\twon\tdealt\tassisted\t\t\t\t.\n"
                                      "1\tresult\ta\t0\tx y\twon\tdealt\tclean\t\t\t\t.\n"
                                      "2\tunfinished\tb\t0\tx y\tdealt\tclean\t\t\t\t.\n"));

  g_assert_cmpuint (history->results->len, ==, 2);
  g_assert_true (history->results->pdata[1] == history_find (history, "a"));
  g_assert_cmpint (history_find (history, "a")->status, ==, STATUS_WON);
  g_assert_cmpint (history_find (history, "b")->status, ==, STATUS_WON);
  g_assert_true (history_find (history, "b")->kept);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/history/a-line-reads-back", test_a_line_reads_back);
  g_test_add_func ("/history/no-part-of-a-line-reads", test_no_part_of_a_line_reads);
  g_test_add_func ("/history/absurd-fields-are-refused", test_absurd_fields_are_refused);
  g_test_add_func ("/history/a-name-in-another-encoding-keeps-its-score",
                   test_a_name_in_another_encoding_keeps_its_score);
  g_test_add_func ("/history/however-it-was-saved", test_however_it_was_saved);
  g_test_add_func ("/history/a-spreadsheets-changes-are-told",
                   test_a_spreadsheets_changes_are_told);
  g_test_add_func ("/history/a-bad-line-costs-only-that-line",
                   test_a_bad_line_costs_only_that_line);
  g_test_add_func ("/history/a-round-has-its-latest-ending", test_a_round_has_its_latest_ending);

  return g_test_run ();
}

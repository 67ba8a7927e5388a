#include "core/error.h"
#include "core/level.h"
#include "formats/code.h"
#include "formats/document.h"
#include "formats/intake.h"
#include "formats/record.h"
#include "games/games.h"

static GPtrArray *
read_text (const char *likely, const char *text, GError **error)
{
  g_autoptr (Document) document = document_new_from_text ("puzzle.txt", text);

  return intake_read (games_list (), likely != NULL ? game_find (games_list (), likely) : NULL,
                      document, error);
}

/* @expected has the id of each round's game. */
static void
assert_opens (const char *likely, const char *text, Origin origin, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) rounds = read_text (likely, text, &error);
  g_autoptr (GString) ids = g_string_new (NULL);

  g_assert_no_error (error);
  for (guint i = 0; i < rounds->len; i++) {
    g_string_append_printf (ids, "%s%s", i > 0 ? " " : "", round_get_game (rounds->pdata[i])->id);
    g_assert_cmpint (round_get_origin (rounds->pdata[i]), ==, origin);
  }
  g_assert_cmpstr (ids->str, ==, expected);
}

static void
assert_refuses (const char *likely, const char *text, RecessError code, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (read_text (likely, text, &error));
  g_assert_error (error, RECESS_ERROR, (int) code);
  if (!g_pattern_match_simple (pattern, error->message))
    g_error ("“%s” does not match “%s”", error->message, pattern);
}

static void
test_records_codes_and_boards_of_every_game (void)
{
  for (const Game *const *game = games_list (); *game != NULL; game++) {
    Options options = level_get_preset (*game, 0);
    g_autoptr (Round) round = round_deal (&options, ORIGIN_DAILY);
    g_autofree char *record = record_write (round);
    g_autofree char *code = code_write (&options);

    assert_opens (NULL, record, ORIGIN_DAILY, (*game)->id);
    assert_opens (NULL, code, ORIGIN_CODE, (*game)->id);
  }
  assert_opens (NULL, "fifteen 2x2\n1 2\n0 3\nlink 2x1\nAA\nmines 3x2 start=0,0\n..*\n...\n",
                ORIGIN_FILE, "fifteen link mines");
}

static void
test_a_board_outranks_the_code_in_its_title (void)
{
  Options options = options_from_literal (game_find (games_list (), "snake"), "");
  g_autofree char *code = code_write (&options);
  g_autofree char *sound = g_strdup_printf ("# %s\nlink 2x1\nAA\n", code);
  g_autofree char *faulty = g_strdup_printf ("# %s\nlink 2x1\nAAA\n", code);
  g_autofree char *message = g_strdup_printf ("Snake 12x10: %s\n", code);

  assert_opens (NULL, sound, ORIGIN_FILE, "link");
  assert_refuses (NULL, faulty, RECESS_ERROR_INVALID, "puzzle.txt:3: *");
  assert_opens (NULL, message, ORIGIN_CODE, "snake");
}

static void
test_a_code_above_rows_is_read_or_refused (void)
{
  assert_opens (NULL, "FIFTEEN-13307-AB\n1 2 4\n5 3 0\n6 7 8\n", ORIGIN_FILE, "fifteen");
  assert_refuses (NULL, "FIFTEEN-13307-AB\n1 2 3\n4 0 6\n7 5 8\n", RECESS_ERROR_INVALID, "*:1: *");
  assert_refuses (NULL, "FIFTEEN-13307-AB\n1 2 3\n4 0 6\n7 5 5\n", RECESS_ERROR_INVALID, "*:4: *");
  assert_opens (NULL, "FIFTEEN-13307-AB, fifteen-12203-br\n", ORIGIN_CODE, "fifteen fifteen");
  assert_opens (NULL, "FIFTEEN-133\n07-AB\n", ORIGIN_CODE, "fifteen");
}

static void
test_bare_rows_find_their_game (void)
{
  static const char *const cases[][2] = {
    { "1 2 3\n4 0 6\n7 5 8\n", "fifteen" },
    { "1 2 3 4 0 6 7 5 8", "fifteen" },
    { "01*..\n011..\n....*\n", "mines" },
    { "5x3x2\n001HH\n001HH\n001HH\n", "mines" },
    { "5x5:3,4,mfa2f220", "mines" },
    { "AB#A\nB...\n", "link" },
    { "......\n.##...\n......\n.R@..*\n......\n......\n", "snake" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_test_message ("%s", cases[i][0]);
    assert_opens (NULL, cases[i][0], ORIGIN_FILE, cases[i][1]);
    for (const Game *const *likely = games_list (); *likely != NULL; likely++) {
      if (!g_str_equal ((*likely)->id, "link") || i != 3)
        assert_opens ((*likely)->id, cases[i][0], ORIGIN_FILE, cases[i][1]);
    }
  }
}

static void
test_the_game_in_front_answers_for_its_rows (void)
{
  const char *view = "0011..\n0011..\n";

  assert_opens ("link", view, ORIGIN_FILE, "link");
  assert_refuses ("mines", view, RECESS_ERROR_INVALID, "*its number of mines*");
  assert_refuses (NULL, view, RECESS_ERROR_INVALID, "*Link or Mines; a header*");
  assert_refuses (NULL, "001..\n001..\n001..\n", RECESS_ERROR_INVALID, "*its number of mines*");
  assert_refuses (NULL, "10 12 11\n11 12 10\n", RECESS_ERROR_INVALID, "*:1: *");
  assert_refuses (NULL, "12*\n345\n", RECESS_ERROR_INVALID, "*:1: *the mines around it*");
}

static void
test_the_likely_game_settles_a_tie (void)
{
  const char *rows = "......\n......\n....*.\n......\n......\n......\n";

  assert_opens ("mines", rows, ORIGIN_FILE, "mines");
  assert_opens ("snake", rows, ORIGIN_FILE, "snake");
  assert_refuses (NULL, rows, RECESS_ERROR_INVALID, "*:1: *Mines or Snake; a header*");
}

static void
test_the_most_helpful_error (void)
{
  assert_refuses (NULL, "1 2 3\n4 0 6\n7 5 5\n", RECESS_ERROR_INVALID, "puzzle.txt:3: *5*twice*");
  assert_refuses (NULL, "AB#A\nB..\n", RECESS_ERROR_INVALID, "puzzle.txt:2: this row has 3 cells*");
  assert_refuses (NULL, "AB#A\nC...\n", RECESS_ERROR_INVALID, "puzzle.txt: *“B”*");
  assert_refuses (NULL, "..*..\n.*!..\n*....\n", RECESS_ERROR_INVALID, "puzzle.txt:2: “!”*");
  assert_refuses (NULL, "LINK-12345-67890", RECESS_ERROR_INVALID, "puzzle.txt:1: *game code*");
  assert_refuses (NULL, "9x9n10#123", RECESS_ERROR_INVALID, "puzzle.txt*first click*");
}

static void
test_other_text_is_not_blamed_on_a_game (void)
{
  static const char *const texts[] = { "", "hello", "Dear Ann,\nhow are you?\n", "2026", "你好" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_refuses (NULL, texts[i], RECESS_ERROR_UNRECOGNIZED, "puzzle.txt: no board*");
}

static void
test_a_binary_file_is_not_blamed_on_a_game (void)
{
  static const char photo[] = "\xff\xd8\xff\xe0\0\x10JFIF\n1 2 3\n4 5\n6\n";
  g_autoptr (GBytes) bytes = g_bytes_new_static (photo, sizeof photo - 1);
  g_autoptr (Document) document = document_new ("photo.jpg", bytes, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (intake_read (games_list (), NULL, document, &error));
  g_assert_cmpstr (error->message, ==,
                   "photo.jpg:1: this is not UTF-8 text; save the file as UTF-8");
}

static void
test_what_a_later_release_dealt_needs_a_newer_recess (void)
{
  Game later = *game_find (games_list (), "link");
  Options options = options_from_literal (game_find (games_list (), "link"), "");
  g_autofree char *of_a_game = NULL;
  g_autofree char *of_a_choice = NULL;

  for (int i = 0; i < later.n_options; i++) {
    if (later.options[i].kind == OPTION_CHOICE)
      options.values[i] = option_count_choices (&later.options[i]);
  }
  of_a_choice = code_write (&options);
  later.id = "chess";
  options.game = &later;
  of_a_game = code_write (&options);

  assert_refuses (NULL, of_a_choice, RECESS_ERROR_TOO_NEW, "*needs a newer Recess");
  assert_refuses (NULL, of_a_game, RECESS_ERROR_TOO_NEW, "*needs a newer Recess");
}

static void
assert_refuses_paste (const char *text, const char *start)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;

  g_assert_null (intake_read_paste (games_list (), NULL, bytes, &error));
  if (!g_str_has_prefix (error->message, start))
    g_error ("“%s” does not begin with “%s”", error->message, start);
}

static void
test_a_paste_names_a_line_only_if_it_has_several (void)
{
  assert_refuses_paste ("Fifteen · FIFTEEN-12203-BR+15320-1\n", "This challenge is damaged");
  assert_refuses_paste ("Hello there", "No board, game code or saved game was found");
  assert_refuses_paste ("fifteen 2x2\n1 2\n0 3 4\n", "Line 3: ");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/intake/records-codes-and-boards-of-every-game",
                   test_records_codes_and_boards_of_every_game);
  g_test_add_func ("/intake/a-board-outranks-the-code-in-its-title",
                   test_a_board_outranks_the_code_in_its_title);
  g_test_add_func ("/intake/bare-rows-find-their-game", test_bare_rows_find_their_game);
  g_test_add_func ("/intake/the-likely-game-settles-a-tie", test_the_likely_game_settles_a_tie);
  g_test_add_func ("/intake/the-most-helpful-error", test_the_most_helpful_error);
  g_test_add_func ("/intake/other-text-is-not-blamed-on-a-game",
                   test_other_text_is_not_blamed_on_a_game);
  g_test_add_func ("/intake/a-binary-file-is-not-blamed-on-a-game",
                   test_a_binary_file_is_not_blamed_on_a_game);
  g_test_add_func ("/intake/a-code-above-rows-is-read-or-refused",
                   test_a_code_above_rows_is_read_or_refused);
  g_test_add_func ("/intake/the-game-in-front-answers-for-its-rows",
                   test_the_game_in_front_answers_for_its_rows);
  g_test_add_func ("/intake/what-a-later-release-dealt-needs-a-newer-recess",
                   test_what_a_later_release_dealt_needs_a_newer_recess);
  g_test_add_func ("/intake/a-paste-names-a-line-only-if-it-has-several",
                   test_a_paste_names_a_line_only_if_it_has_several);
  return g_test_run ();
}

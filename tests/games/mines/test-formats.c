#include "formats/document.h"
#include "formats/intake.h"
#include "formats/record.h"
#include "games/mines/metrics.h"
#include "games/mines/survey.h"
#include "helpers.h"

#include <string.h>

#define SMALL_BOARD "mines 5x5 mines=3 start=3,4\n...*.\n.....\n.....\n*....\n*....\n"

#define REPLAY_HEADER "Width: 4\nHeight: 2\nMines: 1\n"
#define REPLAY_BOARD "Board:\n00*0\n0000\n"

static const Game *const games[] = { &mines_game, NULL };

static Round *
read_bytes (const char *data, gsize size, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (Document) document = document_new ("in", bytes, NULL);
  g_autoptr (GPtrArray) rounds = intake_read (games, NULL, document, error);

  return rounds != NULL ? g_ptr_array_steal_index (rounds, 0) : NULL;
}

/* Whatever was imported must also survive being saved. */
static Round *
read_whole (const char *data, gsize size)
{
  g_autoptr (GError) error = NULL;
  Round *round = read_bytes (data, size, &error);

  g_assert_no_error (error);
  g_assert_false (round_is_ranked (round));

  g_autofree char *record = record_write (round);
  g_autoptr (Round) loaded = read_bytes (record, strlen (record), &error);

  g_assert_no_error (error);
  assert_same_state (round_get_state (loaded), round_get_state (round));
  return round;
}

static Round *
read_text (const char *text)
{
  return read_whole (text, strlen (text));
}

static void
assert_board (const Round *round, const char *expected)
{
  g_autoptr (BoardText) board = mines_game.write_board (round_get_start (round));
  g_autofree char *text = board_text_format (board);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_tatham_ids (void)
{
  const char *ids[] = {
    "5x5:3,4,mfa2f220",
    "5x5:3,4,u1001080",
    "5x5n3a:3,4,1001080",
    "\xef\xbb\xbfMy board\r\n\r\n  \"5×5:3, 4, MFA2F220\"  \r\n",
    "mines.html#5x5%3A3%2C4%2Cmfa2f220",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (ids); i++) {
    g_autoptr (Round) round = read_text (ids[i]);

    assert_board (round, SMALL_BOARD);
  }
}

static void
test_mbf_boards_are_given_a_start (void)
{
  const char *expected = "mines 4x3 mines=2 start=2,0\n*...\n....\n*...\n";
  const char *spellings[] = { "04 03 00 02 00 00 00 02", "0403000200000002\n",
                              "My board\r\n0x04,0x03,0x00,0x02,\r\n0x00,0x00,0x00,0x02\r\n" };
  g_autoptr (Round) binary = read_whole ("\4\3\0\2\0\0\0\2", 8);

  assert_board (binary, expected);
  for (size_t i = 0; i < G_N_ELEMENTS (spellings); i++) {
    g_autoptr (Round) round = read_text (spellings[i]);

    assert_board (round, expected);
  }
}

static void
test_rawvf_uses_pixels_and_its_own_clock (void)
{
  g_autoptr (Round) round =
    read_text ("Player: J\xf6rg\r\nSQUARESIZE: 32\r\nsuperclick: ON\r\n"
               "Marks: On\r\n" REPLAY_HEADER REPLAY_BOARD "-0.500 lc 9 9 (5 5)\n"
               "0.250 lr (5 5)\n"
               "number0 1 1\n"
               "0.300 lc (70 5)\n"
               "0.400 lr (70 -1)\n"
               "0.500 rc (70 5)\n0.550 rr (70 5)\n"
               "0.600 rc (100 5)\n0.650 rr (100 5)\n"
               "0.700 rc (100 5)\n0.750 rr (100 5)\n"
               "0,800 lc (40 40)\n1,484 lr (40 40)\n");

  assert_shows (round, "01F?/011.");
  g_assert_cmpint (round_get_clock (round), ==, 1234);
}

static void
test_rawvf_may_lose_at_once (void)
{
  g_autoptr (Round) round = read_text (REPLAY_HEADER REPLAY_BOARD "0 lc (40 5)\n0 lr (40 5)\n");

  assert_shows (round, "..X./....");
}

static void
test_a_picture_of_the_answer_is_a_layout (void)
{
  g_autoptr (Round) round = read_text ("01*\n011\n");

  assert_board (round, "mines 3x2 mines=1 start=0,0\n..*\n...\n");
}

static void
test_faults_are_named (void)
{
  const char *cases[][2] = {
    { "9x9n10#12345", "in:1: this game ID holds no mines yet" },
    { "9x9:r10,u,0123abcd", "the ID taken after the first click works" },
    { "5x5:3,4,u10010", "in:1: this game ID does not fit its size" },
    { "5x5:3,0,u1001080", "in:1: the start, 3,0, is on a mine" },
    { "5x5:9,0,u1001080", "in:1: the start, 9,0, is outside the board" },
    { "99999x99999:u10", "The size must be from 2 × 2 to 100 × 100" },
    { "04 03 00 02 01 01 01 01", "the mine at 1,1 is outside the board, or is listed twice" },
    { "mines 3x2 mines=2\n..*\n...\n",
      "in:1: the number of mines is given as 2, but the board has 1" },
    { "mines 3x2\n..*\n.2.\n", "in:3: the square at 1,1 shows 2, but the mines around it make 1" },
    { "mines 3x2 mines=1\n02.\n01.\n", "no layout of mines fits" },
    { "mines 3x2 mines=many\n..*\n...\n", "needs a header with its number of mines" },
    { "RawVF_Version: Rev6\n" REPLAY_BOARD, "a RAWVF replay needs “Width:”" },
    { REPLAY_HEADER "Board:\n00*0\n000\n",
      "in:6: the rows under “Board:” do not make a board of 4 × 2" },
    { REPLAY_HEADER "Board:\n00*0\n000*\n", "given as 1, but the board has 2" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (read_bytes (cases[i][0], strlen (cases[i][0]), &error));
    if (strstr (error->message, cases[i][1]) == NULL)
      g_assert_cmpstr (error->message, ==, cases[i][1]);
  }
}

static char *
load_reference (const char *name, gsize *size)
{
  g_autofree char *relative = g_build_filename ("mines", name, NULL);
  g_autofree char *path = reference_path (relative);
  char *contents = NULL;

  if (path == NULL)
    g_test_skip ("RECESS_REFERENCE_DATA is not set");
  else
    g_assert_true (g_file_get_contents (path, &contents, size, NULL));
  return contents;
}

static void
test_real_games (void)
{
  g_autofree char *table = load_reference ("games.tsv", NULL);
  g_auto (GStrv) lines = g_strsplit (table != NULL ? table : "", "\n", -1);
  int n_games = 0;

  for (char **line = lines; *line != NULL; line++) {
    g_auto (GStrv) fields = g_strsplit (*line, "\t", -1);
    gsize size = 0;

    if (g_strv_length (fields) < 7 || !g_ascii_isdigit (*fields[5]))
      continue;

    g_autofree char *contents = load_reference (fields[0], &size);
    g_autoptr (Round) round = read_whole (contents, size);

    g_assert_cmpint (mines_count_bbbv (state_of (round)), ==,
                     g_ascii_strtoll (fields[5], NULL, 10));
    if (*fields[6] == '\0')
      continue;
    g_assert_cmpint (round_get_state (round)->status, ==, STATUS_WON);
    g_assert_cmpfloat_with_epsilon (round_get_clock (round),
                                    1000 * g_ascii_strtod (fields[6], NULL), 0.5);
    n_games++;
  }
  g_assert_true (table == NULL || n_games >= 5);
}

static void
test_real_tatham_ids (void)
{
  g_autofree char *json = load_reference ("tatham_ids.json", NULL);
  g_autoptr (GRegex) regex =
    g_regex_new ("\"id\": \"(.*?)\", \"id_unmasked\": \"(.*?)\".*?\"bbbv\": (\\d+)", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (json == NULL)
    return;

  g_assert_true (g_regex_match (regex, json, 0, &match));
  do {
    g_auto (GStrv) groups = g_match_info_fetch_all (match);
    g_autoptr (Round) masked = read_text (groups[1]);
    g_autoptr (Round) plain = read_text (groups[2]);
    const MinesState *state = state_of (masked);

    assert_same_state (&state->base, round_get_state (plain));
    g_assert_cmpint (mines_count_bbbv (state), ==, g_ascii_strtoll (groups[3], NULL, 10));
    g_assert_true (mines_can_be_cleared (state, mines_get_start (state)));
  } while (g_match_info_next (match, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mines/formats/tatham-ids", test_tatham_ids);
  g_test_add_func ("/mines/formats/mbf-boards-are-given-a-start",
                   test_mbf_boards_are_given_a_start);
  g_test_add_func ("/mines/formats/rawvf-uses-pixels-and-its-own-clock",
                   test_rawvf_uses_pixels_and_its_own_clock);
  g_test_add_func ("/mines/formats/rawvf-may-lose-at-once", test_rawvf_may_lose_at_once);
  g_test_add_func ("/mines/formats/a-picture-of-the-answer-is-a-layout",
                   test_a_picture_of_the_answer_is_a_layout);
  g_test_add_func ("/mines/formats/faults-are-named", test_faults_are_named);
  g_test_add_func ("/mines/formats/real-games", test_real_games);
  g_test_add_func ("/mines/formats/real-tatham-ids", test_real_tatham_ids);
  return g_test_run ();
}

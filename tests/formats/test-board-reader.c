#include "core/error.h"
#include "core/game.h"
#include "core/random.h"
#include "formats/board-reader.h"
#include "formats/intake.h"
#include "formats/list-reader.h"

#include <string.h>

static GameState *
begin_nothing (const BoardText *text, const Options *options, GError **error)
{
  fail (error, RECESS_ERROR_INVALID, "not a game");
  return NULL;
}

/* The reader needs nothing of a game but its alphabet, and the ids of itself and its options. */
static const Game mines = {
  .id = "mines",
  .alphabet = ".012345678F*",
  .options = (const OptionSpec[]){ { .id = "mines" }, { .id = "start" } },
  .n_options = 2,
  .read_board = begin_nothing,
};
static const Game fifteen = { .id = "fifteen", .read_board = begin_nothing };
static const Game link = {
  .id = "link",
  .alphabet = ".#0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ",
  .read_board = begin_nothing,
};
static const Game *const games[] = { &mines, &fifteen, &link, NULL };

/* The boards as they are written, or the error. With no @bare_game, they need headers. */
static char *
read_and_format (const Game *bare_game, const char *text)
{
  g_autoptr (Document) document = document_new_from_text ("puzzle.txt", text);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) items =
    intake_list ((Claim){ games, bare_game, bare_game != NULL }, document, &error);
  GString *result;

  if (items == NULL)
    return g_strdup (error->message);

  result = g_string_new (NULL);
  for (guint i = 0; i < items->len; i++) {
    g_autofree char *formatted = board_text_format (((Item *) items->pdata[i])->board);

    g_string_append (result, formatted);
  }
  return g_string_free (result, FALSE);
}

static void
assert_reads (const Game *bare_game, const char *text, const char *expected)
{
  g_autofree char *result = read_and_format (bare_game, text);

  if (!g_str_equal (result, expected))
    g_test_message ("Reading:\n%s", text);
  g_assert_cmpstr (result, ==, expected);
}

static void
assert_all_read (const Game *bare_game, const char *const *texts, const char *expected)
{
  for (; *texts != NULL; texts++)
    assert_reads (bare_game, *texts, expected);
}

static void
test_headers (void)
{
  static const char *const texts[] = {
    "mines 3x2 mines=1 start=0,1\n..*\n...",
    "MINES 3X2 Mines=1 START=0,1\r\n..*\r\n...\r\n",
    "mines,3x2,mines=1,start=0,1,,\n.,.,*,,\n.,.,.,,\n,,,,\n",
    "\"mines\";\"3x2\";\"mines=1\";\"start=0,1\"\n\".\";\".\";\"*\"\n\".\";\".\";\".\"\n",
    "Mines: 3 × 2\tmines = 1\tstart=0, 1\n\n. . *\n\n…\n",
    "ｍｉｎｅｓ　３ｘ２　mines＝１　start＝０，１\n．．＊\n．．．\n",
    "Mines 3x2 from Ann\n\nmines 3x2 mines=1 start=0,1\n..*\n...\nGood luck!\n",
    "Mines 3x2\nmines 3x2 mines=1 start=0,1\n..*\n...\n",
    "2026\n=====\nmines 3x2 mines=1 start=0,1\n..*\n...\n---\n",
    NULL,
  };

  assert_all_read (NULL, texts, "mines 3x2 mines=1 start=0,1\n..*\n...\n");
}

static void
test_numbers (void)
{
  static const char *const rows[] = {
    "1 2 3\n4 5 0\n7 8 6\n",
    "01 02 03\n04 05 __\n07 08 06\n",
    "1,2,3\n4,5,\n7,8,6\n",
    "1;2;3;;\n4;5;;;\n7;8;6;;\n;;;;\n",
    "1\t2\t3\n4\t5\t\n7\t8\t6\n",
    "1,\t2,\t3,\n4,\t5,\t0,\n7,\t8,\t6,\n",
    "\t1 2 3\t\n\t4 5 _\t\n\t7 8 6\t\n",
    "\"1\",\"2\",\"3\"\n\"4\",\"5\",\"\"\n\"7\",\"8\",\"6\"\n",
    "sep=;\n1.0;2.0;3.0\n4.0;5.0;\n7.0;8.0;6.0\n",
    "A,B,C is how it starts\n1,2,3\n4,5,0\n7,8,6\n",
    "[[1, 2, 3],\n [4, 5, 0],\n [7, 8, 6]]\n",
    "１，２，３\n４，５，\n７，８，６\n",
    NULL,
  };
  const char *expected = "fifteen 3x3\n1 2 3\n4 5 0\n7 8 6\n";

  assert_all_read (&fifteen, rows, expected);
  for (const char *const *each = rows; *each != NULL; each++) {
    g_autofree char *headed = g_strconcat ("fifteen 3x3\n", *each, NULL);

    assert_reads (NULL, headed, expected);
  }
}

static void
test_an_empty_field_in_any_corner (void)
{
  assert_reads (&fifteen, ",1\n2,3\n", "fifteen 2x2\n0 1\n2 3\n");
  assert_reads (&fifteen, "1,\n2,3\n", "fifteen 2x2\n1 0\n2 3\n");
  assert_reads (&fifteen, "1,2\n,3\n", "fifteen 2x2\n1 2\n0 3\n");
  assert_reads (&fifteen, "1,2\n3,\n", "fifteen 2x2\n1 2\n3 0\n");
  assert_reads (&fifteen, "Week 1,,,\n,1,,\n,2,3,\n", "fifteen 2x2\n1 0\n2 3\n");
  assert_reads (&fifteen, ",,1,\n,2,3,\n", "fifteen 2x2\n0 1\n2 3\n");
  assert_reads (NULL, ",fifteen 2x2,\n,,1\n,2,3\n", "fifteen 2x2\n0 1\n2 3\n");
}

static void
test_titles_of_bare_rows (void)
{
  static const char *const texts[] = {
    "AB#A\nB...",
    "ab#a\nb...\n",
    "sep=,\nA,B,#,A\nB,.,.,.\n",
    "Ab#a\nB…\n",
    "A B # A\n\nB . . .\n",
    "My first puzzle\nAB#A\nB...\nMade by Ann\n",
    "Tuesday\n-------\nAB#A\nB...\n",
    "Four\n\nAB#A\nB...\n",
    "PUZZLE\n\nAB#A\nB...\n",
    "连连看\nAB#A\nB...\n",
    NULL,
  };

  assert_all_read (&link, texts, "link 4x2\nAB#A\nB...\n");
  assert_reads (&fifteen, "2026\n2026-12-25\n1 2\n3 0\n", "fifteen 2x2\n1 2\n3 0\n");
}

static void
test_many_boards (void)
{
  assert_reads (NULL,
                "Puzzle 1\nlink 7x1\nAB#A..B\n\nPuzzle 2\nlink 6x1\nAA....\nSecond\n"
                "# 0,0–1\nfifteen 2x2\n1 2\n3 0\n",
                "link 7x1\nAB#A..B\nlink 6x1\nAA....\nfifteen 2x2\n1 2\n3 0\n");
}

static void
test_a_board_comes_with_its_last_row (void)
{
  g_autoptr (ListReader) reader = list_reader_new ((Claim){ games }, "puzzle.txt");
  g_autoptr (Item) item = NULL;

  g_assert_true (list_reader_feed (reader, "A title", NULL));
  g_assert_true (list_reader_feed (reader, "link 2x2 shift=Down", NULL));
  g_assert_true (list_reader_feed (reader, "AB", NULL));
  g_assert_null (list_reader_take (reader));
  g_assert_true (list_reader_feed (reader, "BA", NULL));

  item = list_reader_take (reader);
  g_assert_cmpstr (board_text_get (item->board, "shift"), ==, "Down");
  g_assert_null (board_text_get (item->board, "shi"));
  g_assert_cmpint (item->board->header_line, ==, 2);
  g_assert_cmpint (item->board->row_lines[1], ==, 4);
  g_assert_true (list_reader_finish (reader, NULL));
}

static void
test_a_size_line (void)
{
  static const char *const texts[] = {
    "3 2\n..*\n*..\n",
    "2,3\n.,.,*\n*,.,.\n",
    "Mine\n3 × 2\n..*\n*..\n",
    NULL,
  };

  assert_all_read (&mines, texts, "mines 3x2\n..*\n*..\n");
  assert_reads (&mines, "3x2x2\n01.\n01.\n", "mines 3x2 mines=2\n01.\n01.\n");
  assert_reads (&fifteen, "2\n1 2\n3 0\n", "fifteen 2x2\n1 2\n3 0\n");
  assert_reads (&fifteen, "2 2\n1 2\n3 0\n", "fifteen 2x2\n1 2\n3 0\n");
  assert_reads (&fifteen, "3 2\n1 0\n4 5\n6 7\n", "fifteen 2x4\n3 2\n1 0\n4 5\n6 7\n");
  assert_reads (&mines, "3 3\n..*\n*..\n",
                "puzzle.txt:1: this line is neither a row nor the size of the 3 × 2 board below");
}

static void
test_numbered_rows (void)
{
  static const char *const texts[] = {
    "1 AB#A\n2 B...\n",
    "0: AB#A\n1: B...\n",
    "  1234\n1 AB#A\n2 B...\n",
    "link 4x2\n1. A B # A\n2. B . . .\n",
    NULL,
  };

  assert_all_read (&link, texts, "link 4x2\nAB#A\nB...\n");
  assert_reads (NULL, "link 2x2\n1 AB\nBA\n",
                "puzzle.txt:2: this row has 3 cells, but the header says 2");
}

static void
test_what_could_be_a_row_is_no_title (void)
{
  static const char *const texts[] = {
    "ABB\nCDDC\nCDDC\n", "ABBA is first\nABCC\nABDD\n", "ABBA\nCDDC\nC\n", "Dead\nADDA\nEBBE\n",
    "AB!A\nB...\n",      "10 12 11\n11 12 10\n",        "3 14 9 5\n11\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autofree char *result = read_and_format (&link, texts[i]);

    if (!g_pattern_match_simple ("puzzle.txt:?: *", result))
      g_error ("“%s” was read as “%s”", texts[i], result);
  }
}

static void
test_faults_in_rows (void)
{
  assert_reads (&fifteen, "1 2 3 4\n5 6 7 8\n9 10 11 12 13\n",
                "puzzle.txt:3: this row has 5 tiles, but the rows above have 4");
  assert_reads (&fifteen, "1 2 3\n4 5 6\n7\n",
                "puzzle.txt:3: this row has 1 tile, but the rows above have 3");
  assert_reads (&fifteen, "1 2 3\n4 5 6\n7 8 -1\n",
                "puzzle.txt:3: “-1” is not the number of a tile");
  assert_reads (&fifteen, "1 2\n3 99999999999\n",
                "puzzle.txt:2: “99999999999” is not the number of a tile");
  assert_reads (&fifteen, "#N/A,2,3\n4,5,0\n", "puzzle.txt:1: “#N/A” is not the number of a tile");
  assert_reads (&mines, "?..\n1..\n", "puzzle.txt:1: “?” is not a cell; cells are “.012345678F*”");
  assert_reads (&mines, "1..\n1.\n",
                "puzzle.txt:2: this row has 2 cells, but the rows above have 3");
  assert_reads (&mines, "Hello there\n", "puzzle.txt: no board, game code or saved game was found");
  assert_reads (NULL, "mines 2x1\n...\n",
                "puzzle.txt:2: this row has 3 cells, but the header says 2");
}

static void
test_no_row_is_dropped (void)
{
  const char *stray =
    "puzzle.txt:4: this row belongs to no board: a header is missing, or gives too few rows";
  const char *missing = "puzzle.txt:1: this board has 1 row, but the header says 2";

  assert_reads (NULL, "mines 3x1\n..*\n\n...\n", stray);
  assert_reads (NULL, "mines 3x1\n..*\n\n.......\n", stray);
  assert_reads (NULL, "link 4x2\nABBA\nCDDC\neffe\nlink 2x1\nAA\n", stray);
  assert_reads (NULL, "Two boards\n\n\n1 2\n3 0\nfifteen 2x2\n1 2\n3 0\n", stray);
  assert_reads (NULL, "mines 3x2\n..*\n", missing);
  assert_reads (NULL, "mines 3x2\n..*\nmines 3x2\n..*\n...\n", missing);
}

static void
test_faults_in_headers (void)
{
  const char *size = "puzzle.txt:1: each side of a board must have from 1 to 255 cells";

  assert_reads (NULL, "mines 0x1\n", size);
  assert_reads (NULL, "mines 99999999999999999999x256\n", size);
  assert_reads (NULL, "mines mines=1\n..*\n",
                "puzzle.txt:1: the header needs a size, as in “mines 9x9”");
  assert_reads (NULL, "mines 3x1 mines 1\n..*\n",
                "puzzle.txt:1: “mines” does not belong in the header, which takes each "
                "name=value once");
  assert_reads (NULL, "mines 3x1 a=1 a=2\n..*\n",
                "puzzle.txt:1: “a=2” does not belong in the header, which takes each "
                "name=value once");
}

static void
test_misspelt_options (void)
{
  static const char *const keys[] = { "strat", "star", "tart", "starts", "stert", "sstart" };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    g_autofree char *text = g_strdup_printf ("mines 3x1 %s=0,0\n..*\n", keys[i]);
    g_autofree char *fault =
      g_strdup_printf ("puzzle.txt:1: “%s” should probably be “start”", keys[i]);

    assert_reads (NULL, text, fault);
  }
  assert_reads (NULL, "mines 3x1 stage=1\n..*\n", "mines 3x1 stage=1\n..*\n");
}

static void
test_what_is_written_reads_back (void)
{
  Random random = random_new (1, 0);

  for (int i = 0; i < 300; i++) {
    const Game *game = games[i % 3];
    int most = i < 3 ? GRID_MAX_SIDE : 8;
    g_autoptr (BoardText) board = board_text_new (
      game, i < 3 ? most : 1 + random_below (&random, most), 1 + random_below (&random, most));
    g_autoptr (BoardText) again = NULL;
    g_autofree char *text = NULL;
    gsize size = sizeof (int) * board->width * board->height;

    for (int cell = 0; cell < board->width * board->height; cell++) {
      board->cells[cell] = game->alphabet != NULL
                             ? game->alphabet[random_below (&random, (int) strlen (game->alphabet))]
                             : random_below (&random, 10000);
    }
    board_text_set (board, "empty", "%s", "");
    board_text_set (board, "path", "replaced");
    board_text_set (board, "path", "%d,2-3,4:Ab=c", i);
    text = board_text_format (board);
    again = board_text_from_literal (game, text);

    g_assert_cmpmem (again->cells, size, board->cells, size);
    assert_reads (NULL, text, text);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/board-reader/headers", test_headers);
  g_test_add_func ("/board-reader/numbers", test_numbers);
  g_test_add_func ("/board-reader/an-empty-field-in-any-corner", test_an_empty_field_in_any_corner);
  g_test_add_func ("/board-reader/titles-of-bare-rows", test_titles_of_bare_rows);
  g_test_add_func ("/board-reader/many-boards", test_many_boards);
  g_test_add_func ("/board-reader/a-board-comes-with-its-last-row",
                   test_a_board_comes_with_its_last_row);
  g_test_add_func ("/board-reader/a-size-line", test_a_size_line);
  g_test_add_func ("/board-reader/numbered-rows", test_numbered_rows);
  g_test_add_func ("/board-reader/what-could-be-a-row-is-no-title",
                   test_what_could_be_a_row_is_no_title);
  g_test_add_func ("/board-reader/faults-in-rows", test_faults_in_rows);
  g_test_add_func ("/board-reader/no-row-is-dropped", test_no_row_is_dropped);
  g_test_add_func ("/board-reader/faults-in-headers", test_faults_in_headers);
  g_test_add_func ("/board-reader/misspelt-options", test_misspelt_options);
  g_test_add_func ("/board-reader/what-is-written-reads-back", test_what_is_written_reads_back);
  return g_test_run ();
}

/* Routes and shifts. */
#include "naive.h"

#include "games/link/pairs.h"
#include "games/link/path.h"
#include "games/link/shift.h"

static void
assert_route (const char *rows, Cell from, Cell to, const char *expected)
{
  LinkBoard board = board_from_rows (rows, LINK_SHIFT_NONE);
  g_autoptr (GString) corners = g_string_new (NULL);
  LinkPath path;

  link_path_find (&board, from, to, &path);
  for (int i = 0; i < path.n_corners; i++)
    g_string_append_printf (corners, "%d,%d ", path.corners[i].x, path.corners[i].y);
  g_assert_cmpstr (g_strchomp (corners->str), ==, expected);
}

static void
test_routes (void)
{
  assert_route ("ABA CBC", (Cell){ 0, 0 }, (Cell){ 2, 0 }, "0,0 0,-1 2,-1 2,0");
  assert_route ("A.. B.. B.A", (Cell){ 0, 0 }, (Cell){ 2, 2 }, "0,0 2,0 2,2");
  assert_route (".#. A#A ...", (Cell){ 0, 1 }, (Cell){ 2, 1 }, "0,1 0,2 2,2 2,1");
  assert_route ("A## ### ##A", (Cell){ 1, 1 }, (Cell){ 0, 0 }, "");
}

static char *
describe_pairs (const LinkBoard *board)
{
  g_autoptr (GArray) pairs = link_pairs_new ();
  GString *text = g_string_new (NULL);

  link_pairs_find (board, pairs);
  for (guint i = 0; i < pairs->len; i++) {
    LinkPair pair = g_array_index (pairs, LinkPair, i);
    LinkPath path;
    int length = 0;

    g_assert_true (link_path_find (board, pair.first, pair.second, &path));
    for (const Cell *corner = path.corners + 1; corner < path.corners + path.n_corners; corner++)
      length += ABS (corner->x - corner[-1].x) + ABS (corner->y - corner[-1].y);
    g_string_append_printf (text, "%d,%d-%d,%d:%d:%d ", pair.first.x, pair.first.y, pair.second.x,
                            pair.second.y, path.n_corners - 2, length);
  }
  return g_strchomp (g_string_free (text, FALSE));
}

static void
test_known_answers (void)
{
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_true (g_file_get_contents (
    g_test_get_filename (G_TEST_DIST, "games", "link", "routes.txt", NULL), &text, NULL, NULL));
  lines = g_strsplit (g_strchomp (text), "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), ==, 61);

  for (char **line = lines + 1; *line != NULL; line++) {
    g_auto (GStrv) fields = g_strsplit (*line, "|", 3);
    LinkBoard board = board_from_rows (fields[1], LINK_SHIFT_NONE);
    g_autofree char *pairs = describe_pairs (&board);

    g_assert_cmpstr (pairs, ==, fields[2]);
  }
}

static void
assert_pairs_agree (const LinkBoard *board)
{
  Cell tiles[LINK_MAX_CELLS];
  int n_tiles = link_board_list_tiles (board, tiles);
  int n_legal = 0;

  for (int i = 0; i < n_tiles; i++) {
    for (int j = i + 1; j < n_tiles; j++) {
      bool is_legal = naive_is_legal (board, (LinkPair){ tiles[i], tiles[j] });
      LinkPath path;

      if (link_board_get (board, tiles[i]) != link_board_get (board, tiles[j]))
        continue;

      n_legal += is_legal;
      g_assert_cmpint (link_pairs_can_join (board, tiles[j], tiles[i]), ==, is_legal);
      if (n_tiles < 60)
        g_assert_cmpint (link_path_find (board, tiles[i], tiles[j], &path) &&
                           path.n_corners - 2 <= LINK_MAX_TURNS,
                         ==, is_legal);
    }
  }
  g_assert_cmpint (link_pairs_find (board, NULL), ==, n_legal);
}

static void
test_against_naive_rules (void)
{
  Random random = random_new (1, 0);

  for (int i = 0; i < 900; i++) {
    int width = i % 10 == 0 ? LINK_MAX_WIDTH : 1 + random_below (&random, 14);
    int height = i % 20 == 0 ? LINK_MAX_HEIGHT : 1 + random_below (&random, 9);
    LinkBoard board = board_at_random (&random, width, height, 12, i % LINK_N_SHIFTS);
    Cell tiles[LINK_MAX_CELLS];

    assert_pairs_agree (&board);
    for (int j = 0; j < 3 && link_board_list_tiles (&board, tiles) > 0; j++) {
      LinkPair pair = { tiles[random_below (&random, board.n_tiles - 1)],
                        tiles[board.n_tiles - 1] };
      LinkBoard expected = board;

      naive_remove (&expected, pair);
      link_shift_remove (&board, pair, NULL);
      g_assert_true (link_board_equal (&board, &expected));
    }
  }
}

static void
assert_packs (LinkShift shift, const char *rows, const char *expected)
{
  LinkBoard board = board_from_rows (rows, shift);
  g_autofree char *packed = NULL;

  link_shift_pack (&board, NULL);
  packed = board_to_rows (&board);
  g_assert_cmpstr (packed, ==, expected);
}

static void
test_shifts (void)
{
  assert_packs (LINK_SHIFT_NONE, ".A.B.", ".A.B.");
  assert_packs (LINK_SHIFT_LEFT, ".A.B#.C", "AB..#C.");
  assert_packs (LINK_SHIFT_RIGHT, "A.B.#C.", "..AB#.C");
  assert_packs (LINK_SHIFT_DOWN, "A . # B .", ". A # . B");
  assert_packs (LINK_SHIFT_UP, ". A # . B", "A . # B .");

  /* The middle of an odd line belongs to the second half. */
  assert_packs (LINK_SHIFT_SPLIT_X, ".AB..", "A...B");
  assert_packs (LINK_SHIFT_SPLIT_Y, ". A B . .", "A . . . B");
  assert_packs (LINK_SHIFT_JOIN_X, "A...B", ".AB..");
  assert_packs (LINK_SHIFT_JOIN_Y, "A . . . B", ". A B . .");
  assert_packs (LINK_SHIFT_JOIN_X, "....AB", "...AB.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/link/board/routes", test_routes);
  g_test_add_func ("/link/board/known-answers", test_known_answers);
  g_test_add_func ("/link/board/against-naive-rules", test_against_naive_rules);
  g_test_add_func ("/link/board/shifts", test_shifts);
  return g_test_run ();
}

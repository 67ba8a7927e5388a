/* Deals, shuffles and stages. */
#include "grade.h"
#include "naive.h"

#include "core/level.h"
#include "games/link/link.h"
#include "games/link/pairs.h"
#include "games/link/shift.h"

static void
assert_deals_win (Options options, int n_deals)
{
  for (options.seed = 0; options.seed < (guint64) n_deals; options.seed++) {
    g_autoptr (GameState) state = link_game.deal (&options);

    assert_kept_line_wins (state);
  }
}

static void
test_every_rule (void)
{
  Options options = options_from_literal (&link_game, "size=16x8");

  for (int shift = 0; shift < LINK_N_SHIFTS; shift++) {
    options.values[LINK_OPTION_SHIFT] = shift;
    assert_deals_win (options, 1000);
  }
}

static void
test_every_size_and_shape (void)
{
  for (int i = 1; i < LINK_MAX_CELLS; i += i < 5 * LINK_MAX_WIDTH ? 1 : 7) {
    Options options = options_new (&link_game);

    options.width = 1 + i % LINK_MAX_WIDTH;
    options.height = 1 + i / LINK_MAX_WIDTH;
    options.values[LINK_OPTION_SHIFT] = i % LINK_N_SHIFTS;
    options.values[LINK_OPTION_SHAPE] = i % LINK_N_SHAPES;
    options.values[LINK_OPTION_DIFFICULTY] = i / 11 % LINK_N_DIFFICULTIES;
    g_assert_true (options_resolve (&options, NULL));
    assert_deals_win (options, 1);
  }
  assert_deals_win (options_from_literal (&link_game, "size=30x16 shift=left faces=2"), 1);
}

static void
test_stages (void)
{
  guint rules_met = 0;

  g_assert_cmpint (campaign_count_stages (&link_game), >=, 30);
  for (int number = 1; number <= campaign_count_stages (&link_game); number++) {
    const LinkStage *stage = &link_stages[number - 1];
    LinkBoard layout = link_layout_from_rows (stage->rows, stage->shift);
    LinkBoard packed = layout;

    link_shift_pack (&packed, NULL);
    g_assert_true (link_board_equal (&packed, &layout));
    /* The window tests show that this size fits a phone. */
    g_assert_cmpint (layout.width, <=, 20);
    g_assert_cmpint (layout.height, <=, 10);

    g_assert_cmpint (packed.n_tiles % 2, ==, 0);
    g_assert_cmpint (stage->n_faces, <=, MIN (packed.n_tiles / 2, LINK_N_FACES));
    g_assert_cmpint (stage->seconds, >, 2 * packed.n_tiles);
    rules_met |= 1U << packed.shift;
    assert_deals_win (campaign_get_stage_options (&link_game, number, NULL), 20);
  }
  g_assert_cmpuint (rules_met, ==, (1U << LINK_N_SHIFTS) - 1);
}

static void
test_presets_and_dailies (void)
{
  for (int i = 0; i < link_game.n_presets; i++)
    assert_deals_win (level_get_preset (&link_game, i), 20);
  for (int day = 0; day < 7; day++)
    assert_deals_win (options_from_literal (&link_game, link_game.week[day].options), 20);
}

static void
test_faces (void)
{
  g_autoptr (Round) round = round_from_options ("size=16x8", 1);
  LinkCensus census = link_board_count (board_of (round));
  int n_faces = 0;

  for (int face = 1; face <= LINK_N_FACES; face++)
    n_faces += census.of[face] == 4;
  g_assert_cmpint (n_faces, ==, 32);
}

static void
test_impossible_options (void)
{
  static const char *const texts[] = { "size=1x1", "size=4x4 faces=9", "size=31x16", "stage=99" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    Options options;

    g_assert_false (options_parse (&link_game, texts[i], &options, NULL));
  }
}

static void
shuffle (Round *round)
{
  LinkCensus before = link_board_count (board_of (round));
  LinkCensus after;
  Move move = move_plain (LINK_MOVE_SHUFFLE);

  g_assert_true (round_prepare_and_play (round, &move, 0, NULL, NULL));
  after = link_board_count (board_of (round));
  g_assert_cmpmem (&before, sizeof before, &after, sizeof after);
  assert_kept_line_wins (round_get_state (round));
}

static void
test_shuffles_win (void)
{
  Random random = random_new (2, 0);

  for (int i = 0; i < 5 * campaign_count_stages (&link_game); i++) {
    g_autofree char *options = g_strdup_printf ("stage=%d", 1 + i / 5);
    g_autoptr (Round) round = round_from_options (options, i);
    int n_left = 2 + 2 * random_below (&random, 10);

    while (board_of (round)->n_tiles > n_left && play_at_random (round, &random))
      continue;
    shuffle (round);
  }
}

static void
test_shuffle_keeps_the_cells (void)
{
  g_autoptr (Round) round = round_from_text ("link 4x3\n....\n.AB.\n.BA.\n");
  LinkBoard before = *board_of (round);

  g_assert_cmpint (link_state (round_get_state (round))->n_open_pairs, ==, 0);
  shuffle (round);
  g_assert_cmpmem (before.rows, sizeof before.rows, board_of (round)->rows, sizeof before.rows);
}

static void
test_shuffle_frees_walled_in_tiles (void)
{
  g_autoptr (Round) round = round_from_text ("link 5x3\n###.A\n#A#..\n###..\n");
  g_autoptr (Round) hopeless = round_from_text ("link 4x3\n###A\n#A##\n####\n");
  g_autoptr (GError) error = NULL;
  Move move = move_plain (LINK_MOVE_SHUFFLE);

  shuffle (round);
  g_assert_false (link_board_has_tile (board_of (round), (Cell){ 1, 1 }));

  g_assert_false (round_prepare_and_play (hopeless, &move, 0, NULL, &error));
  g_assert_nonnull (error);
}

static LinkGrade
grade_deals (const char *options)
{
  Random random = random_new (3, 0);
  LinkGrade total = { 0 };

  for (int seed = 0; seed < 60; seed++) {
    g_autoptr (Round) round = round_from_options (options, seed);
    LinkGrade grade = link_grade (board_of (round), 5, &random);

    total.n_wins += grade.n_wins;
    total.n_positions += grade.n_positions;
    total.n_open_pairs += grade.n_open_pairs;
  }
  return total;
}

static void
test_difficulties (void)
{
  LinkGrade easy = grade_deals ("difficulty=easy");
  LinkGrade normal = grade_deals ("difficulty=normal");
  LinkGrade hard = grade_deals ("difficulty=hard");

  /* Of 300. Random play wins under half of all uniform deals. */
  g_assert_cmpint (easy.n_wins, >, 285);
  g_assert_cmpint (normal.n_wins, >, 200);
  g_assert_cmpint (normal.n_wins, <, 270);
  g_assert_cmpint (hard.n_wins, <, 120);
  g_assert_cmpint (easy.n_open_pairs / easy.n_positions, >,
                   normal.n_open_pairs / normal.n_positions);
  g_assert_cmpint (normal.n_open_pairs / normal.n_positions, >,
                   hard.n_open_pairs / hard.n_positions);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/link/deal/every-rule", test_every_rule);
  g_test_add_func ("/link/deal/every-size-and-shape", test_every_size_and_shape);
  g_test_add_func ("/link/deal/stages", test_stages);
  g_test_add_func ("/link/deal/presets-and-dailies", test_presets_and_dailies);
  g_test_add_func ("/link/deal/faces", test_faces);
  g_test_add_func ("/link/deal/impossible-options", test_impossible_options);
  g_test_add_func ("/link/deal/shuffles-win", test_shuffles_win);
  g_test_add_func ("/link/deal/shuffle-keeps-the-cells", test_shuffle_keeps_the_cells);
  g_test_add_func ("/link/deal/shuffle-frees-walled-in-tiles", test_shuffle_frees_walled_in_tiles);
  g_test_add_func ("/link/deal/difficulties", test_difficulties);
  return g_test_run ();
}

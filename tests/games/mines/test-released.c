/* Released codes name these very boards, for good. A change here needs a new option value or a new
 * generator version instead. */
#include "formats/code.h"
#include "helpers.h"

typedef struct {
  const char *code;
  int n_seeds;        /* from that of the code on */
  const char *digest; /* how the MD5 of all their rows begins */
} Golden;

/* clang-format off */
static const Golden goldens[] = {
  { "MINES-1995B-011NG-4FETB-ZFEEY-2", 100, "303c96b49dc1" }, /* 9x9, 10 */
  { "MINES-1G1G1-5S201-1SG8Y-VMQYZ-VVR9", 100, "5527d2cf67f5" }, /* 16x16, 40 */
  { "MINES-1Y1G1-5M601-1GH8D-BF3YF-BB12E", 100, "f72e96df078f" }, /* 30x16, 99 */
  { "MINES-1Y1G1-5M601-11VS9-FWZSS-1HJ", 100, "878000cf4760" }, /* 30x16, 99 at 0,0 */
  { "MINES-1Y1G1-5M601-1YH7B-84UVF-882YK", 100, "5d2f79c94a0f" }, /* 30x16, 99 at 29,7 */
  { "MINES-1G1G1-5S201-1SG8T-PY6VZ-PP2VA", 100, "491416c52e24" }, /* 16x16, 40 at 8,8 */
  { "MINES-1AA5B-N111P-G595S-JUF55-3TR", 100, "27af5a9ffe56" }, /* 10x10, 10 to 20 */
  { "MINES-1FF5Z-1Y211-RG7RK-KYTZK-K3PZ", 100, "bb3bc61c779f" }, /* 15x15, 30 to 45 */
  { "MINES-1M1M1-5W3H5-11UGA-72EAT-F224C-E", 100, "e87691660941" }, /* 20x20, 60 to 80 */
  { "MINES-1Y1G1-5UA01-1GH8P-G8PSZ-GG4B6", 100, "74ad59bd4bb2" }, /* 30x16, 170 */
  { "MINES-1995R-3011N-G45Z2-2SFZY-4A3", 100, "91003bb01c01" }, /* 9x9, 55 */
  { "MINES-1665D-0116M-DWDRZ-DD51A", 100, "dfb0e5f80788" }, /* 6x6, 12 at 5,0 */
  { "MINES-12Y15-9011J-GF3VQ-SQFVU-5RD", 100, "966867f0e258" }, /* 2x30, 8 */
  { "MINES-1R235-N1011-HG1JA-J5QZA-A6VU", 100, "cf71d3fc1f4c" }, /* 40x3, 20 at 0,1 */
  { "MINES-14454-01111-SCHPF-SR658", 100, "1bf239e14703" }, /* 4x4, 3 at 0,0 */
  { "MINES-1M6M6-5HW70-11KKJ-3G77W-NZ777-4Y", 3, "193d54fc3de7" }, /* 100x100, 2000 */
  { "MINES-1995B-012NG-4ZN19-NFPN7-2G", 100, "375e5c7f494f" }, /* 9x9, 10 easy */
  { "MINES-1Y1G1-5M601-2GH8E-4VMMZ-448Y2", 100, "7c5492152cce" }, /* 30x16, 99 easy */
  { "MINES-1CC5K-3012H-G5WJP-0MFKJ-8B1", 100, "4ed65583696d" }, /* 12x12, 50 easy at 0,5 */
  { "MINES-1995B-013NG-4C1HC-KZ119-3W", 100, "4532618d27bc" }, /* 9x9, 10 medium */
  { "MINES-1G1G1-5S201-3GHFU-FBRJF-GF9GR", 100, "7c54774518a5" }, /* 16x16, 40 medium at 15,15 */
  { "MINES-1Y1G1-5M601-3GH8A-Y54JZ-YW9UN", 100, "22d02303d80a" }, /* 30x16, 99 medium */
  { "MINES-1885B-Q113N-G4SC0-GHFDC-A8Q", 100, "c4596a1512b8" }, /* 8x8, 10 to 22 medium */
  { "MINES-1995B-021MG-38UTU-GZUTA-1Z", 100, "3251f9095c5e" }, /* 9x9, 10 opening */
  { "MINES-1Y1G1-5M602-1HGFQ-9N7GF-A9BKF", 100, "ea519d56d630" }, /* 30x16, 99 opening at 0,15 */
  { "MINES-1555H-1021K-G26RF-KFZRQ-B9G", 100, "9ede10114398" }, /* 5x5, 16 opening */
  { "MINES-1995B-031NG-4N6AZ-EF76C-02", 100, "4accea348bbe" }, /* 9x9, 10 classic at 4,4 */
  { "MINES-1Y1G1-5M603-114N4-BEZNM-CG2", 100, "5981c42c6856" }, /* 30x16, 99 classic */
  { "MINES-12254-0311K-3ZPDF-43DGJ", 100, "d62dc8d7d7c3" }, /* 2x2, 3 classic */
  { "MINES-1FF5Z-1Y231-12JS2-DZJHD-92", 100, "7bc597b354f9" }, /* 15x15, 30 to 45 classic */
};
/* clang-format on */

static void
add_rows (GChecksum *checksum, const Options *options)
{
  g_autoptr (GameState) state = mines_game.deal (options);

  g_assert_true (mines_reporter.settle (state, NULL, NULL));
  for (int i = 0; i < options->width * options->height; i++)
    g_checksum_update (checksum,
                       (const guchar *) (mines_state (state)->squares[i].mine ? "*" : "."), 1);
}

static void
test_codes_keep_their_boards (void)
{
  const Game *const games[] = { &mines_game, NULL };

  for (size_t i = 0; i < G_N_ELEMENTS (goldens); i++) {
    g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);
    Options options;

    g_assert_true (code_read (games, goldens[i].code, &options, NULL));
    for (int n = 0; n < goldens[i].n_seeds; n++, options.seed++)
      add_rows (checksum, &options);

    g_autofree char *digest = g_strndup (g_checksum_get_string (checksum), 12);

    g_assert_cmpstr (digest, ==, goldens[i].digest);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mines/released/codes-keep-their-boards", test_codes_keep_their_boards);
  return g_test_run ();
}

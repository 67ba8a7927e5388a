#include "core/error.h"
#include "core/random.h"
#include "formats/code.h"
#include "support/tally.h"

#include <string.h>

#define PINNED_OPTIONS "size=30x16 goal=99 color=green start=29,3"
#define PINNED_SEED 123456789012345
#define PINNED_CODE "TALLY-1Y1G1-7M611-121YH-3SUQU-0329G-3ZM"

static void
assert_refused (const char *text, const char *message)
{
  g_autoptr (GError) error = NULL;
  Options options;

  g_assert_false (options_parse (&tally_game, text, &options, &error));
  g_assert_cmpstr (error->message, ==, message);
}

static void
test_spelling_is_canonical (void)
{
  const Options options =
    options_from_literal (&tally_game, " LOUD start=1,2  goal=5 Size=3×4 color=GREEN");
  g_autofree char *text = options_to_string (&options);
  g_autofree char *key = options_to_level_key (&options);
  const Options level = options_from_literal (&tally_game, key);

  g_assert_cmpstr (text, ==, "size=3x4 color=green loud=on start=1,2");
  g_assert_cmpstr (key, ==, "size=3x4 color=green loud=on");
  g_assert_true (options_same_level (&options, &level));
}

static void
test_refusals_name_the_cause (void)
{
  assert_refused ("size=9", "“9” is not a size, such as 9x9");
  assert_refused ("size=99999999999x1", "The size must be from 1 × 1 to 100 × 100");
  assert_refused ("hints=10", "“hints” must be a whole number from 0 to 9");
  assert_refused ("hints=-1", "“hints” must be a whole number from 0 to 9");
  assert_refused ("color=blue", "“color” must be one of: red, green");
  assert_refused ("loud=very", "“loud” must be one of: on, off");
  assert_refused ("start=2,0", "“start” must be a cell of the board, such as 0,0");
  assert_refused ("speed=1", "Tally has no option “speed”");
}

static void
assert_is_pinned_deal (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *spelled = NULL;
  Options options;

  code_read (tally_games, text, &options, &error);
  g_assert_no_error (error);

  spelled = options_to_string (&options);
  g_assert_cmpstr (spelled, ==, PINNED_OPTIONS);
  g_assert_cmpuint (options.seed, ==, PINNED_SEED);
}

static void
test_code_never_changes (void)
{
  Options options = options_from_literal (&tally_game, PINNED_OPTIONS);
  g_autofree char *code = NULL;

  options.seed = PINNED_SEED;
  code = code_write (&options);

  g_assert_cmpstr (code, ==, PINNED_CODE);
  assert_is_pinned_deal (code);
}

static void
test_code_survives_being_passed_on (void)
{
  g_autofree char *lower = g_ascii_strdown (PINNED_CODE, -1);
  g_autofree char *broken = g_strdelimit (g_strdup (PINNED_CODE), "-", '\n');
  g_autofree char *misread =
    g_strdelimit (g_strdelimit (g_strdup (PINNED_CODE), "0", 'O'), "1", 'l');
  g_autoptr (GString) spaced = g_string_new (NULL);

  for (const char *letter = PINNED_CODE; *letter != '\0'; letter++)
    g_string_append_printf (spaced, " %c", *letter);

  assert_is_pinned_deal (lower);
  assert_is_pinned_deal (broken);
  assert_is_pinned_deal (misread);
  assert_is_pinned_deal (spaced->str);
  assert_is_pinned_deal ("Beat my tally with “" PINNED_CODE "”, if you can!\r\n");
}

static void
test_every_typo_is_caught (void)
{
  for (size_t i = strlen ("TALLY-"); i < strlen (PINNED_CODE); i++) {
    for (const char *typo = "0123456789ABCDEFGHJKMNPQRSTUVWYZ"; *typo != '\0'; typo++) {
      char code[] = PINNED_CODE;
      g_autoptr (GError) error = NULL;
      Options options;

      if (code[i] == '-' || code[i] == *typo)
        continue;

      code[i] = *typo;
      code_read (tally_games, code, &options, &error);
      g_assert_error (error, RECESS_ERROR, RECESS_ERROR_INVALID);
    }
  }
}

static void
test_any_seed_fits_a_code (void)
{
  Random random = random_new (1, 0);

  for (int bits = 0; bits < 64; bits++) {
    Options options = options_new (&tally_game);
    Options read;
    g_autofree char *code = NULL;

    options.seed = random_next (&random) >> bits;
    code = code_write (&options);

    g_assert_true (code_read (tally_games, code, &read, NULL));
    g_assert_cmpuint (read.seed, ==, options.seed);
  }
}

static void
test_other_texts_are_no_codes (void)
{
  Options options = options_new (&tally_game);
  g_autofree char *newer = NULL;
  g_autoptr (GError) too_new = NULL;
  g_autoptr (GError) board = NULL;

  options.generator = 0;
  g_assert_null (code_write (&options));

  options.generator = 2;
  newer = code_write (&options);
  code_read (tally_games, newer, &options, &too_new);
  g_assert_error (too_new, RECESS_ERROR, RECESS_ERROR_TOO_NEW);

  code_read (tally_games, "tally 3x3\n1 2 3\n4 5 6\n7 8 0\n", &options, &board);
  g_assert_error (board, RECESS_ERROR, RECESS_ERROR_UNRECOGNIZED);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/options/spelling-is-canonical", test_spelling_is_canonical);
  g_test_add_func ("/options/refusals-name-the-cause", test_refusals_name_the_cause);
  g_test_add_func ("/code/never-changes", test_code_never_changes);
  g_test_add_func ("/code/survives-being-passed-on", test_code_survives_being_passed_on);
  g_test_add_func ("/code/every-typo-is-caught", test_every_typo_is_caught);
  g_test_add_func ("/code/any-seed-fits", test_any_seed_fits_a_code);
  g_test_add_func ("/code/other-texts-are-no-codes", test_other_texts_are_no_codes);

  return g_test_run ();
}

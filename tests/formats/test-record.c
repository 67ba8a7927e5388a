#include "core/error.h"
#include "formats/document.h"
#include "formats/record.h"
#include "support/support.h"
#include "support/tally.h"

#include <string.h>

static const char saved[] = "recess 1\n"
                            "game: tally\n"
                            "options: size=2x1 goal=99\n"
                            "seed: 0\n"
                            "generator: 1\n"
                            "origin: dealt\n"
                            "assisted: yes\n"
                            "clock: 2500\n"
                            "cursor: 5\n"
                            "x-picture: 山: 水\n"
                            "board:\n"
                            "tally 2x1\n"
                            "..\n"
                            "moves:\n"
                            "0 a\n"
                            "100 a*3\n"
                            "100 r:3\n"
                            "100 a1,0\n"
                            "end\n";

static Round *
read_text (const char *text, GError **error)
{
  g_autoptr (Document) document = document_new_from_text ("save", text);

  return record_read (tally_games, document, error);
}

static Round *
read_changed (const char *old, const char *new, GError **error)
{
  g_autoptr (GString) text = g_string_new (saved);

  g_assert_cmpuint (g_string_replace (text, old, new, 0), >, 0);
  return read_text (text->str, error);
}

static void
assert_writes_as_saved (const Round *round)
{
  g_autofree char *text = record_write (round);

  g_assert_cmpstr (text, ==, saved);
}

static void
test_text_never_changes (void)
{
  g_autoptr (Round) round = tally_deal ("goal=99");

  play_moves (round, "a a a a r a1,0");
  round_undo (round);
  round_advance_clock (round, 2500);
  round_set_extra (round, "picture", "山: 水");

  assert_writes_as_saved (round);
}

static void
test_editors_do_no_harm (void)
{
  static const char *const changes[][2] = {
    { "\n", "\r\n" },
    { "\n", "  \n\n" },
    { "recess 1", "My best game\n\nRECESS 1" },
    { "game: tally", "Game :\tTally" },
    { "100 ", "  100\t" },
    { "end\n", "END\nSent from my phone" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (Round) round = read_changed (changes[i][0], changes[i][1], &error);

    g_assert_no_error (error);
    assert_writes_as_saved (round);
  }
}

static void
test_cut_file_is_never_a_game (void)
{
  for (size_t length = 0; length < strlen (saved) - 1; length++) {
    g_autofree char *text = g_strndup (saved, length);
    g_autoptr (GError) error = NULL;

    g_assert_null (read_text (text, &error));
    g_assert_nonnull (error);
  }
}

static void
test_damage_is_named (void)
{
  static const struct {
    const char *old, *new;
    RecessError code;
    const char *message;
  } cases[] = {
    { "recess 1", "recess 2", RECESS_ERROR_TOO_NEW, "save: *newer Recess" },
    { "generator: 1", "generator: 2", RECESS_ERROR_TOO_NEW, "save: *newer Recess" },
    { "recess 1", "hello", RECESS_ERROR_UNRECOGNIZED, "save: *not a saved game" },
    { "game: tally", "game: chess", RECESS_ERROR_TOO_NEW, "save: *newer Recess" },
    { "goal=99", "goal=99 wind=on", RECESS_ERROR_TOO_NEW, "save: *newer Recess" },
    { "goal=99", "color=mauve", RECESS_ERROR_TOO_NEW, "save: *newer Recess" },
    { "goal=99", "goal=9?", RECESS_ERROR_INVALID, "save: *“goal”*" },
    { "game: tally", "game: t?lly", RECESS_ERROR_INVALID, "save: *“game”*" },
    { "cursor: 5", "cursor: 7", RECESS_ERROR_INVALID, "save: *“cursor”*" },
    { "size=2x1", "size=3x1", RECESS_ERROR_INVALID, "save: *“options”*" },
    { "..\n", "...\n", RECESS_ERROR_INVALID, "save:13: *" },
    { "100 r:3", "soon r:3", RECESS_ERROR_INVALID, "save:17: *cannot be read" },
    { "100 r:3", "100 z", RECESS_ERROR_ILLEGAL_MOVE, "save:17: *do not allow*" },
    { "a*3", "a*5000000", RECESS_ERROR_TOO_LARGE, "save:16: *5 million moves" },
    { "end\n", "", RECESS_ERROR_INVALID, "save: *ends before*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (read_changed (cases[i].old, cases[i].new, &error));
    g_assert_error (error, RECESS_ERROR, (int) cases[i].code);
    if (!g_pattern_match_simple (cases[i].message, error->message))
      g_assert_cmpstr (error->message, ==, cases[i].message);
  }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/record/text-never-changes", test_text_never_changes);
  g_test_add_func ("/record/editors-do-no-harm", test_editors_do_no_harm);
  g_test_add_func ("/record/cut-file-is-never-a-game", test_cut_file_is_never_a_game);
  g_test_add_func ("/record/damage-is-named", test_damage_is_named);

  return g_test_run ();
}

#include "core/error.h"
#include "formats/challenge.h"
#include "formats/code.h"
#include "formats/intake.h"
#include "formats/record.h"
#include "games/games.h"

#include <string.h>

#define CODE "FIFTEEN-12203-BR"

static void
win (Round *round, gint64 time)
{
  const Move left = move_plain ('L');
  const Move up = move_plain ('U');

  g_assert_true (round_play (round, &left, 0, NULL));
  g_assert_true (round_play (round, &up, time, NULL));
  g_assert_cmpint (round_get_state (round)->status, ==, STATUS_WON);
}

static Round *
open_text (const char *text, GError **error)
{
  g_autoptr (Document) document = document_new_from_text ("paste", text);
  g_autoptr (GPtrArray) rounds = intake_read (games_list (), NULL, document, error);

  g_assert_true (rounds == NULL || rounds->len == 1);
  return rounds != NULL ? g_ptr_array_steal_index (rounds, 0) : NULL;
}

static char *
write_line (const char *name, bool assisted)
{
  g_autoptr (Round) round = open_text (CODE, NULL);

  win (round, 5320);
  if (assisted)
    round_mark_assisted (round);
  return challenge_write (round, name);
}

static void
assert_takes (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

static void
test_a_pasted_result_is_saved_with_its_deal (void)
{
  g_autofree char *line = write_line ("Ann", false);
  g_autofree char *mail = g_strconcat ("Hi!\r\n\r\n> Look: ", line, ".\r\nBye\r\n", NULL);
  g_autoptr (Round) round = open_text (mail, NULL);
  g_autofree char *record = record_write (round);
  g_autoptr (Round) loaded = open_text (record, NULL);

  assert_takes (code_write (&round_get_start (loaded)->options), CODE);
  assert_takes (challenge_describe (loaded), "Ann: 0:05.32 to beat");
}

static void
test_the_end_says_who_won (void)
{
  static const struct {
    gint64 time;
    bool they_had_help;
    const char *outcome;
  } cases[] = {
    { 5000, false, "You win with 0:05.00. Ann: 0:05.32" },
    { 6000, false, "Ann wins with 0:05.32. You: 0:06.00" },
    { 6000, true, "You win with 0:06.00. Ann: 0:05.32" },
    { 5320, false, "It is a draw" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *line = write_line ("Ann", cases[i].they_had_help);
    g_autoptr (Round) round = open_text (line, NULL);

    win (round, cases[i].time);
    assert_takes (challenge_describe_outcome (round), cases[i].outcome);
  }
}

static void
test_a_name_stays_text (void)
{
  static const char *const names[] = {
    "<b>%s&", "“Ann” · \"B\"", "FIFTEEN-13307-AB+15-000", "5x5:3,4,mfa2f220", "张三",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *line = write_line (names[i], false);
    g_autofree char *expected = g_strconcat (names[i], ": 0:05.32 to beat", NULL);
    g_autoptr (Round) round = open_text (line, NULL);

    assert_takes (challenge_describe (round), expected);
  }
}

static void
test_any_damage_to_the_last_word_is_refused (void)
{
  g_autofree char *line = write_line ("Ann", false);

  for (const char *at = strstr (line, CODE); *at != '\0'; at++) {
    g_autofree char *changed = g_strdup (line);
    g_autofree char *cut = g_strndup (line, at - line);

    changed[at - line] = *at == '7' ? '8' : '7';
    g_assert_null (open_text (changed, NULL));
    if (at > strchr (line, '+'))
      g_assert_null (open_text (cut, NULL));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/challenge/a-pasted-result-is-saved-with-its-deal",
                   test_a_pasted_result_is_saved_with_its_deal);
  g_test_add_func ("/challenge/the-end-says-who-won", test_the_end_says_who_won);
  g_test_add_func ("/challenge/a-name-stays-text", test_a_name_stays_text);
  g_test_add_func ("/challenge/any-damage-to-the-last-word-is-refused",
                   test_any_damage_to_the_last_word_is_refused);
  return g_test_run ();
}

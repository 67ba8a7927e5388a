#include "core/sentences.h"

static void
assert_joins (const char *first, const char *second, const char *expected)
{
  g_autofree char *both = sentences_join (first, second);

  g_assert_cmpstr (both, ==, expected);
}

static void
test_a_space_parts_two_sentences (void)
{
  assert_joins ("Go up.", "Eat.", "Go up. Eat.");
  assert_joins ("Вверх.", "Еда.", "Вверх. Еда.");
  assert_joins ("", "Eat.", "Eat.");
  assert_joins ("Go up.", NULL, "Go up.");
}

static void
test_chinese_and_japanese_need_no_space (void)
{
  assert_joins ("向上。", "7 已归位。", "向上。7 已归位。");
  assert_joins ("正解！", "次へ。", "正解！次へ。");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sentences/a-space-parts-two-sentences", test_a_space_parts_two_sentences);
  g_test_add_func ("/sentences/chinese-and-japanese-need-no-space",
                   test_chinese_and_japanese_need_no_space);
  return g_test_run ();
}

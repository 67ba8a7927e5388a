#include "core/error.h"
#include "formats/document.h"

#include <string.h>

#define assert_decodes(bytes, expected) assert_decodes_sized (bytes, sizeof (bytes) - 1, expected)

static void
assert_decodes_sized (const char *data, gsize size, const char *expected)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (Document) document = document_new ("puzzle.txt", bytes, NULL);

  g_assert_cmpstr (document->text, ==, expected);
  g_assert_true (g_bytes_equal (document->bytes, bytes));
}

static void
test_line_ends (void)
{
  assert_decodes ("", "");
  assert_decodes ("a\r\nb\rc\nd", "a\nb\nc\nd");
  assert_decodes ("a\r\r\n\nb", "a\n\n\nb");
}

static void
test_byte_order_marks_go (void)
{
  assert_decodes ("\uFEFFone\n\uFEFFtwo\n", "one\ntwo\n");
}

static void
assert_bad_line (const char *data, gsize size, int line)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (Document) document = document_new ("puzzle.txt", bytes, NULL);

  g_assert_cmpint (document->bad_line, ==, line);
  g_assert_true (g_utf8_validate (document->text, -1, NULL));
}

static void
test_other_encodings_are_found_by_line (void)
{
  assert_bad_line ("é\r\n扫雷\n", 11, 0);
  assert_bad_line ("a\r\nb\rD\xE9mineur\n", 14, 3);
  assert_bad_line ("\xFF\xFEz\0", 4, 1);
  assert_bad_line ("z\0\n\0z\0", 6, 1);
}

static void
test_a_bad_byte_costs_only_itself (void)
{
  assert_decodes ("one\xE9\ntwo\0three", "one\uFFFD\ntwo\uFFFDthree");
  assert_decodes ("a clipboard\0", "a clipboard");
}

static void
test_size_limit (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes =
    g_bytes_new_take (g_malloc (DOCUMENT_MAX_BYTES + 1), DOCUMENT_MAX_BYTES + 1);

  g_assert_true (document_check_size ("huge.txt", DOCUMENT_MAX_BYTES, NULL));
  g_assert_null (document_new ("huge.txt", bytes, &error));
  g_assert_error (error, RECESS_ERROR, RECESS_ERROR_TOO_LARGE);
  g_assert_true (g_str_has_prefix (error->message, "huge.txt: "));
}

static void
test_lines (void)
{
  g_auto (Lines) lines = lines_new ("one\n\nthree");

  g_assert_cmpstr (lines_next (&lines), ==, "one");
  g_assert_cmpstr (lines_next (&lines), ==, "");
  g_assert_cmpstr (lines_next (&lines), ==, "three");
  g_assert_null (lines_next (&lines));
  g_assert_cmpint (lines.number, ==, 3);
}

static void
test_plain_text (void)
{
  static const char *const cases[][2] = {
    { "１２，３；４　５、６", "12,3;4 5,6" },
    { "ＭＩＮＥＳ–９×９", "MINES-9x9" },
    { "“1”\u00A0‘2’", "\"1\" '2'" },
    { "01….", "01...." },
    { "\u200F١٢،٣", "12,3" },
    { "扫雷 é", "扫雷 é" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *plain = text_to_plain (cases[i][0]);

    g_assert_cmpstr (plain, ==, cases[i][1]);
  }
}

static void
test_excerpt (void)
{
  g_autofree char *long_text = g_strnfill (1000, 'z');
  g_autofree char *cut = text_excerpt (long_text);
  g_autofree char *harmless = text_excerpt ("\033[2J\xE9");

  g_assert_cmpstr (cut, ==, "zzzzzzzzzzzzzzzzzzzzzzzz…");
  g_assert_cmpstr (harmless, ==, "\uFFFD[2J\uFFFD");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/document/line-ends", test_line_ends);
  g_test_add_func ("/document/byte-order-marks-go", test_byte_order_marks_go);
  g_test_add_func ("/document/other-encodings-are-found-by-line",
                   test_other_encodings_are_found_by_line);
  g_test_add_func ("/document/a-bad-byte-costs-only-itself", test_a_bad_byte_costs_only_itself);
  g_test_add_func ("/document/size-limit", test_size_limit);
  g_test_add_func ("/document/lines", test_lines);
  g_test_add_func ("/document/plain-text", test_plain_text);
  g_test_add_func ("/document/excerpt", test_excerpt);
  return g_test_run ();
}

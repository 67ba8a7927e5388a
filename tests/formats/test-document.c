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
  assert_decodes ("a\u2028b", "a\nb");
}

static void
test_byte_order_marks_go (void)
{
  assert_decodes ("\uFEFFone\n\uFEFFtwo\n", "one\ntwo\n");
}

static void
test_utf16 (void)
{
  const char *text = "扫雷 🙂\r\nmines 2×1\r\n.*\r\n";
  const char *const encodings[] = { "UTF-16LE", "UTF-16BE" };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (encodings); i++) {
    g_autofree char *marked = g_strconcat (i % 2 == 0 ? "\uFEFF" : "", text, NULL);
    gsize size;
    g_autofree char *data = g_convert (marked, -1, encodings[i / 2], "UTF-8", NULL, &size, NULL);

    assert_decodes_sized (data, size, "扫雷 🙂\nmines 2×1\n.*\n");
  }
}

static void
test_broken_utf16 (void)
{
  assert_decodes ("\xFF\xFEz\0\x3D\xD8z\0z", "z\uFFFDz");
}

static void
test_latin1 (void)
{
  assert_decodes ("D\xE9mineur 9\xD7"
                  "9",
                  "Démineur 9×9");
  assert_decodes ("\x93z\x85\x94 \x96", "“z…” –");
  assert_decodes ("é and \xE9", "é and é");
}

static void
test_a_nul_hides_nothing (void)
{
  assert_decodes ("some text\0more", "some text\x1Amore");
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
  g_test_add_func ("/document/utf16", test_utf16);
  g_test_add_func ("/document/broken-utf16", test_broken_utf16);
  g_test_add_func ("/document/latin1", test_latin1);
  g_test_add_func ("/document/a-nul-hides-nothing", test_a_nul_hides_nothing);
  g_test_add_func ("/document/size-limit", test_size_limit);
  g_test_add_func ("/document/lines", test_lines);
  g_test_add_func ("/document/plain-text", test_plain_text);
  g_test_add_func ("/document/excerpt", test_excerpt);
  return g_test_run ();
}

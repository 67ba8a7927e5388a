#include "cli/reports/report.h"

#include <math.h>

static void
assert_json (const Report *report, const char *expected)
{
  g_autofree char *json = report_to_json (report);

  g_assert_cmpstr (json, ==, expected);
}

static void
test_values (void)
{
  g_autoptr (Report) report = report_new ();

  assert_json (report, "{}\n");
  report_add_bool (report, "a", true);
  report_add_int (report, "b", G_MININT64);
  report_add_decimal (report, "c", 2.0 / 3, 6);
  report_add_decimal (report, "d", NAN, 6);
  report_add_string (report, "e", NULL);
  assert_json (report,
               "{\"a\":true,\"b\":-9223372036854775808,\"c\":0.666667,\"d\":null,\"e\":null}\n");
}

static void
test_nesting (void)
{
  g_autoptr (Report) report = report_new ();

  report_begin_list (report, "a");
  report_begin_list (report, NULL);
  report_end_list (report);
  report_add_cell (report, NULL, (Cell){ -1, 2 });
  report_add_null (report, NULL);
  report_end_list (report);
  report_begin_object (report, "b");
  report_add_string (report, "c", "[");
  report_add_int (report, "d", 1);
  report_end_object (report);
  assert_json (report, "{\"a\":[[],[-1,2],null],\"b\":{\"c\":\"[\",\"d\":1}}\n");
}

static void
test_any_string_stays_on_one_line (void)
{
  g_autoptr (Report) report = report_new ();

  report_add_string (report, "a", "\"扫\\\n\xFF");
  assert_json (report, "{\"a\":\"\\\"扫\\\\\\u000a\uFFFD\"}\n");
}

static void
test_text_and_json_stay_apart (void)
{
  g_autoptr (Report) report = report_new ();
  g_autofree char *text = NULL;

  report_say (report, "%d moves", 3);
  report_add_int (report, "length", 3);
  report_say (report, "ULD");
  text = report_to_text (report);

  g_assert_cmpstr (text, ==, "3 moves\nULD\n");
  assert_json (report, "{\"length\":3}\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/report/values", test_values);
  g_test_add_func ("/report/nesting", test_nesting);
  g_test_add_func ("/report/any-string-stays-on-one-line", test_any_string_stays_on_one_line);
  g_test_add_func ("/report/text-and-json-stay-apart", test_text_and_json_stay_apart);
  return g_test_run ();
}

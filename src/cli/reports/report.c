#include "cli/reports/report.h"

#include <math.h>

struct Report {
  GString *json; /* the object's members, without its braces */
  GString *text;
};

Report *
report_new (void)
{
  Report *report = g_new (Report, 1);

  report->json = g_string_new (NULL);
  report->text = g_string_new (NULL);
  return report;
}

void
report_free (Report *report)
{
  if (report == NULL)
    return;
  g_string_free (report->json, TRUE);
  g_string_free (report->text, TRUE);
  g_free (report);
}

static void
append_quoted (GString *json, const char *value)
{
  g_autofree char *valid = g_utf8_make_valid (value, -1);

  g_string_append_c (json, '"');
  for (const char *at = valid; *at != '\0'; at++) {
    if (*at == '"' || *at == '\\')
      g_string_append_c (json, '\\');
    if ((guchar) *at < ' ')
      g_string_append_printf (json, "\\u%04x", (guint) *at);
    else
      g_string_append_c (json, *at);
  }
  g_string_append_c (json, '"');
}

static GString *
begin_value (Report *report, const char *key)
{
  GString *json = report->json;

  if (json->len > 0 && json->str[json->len - 1] != '[' && json->str[json->len - 1] != '{')
    g_string_append_c (json, ',');
  if (key != NULL) {
    append_quoted (json, key);
    g_string_append_c (json, ':');
  }
  return json;
}

void
report_add_null (Report *report, const char *key)
{
  g_string_append (begin_value (report, key), "null");
}

void
report_add_bool (Report *report, const char *key, bool value)
{
  g_string_append (begin_value (report, key), value ? "true" : "false");
}

void
report_add_int (Report *report, const char *key, gint64 value)
{
  g_string_append_printf (begin_value (report, key), "%" G_GINT64_FORMAT, value);
}

void
report_add_decimal (Report *report, const char *key, double value, int places)
{
  char format[16];
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (!isfinite (value)) {
    report_add_null (report, key);
    return;
  }
  g_snprintf (format, sizeof format, "%%.%df", places);
  g_ascii_formatd (digits, sizeof digits, format, value);
  g_string_append (begin_value (report, key), digits);
}

void
report_add_string (Report *report, const char *key, const char *value)
{
  if (value == NULL)
    report_add_null (report, key);
  else
    append_quoted (begin_value (report, key), value);
}

void
report_add_cell (Report *report, const char *key, Cell cell)
{
  g_string_append_printf (begin_value (report, key), "[%d,%d]", cell.x, cell.y);
}

void
report_begin_list (Report *report, const char *key)
{
  g_string_append_c (begin_value (report, key), '[');
}

void
report_end_list (Report *report)
{
  g_string_append_c (report->json, ']');
}

void
report_begin_object (Report *report, const char *key)
{
  g_string_append_c (begin_value (report, key), '{');
}

void
report_end_object (Report *report)
{
  g_string_append_c (report->json, '}');
}

void
report_say (Report *report, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_string_append_vprintf (report->text, format, arguments);
  va_end (arguments);
  g_string_append_c (report->text, '\n');
}

char *
report_to_json (const Report *report)
{
  return g_strconcat ("{", report->json->str, "}\n", NULL);
}

char *
report_to_text (const Report *report)
{
  return g_strdup (report->text->str);
}

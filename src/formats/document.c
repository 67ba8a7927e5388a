#include "formats/document.h"

#include "core/error.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define BYTE_ORDER_MARK "\uFEFF"
#define REPLACEMENT_CHARACTER 0xFFFD
#define DOS_END_OF_FILE 0x1A
#define EXCERPT_CHARACTERS 24

static bool
is_line_end (char c)
{
  return c == '\n' || c == '\r';
}

/* Looks for the last line end in each stretch of the greatest length. */
static bool
check_line_lengths (const char *name, const char *data, gsize size, GError **error)
{
  for (gsize start = 0; size - start > DOCUMENT_MAX_LINE_BYTES;) {
    gsize end = start + DOCUMENT_MAX_LINE_BYTES;

    while (end > start && !is_line_end (data[end]))
      end--;
    if (end == start) {
      return fail_at_as (error, RECESS_ERROR_TOO_LARGE, name, 0,
                         _ ("a line is longer than the limit of %d MiB"),
                         DOCUMENT_MAX_LINE_BYTES >> 20);
    }
    start = end;
  }
  return true;
}

/* In place. Files that were joined have byte order marks in the middle too. */
static char *
tidy_line_ends (char *text)
{
  char *out = text;

  for (const char *at = text; *at != '\0'; at++) {
    if (*at == *BYTE_ORDER_MARK && g_str_has_prefix (at, BYTE_ORDER_MARK))
      at += strlen (BYTE_ORDER_MARK) - 1;
    else if (*at != '\r')
      *out++ = *at;
    else if (at[1] != '\n')
      *out++ = '\n';
  }
  *out = '\0';
  return text;
}

static int
find_line (const char *start, const char *place)
{
  int line = 1;

  for (const char *at = start; at < place; at++)
    line += is_line_end (*at) && (*at != '\r' || at[1] != '\n');
  return line;
}

bool
document_check_size (const char *name, gsize size, GError **error)
{
  if (size <= DOCUMENT_MAX_BYTES)
    return true;
  return fail_at_as (error, RECESS_ERROR_TOO_LARGE, name, 0,
                     _ ("this is larger than the limit of %d MiB"), DOCUMENT_MAX_BYTES >> 20);
}

Document *
document_new (const char *name, GBytes *bytes, GError **error)
{
  gsize size = g_bytes_get_size (bytes);
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  Document *document;
  const char *end;

  if (!document_check_size (name, size, error) || !check_line_lengths (name, data, size, error))
    return NULL;

  /* Clipboards end their text with a NUL. */
  while (size > 0 && (data[size - 1] == '\0' || data[size - 1] == DOS_END_OF_FILE))
    size--;

  document = g_new (Document, 1);
  document->name = g_strdup (name);
  document->bytes = g_bytes_ref (bytes);
  document->bad_line = g_utf8_validate_len (data, size, &end) ? 0 : find_line (data, end);
  document->text = tidy_line_ends (g_utf8_make_valid (data, (gssize) size));
  return document;
}

Document *
document_new_from_text (const char *name, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return document_new (name, bytes, NULL);
}

bool
fail_not_utf8 (GError **error, const char *name, int line)
{
  return fail_at (error, name, line, _ ("this is not UTF-8 text; save the file as UTF-8"));
}

void
document_free (Document *document)
{
  if (document == NULL)
    return;
  g_free (document->name);
  g_bytes_unref (document->bytes);
  g_free (document->text);
  g_free (document);
}

Lines
lines_new (const char *text)
{
  return (Lines){ .rest = text, .line = g_string_new (NULL) };
}

char *
lines_next (Lines *lines)
{
  const char *end = lines->rest;

  if (*end == '\0')
    return NULL;
  while (*end != '\0' && *end != '\n')
    end++;

  g_string_truncate (lines->line, 0);
  g_string_append_len (lines->line, lines->rest, end - lines->rest);
  lines->rest = *end == '\n' ? end + 1 : end;
  lines->number++;
  return lines->line->str;
}

void
lines_clear (Lines *lines)
{
  if (lines->line != NULL)
    g_string_free (g_steal_pointer (&lines->line), TRUE);
}

/* The ASCII character that @c is typed for, or 0. */
static char
look_alike (gunichar c)
{
  switch (c) {
  case 0x00D7: /* × */
  case 0x2715:
    return 'x';
  case 0x060C: /* the Arabic and the ideographic comma */
  case 0x3001:
    return ',';
  case 0x061B:
    return ';';
  case 0x3002:
    return '.';
  case 0x2212: /* the minus sign, and what Japanese input gives for "-" */
  case 0x30FC:
    return '-';
  case 0x2018:
  case 0x2019:
    return '\'';
  case 0x201E:
    return '"';
  default:
    break;
  }

  switch (g_unichar_type (c)) {
  case G_UNICODE_DECIMAL_NUMBER:
    return (char) ('0' + g_unichar_digit_value (c));
  case G_UNICODE_SPACE_SEPARATOR:
  case G_UNICODE_LINE_SEPARATOR:
  case G_UNICODE_PARAGRAPH_SEPARATOR:
    return ' ';
  case G_UNICODE_DASH_PUNCTUATION:
    return '-';
  case G_UNICODE_INITIAL_PUNCTUATION:
  case G_UNICODE_FINAL_PUNCTUATION:
    return '"';
  default:
    return 0;
  }
}

/* GLib knows what full-width and other compatibility characters stand for. */
static void
append_plain (GString *plain, gunichar c)
{
  gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH] = { c };
  gsize n_parts = 1;

  if (!g_unichar_isalpha (c) || g_unichar_iswide (c))
    n_parts = g_unichar_fully_decompose (c, TRUE, parts, G_N_ELEMENTS (parts));

  for (gsize i = 0; i < n_parts; i++) {
    if (look_alike (parts[i]) != 0)
      g_string_append_c (plain, look_alike (parts[i]));
    else if (g_unichar_type (parts[i]) != G_UNICODE_FORMAT) /* invisible, like direction marks */
      g_string_append_unichar (plain, parts[i]);
  }
}

char *
text_to_plain (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *plain;

  if (g_str_is_ascii (valid))
    return g_steal_pointer (&valid);

  plain = g_string_new (NULL);
  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    append_plain (plain, g_utf8_get_char (at));
  return g_string_free (plain, FALSE);
}

char *
text_unescape (const char *plain)
{
  g_autofree char *unescaped = g_uri_unescape_string (plain, NULL);

  return g_utf8_make_valid (unescaped != NULL ? unescaped : plain, -1);
}

char *
text_shorten (const char *text, int length)
{
  g_autofree char *valid =
    g_utf8_make_valid (text, (gssize) strnlen (text, 4 * (gsize) length + 1));
  GString *shown = g_string_new (NULL);
  const char *at = valid;

  for (int i = 0; i < length && *at != '\0'; i++, at = g_utf8_next_char (at)) {
    const gunichar c = g_utf8_get_char (at);

    g_string_append_unichar (shown, g_unichar_isprint (c) ? c : REPLACEMENT_CHARACTER);
  }
  if (*at != '\0')
    g_string_append (shown, "…");
  return g_string_free (shown, FALSE);
}

char *
text_excerpt (const char *text)
{
  return text_shorten (text, EXCERPT_CHARACTERS);
}

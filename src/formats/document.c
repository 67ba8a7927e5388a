#include "formats/document.h"

#include "core/error.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define BYTE_ORDER_MARK 0xFEFF
#define REPLACEMENT_CHARACTER 0xFFFD
#define ASCII_SUBSTITUTE 0x1A
#define SNIFF_BYTES 4096
#define EXCERPT_CHARACTERS 24

typedef enum {
  ENCODING_BYTES, /* UTF-8, and Latin-1 wherever it is not valid */
  ENCODING_UTF16_LE,
  ENCODING_UTF16_BE,
} Encoding;

/* Without a byte order mark, UTF-16 shows itself by the zero half of each ASCII character. */
static Encoding
sniff_encoding (const guint8 *data, gsize size)
{
  gsize n_units = MIN (size, SNIFF_BYTES) / 2;
  gsize little = 0;
  gsize big = 0;

  if (size >= 2 && data[0] == 0xFF && data[1] == 0xFE)
    return ENCODING_UTF16_LE;
  if (size >= 2 && data[0] == 0xFE && data[1] == 0xFF)
    return ENCODING_UTF16_BE;

  for (gsize i = 0; i < n_units; i++) {
    little += data[2 * i] != 0 && data[2 * i + 1] == 0;
    big += data[2 * i] == 0 && data[2 * i + 1] != 0;
  }
  if (MAX (little, big) < MAX (2, n_units / 8))
    return ENCODING_BYTES;
  return little > big ? ENCODING_UTF16_LE : ENCODING_UTF16_BE;
}

static gunichar
utf16_unit (const guint8 *at, Encoding encoding)
{
  return encoding == ENCODING_UTF16_LE ? at[0] + at[1] * 256U : at[1] + at[0] * 256U;
}

static gunichar
take_utf16 (const guint8 **at, const guint8 *end, Encoding encoding)
{
  gunichar unit;

  if (end - *at < 2) {
    *at = end;
    return 0;
  }
  unit = utf16_unit (*at, encoding);
  *at += 2;
  if (unit >= 0xD800 && unit < 0xDC00 && end - *at >= 2) {
    gunichar low = utf16_unit (*at, encoding);

    if (low >= 0xDC00 && low < 0xE000) {
      *at += 2;
      return 0x10000 + (unit - 0xD800) * 0x400 + (low - 0xDC00);
    }
  }
  return g_unichar_validate (unit) ? unit : REPLACEMENT_CHARACTER;
}

/* Windows keeps its punctuation where Latin-1 has control characters. */
static gunichar
from_latin1 (guint8 byte)
{
  switch (byte) {
  case 0x85:
    return 0x2026;
  case 0x91:
  case 0x92:
    return 0x2018 + (byte - 0x91U);
  case 0x93:
  case 0x94:
    return 0x201C + (byte - 0x93U);
  case 0x96:
  case 0x97:
    return 0x2013 + (byte - 0x96U);
  default:
    return byte;
  }
}

static gunichar
take_byte_or_utf8 (const guint8 **at, const guint8 *end)
{
  gunichar c;

  if (**at < 0x80)
    return *(*at)++;
  c = g_utf8_get_char_validated ((const char *) *at, MIN (end - *at, 4));
  if (!g_unichar_validate (c))
    return from_latin1 (*(*at)++);
  *at += g_utf8_skip[**at];
  return c;
}

static void
append_character (GString *text, gunichar c)
{
  if (c < 0x80)
    g_string_append_c (text, (char) c);
  else
    g_string_append_unichar (text, c);
}

bool
text_is_utf16 (const void *data, gsize size)
{
  return sniff_encoding (data, size) != ENCODING_BYTES;
}

/* Nearly all text is ASCII with LF, which is copied as it is. */
static const guint8 *
copy_ordinary (GString *text, const guint8 *start, const guint8 *end)
{
  const guint8 *at = start;

  while (at < end && *at < 0x80 && *at != '\r' && *at != '\0')
    at++;
  if (at > start)
    g_string_append_len (text, (const char *) start, at - start);
  return at;
}

/* Stops once the text is longer than @limit. */
static GString *
decode (const guint8 *data, gsize size, gsize limit)
{
  Encoding encoding = sniff_encoding (data, size);
  GString *text = g_string_sized_new (size);
  const guint8 *at = data;
  const guint8 *end = size > 0 ? at + size : at;
  gunichar previous = 0;

  while (at < end && text->len <= limit) {
    gunichar c =
      encoding == ENCODING_BYTES ? take_byte_or_utf8 (&at, end) : take_utf16 (&at, end, encoding);

    if (c == '\r' || c == 0x2028 || c == 0x2029)
      g_string_append_c (text, '\n');
    else if (c == 0) /* would cut the text short */
      g_string_append_c (text, ASCII_SUBSTITUTE);
    else if (c != BYTE_ORDER_MARK && (c != '\n' || previous != '\r'))
      append_character (text, c);

    previous = c;
    if (encoding == ENCODING_BYTES && c != '\r')
      at = copy_ordinary (text, at, end);
  }

  /* Clipboards end their text with a NUL, and DOS editors with this very character. */
  while (text->len > 0 && text->str[text->len - 1] == ASCII_SUBSTITUTE)
    text->str[--text->len] = '\0';
  return text;
}

char *
text_decode (const void *data, gsize size)
{
  return g_string_free (decode (data, size, G_MAXSIZE), FALSE);
}

static Document *
document_assemble (const char *name, GBytes *bytes, char *text)
{
  Document *document = g_new (Document, 1);

  document->name = g_strdup (name);
  document->bytes = g_bytes_ref (bytes);
  document->text = text;
  return document;
}

/* Looks for the last line end in each stretch of the greatest length. */
static bool
check_line_lengths (const char *name, const GString *text, GError **error)
{
  for (gsize start = 0; text->len - start > DOCUMENT_MAX_LINE_BYTES;) {
    gsize end = start + DOCUMENT_MAX_LINE_BYTES;

    while (end > start && text->str[end] != '\n')
      end--;
    if (end == start) {
      fail (error, RECESS_ERROR_TOO_LARGE, _ ("a line is longer than the limit of %d MiB"),
            DOCUMENT_MAX_LINE_BYTES >> 20);
      error_add_place (error, name, 0);
      return false;
    }
    start = end;
  }
  return true;
}

bool
document_check_size (const char *name, gsize size, GError **error)
{
  if (size <= DOCUMENT_MAX_BYTES)
    return true;
  fail (error, RECESS_ERROR_TOO_LARGE, _ ("this is larger than the limit of %d MiB"),
        DOCUMENT_MAX_BYTES >> 20);
  error_add_place (error, name, 0);
  return false;
}

Document *
document_new (const char *name, GBytes *bytes, GError **error)
{
  gsize size = g_bytes_get_size (bytes);
  g_autoptr (GString) text = NULL;

  if (!document_check_size (name, size, error))
    return NULL;

  text = decode (g_bytes_get_data (bytes, NULL), size, DOCUMENT_MAX_BYTES);
  if (!document_check_size (name, text->len, error) || !check_line_lengths (name, text, error))
    return NULL;
  return document_assemble (name, bytes, g_string_free (g_steal_pointer (&text), FALSE));
}

Document *
document_new_from_text (const char *name, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return document_assemble (name, bytes, text_decode (text, strlen (text)));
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
  case 0xFF64:
    return ',';
  case 0x061B:
    return ';';
  case 0x3002:
  case 0xFF61:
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

static void
append_plain (GString *plain, gunichar c)
{
  char ascii = look_alike (c);

  if (ascii != 0)
    g_string_append_c (plain, ascii);
  else if (c >= 0xFF01 && c <= 0xFF5E) /* the full-width copy of ASCII */
    g_string_append_c (plain, (char) (c - 0xFF01 + '!'));
  else if (c == 0x2026)
    g_string_append (plain, "...");
  else if (g_unichar_type (c) != G_UNICODE_FORMAT) /* invisible, like direction marks */
    g_string_append_unichar (plain, c);
}

char *
text_to_plain (const char *text)
{
  const guint8 *at = (const guint8 *) text;
  const guint8 *end = at + strlen (text);
  GString *plain;

  if (g_str_is_ascii (text))
    return g_strdup (text);

  plain = g_string_sized_new ((gsize) (end - at));
  while (at < end) {
    if (*at < 0x80)
      g_string_append_c (plain, (char) *at++);
    else
      append_plain (plain, take_byte_or_utf8 (&at, end));
  }
  return g_string_free (plain, FALSE);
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

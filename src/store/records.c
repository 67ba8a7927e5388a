#include "store/records.h"

#include "core/error.h"
#include "formats/document.h"
#include "formats/record.h"

#include <string.h>

Round *
records_parse (const Game *const *games, const char *name, GString *text, GError **error)
{
  g_autoptr (GBytes) bytes = text != NULL ? g_string_free_to_bytes (text) : NULL;
  g_autoptr (Document) document = bytes != NULL ? document_new (name, bytes, error) : NULL;

  return document != NULL ? record_read (games, document, error) : NULL;
}

Round *
records_read (Folder *folder, const Game *const *games, const char *name, GError **error)
{
  return records_parse (games, name, folder_read (folder, name, error), error);
}

void
records_write (Folder *folder, const char *name, const Round *round)
{
  g_autofree char *record = record_write (round);

  folder_replace (folder, name, record, -1);
}

bool
records_error_is_damage (const GError *error)
{
  return error->domain == RECESS_ERROR && error->code != RECESS_ERROR_TOO_NEW;
}

char *
records_peek (const char *text, gsize size, const char *key)
{
  const gsize length = strlen (key);

  for (gsize at = 0; at < size;) {
    const char *line = text + at;
    const char *end = memchr (line, '\n', size - at);
    const gsize line_length = end != NULL ? (gsize) (end - line) : size - at;

    if (line_length >= strlen ("board:") && strncmp (line, "board:", strlen ("board:")) == 0)
      break;
    if (line_length > length && strncmp (line, key, length) == 0 && line[length] == ':')
      return g_strstrip (g_strndup (line + length + 1, line_length - length - 1));

    at += line_length + 1;
  }

  return NULL;
}

gint64
records_peek_number (const char *text, gsize size, const char *key)
{
  g_autofree char *value = records_peek (text, size, key);

  return value != NULL ? (gint64) g_ascii_strtoull (value, NULL, 10) : 0;
}

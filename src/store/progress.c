#include "store/progress.h"

#include "core/error.h"

#include <glib/gi18n-lib.h>

GKeyFile *
progress_new (void)
{
  GKeyFile *file = g_key_file_new ();

  g_key_file_set_integer (file, PROGRESS_GROUP, "version", PROGRESS_VERSION);
  return file;
}

GKeyFile *
progress_parse (GBytes *bytes, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  const gsize size = g_bytes_get_size (bytes);
  int version = 0;

  if (size > 0 && size <= PROGRESS_MAX_BYTES &&
      g_key_file_load_from_bytes (file, bytes, G_KEY_FILE_NONE, NULL))
    version = g_key_file_get_integer (file, PROGRESS_GROUP, "version", NULL);

  if (version == PROGRESS_VERSION)
    return g_steal_pointer (&file);

  if (version > PROGRESS_VERSION)
    fail (error, RECESS_ERROR_TOO_NEW, _ ("It needs a newer Recess."));
  else
    fail (error, RECESS_ERROR_INVALID, _ ("It is damaged."));
  return NULL;
}

GBytes *
progress_to_bytes (GKeyFile *file)
{
  gsize size;
  char *text = g_key_file_to_data (file, &size, NULL);

  return g_bytes_new_take (text, size);
}

static bool
is_larger (const char *one, const char *other)
{
  gint64 numbers[2];

  return g_ascii_string_to_signed (one, 10, G_MININT64, G_MAXINT64, &numbers[0], NULL) &&
         g_ascii_string_to_signed (other, 10, G_MININT64, G_MAXINT64, &numbers[1], NULL) &&
         numbers[0] > numbers[1];
}

static void
merge_group (GKeyFile *own, GKeyFile *other, const char *group)
{
  g_auto (GStrv) keys = g_key_file_get_keys (other, group, NULL, NULL);

  for (char **key = keys; *key != NULL; key++) {
    g_autofree char *ours = g_key_file_get_value (own, group, *key, NULL);
    g_autofree char *theirs = g_key_file_get_value (other, group, *key, NULL);

    if (ours == NULL || is_larger (theirs, ours))
      g_key_file_set_value (own, group, *key, theirs);
  }
}

void
progress_merge (GKeyFile *own, GKeyFile *other)
{
  g_auto (GStrv) groups = g_key_file_get_groups (other, NULL);

  for (char **group = groups; *group != NULL; group++)
    merge_group (own, other, *group);
}

#include "store/archive.h"

#include "core/error.h"
#include "formats/document.h"
#include "host/host.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MAGIC "recess-backup "
#define END "end"
#define MAX_NAME_LENGTH 200
#define MAX_LINE_LENGTH (MAX_NAME_LENGTH + 20)

GHashTable *
archive_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
}

bool
archive_name_is_valid (const char *name)
{
  static const char allowed[] = G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-_./";
  const gsize length = strlen (name);

  return length <= MAX_NAME_LENGTH && strspn (name, allowed) == length && g_ascii_isalnum (*name) &&
         strstr (name, "/.") == NULL && strstr (name, "//") == NULL && name[length - 1] != '/';
}

static bool
fail_too_large (GError **error)
{
  g_autofree char *limit = g_format_size_full (ARCHIVE_MAX_BYTES, G_FORMAT_SIZE_IEC_UNITS);

  /* Translators: %s is a size, such as 256 MiB. */
  return fail (error, RECESS_ERROR_TOO_LARGE, _ ("A backup can hold at most %s."), limit);
}

static bool
fail_damaged (GError **error)
{
  return fail (error, RECESS_ERROR_INVALID, _ ("This file is damaged, or is no backup of Recess."));
}

static bool
write_entries (GHashTable *archive, GOutputStream *stream, GError **error)
{
  g_autoptr (GList) names = g_list_sort (g_hash_table_get_keys (archive), (GCompareFunc) strcmp);
  gsize total = 0;

  for (const GList *name = names; name != NULL; name = name->next) {
    gsize size;
    const void *data = g_bytes_get_data (g_hash_table_lookup (archive, name->data), &size);

    total += size;
    if (total > ARCHIVE_MAX_BYTES || g_hash_table_size (archive) > ARCHIVE_MAX_ENTRIES)
      return fail_too_large (error);

    if (!g_output_stream_printf (stream, NULL, NULL, error, "%" G_GSIZE_FORMAT " %s\n", size,
                                 (const char *) name->data) ||
        (size > 0 && !g_output_stream_write_all (stream, data, size, NULL, NULL, error)))
      return false;
  }

  return true;
}

bool
archive_write (GHashTable *archive, GFile *file, GError **error)
{
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GZlibCompressor) gzip = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
  g_autoptr (GOutputStream) stream = g_converter_output_stream_new (memory, G_CONVERTER (gzip));
  g_autoptr (GBytes) packed = NULL;

  if (!g_output_stream_printf (stream, NULL, NULL, error, MAGIC "%d\n", ARCHIVE_VERSION) ||
      !write_entries (archive, stream, error) ||
      !g_output_stream_printf (stream, NULL, NULL, error, END "\n") ||
      !g_output_stream_close (stream, NULL, error))
    return false;

  packed = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory));
  return host_write_file (file, packed, error);
}

static bool
read_line (GBufferedInputStream *stream, char line[MAX_LINE_LENGTH + 1])
{
  for (int length = 0; length <= MAX_LINE_LENGTH; length++) {
    const int byte = g_buffered_input_stream_read_byte (stream, NULL, NULL);

    line[length] = (char) (byte == '\n' ? '\0' : byte);
    if (byte == '\n' || byte <= 0)
      return byte == '\n';
  }

  return false;
}

static bool
read_entry (GInputStream *stream, char *line, gsize *total, GHashTable *archive, GError **error)
{
  char *name = strchr (line, ' ');
  g_autofree char *data = NULL;
  guint64 size;
  gsize n_read;

  if (name == NULL)
    return fail_damaged (error);

  *name++ = '\0';
  if (!g_ascii_string_to_unsigned (line, 10, 0, G_MAXINT64, &size, NULL))
    return fail_damaged (error);
  if (!archive_name_is_valid (name))
    return fail (error, RECESS_ERROR_INVALID,
                 _ ("This backup names a file outside the data folder."));
  if (size > ARCHIVE_MAX_BYTES - *total || g_hash_table_size (archive) == ARCHIVE_MAX_ENTRIES)
    return fail_too_large (error);

  if (size > DOCUMENT_MAX_BYTES || g_hash_table_contains (archive, name))
    return fail_damaged (error);

  *total += size;
  data = g_malloc (size + 1);
  if (!g_input_stream_read_all (stream, data, size, &n_read, NULL, NULL) || n_read != size)
    return fail_damaged (error);

  g_hash_table_insert (archive, g_strdup (name), g_bytes_new_take (g_steal_pointer (&data), size));
  return true;
}

static bool
read_entries (GBufferedInputStream *stream, GHashTable *archive, GError **error)
{
  g_autoptr (GError) failure = NULL;
  char line[MAX_LINE_LENGTH + 1];
  guint64 version;
  gsize total = 0;

  if (!read_line (stream, line) || !g_str_has_prefix (line, MAGIC) ||
      !g_ascii_string_to_unsigned (line + strlen (MAGIC), 10, 1, G_MAXINT, &version, NULL))
    return fail_damaged (error);
  if (version > ARCHIVE_VERSION)
    return fail (error, RECESS_ERROR_TOO_NEW, _ ("This backup needs a newer Recess."));

  while (read_line (stream, line)) {
    /* Gzip compares its checksum only when it is read past the end. */
    if (strcmp (line, END) == 0)
      return (g_buffered_input_stream_read_byte (stream, NULL, &failure) < 0 && failure == NULL) ||
             fail_damaged (error);

    if (!read_entry (G_INPUT_STREAM (stream), line, &total, archive, error))
      return false;
  }

  return fail_damaged (error);
}

GHashTable *
archive_read (GFile *file, GError **error)
{
  g_autoptr (GFileInputStream) packed = g_file_read (file, NULL, error);
  g_autoptr (GZlibDecompressor) gzip = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  g_autoptr (GHashTable) archive = archive_new ();
  g_autoptr (GInputStream) unpacked = NULL;
  g_autoptr (GInputStream) stream = NULL;

  if (packed == NULL)
    return NULL;

  unpacked = g_converter_input_stream_new (G_INPUT_STREAM (packed), G_CONVERTER (gzip));
  stream = g_buffered_input_stream_new (unpacked);

  return read_entries (G_BUFFERED_INPUT_STREAM (stream), archive, error)
           ? g_steal_pointer (&archive)
           : NULL;
}

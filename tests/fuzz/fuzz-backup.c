/* A backup, merged twice into a data folder that is never written. The input is what is inside the
 * gzip. A change to a file would nearly always make its stated size wrong, so an input may instead
 * begin each file with "@NAME\n", and is then given the right sizes. */
#include "fuzz/fuzz.h"

#include "games/games.h"
#include "store/backup.h"

#include <string.h>

static GString *
frame_files (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup ((const char *) data + 1, size - 1);
  g_auto (GStrv) files = g_strsplit (text, "\n@", -1);
  GString *archive = g_string_new ("recess-backup 1\n");

  for (char **file = files; *file != NULL; file++)
    g_string_append_printf (archive, "%zu %s\n", strlen (*file + strcspn (*file, "\n")), *file);

  return g_string_append (archive, "end\n");
}

static GFile *
write_gzip (const GString *text)
{
  g_autoptr (GFileIOStream) plain = NULL;
  GFile *file = g_file_new_tmp ("recess-XXXXXX", &plain, NULL);
  g_autoptr (GZlibCompressor) gzip = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, 0);
  g_autoptr (GOutputStream) stream = g_converter_output_stream_new (
    g_io_stream_get_output_stream (G_IO_STREAM (plain)), G_CONVERTER (gzip));

  g_assert_true (g_output_stream_write_all (stream, text->str, text->len, NULL, NULL, NULL));
  g_assert_true (g_output_stream_close (stream, NULL, NULL));
  return file;
}

static void
check_settings (GBytes *settings, const History *history)
{
  Summary *summary = summary_new (games_list ());

  g_free (backup_merge_settings (summary, settings));
  g_ptr_array_unref (summary_merge (summary, history));
  g_bytes_unref (backup_pack_settings (summary, ""));
  summary_free (summary);
}

static guint
count_entries (Folder *folder, Journal *journal)
{
  g_autoptr (GPtrArray) files = folder_list_with_unwritten (folder, "");
  const History *history = journal_read (journal, folder, NULL);

  return files->len + history->results->len + history->races->len;
}

static void
check_merge (Folder *folder, Journal *journal, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) settings = backup_merge (folder, journal, games_list (), file, &error);
  const guint n_entries = count_entries (folder, journal);

  if (settings == NULL) {
    fuzz_check_refusal (error);
    g_assert_cmpuint (n_entries, ==, 0);
    return;
  }

  check_settings (settings, journal_read (journal, folder, NULL));
  g_bytes_unref (backup_merge (folder, journal, games_list (), file, &error));
  g_assert_no_error (error);
  g_assert_cmpuint (count_entries (folder, journal), ==, n_entries);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GString) text = size > 0 && data[0] == '@'
                               ? frame_files (data, size)
                               : g_string_new_len ((const char *) data, (gssize) size);
  g_autoptr (GFile) file = write_gzip (text);
  Folder *folder = folder_new ("/dev/null");
  Journal *journal = journal_new (games_list ());

  /* The preferences that are restored must not be anybody's real ones. */
  g_assert_cmpstr (g_getenv ("GSETTINGS_BACKEND"), ==, "memory");
  check_merge (folder, journal, file);

  journal_free (journal);
  folder_free (folder);
  g_file_delete (file, NULL, NULL);
  return 0;
}

#include "config.h"

#include "host/host.h"

#include "core/coach.h"
#include "formats/document.h"
#include "host/sandbox.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <locale.h>

#define READ_SIZE (64 << 10)

static const char *
get_folder (const char *variable, const char *installed)
{
  const char *folder = g_getenv (variable);

  return folder != NULL ? folder : installed;
}

void
host_init (void)
{
  /* A locale that is not installed should still leave text in UTF-8. */
  if (setlocale (LC_ALL, "") == NULL)
    setlocale (LC_ALL, "C.UTF-8");

  bindtextdomain (GETTEXT_PACKAGE, get_folder ("RECESS_LOCALE_DIR", LOCALEDIR));
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

/* Where the installed data is, or $RECESS_DATA_DIR when run from a build folder. */
static char *
get_data_path (const char *name)
{
  return g_build_filename (get_folder ("RECESS_DATA_DIR", PKGDATADIR), name, NULL);
}

GBytes *
host_get_tables (const Game *game)
{
  static GMutex mutex;
  static GData *mapped;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  const char *name = game->coach != NULL ? game->coach->tables : NULL;

  if (name == NULL)
    return NULL;

  if (g_datalist_get_data (&mapped, name) == NULL) {
    g_autofree char *path = get_data_path (name);
    g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);

    if (file != NULL)
      g_datalist_set_data (&mapped, name, g_mapped_file_get_bytes (file));
  }

  return g_datalist_get_data (&mapped, name);
}

char *
host_get_display_name (GFile *file)
{
  g_autofree char *basename = g_file_get_basename (file);

  return g_filename_display_name (basename != NULL ? basename : "");
}

/* Not g_file_replace_contents(): on a full disk that leaves the older file empty or cut short. */
bool
host_write_file (GFile *file, GBytes *bytes, GError **error)
{
  const char *path = g_file_peek_path (file);

  if (path == NULL) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, g_strerror (ENOTSUP));
    return false;
  }

  return g_file_set_contents_full (
    path, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes),
    G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0666, error);
}

Document *
host_read_document (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autofree char *name = host_get_display_name (file);
  g_autoptr (GByteArray) content = g_byte_array_new ();
  g_autoptr (GBytes) bytes = NULL;
  gsize n_read = READ_SIZE;

  if (stream == NULL) {
    if (g_file_peek_path (file) != NULL && sandbox_hides (g_file_peek_path (file))) {
      g_clear_error (error);
      g_set_error (
        error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "%s: %s", name,
        _ ("the Flatpak’s sandbox cannot reach this file. Choose it with Open (Ctrl+O)."));
    }
    return NULL;
  }

  /* Just past the limit is enough for the document to refuse it. */
  while (n_read == READ_SIZE && content->len <= DOCUMENT_MAX_BYTES) {
    const guint length = content->len;

    g_byte_array_set_size (content, length + READ_SIZE);
    if (!g_input_stream_read_all (G_INPUT_STREAM (stream), content->data + length, READ_SIZE,
                                  &n_read, cancellable, error))
      return NULL;
    g_byte_array_set_size (content, length + n_read);
  }

  bytes = g_byte_array_free_to_bytes (g_steal_pointer (&content));
  return document_new (name, bytes, error);
}

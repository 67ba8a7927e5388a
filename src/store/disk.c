#include "store/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

static bool
fail_with (int code, GError **error)
{
  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));
  return false;
}

static bool
make_parent (const char *path, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (path);

  return g_mkdir_with_parents (parent, 0700) == 0 || fail_with (errno, error);
}

/* A history may be large, so it is not copied. */
static GString *
adopt_text (char *text, gsize size)
{
  GString *string = g_string_new (NULL);

  g_free (string->str);
  *string = (GString){ text, size, size + 1 };
  return string;
}

GString *
disk_read (const char *path, gsize max_size, GError **error)
{
  GStatBuf status;
  gsize size;
  char *text;

  if (g_stat (path, &status) != 0)
    fail_with (errno == ENOTDIR ? ENOENT : errno, error);
  else if (!S_ISREG (status.st_mode)) /* a pipe would block for ever */
    fail_with (EISDIR, error);
  else if ((guint64) status.st_size > max_size)
    g_set_error_literal (error, RECESS_ERROR, RECESS_ERROR_TOO_LARGE, g_strerror (EFBIG));
  else if (g_file_get_contents (path, &text, &size, error))
    return adopt_text (text, size);

  return NULL;
}

bool
disk_move (const char *path, const char *target, GError **error)
{
  return make_parent (target, error) && (g_rename (path, target) == 0 || fail_with (errno, error));
}

bool
disk_replace (const char *path, const GString *text, GError **error)
{
  return make_parent (path, error) &&
         g_file_set_contents_full (path, text->str, (gssize) text->len,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   0600, error);
}

/* Returns 0 or the number of an error. */
static int
write_all (int fd, const char *bytes, gsize size)
{
  while (size > 0) {
    const gssize n_written = write (fd, bytes, size);

    if (n_written < 0 && errno != EINTR)
      return errno;
    bytes += MAX (n_written, 0);
    size -= MAX (n_written, 0);
  }

  return g_fsync (fd) == 0 ? 0 : errno;
}

/* GLib has no call that appends and syncs. */
bool
disk_append_lines (const char *path, const GString *lines, GError **error)
{
  char last = '\n';
  int code = 0;
  off_t size;
  int fd;

  if (!make_parent (path, error))
    return false;

  fd = g_open (path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC | O_NONBLOCK, 0600);
  if (fd < 0)
    return fail_with (errno, error);

  size = lseek (fd, 0, SEEK_END);
  if (size > 0 && pread (fd, &last, 1, size - 1) == 1 && last != '\n')
    code = write_all (fd, "\n", 1);
  if (code == 0)
    code = write_all (fd, lines->str, lines->len);

  /* All of the lines are tried again later, so none of them may stay. */
  if (code != 0 && ftruncate (fd, size) != 0)
    g_debug ("%s may end with a torn line", path);

  close (fd);
  return code == 0 || fail_with (code, error);
}

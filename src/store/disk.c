#include "store/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

/* A fixed name, unlike GLib's own, so that kills leave no growing pile of these. */
#define PARTIAL_SUFFIX ".part"

static bool
fail_with (int code, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return false;
}

/* Never blocks on a pipe that has taken a file's place. */
static int
open_file (const char *path, int flags)
{
  return g_open (path, flags | O_CLOEXEC | O_NONBLOCK, 0600);
}

static bool
make_parent (const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path);

  return g_mkdir_with_parents (parent, 0700) == 0;
}

/* A new name lasts only once its folder is on the disk. Not every file system can do this. */
static void
sync_parent (const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path);
  int fd = open_file (parent, O_RDONLY);

  if (fd >= 0) {
    fsync (fd);
    close (fd);
  }
}

/* These two return 0 or the number of an error. */
static int
write_all (int fd, const char *bytes, gsize size)
{
  while (size > 0) {
    gssize n_written = write (fd, bytes, size);

    if (n_written < 0 && errno != EINTR)
      return errno;
    bytes += MAX (n_written, 0);
    size -= MAX (n_written, 0);
  }

  return fsync (fd) == 0 ? 0 : errno;
}

static int
read_all (int fd, GString *text, gsize max_size)
{
  struct stat status;
  gsize size = 0;

  if (fstat (fd, &status) != 0)
    return errno;
  if (S_ISDIR (status.st_mode))
    return EISDIR;
  if ((guint64) status.st_size > max_size)
    return EFBIG;

  g_string_set_size (text, status.st_size);
  while (size < text->len) {
    gssize n_read = read (fd, text->str + size, text->len - size);

    if (n_read < 0 && errno != EINTR)
      return errno;
    if (n_read == 0)
      break;
    size += MAX (n_read, 0);
  }

  g_string_truncate (text, size);
  return 0;
}

GString *
disk_read (const char *path, gsize max_size, GError **error)
{
  int fd = open_file (path, O_RDONLY);
  g_autoptr (GString) text = NULL;
  int code;

  if (fd < 0) {
    fail_with (errno == ENOTDIR ? ENOENT : errno, error);
    return NULL;
  }

  text = g_string_new (NULL);
  code = read_all (fd, text, max_size);
  close (fd);
  if (code != 0) {
    fail_with (code, error);
    return NULL;
  }

  return g_steal_pointer (&text);
}

bool
disk_move (const char *path, const char *target, GError **error)
{
  if (!make_parent (target) || g_rename (path, target) != 0)
    return fail_with (errno, error);

  sync_parent (target);
  return true;
}

bool
disk_replace (const char *path, const GString *text, GError **error)
{
  g_autofree char *partial = g_strconcat (path, PARTIAL_SUFFIX, NULL);
  int fd = make_parent (path) ? open_file (partial, O_WRONLY | O_CREAT | O_TRUNC) : -1;
  int code;

  if (fd < 0)
    return fail_with (errno, error);

  code = write_all (fd, text->str, text->len);
  close (fd);
  if (code == 0)
    return disk_move (partial, path, error);

  g_unlink (partial);
  return fail_with (code, error);
}

bool
disk_append_lines (const char *path, const GString *lines, GError **error)
{
  int fd = make_parent (path) ? open_file (path, O_RDWR | O_CREAT | O_APPEND) : -1;
  char last = '\n';
  off_t size;
  int code = 0;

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
  if (size == 0)
    sync_parent (path);

  return code == 0 || fail_with (code, error);
}

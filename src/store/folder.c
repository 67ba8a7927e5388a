#include "store/folder.h"

#include "formats/document.h"
#include "store/disk.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#define DAMAGED_FOLDER "set-aside"
#define MAX_DEPTH 4

typedef enum {
  WRITE_APPEND,
  WRITE_REPLACE,
  WRITE_REMOVE,
} WriteKind;

typedef struct {
  WriteKind kind;
  char *name;
  GString *text;
  char *awaited; /* the name of a write that must reach the disk first, or NULL */
} Write;

struct Folder {
  char *path;
  GPtrArray *writes; /* not on the disk yet; at most one for a name */
};

static void
write_free (gpointer data)
{
  Write *write = data;

  g_free (write->name);
  g_string_free (write->text, TRUE);
  g_free (write->awaited);
  g_free (write);
}

Folder *
folder_new (const char *path)
{
  Folder *folder = g_new (Folder, 1);

  folder->path = g_strdup (path);
  folder->writes = g_ptr_array_new_with_free_func (write_free);
  return folder;
}

void
folder_free (Folder *folder)
{
  g_free (folder->path);
  g_ptr_array_unref (folder->writes);
  g_free (folder);
}

const char *
folder_get_root (const Folder *folder)
{
  return folder->path;
}

char *
folder_get_path (const Folder *folder, const char *name)
{
  return g_build_filename (folder->path, name, NULL);
}

static Write *
find_write (const Folder *folder, const char *name)
{
  for (guint i = 0; i < folder->writes->len; i++) {
    Write *write = folder->writes->pdata[i];

    if (strcmp (write->name, name) == 0)
      return write;
  }

  return NULL;
}

GString *
folder_read (Folder *folder, const char *name, GError **error)
{
  const Write *write = find_write (folder, name);
  g_autofree char *path = folder_get_path (folder, name);
  g_autoptr (GError) failure = NULL;
  GString *text = NULL;

  if (write == NULL)
    return disk_read (path, DOCUMENT_MAX_BYTES, error);

  if (write->kind == WRITE_REMOVE) {
    g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_NOENT, g_strerror (ENOENT));
    return NULL;
  }

  if (write->kind == WRITE_APPEND)
    text = disk_read (path, DOCUMENT_MAX_BYTES, &failure);
  if (failure != NULL && !g_error_matches (failure, G_FILE_ERROR, G_FILE_ERROR_NOENT)) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return NULL;
  }

  text = text != NULL ? g_string_append_c (text, '\n') : g_string_new (NULL);
  return g_string_append_len (text, write->text->str, (gssize) write->text->len);
}

gint64
folder_get_size (const Folder *folder, const char *name)
{
  g_autofree char *path = folder_get_path (folder, name);
  GStatBuf status;

  return g_stat (path, &status) == 0 ? status.st_size : 0;
}

static void
list_below (const Folder *folder, const char *subfolder, int depth, GPtrArray *names)
{
  g_autofree char *path = folder_get_path (folder, subfolder);
  g_autoptr (GDir) dir = depth > 0 ? g_dir_open (path, 0, NULL) : NULL;
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL) {
    g_autofree char *child = g_build_filename (subfolder, name, NULL);

    /* Our files all have a suffix, and our folders have none. */
    if (strchr (name, '.') != NULL)
      g_ptr_array_add (names, g_steal_pointer (&child));
    else
      list_below (folder, child, depth - 1, names);
  }
}

GPtrArray *
folder_list (const Folder *folder, const char *subfolder)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  list_below (folder, subfolder, MAX_DEPTH, names);
  return names;
}

GPtrArray *
folder_list_with_unwritten (const Folder *folder, const char *subfolder)
{
  GPtrArray *names = folder_list (folder, subfolder);

  for (guint i = 0; i < folder->writes->len; i++) {
    const Write *write = folder->writes->pdata[i];
    guint index;

    if (g_ptr_array_find_with_equal_func (names, write->name, g_str_equal, &index))
      g_ptr_array_remove_index_fast (names, index);
    if (write->kind != WRITE_REMOVE && g_str_has_prefix (write->name, subfolder))
      g_ptr_array_add (names, g_strdup (write->name));
  }

  return names;
}

static Write *
ensure_write (Folder *folder, const char *name)
{
  Write *write = find_write (folder, name);

  if (write == NULL) {
    write = g_new (Write, 1);
    *write = (Write){ WRITE_APPEND, g_strdup (name), g_string_new (NULL) };
    g_ptr_array_add (folder->writes, write);
  }

  return write;
}

void
folder_replace (Folder *folder, const char *name, const char *data, gssize size)
{
  Write *write = ensure_write (folder, name);

  write->kind = WRITE_REPLACE;
  g_string_append_len (g_string_truncate (write->text, 0), data, size);
}

void
folder_remove (Folder *folder, const char *name)
{
  Write *write = ensure_write (folder, name);

  write->kind = WRITE_REMOVE;
  g_string_truncate (write->text, 0);
}

void
folder_hold (Folder *folder, const char *name, const char *awaited)
{
  Write *write = find_write (folder, name);
  guint index;

  g_return_if_fail (write != NULL);

  g_free (write->awaited);
  write->awaited = g_strdup (awaited);
  g_ptr_array_find (folder->writes, write, &index);
  g_ptr_array_add (folder->writes, g_ptr_array_steal_index (folder->writes, index));
}

void
folder_append_lines (Folder *folder, const char *name, const char *lines)
{
  g_string_append (ensure_write (folder, name)->text, lines);
}

char *
folder_set_aside (Folder *folder, const char *name)
{
  g_autofree char *path = folder_get_path (folder, name);
  g_autofree char *base = g_path_get_basename (name);
  g_autofree char *target = NULL;
  int number = 0;

  do {
    g_free (target);
    target = g_strdup_printf ("%s/" DAMAGED_FOLDER "/%d-%s", folder->path, ++number, base);
  } while (g_file_test (target, G_FILE_TEST_EXISTS));

  return disk_move (path, target, NULL) ? g_steal_pointer (&target) : NULL;
}

static bool
commit_write (const Folder *folder, const Write *write, GError **error)
{
  g_autofree char *path = folder_get_path (folder, write->name);

  if (write->kind == WRITE_APPEND)
    return disk_append_lines (path, write->text, error);
  if (write->kind == WRITE_REPLACE)
    return disk_replace (path, write->text, error);

  g_unlink (path);
  return true;
}

static bool
is_held (const Folder *folder, Write *write)
{
  if (write->awaited != NULL && find_write (folder, write->awaited) == NULL)
    g_clear_pointer (&write->awaited, g_free);

  return write->awaited != NULL;
}

/* One failure does not stop the rest: a line of history may fit where a long replay did not. */
bool
folder_commit (Folder *folder, GError **error)
{
  guint n_left = 0;

  while (n_left < folder->writes->len) {
    Write *write = folder->writes->pdata[n_left];

    if (!is_held (folder, write) &&
        commit_write (folder, write, error != NULL && *error == NULL ? error : NULL))
      g_ptr_array_remove_index (folder->writes, n_left);
    else
      n_left++;
  }

  return n_left == 0;
}

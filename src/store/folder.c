#include "store/folder.h"

#include "formats/document.h"
#include "store/disk.h"

#include <glib/gstdio.h>
#include <string.h>

#define ASIDE_FOLDER "set-aside"

typedef enum {
  WRITE_APPEND,
  WRITE_REPLACE,
  WRITE_MOVE,
  WRITE_REMOVE,
} WriteKind;

typedef struct {
  WriteKind kind;
  char *name;
  GString *text; /* for a move, the name of the file that is moved here */
  char *awaited; /* the name of a write that must reach the disk first, or NULL */
} Write;

struct Folder {
  char *path;
  GPtrArray *writes;     /* not on the disk yet; at most one for a name */
  GHashTable *protected; /* names of files that are still to be set aside */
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
  folder->protected = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return folder;
}

void
folder_free (Folder *folder)
{
  g_free (folder->path);
  g_ptr_array_unref (folder->writes);
  g_hash_table_unref (folder->protected);
  g_free (folder);
}

static char *
get_path (const Folder *folder, const char *name)
{
  return g_build_filename (folder->path, name, NULL);
}

bool
folder_is_protected (const Folder *folder, const char *name)
{
  return g_hash_table_contains (folder->protected, name);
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
folder_read_disk (const Folder *folder, const char *name, GError **error)
{
  g_autofree char *path = get_path (folder, name);

  return disk_read (path, DOCUMENT_MAX_BYTES, error);
}

GString *
folder_read (Folder *folder, const char *name, GError **error)
{
  const Write *write = find_write (folder, name);
  GString *text = NULL;

  if (write != NULL ? write->kind == WRITE_REMOVE : folder_is_protected (folder, name)) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, name);
    return NULL;
  }

  if (write == NULL || write->kind == WRITE_MOVE)
    return folder_read_disk (folder, name, error);

  if (write->kind == WRITE_APPEND && !folder_is_protected (folder, name))
    text = folder_read_disk (folder, name, NULL);

  text = text != NULL ? g_string_append_c (text, '\n') : g_string_new (NULL);
  return g_string_append_len (text, write->text->str, (gssize) write->text->len);
}

gint64
folder_get_size (const Folder *folder, const char *name)
{
  g_autofree char *path = get_path (folder, name);
  GStatBuf status;

  return g_stat (path, &status) == 0 ? status.st_size : 0;
}

GHashTable *
folder_list (const Folder *folder, const char *subfolder)
{
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *path = get_path (folder, subfolder);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    g_hash_table_add (names, g_strdup (name));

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

static void
set_write (Folder *folder, WriteKind kind, const char *name, const char *text)
{
  Write *write = ensure_write (folder, name);

  write->kind = kind;
  g_string_assign (write->text, text);
}

void
folder_replace (Folder *folder, const char *name, const char *text)
{
  set_write (folder, WRITE_REPLACE, name, text);
}

void
folder_move (Folder *folder, const char *name, const char *new_name)
{
  set_write (folder, WRITE_MOVE, new_name, name);
}

void
folder_remove (Folder *folder, const char *name)
{
  set_write (folder, WRITE_REMOVE, name, "");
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

/* Returns where the file has gone. */
static char *
move_aside (Folder *folder, const char *name, GError **error)
{
  g_autofree char *path = get_path (folder, name);
  g_autofree char *base = g_path_get_basename (name);
  g_autofree char *target = NULL;
  int number = 0;

  do {
    g_free (target);
    target = g_strdup_printf ("%s/" ASIDE_FOLDER "/%d-%s", folder->path, ++number, base);
  } while (g_file_test (target, G_FILE_TEST_EXISTS));

  if (g_file_test (path, G_FILE_TEST_EXISTS) && !disk_move (path, target, error))
    return NULL;

  g_hash_table_remove (folder->protected, name);
  return g_steal_pointer (&target);
}

char *
folder_set_aside (Folder *folder, const char *name)
{
  char *target = move_aside (folder, name, NULL);

  if (target != NULL)
    return target;

  g_hash_table_add (folder->protected, g_strdup (name));
  return get_path (folder, name);
}

static bool
commit_write (Folder *folder, const Write *write, GError **error)
{
  g_autofree char *path = get_path (folder, write->name);
  g_autofree char *source = NULL;

  if (folder_is_protected (folder, write->name)) {
    g_autofree char *target = move_aside (folder, write->name, error);

    if (target == NULL)
      return false;
  }

  switch (write->kind) {
  case WRITE_APPEND:
    return disk_append_lines (path, write->text, error);
  case WRITE_REPLACE:
    return disk_replace (path, write->text, error);
  case WRITE_MOVE:
    source = get_path (folder, write->text->str);
    return !g_file_test (source, G_FILE_TEST_EXISTS) || disk_move (source, path, error);
  case WRITE_REMOVE:
    g_unlink (path);
    break;
  }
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

    if (!is_held (folder, write) && commit_write (folder, write, n_left == 0 ? error : NULL))
      g_ptr_array_remove_index (folder->writes, n_left);
    else
      n_left++;
  }

  return n_left == 0;
}

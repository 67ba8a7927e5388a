#include "store/pictures.h"

#include "formats/record.h"
#include "store/records.h"

#include <string.h>

#define PHOTO_SUFFIX ".jpg"

static void
spare (GHashTable *unused, const char *name)
{
  g_autofree char *file = g_strconcat (PICTURE_FOLDER "/", name, PHOTO_SUFFIX, NULL);

  g_hash_table_remove (unused, file);
}

/* False when the record cannot be read, and so might name any. */
static bool
spare_named (GHashTable *unused, Folder *folder, const char *file)
{
  g_autoptr (GString) text = folder_read (folder, file, NULL);
  g_autofree char *name =
    text != NULL ? records_peek (text->str, text->len, "x-" EXTRA_PICTURE) : NULL;

  if (name != NULL)
    spare (unused, name);

  return text != NULL;
}

static void
prune (Folder *folder, gpointer data)
{
  const GPtrArray *chosen = data;
  g_autoptr (GPtrArray) photos = folder_list (folder, PICTURE_FOLDER);
  g_autoptr (GHashTable) unused = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) files = NULL;

  for (guint i = 0; i < photos->len; i++) {
    if (g_str_has_suffix (photos->pdata[i], PHOTO_SUFFIX))
      g_hash_table_add (unused, photos->pdata[i]);
  }

  for (guint i = 0; i < chosen->len; i++)
    spare (unused, chosen->pdata[i]);

  /* A record that the disk has refused so far would not be found. */
  if (g_hash_table_size (unused) == 0 || !folder_commit (folder, NULL))
    return;

  files = folder_list (folder, "");
  for (guint i = 0; i < files->len && g_hash_table_size (unused) > 0; i++) {
    if (g_str_has_suffix (files->pdata[i], RECORD_SUFFIX) &&
        !spare_named (unused, folder, files->pdata[i]))
      return;
  }

  for (guint i = 0; i < photos->len; i++) {
    if (g_hash_table_contains (unused, photos->pdata[i]))
      folder_remove (folder, photos->pdata[i]);
  }
}

void
pictures_prune (RecessWriter *writer, GPtrArray *chosen)
{
  recess_writer_add (writer, prune, (GDestroyNotify) g_ptr_array_unref, chosen);
}

#include "ui/window-backup.h"

#include "store/backup.h"
#include "ui/compat.h"

#include <glib/gi18n-lib.h>

/* The window keeps a GFile under this key while the player decides. */
#define OFFERED_KEY "offered-backup"

/* Takes the reference to @data, the window, which may have been closed meanwhile. */
static void
report (GObject *store, GAsyncResult *result, gpointer data, const char *success,
        const char *failure)
{
  g_autoptr (RecessWindow) window = data;
  g_autoptr (GError) error = NULL;
  const bool succeeded = recess_store_backup_finish (RECESS_STORE (store), result, &error);

  if (!gtk_widget_get_visible (GTK_WIDGET (window)))
    return;

  if (succeeded)
    recess_window_toast (window, success);
  else
    compat_alert (GTK_WIDGET (window), failure, error->message, NULL, NULL, NULL);
}

static void
on_written (GObject *store, GAsyncResult *result, gpointer window)
{
  report (store, result, window, _ ("Backup saved"), _ ("Cannot Back Up"));
}

static void
on_restored (GObject *store, GAsyncResult *result, gpointer window)
{
  report (store, result, window, _ ("The backup was merged with what you had"),
          _ ("Cannot Restore This Backup"));
}

static void
write_to (gpointer window, GFile *file)
{
  RecessLibrary *library = recess_window_get_library (window);

  recess_library_save (library);
  recess_store_back_up (recess_library_get_store (library), file, on_written,
                        g_object_ref (window));
}

static void
restore_from (gpointer window, GFile *file)
{
  RecessLibrary *library = recess_window_get_library (window);

  recess_library_save (library);
  recess_store_restore (recess_library_get_store (library), file, on_restored,
                        g_object_ref (window));
}

void
window_backup_write (RecessWindow *window)
{
  g_autofree char *day = day_format (recess_library_get_today (recess_window_get_library (window)));
  g_autofree char *name = g_strconcat ("Recess ", day, BACKUP_SUFFIX, NULL);

  compat_save_file (GTK_WIDGET (window), _ ("Back Up"), name, write_to, window);
}

void
window_backup_restore (RecessWindow *window)
{
  compat_open_file (GTK_WIDGET (window), _ ("Restore a Backup"), NULL, restore_from, window);
}

static void
on_offer_accepted (gpointer window)
{
  restore_from (window, g_object_get_data (window, OFFERED_KEY));
}

bool
window_backup_offer (RecessWindow *window, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  if (name == NULL || !g_str_has_suffix (name, BACKUP_SUFFIX))
    return false;

  g_object_set_data_full (G_OBJECT (window), OFFERED_KEY, g_object_ref (file), g_object_unref);
  compat_alert (GTK_WIDGET (window), _ ("Restore This Backup?"),
                _ ("It is merged with what you have, and nothing is lost."), _ ("_Restore"),
                on_offer_accepted, window);
  return true;
}

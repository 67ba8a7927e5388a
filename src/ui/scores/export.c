#include "ui/scores/export.h"

#include "ui/compat.h"
#include "ui/widgets/toast.h"

#include <glib/gi18n-lib.h>

void
export_report_failure (GtkWidget *page, const GError *error)
{
  if (gtk_widget_get_root (page) != NULL)
    compat_alert (page, _ ("Could Not Save the File"), error->message, NULL, NULL, NULL);
}

static void
on_written (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) page = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *base = g_file_get_basename (G_FILE (file));
  g_autofree char *name = g_filename_display_name (base);
  g_autofree char *message = NULL;

  if (g_file_replace_contents_finish (G_FILE (file), result, NULL, &error)) {
    /* Translators: %s is a file's name. */
    message = g_strdup_printf (_ ("Saved “%s”"), name);
    toast_show (page, message);
  } else {
    export_report_failure (page, error);
  }
}

void
export_bytes (GtkWidget *page, GFile *file, GBytes *bytes)
{
  g_file_replace_contents_bytes_async (file, bytes, NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                       on_written, g_object_ref (page));
}

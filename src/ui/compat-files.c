#include "ui/compat.h"

typedef struct {
  CompatFileFunc on_chosen;
  GWeakRef owner;
} Request;

static Request *
request_new (CompatFileFunc on_chosen, gpointer owner)
{
  Request *request = g_new0 (Request, 1);

  request->on_chosen = on_chosen;
  g_weak_ref_init (&request->owner, owner);
  return request;
}

/* Frees @request. @file is NULL when the player cancelled. */
static void
request_finish (Request *request, GFile *file)
{
  g_autoptr (GObject) owner = g_weak_ref_get (&request->owner);

  if (owner != NULL && file != NULL)
    request->on_chosen (owner, file);
  g_weak_ref_clear (&request->owner);
  g_free (request);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_open_chosen (GObject *dialog, GAsyncResult *result, gpointer request)
{
  g_autoptr (GFile) file = gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, NULL);

  request_finish (request, file);
}

static void
on_save_chosen (GObject *dialog, GAsyncResult *result, gpointer request)
{
  g_autoptr (GFile) file = gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, NULL);

  request_finish (request, file);
}

void
compat_open_file (GtkWidget *parent, const char *title, GtkFileFilter *filter,
                  CompatFileFunc on_chosen, gpointer owner)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();

  gtk_file_dialog_set_title (dialog, title);
  gtk_file_dialog_set_default_filter (dialog, filter);
  gtk_file_dialog_open (dialog, GTK_WINDOW (gtk_widget_get_root (parent)), NULL, on_open_chosen,
                        request_new (on_chosen, owner));
}

void
compat_save_file (GtkWidget *parent, const char *title, const char *suggested_name,
                  CompatFileFunc on_chosen, gpointer owner)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();

  gtk_file_dialog_set_title (dialog, title);
  gtk_file_dialog_set_initial_name (dialog, suggested_name);
  gtk_file_dialog_save (dialog, GTK_WINDOW (gtk_widget_get_root (parent)), NULL, on_save_chosen,
                        request_new (on_chosen, owner));
}

#else

static void
on_response (GtkFileChooser *chooser, int response, gpointer request)
{
  g_autoptr (GFile) file =
    response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  request_finish (request, file);
  g_object_unref (chooser);
}

/* The chooser is not a widget, so it holds its own reference until it is answered. */
static GtkFileChooser *
chooser_new (GtkWidget *parent, const char *title, GtkFileChooserAction action, Request *request)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
    title, GTK_WINDOW (gtk_widget_get_root (parent)), action, NULL, NULL);

  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect (chooser, "response", G_CALLBACK (on_response), request);
  return GTK_FILE_CHOOSER (chooser);
}

void
compat_open_file (GtkWidget *parent, const char *title, GtkFileFilter *filter,
                  CompatFileFunc on_chosen, gpointer owner)
{
  GtkFileChooser *chooser =
    chooser_new (parent, title, GTK_FILE_CHOOSER_ACTION_OPEN, request_new (on_chosen, owner));

  if (filter != NULL)
    gtk_file_chooser_add_filter (chooser, filter);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
compat_save_file (GtkWidget *parent, const char *title, const char *suggested_name,
                  CompatFileFunc on_chosen, gpointer owner)
{
  GtkFileChooser *chooser =
    chooser_new (parent, title, GTK_FILE_CHOOSER_ACTION_SAVE, request_new (on_chosen, owner));

  gtk_file_chooser_set_current_name (chooser, suggested_name);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

#endif

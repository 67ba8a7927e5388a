#include "ui/pages/scores/export.h"

#include "formats/challenge.h"
#include "formats/format.h"
#include "formats/record.h"
#include "host/host.h"
#include "play/task.h"
#include "ui/compat.h"
#include "ui/widgets/toast.h"
#include "ui/window.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define RECORD_ID "recess"

/* The page keeps an Export under this key while the player chooses its file. */
#define EXPORT_KEY "export"

typedef struct {
  Round *round;
  const Format *format; /* NULL for a record */
  GFile *file;          /* NULL for the clipboard */
} Export;

typedef struct {
  GtkWidget *page;
  GFile *file;
} Destination;

static void
report_failure (GtkWidget *page, const GError *error)
{
  if (gtk_widget_get_root (page) != NULL)
    compat_alert (page, _ ("Could Not Save the File"), error->message, NULL, NULL, NULL);
}

static void
on_written (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) page = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = host_get_display_name (G_FILE (file));
  g_autofree char *message = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error)) {
    /* Translators: %s is a file's name. */
    message = g_strdup_printf (_ ("Saved “%s”"), name);
    toast_show (page, message);
  } else {
    report_failure (page, error);
  }
}

static void
write_in_thread (GTask *task, gpointer file, gpointer bytes, GCancellable *cancellable)
{
  GError *error = NULL;

  if (host_write_file (file, bytes, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
write_bytes (GtkWidget *page, GFile *file, GBytes *bytes)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, on_written, g_object_ref (page));

  g_task_set_task_data (task, g_bytes_ref (bytes), (GDestroyNotify) g_bytes_unref);
  g_task_run_in_thread (task, write_in_thread);
}

static void
on_csv_loaded (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autofree Destination *destination = data;
  g_autoptr (GtkWidget) page = destination->page;
  g_autoptr (GFile) file = destination->file;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) csv = recess_store_load_csv_finish (RECESS_STORE (store), result, &error);

  if (csv != NULL)
    write_bytes (page, file, csv);
  else
    report_failure (page, error);
}

void
export_history (GtkWidget *page, GFile *file, RecessStore *store)
{
  const Destination destination = { g_object_ref (page), g_object_ref (file) };

  recess_store_load_csv (store, NULL, on_csv_loaded, g_memdup2 (&destination, sizeof destination));
}

static void
export_free (gpointer data)
{
  Export *export = data;

  g_clear_object (&export->file);
  round_free (export->round);
  g_free (export);
}

static gpointer
spell_round (gpointer data, const Work *work, GError **error)
{
  const Export *export = data;
  char *record;

  round_seek (export->round, round_get_length (export->round));
  if (export->format != NULL)
    return export->format->write (export->round, error);

  record = record_write (export->round);
  return g_bytes_new_take (record, strlen (record));
}

static void
on_round_spelled (GObject *object, GAsyncResult *result, gpointer unused)
{
  GtkWidget *page = GTK_WIDGET (object);
  const Export *export = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_task_propagate_pointer (G_TASK (result), &error);

  if (bytes == NULL) {
    report_failure (page, error);
  } else if (export->file != NULL) {
    write_bytes (page, export->file, bytes);
  } else if (gtk_widget_get_root (page) != NULL) {
    g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

    gdk_clipboard_set_text (gtk_widget_get_clipboard (page), text);
    toast_show (page, _ ("Copied"));
  }
}

static void
start_export (GtkWidget *page, Export *export)
{
  g_autoptr (GTask) task = g_task_new (page, NULL, on_round_spelled, NULL);

  g_task_set_task_data (task, export, export_free);
  task_run_work (task, NULL, spell_round, (GDestroyNotify) g_bytes_unref);
}

static void
on_file_chosen (gpointer page, GFile *file)
{
  Export *export = g_object_steal_data (page, EXPORT_KEY);

  if (export != NULL) {
    export->file = g_object_ref (file);
    start_export (page, export);
  }
}

static const Format *
find_format (const Game *game, const char *id)
{
  for (const Format *format = game->formats; format != NULL && format->id != NULL; format++) {
    if (format->write != NULL && g_str_equal (format->id, id))
      return format;
  }
  return NULL;
}

/* A game from a file may be anybody's. */
static void
sign (GtkWidget *page, Round *round)
{
  RecessLibrary *library = recess_window_get_library (RECESS_WINDOW (gtk_widget_get_root (page)));

  if (round_get_origin (round) != ORIGIN_FILE)
    round_set_extra (round, EXTRA_PLAYER,
                     recess_store_get_name (recess_library_get_store (library)));
}

void
export_round (GtkWidget *page, const Round *round, const char *id)
{
  const Options *options = &round_get_start (round)->options;
  Export *export = g_new0 (Export, 1);
  g_autofree char *name = NULL;

  export->round = round_copy (round);
  export->format = find_format (options->game, id);
  sign (page, export->round);

  /* What is read as lines is short enough to paste. */
  if (export->format != NULL && export->format->read_line != NULL) {
    start_export (page, export);
    return;
  }

  name = g_strdup_printf ("%s-%dx%d.%s", options->game->id, options->width, options->height,
                          export->format != NULL ? export->format->id : RECORD_ID);
  g_object_set_data_full (G_OBJECT (page), EXPORT_KEY, export, export_free);
  compat_save_file (page, _ ("Save Replay"), name, on_file_chosen, page);
}

static void
append_item (GMenu *menu, const char *label, const char *action, const char *id)
{
  g_autofree char *detailed = g_strconcat (action, "::", id, NULL);

  g_menu_append (menu, label, detailed);
}

GMenuModel *
export_create_menu (const Game *game, const char *action)
{
  GMenu *menu = g_menu_new ();

  append_item (menu, _ ("_Save Replay…"), action, RECORD_ID);
  for (const Format *format = game->formats; format != NULL && format->id != NULL; format++) {
    if (format->write != NULL)
      append_item (menu, _ (format->label), action, format->id);
  }
  return G_MENU_MODEL (menu);
}

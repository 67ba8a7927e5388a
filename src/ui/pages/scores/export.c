#include "ui/pages/scores/export.h"

#include "formats/record.h"
#include "host/host.h"
#include "ui/compat.h"
#include "ui/widgets/toast.h"
#include "ui/worker.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef struct {
  GFile *file;
  Round *round;
} Replay;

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

  if (g_file_replace_contents_finish (G_FILE (file), result, NULL, &error)) {
    /* Translators: %s is a file's name. */
    message = g_strdup_printf (_ ("Saved “%s”"), name);
    toast_show (page, message);
  } else {
    report_failure (page, error);
  }
}

static void
write_bytes (GtkWidget *page, GFile *file, GBytes *bytes)
{
  g_file_replace_contents_bytes_async (file, bytes, NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                       on_written, g_object_ref (page));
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
replay_free (gpointer data)
{
  Replay *replay = data;

  g_object_unref (replay->file);
  round_free (replay->round);
  g_free (replay);
}

static gpointer
spell_replay (gpointer input, const Work *work, GError **error)
{
  Round *round = ((Replay *) input)->round;
  char *record;

  round_seek (round, round_get_length (round));
  record = record_write (round);
  return g_bytes_new_take (record, strlen (record));
}

static void
on_replay_spelled (gpointer page, gpointer input, gpointer bytes, const GError *error)
{
  write_bytes (page, ((Replay *) input)->file, bytes);
  g_bytes_unref (bytes);
}

void
export_replay (GtkWidget *page, GFile *file, const Round *round)
{
  const Replay replay = { g_object_ref (file), round_copy (round) };
  const WorkerJob job = {
    .run = spell_replay,
    .input = g_memdup2 (&replay, sizeof replay),
    .free_input = replay_free,
    .free_answer = (GDestroyNotify) g_bytes_unref,
    .done = on_replay_spelled,
    .owner = page,
  };

  worker_start (&job, NULL);
}

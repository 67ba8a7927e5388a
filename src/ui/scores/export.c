#include "ui/scores/export.h"

#include "core/record.h"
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
  g_autofree char *name = host_get_display_name (G_FILE (file));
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
  export_bytes (page, ((Replay *) input)->file, bytes);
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

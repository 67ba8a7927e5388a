#include "store/errands.h"

#include "store/backup.h"
#include "store/csv.h"
#include "store/records.h"
#include "store/statistics.h"

#include <string.h>

typedef struct {
  const Game *const *games;
  Journal *journal;

  /* Each kind of errand uses some of these. */
  Options level;
  char *name;
  GFile *file;
  GBytes *settings;
} Errand;

static void
errand_free (gpointer data)
{
  g_autofree Errand *errand = data;

  g_free (errand->name);
  g_clear_object (&errand->file);
  g_bytes_unref (errand->settings);
}

static void
send_errand (Ledger *ledger, GTask *task, Errand errand, WriterAnswerFunc run,
             GDestroyNotify free_answer)
{
  errand.games = levels_get_games (ledger_get_summary (ledger)->levels);
  errand.journal = ledger_get_journal (ledger);
  g_task_set_task_data (task, g_memdup2 (&errand, sizeof errand), errand_free);
  recess_writer_ask (ledger_get_writer (ledger), task, run, free_answer);
}

static gpointer
find_statistics (Folder *folder, gpointer data, GError **error)
{
  const Errand *errand = data;
  const History *history = journal_read (errand->journal, folder, error);

  return history != NULL ? statistics_new (history, &errand->level) : NULL;
}

void
errand_find_statistics (Ledger *ledger, const Options *level, GTask *task)
{
  send_errand (ledger, task, (Errand){ .level = *level }, find_statistics,
               (GDestroyNotify) statistics_free);
}

static gpointer
read_record (Folder *folder, gpointer data, GError **error)
{
  const Errand *errand = data;
  g_autoptr (GError) failure = NULL;
  Round *round = records_read (folder, errand->games, errand->name, &failure);

  if (g_error_matches (failure, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, failure->message);
  else if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));

  return round;
}

void
errand_read_record (Ledger *ledger, const char *name, GTask *task)
{
  send_errand (ledger, task, (Errand){ .name = g_strdup (name) }, read_record,
               (GDestroyNotify) round_free);
}

static gpointer
write_csv (Folder *folder, gpointer data, GError **error)
{
  const Errand *errand = data;
  const History *history = journal_read (errand->journal, folder, error);
  g_autoptr (GTimeZone) zone = g_time_zone_new_local ();
  char *csv = history != NULL ? csv_write (history, errand->games, zone) : NULL;

  return csv != NULL ? g_bytes_new_take (csv, strlen (csv)) : NULL;
}

void
errand_write_csv (Ledger *ledger, GTask *task)
{
  send_errand (ledger, task, (Errand){ 0 }, write_csv, (GDestroyNotify) g_bytes_unref);
}

static gpointer
write_backup (Folder *folder, gpointer data, GError **error)
{
  const Errand *errand = data;

  return GINT_TO_POINTER (backup_write (folder, errand->settings, errand->file, error));
}

void
errand_write_backup (Ledger *ledger, GBytes *settings, GFile *file, GTask *task)
{
  const Errand errand = { .file = g_object_ref (file), .settings = g_bytes_ref (settings) };

  send_errand (ledger, task, errand, write_backup, NULL);
}

static gpointer
merge_backup (Folder *folder, gpointer data, GError **error)
{
  const Errand *errand = data;

  return backup_merge (folder, errand->journal, errand->games, errand->file, error);
}

void
errand_merge_backup (Ledger *ledger, GFile *file, GTask *task)
{
  send_errand (ledger, task, (Errand){ .file = g_object_ref (file) }, merge_backup,
               (GDestroyNotify) g_bytes_unref);
}

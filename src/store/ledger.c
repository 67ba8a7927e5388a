#include "store/ledger.h"

#include "store/records.h"
#include "store/recovery.h"
#include "store/settings.h"

#define NAME_KEY "player-name"

struct Ledger {
  GSettings *settings;
  RecessWriter *writer;
  Journal *journal;
  Summary *summary;
  SummaryHealth health;
  int n_pending; /* entries that the writer has yet to finish */
  char *name;
};

typedef struct {
  Ledger *ledger;
  GString *lines;
  Round *replay;
  char *replay_file;
} Posting;

Ledger *
ledger_new (const Game *const *games, GSettings *settings, RecessWriter *writer)
{
  Ledger *ledger = g_new0 (Ledger, 1);

  ledger->writer = g_object_ref (writer);
  ledger->journal = journal_new (games);
  ledger->summary = summary_new (games);

  if (settings != NULL) {
    ledger->settings = g_object_ref (settings);
    g_settings_delay (settings);
    ledger->health = summary_read (ledger->summary, settings);
  }

  return ledger;
}

void
ledger_free (Ledger *ledger)
{
  g_clear_object (&ledger->settings);
  g_object_unref (ledger->writer);
  journal_free (ledger->journal);
  summary_free (ledger->summary);
  g_free (ledger->name);
  g_free (ledger);
}

Summary *
ledger_get_summary (Ledger *ledger)
{
  return ledger->summary;
}

RecessWriter *
ledger_get_writer (Ledger *ledger)
{
  return ledger->writer;
}

Journal *
ledger_get_journal (Ledger *ledger)
{
  return ledger->journal;
}

static void
sync_settings (Folder *folder, gpointer unused)
{
  g_settings_sync ();
}

/* dconf writes in the background. Waiting for it keeps the files from running ahead. */
static void
apply_settings (Ledger *ledger)
{
  recess_settings_apply (ledger->settings);
  recess_writer_add (ledger->writer, sync_settings, NULL, NULL);
}

static void
run_posting (Folder *folder, gpointer data)
{
  const Posting *posting = data;

  if (posting->replay != NULL)
    records_write (folder, posting->replay_file, posting->replay);
  if (posting->lines->len > 0)
    journal_append (posting->ledger->journal, folder, posting->lines->str);
}

static void
prune_replays (Folder *folder, gpointer journal)
{
  journal_prune_replays (journal, folder, false);
}

static void
finish_posting (gpointer data)
{
  g_autofree Posting *posting = data;
  Ledger *ledger = posting->ledger;

  if (--ledger->n_pending == 0 && ledger->settings != NULL && ledger->health != SUMMARY_TOO_NEW) {
    summary_write (ledger->summary, ledger->settings);
    apply_settings (ledger);
    ledger->health = SUMMARY_SOUND;
  }

  if (posting->replay != NULL && ledger->n_pending == 0)
    recess_writer_add (ledger->writer, prune_replays, NULL, ledger->journal);

  g_string_free (posting->lines, TRUE);
  round_free (posting->replay);
  g_free (posting->replay_file);
}

static void
post (Posting posting)
{
  Ledger *ledger = posting.ledger;

  /* This is the size that the history should have. If a write fails, or anything else changes
   * the file, the next launch sees another and reads it. */
  if (ledger->summary->history_size != HISTORY_SIZE_UNKNOWN)
    ledger->summary->history_size += (gint64) posting.lines->len;

  ledger->n_pending++;
  recess_writer_add (ledger->writer, run_posting, finish_posting,
                     g_memdup2 (&posting, sizeof posting));
}

void
ledger_write (Ledger *ledger, EntryKind kind, const Result *result, const Round *replay)
{
  Posting posting = { ledger, g_string_new (NULL) };

  history_lines_add (posting.lines, kind, result);
  if (replay != NULL) {
    posting.replay = round_copy (replay);
    posting.replay_file = journal_get_replay_file (result->id);
  }

  post (posting);
}

static void
recover (Ledger *ledger, Folder *folder)
{
  g_auto (Recovery) recovery =
    recovery_run (ledger->summary, ledger->health, ledger->journal, folder);

  post ((Posting){ ledger, g_string_new (recovery.lines->str) });
  if (recovery.name != NULL)
    ledger_suggest_name (ledger, recovery.name);
  if (recovery.problem != NULL)
    recess_writer_report (ledger->writer, "%s", recovery.problem);
}

bool
ledger_recover (Ledger *ledger, bool anyway)
{
  Folder *folder = recess_writer_wait (ledger->writer);

  if (!anyway && !recovery_is_needed (ledger->summary, ledger->health, folder)) {
    ledger->health = SUMMARY_SOUND;
    return false;
  }

  recover (ledger, folder);
  return true;
}

const char *
ledger_get_name (Ledger *ledger)
{
  if (ledger->name == NULL) {
    g_autofree char *stored =
      ledger->settings != NULL ? g_settings_get_string (ledger->settings, NAME_KEY) : NULL;

    ledger->name = result_choose_name (stored != NULL ? stored : "");
  }

  return ledger->name;
}

void
ledger_set_name (Ledger *ledger, const char *name)
{
  g_autofree char *tidy = result_tidy_name (name);

  g_free (ledger->name);
  ledger->name = result_choose_name (tidy);

  if (ledger->settings != NULL) {
    g_settings_set_string (ledger->settings, NAME_KEY, tidy);
    apply_settings (ledger);
  }
}

void
ledger_suggest_name (Ledger *ledger, const char *name)
{
  g_autofree char *stored =
    ledger->settings != NULL ? g_settings_get_string (ledger->settings, NAME_KEY) : NULL;

  if (stored != NULL && *stored == '\0')
    ledger_set_name (ledger, name);
}

/* What the parts of the store share.
 *
 * A result goes first to its replay's file, then to the history, and last to the settings. A kill
 * before the history has it leaves the saved round to be added again. A kill after that leaves a
 * history that is longer than the settings say, and the next launch reads it. */
#pragma once

#include "store/folder.h"
#include "store/jobs.h"
#include "store/store.h"
#include "store/summary.h"

#define HISTORY_FILE "history.tsv"
#define REPLAY_FOLDER "replays"

struct _RecessStore {
  GObject parent_instance;

  const Game *const *games;
  GSettings *settings; /* or NULL */
  Summary *summary;
  SummaryHealth health;
  char *name;
  char *clearing_id; /* of the clearing that can be undone */

  Jobs *jobs;
  Folder *folder; /* the worker's, but after jobs_wait() */
  char *path;
  int n_entries_pending;
  GHashTable *saves_pending; /* a Game to its latest Change */
  bool is_failing;           /* and the player has been told */
};

/* What the worker should do to the folder, in this order. */
typedef struct {
  RecessStore *store;
  Round *round;
  char *round_file;
  GString *lines;
  GPtrArray *removals; /* of names */
  gint superseded;
  GError *error;
} Change;

Change *change_new (RecessStore *self);
void change_add_entry (Change *change, EntryKind kind, const Result *result);
void change_remove_replays (Change *change, const GPtrArray *results);

/* Takes @change. If it has entries, the summary goes to the settings once they are written. */
void store_submit (Change *change);
void store_submit_entry (RecessStore *self, EntryKind kind, const Result *result);

void store_write_settings (RecessStore *self);
void store_apply_settings (RecessStore *self);
void store_emit_changed (RecessStore *self);
void store_emit_problem (RecessStore *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

char *replay_get_file (const char *id);

/* For whichever thread may use the folder. A missing history is an empty one. */
Round *store_read_round (RecessStore *self, const char *file, GError **error);
History *store_read_history (RecessStore *self, GError **error);

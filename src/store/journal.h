/* The history's file and the replays of its results. It is the writer's: use it only in a job, or
 * after waiting for the writer. */
#pragma once

#include "store/folder.h"
#include "store/history.h"
#include "store/levels.h"

#define HISTORY_FILE "history.tsv"
#define REPLAY_FOLDER "replays"

/* Replays are kept of this many of each game's latest results, besides those that stand out. */
#define RECENT_REPLAYS 200

typedef struct Journal Journal;

Journal *journal_new (const Game *const *games);
void journal_free (Journal *journal);

/* Reads the file once, and again only if somebody else has changed it. A missing file is an empty
 * history. It lasts until the next call on the journal. */
const History *journal_read (Journal *journal, Folder *folder, GError **error);

void journal_append (Journal *journal, Folder *folder, const char *lines);

/* Removes the replays of results that are not high scores, dailies, marked or recent. Those of
 * cleared results go only @with_cleared, which is for when the clearing can no longer be undone. */
void journal_prune_replays (Journal *journal, Folder *folder, bool with_cleared);

/* The set of the ids that have a replay. */
GHashTable *journal_list_replays (const Folder *folder);
char *journal_get_replay_file (const char *id);

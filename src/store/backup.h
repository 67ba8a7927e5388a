/* What goes into a backup, and how one is merged into the data folder. Merging only adds, so doing
 * it twice, or with an older backup, loses nothing and doubles nothing. */
#pragma once

#include "store/journal.h"
#include "store/summary.h"

#define BACKUP_SUFFIX ".recess-backup"

/* On the main thread: the preferences, and the progress that the history may no longer show. */
GBytes *backup_pack_settings (const Summary *summary, const char *name);

/* A preference that has been set here stays as it is. Returns the player's name, or NULL. */
char *backup_merge_settings (Summary *summary, GBytes *settings);

/* In a job of the writer. The second returns the backup's settings, and on failure has changed
 * nothing. */
bool backup_write (Folder *folder, GBytes *settings, GFile *file, GError **error);
GBytes *backup_merge (Folder *folder, Journal *journal, const Game *const *games, GFile *file,
                      GError **error);

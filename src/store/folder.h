/* The data folder. Writes are durable, and what the disk refuses is held in memory: reading still
 * finds it, and each later write tries it again. Every call blocks; use one thread at a time. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

typedef struct Folder Folder;

Folder *folder_new (const char *path);
void folder_free (Folder *folder);

/* Names are relative to the folder: "saves/mines.recess". */

/* Fails with G_IO_ERROR_NOT_FOUND when there is no such file, and refuses one that is over
 * DOCUMENT_MAX_BYTES. */
GString *folder_read (Folder *folder, const char *name, GError **error);

/* The same, but only what is on the disk. It is safe while another thread uses the folder. */
GString *folder_read_disk (const Folder *folder, const char *name, GError **error);

/* 0 when there is no such file. */
gint64 folder_get_size (const Folder *folder, const char *name);

/* The names of the files in a subfolder, as a set. */
GHashTable *folder_list (const Folder *folder, const char *subfolder);

/* These take effect on the disk at the next commit, in order. */
void folder_replace (Folder *folder, const char *name, const char *text);
void folder_append_lines (Folder *folder, const char *name, const char *lines);
void folder_move (Folder *folder, const char *name, const char *new_name);
void folder_remove (Folder *folder, const char *name);

/* Keeps the change to @name off the disk until that to @awaited, if any, is on it. */
void folder_hold (Folder *folder, const char *name, const char *awaited);
bool folder_commit (Folder *folder, GError **error);

/* Moves a file to where nothing overwrites it, and returns its path. If it cannot be moved now,
 * it stays where it is, and no write touches it until it has been. */
char *folder_set_aside (Folder *folder, const char *name);
bool folder_is_protected (const Folder *folder, const char *name);

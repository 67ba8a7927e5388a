/* The data folder. Writes are durable, and what the disk refuses is held in memory: reading still
 * finds it, and each later write tries it again. Every call blocks; use one thread at a time. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

typedef struct Folder Folder;

Folder *folder_new (const char *path);
void folder_free (Folder *folder);

const char *folder_get_root (const Folder *folder);

/* Names are relative to the folder: "saves/mines.recess". */
char *folder_get_path (const Folder *folder, const char *name);

/* Fails with G_FILE_ERROR_NOENT when there is no such file, and with RECESS_ERROR_TOO_LARGE for
 * one that is over DOCUMENT_MAX_BYTES. */
GString *folder_read (Folder *folder, const char *name, GError **error);

/* 0 when there is no such file. */
gint64 folder_get_size (const Folder *folder, const char *name);

/* The names of the files below a subfolder, or with "" below the whole folder. It looks
 * at the disk alone, so any thread may call it. */
GPtrArray *folder_list (const Folder *folder, const char *subfolder);

/* The same, as it will be once the waiting changes are on the disk. */
GPtrArray *folder_list_with_unwritten (const Folder *folder, const char *subfolder);

/* These take effect on the disk at the next commit, in order. @size may be -1 for a string. */
void folder_replace (Folder *folder, const char *name, const char *data, gssize size);
void folder_append_lines (Folder *folder, const char *name, const char *lines);
void folder_remove (Folder *folder, const char *name);

/* Makes the change to @name the last in the order, and keeps it off the disk until that to
 * @awaited, if any, is on it. */
void folder_hold (Folder *folder, const char *name, const char *awaited);

/* False when some change is still waiting. */
bool folder_commit (Folder *folder, GError **error);

/* Moves a damaged file to where nothing overwrites it, and returns its path. NULL if it cannot. */
char *folder_set_aside (Folder *folder, const char *name);

/* The one file that a backup is: named texts and pictures, in gzip. See docs/formats.md. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

#define ARCHIVE_VERSION 1
#define ARCHIVE_MAX_BYTES (256 << 20) /* unpacked */
#define ARCHIVE_MAX_ENTRIES 100000

/* From names to GBytes. */
GHashTable *archive_new (void);

/* Whether it is a plain path that cannot lead out of a folder. */
bool archive_name_is_valid (const char *name);

/* Both block, and their errors are for the player. A write that fails leaves @file as it was. */
bool archive_write (GHashTable *archive, GFile *file, GError **error);
GHashTable *archive_read (GFile *file, GError **error);

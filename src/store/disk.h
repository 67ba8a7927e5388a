/* File operations that survive a kill or a power cut at any moment. They make the folders that
 * they need. Errors are of G_FILE_ERROR. */
#pragma once

#include "core/error.h"

#include <gio/gio.h>
#include <stdbool.h>

/* Refuses a larger file with RECESS_ERROR_TOO_LARGE. */
GString *disk_read (const char *path, gsize max_size, GError **error);

/* Afterwards the file holds either all of @text or what it held before. */
bool disk_replace (const char *path, const GString *text, GError **error);

/* Begins a new line first if the file's last one is torn. */
bool disk_append_lines (const char *path, const GString *lines, GError **error);

bool disk_move (const char *path, const char *target, GError **error);

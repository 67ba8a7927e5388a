/* File operations that survive a kill or a power cut at any moment. They make the folders that
 * they need. Errors are of G_IO_ERROR, with only the system's reason as their message. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

GString *disk_read (const char *path, gsize max_size, GError **error);

/* Afterwards the file holds either all of @text or what it held before. */
bool disk_replace (const char *path, const GString *text, GError **error);

/* Begins a new line first if the file's last one is torn. */
bool disk_append_lines (const char *path, const GString *lines, GError **error);

bool disk_move (const char *path, const char *target, GError **error);

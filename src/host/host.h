/* What both programs need from the system: their language and their installed files. */
#pragma once

#include "core/game.h"

#include <gio/gio.h>

/* Sets the locale and finds the translations. */
void host_init (void);

/* The tables that the game's coach names, mapped on first use and kept. NULL when it has none
 * or they are missing. Safe on any thread. */
GBytes *host_get_tables (const Game *game);

/* The file's name, without its folder, for a message. */
char *host_get_display_name (GFile *file);

/* Blocks, and refuses a file over the size limit without reading it all. */
Document *host_read_document (GFile *file, GCancellable *cancellable, GError **error);

/* Blocks. If it fails, a file of that name stays as it was. */
bool host_write_file (GFile *file, GBytes *bytes, GError **error);

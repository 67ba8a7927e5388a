/* What both programs need from the system: their language and their installed files. */
#pragma once

#include "core/game.h"

#include <gio/gio.h>

/* Sets the locale and finds the translations. */
void host_init (void);

/* Where the installed data is, or $RECESS_DATA_DIR when run from a build folder. */
char *host_get_data_path (const char *name);

/* The tables that the game's coach names, mapped on first use and kept. NULL when it has none
 * or they are missing. Safe on any thread. */
GBytes *host_get_tables (const Game *game);

/* Blocks, and refuses a file over the size limit without reading it all. */
Document *host_read_document (GFile *file, GCancellable *cancellable, GError **error);

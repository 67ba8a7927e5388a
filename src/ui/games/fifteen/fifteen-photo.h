/* The player's photos. Each is copied into the app's data, upright and no larger than needed, so
 * that a saved game outlives the file. These block, and are safe on any thread. */
#pragma once

#include <cairo.h>
#include <gio/gio.h>

G_BEGIN_DECLS

/* Returns the copy's id, which a round can carry. */
char *fifteen_photo_import (GFile *file, GError **error);

/* NULL when there is no such copy. @id may come from any file. */
cairo_surface_t *fifteen_photo_load (const char *id);

G_END_DECLS

/* What differs between the image loaders of the supported toolkits. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

G_BEGIN_DECLS

/* Reads the size from the image's header, and decodes no pixel. False when it is no image,
 * or when that would take the whole file in memory and @may_hold_whole is false. */
bool compat_image_read_size (GFile *file, bool may_hold_whole, gint64 *width, gint64 *height);

G_END_DECLS

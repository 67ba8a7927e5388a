/* The picture that a board's tiles show: a painting, a photo or none. It is named by an id, which a
 * round can carry. */
#pragma once

#include <cairo.h>
#include <gio/gio.h>
#include <stdbool.h>

G_BEGIN_DECLS

#define FIFTEEN_TYPE_PICTURE (fifteen_picture_get_type ())

/* Signals:
 *   changed ()                     there is a new surface, or none
 *   missing ()                     the id names nothing on this computer
 *   imported (const char *id)      a photo has been copied, and may be shown
 *   refused (const char *message)  a photo could not be copied */
G_DECLARE_FINAL_TYPE (FifteenPicture, fifteen_picture, FIFTEEN, PICTURE, GObject)

FifteenPicture *fifteen_picture_new (void);

/* An empty @id stands for none. It may come from any file. */
void fifteen_picture_show (FifteenPicture *self, const char *id);

/* NULL for none, and while a photo is loading. */
cairo_surface_t *fifteen_picture_get_surface (FifteenPicture *self);
bool fifteen_picture_is_loading (FifteenPicture *self);

void fifteen_picture_import (FifteenPicture *self, GFile *file);
void fifteen_picture_cancel_import (FifteenPicture *self);

G_END_DECLS

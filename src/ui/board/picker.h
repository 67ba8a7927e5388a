/* A row of previews, from which the player chooses a set of art. */
#pragma once

#include "ui/board/palette.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RECESS_TYPE_PICKER (recess_picker_get_type ())

G_DECLARE_FINAL_TYPE (RecessPicker, recess_picker, RECESS, PICKER, AdwPreferencesRow)

/* A preview's size, in the units that it is drawn in. */
#define RECESS_PREVIEW_WIDTH 84
#define RECESS_PREVIEW_HEIGHT 64

/* Called when the preview first shows, and again if the style or any key of @settings changes. */
typedef void (*RecessPreviewFunc) (cairo_t *cr, const char *id, const RecessPalette *palette,
                                   GSettings *settings);

/* A row for a preferences group or any list box, which follows @key, a string or an enum.
 * @title is translated. */
RecessPicker *recess_picker_new (const char *title, GSettings *settings, const char *key,
                                 RecessPreviewFunc draw_preview);

/* @id is the key's value for this choice, and @title is its translated name. */
void recess_picker_add (RecessPicker *self, const char *id, const char *title);

G_END_DECLS

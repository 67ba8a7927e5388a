/* A picture of a board, which takes whatever room it is given and asks for none. */
#pragma once

#include "core/round.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RECESS_TYPE_THUMBNAIL (recess_thumbnail_get_type ())

G_DECLARE_FINAL_TYPE (RecessThumbnail, recess_thumbnail, RECESS, THUMBNAIL, AdwBin)

void recess_thumbnail_show_round (RecessThumbnail *self, const Round *round);

/* Shows a sample of the level, once a worker has dealt it. */
void recess_thumbnail_show_level (RecessThumbnail *self, const Options *level);

G_END_DECLS

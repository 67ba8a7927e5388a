/* A button with a picture of a board over its name: a level or a stage. */
#pragma once

#include "ui/widgets/stars.h"
#include "ui/widgets/thumbnail.h"

G_BEGIN_DECLS

#define RECESS_TYPE_TILE (recess_tile_get_type ())

G_DECLARE_FINAL_TYPE (RecessTile, recess_tile, RECESS, TILE, GtkButton)

RecessTile *recess_tile_new (void);
RecessThumbnail *recess_tile_get_thumbnail (RecessTile *self);
RecessStars *recess_tile_get_stars (RecessTile *self);

/* @caption may be NULL. */
void recess_tile_set_words (RecessTile *self, const char *title, const char *caption);

/* With a trophy, in place of the caption. NULL for none. */
void recess_tile_set_best (RecessTile *self, const char *best);

/* Lays an icon over the picture. */
void recess_tile_set_emblem (RecessTile *self, const char *icon_name);

G_END_DECLS

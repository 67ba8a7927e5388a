/* The art that a player chooses from: colours for numbered tiles, and paintings. */
#pragma once

#include <cairo.h>
#include <glib.h>

G_BEGIN_DECLS

#define FIFTEEN_N_HUES 6

/* Colours are 0xRRGGBB. Tiles are light, for dark numbers, and never red, which is for a tile that
 * cannot move. */
typedef struct {
  const char *id;    /* the settings hold it, so it never changes */
  const char *title; /* untranslated */
  guint32 hues[FIFTEEN_N_HUES];
  guint32 plain; /* of tiles that are all alike */
  guint32 tray;
} FifteenColors;

/* The file data/art/fifteen/ID.svg. It is square, with something to see in every part of it, so
 * that no two tiles look alike. */
typedef struct {
  const char *id;    /* saves hold it, so it never changes */
  const char *title; /* untranslated */
} FifteenPainting;

/* Both end with a NULL id. */
extern const FifteenColors fifteen_color_sets[];
extern const FifteenPainting fifteen_paintings[];

/* The first set for an unknown @id. */
const FifteenColors *fifteen_colors_find (const char *id);

/* NULL for an unknown @id. */
const FifteenPainting *fifteen_painting_find (const char *id);
void fifteen_painting_draw (const FifteenPainting *painting, cairo_t *cr, int side);

G_END_DECLS

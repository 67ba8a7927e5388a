/* Our own pictures. Each fills a square of 100 units, with something to see in every part of it,
 * so that no two tiles look alike. */
#pragma once

#include "core/random.h"
#include "ui/board/paint.h"

G_BEGIN_DECLS

typedef struct {
  const char *id;    /* saves hold it, so it never changes */
  const char *title; /* untranslated */
  void (*paint) (cairo_t *cr, Random *random);
} FifteenPainting;

/* Ends with a NULL id. */
extern const FifteenPainting fifteen_paintings[];

/* NULL for an id that is not one of them. Safe on any thread. */
cairo_surface_t *fifteen_painting_render (const char *id);

void fifteen_paint_sunset (cairo_t *cr, Random *random);
void fifteen_paint_balloons (cairo_t *cr, Random *random);
void fifteen_paint_reef (cairo_t *cr, Random *random);

/* What the paintings share. */

/* Both use up the current path. */
void painting_fill (cairo_t *cr, guint32 rgb, double alpha);
void painting_stroke (cairo_t *cr, guint32 rgb, double alpha, double width);

/* Fills the whole width between two heights, blending evenly through @colors. */
void painting_wash (cairo_t *cr, double top, double bottom, const guint32 *colors, int n_colors);

/* Saves the context, then moves its origin and scales it. A negative @size mirrors. */
void painting_place (cairo_t *cr, double x, double y, double size);

void painting_ellipse (cairo_t *cr, double x, double y, double across, double down);

/* Rolling ground. */
typedef struct {
  double level;
  double swell;
  double phase;
} PaintingHill;

double painting_hill_at (PaintingHill hill, double x);

/* Adds all that lies under the hill's outline to the path. */
void painting_trace_hill (cairo_t *cr, PaintingHill hill);

void painting_cloud (cairo_t *cr, double x, double y, double size, guint32 rgb);
void painting_bird (cairo_t *cr, double x, double y, double size, guint32 rgb);

G_END_DECLS

/* The figures that both styles put on a square. Each is centred in the unit square. */
#pragma once

#include "ui/board/paint.h"
#include "ui/games/mines/mines-art.h"

G_BEGIN_DECLS

/* Scales what is drawn next about the square's middle. */
void mines_shape_scale (cairo_t *cr, double scale);

void mines_shape_flag (cairo_t *cr, GdkRGBA cloth, GdkRGBA pole);
void mines_shape_mine (cairo_t *cr, GdkRGBA body, GdkRGBA shine);
void mines_shape_burst (cairo_t *cr, GdkRGBA color);
void mines_shape_cross (cairo_t *cr, GdkRGBA color);
void mines_shape_start (cairo_t *cr, GdkRGBA color);
void mines_shape_flower (cairo_t *cr, GdkRGBA petals, GdkRGBA heart);

/* A small tick in the bottom right corner. */
void mines_shape_tick (cairo_t *cr, GdkRGBA disc, GdkRGBA stroke);

GdkRGBA mines_shape_tint (GdkRGBA color, MinesTint tint, const RecessPalette *palette);

/* The figure of FACE_ODDS or FACE_ESTIMATE, and the colour to put it on. */
void mines_shape_odds (cairo_t *cr, MinesLook look, int size);
GdkRGBA mines_shape_get_heat (int percent);

G_END_DECLS

/* Snake's pictures. A world is a file in data/art/snake/worlds, with its ground, walls and food. */
#pragma once

#include "core/round.h"
#include "ui/board/palette.h"

G_BEGIN_DECLS

#define SNAKE_N_DECORS 3

typedef struct {
  const char *id;
  const char *title; /* untranslated */
} SnakeWorld;

/* Ends with a NULL id. The first four are the campaign's chapters. */
extern const SnakeWorld snake_worlds[];

/* The one that is @chosen, or else the one that suits @round. */
const SnakeWorld *snake_world_choose (const char *chosen, const Round *round);

/* Each fills the unit square. A @decor counts from 1, and is 0 for none. */
void snake_world_draw_ground (const SnakeWorld *world, cairo_t *cr, const RecessPalette *palette,
                              bool is_odd, int decor);
void snake_world_draw_wall (const SnakeWorld *world, cairo_t *cr, const RecessPalette *palette);
void snake_world_draw_food (const SnakeWorld *world, cairo_t *cr, const RecessPalette *palette);

/* What all worlds share: "bonus", "spark", "crash" or "portal". */
void snake_thing_draw (const char *id, cairo_t *cr, const RecessPalette *palette);

G_END_DECLS

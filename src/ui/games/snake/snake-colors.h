/* The colours of Snake's art. */
#pragma once

#include "ui/board/board.h"

G_BEGIN_DECLS

/* In the order of the schema's enum. */
typedef enum {
  SNAKE_SKIN_GREEN,
  SNAKE_SKIN_BLUE,
  SNAKE_SKIN_ORANGE,
  SNAKE_SKIN_PURPLE,
} SnakeSkin;

typedef struct {
  bool high_contrast;
  GdkRGBA ground;
  GdkRGBA other_ground; /* of every second cell */
  GdkRGBA wall;
  GdkRGBA mortar;
  GdkRGBA rim; /* the snake's three layers, from the outside in */
  GdkRGBA skin;
  GdkRGBA stripe;
  GdkRGBA ink; /* outlines in high contrast */
  GdkRGBA route;
} SnakeColors;

SnakeColors snake_colors_new (const RecessPalette *palette, SnakeSkin skin);

G_END_DECLS

/* What stands still in a cell: ground, wall, the middle of the body, a hint's route, and fruit. */
#pragma once

#include "ui/games/snake/snake-colors.h"

G_BEGIN_DECLS

typedef enum {
  SNAKE_PICTURE_GROUND = 1,
  SNAKE_PICTURE_WALL,
  SNAKE_PICTURE_APPLE, /* these have no ground behind them */
  SNAKE_PICTURE_BONUS,
  SNAKE_PICTURE_SPARK,
} SnakePicture;

/* The way in which a line runs through a cell, on the screen. */
typedef struct {
  bool is_there;
  Direction in;
  Direction out;
} SnakeBend;

typedef struct {
  SnakePicture picture;
  bool is_odd;
  guint walls; /* of a wall: a bit for each Direction in which there is another */
  SnakeBend body;
  bool bulges;
  SnakeBend route;
} SnakeLook;

RecessLook snake_look_pack (SnakeLook look);
void snake_art_draw (cairo_t *cr, RecessLook packed, const SnakeColors *colors);

G_END_DECLS

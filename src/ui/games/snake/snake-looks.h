/* What stands still in a cell, and the small pictures that are put over the cells. */
#pragma once

#include "ui/board/board.h"
#include "ui/games/snake/snake-spine.h"
#include "ui/games/snake/snake-world.h"

G_BEGIN_DECLS

typedef enum {
  SNAKE_PICTURE_GROUND = 1,
  SNAKE_PICTURE_WALL,
  SNAKE_PICTURE_BODY, /* this and the rest have no ground behind them */
  SNAKE_PICTURE_FOOD,
  SNAKE_PICTURE_BONUS,
  SNAKE_PICTURE_SPARK,
  SNAKE_PICTURE_CRASH,
  SNAKE_PICTURE_PORTAL,
} SnakePicture;

/* Its directions are those on the screen. */
typedef struct {
  SnakePicture picture;
  bool is_odd;
  guint decor;
  guint walls; /* of a wall: a bit for each Direction in which there is another */
  SnakeBend body;
  SnakePattern pattern;
  bool bulges;
  SnakeBend route;
} SnakeLook;

RecessLook snake_look_pack (SnakeLook look);
void snake_look_draw (RecessBoard *board, cairo_t *cr, RecessLook packed, const SnakeWorld *world);

/* From the rules' directions to those on the screen. */
SnakeBend snake_bend_turn (RecessBoard *board, SnakeBend bend);

void snake_picture_append (RecessBoard *board, GtkSnapshot *snapshot, SnakePicture picture,
                           graphene_point_t middle, double scale);

/* A ring of sparks that flies apart as @progress goes from 0 to 1. */
void snake_sparks_append (RecessBoard *board, GtkSnapshot *snapshot, graphene_point_t origin,
                          double progress, double size);

/* The wall round a field, in a box of pixels. It is @thickness thick, and its tiles are @cell_size.
 */
void snake_frame_draw (cairo_t *cr, const SnakeWorld *world, const RecessPalette *palette,
                       graphene_size_t size, double thickness, double cell_size);

G_END_DECLS

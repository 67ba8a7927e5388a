/* The snake's centre line, and the body that is drawn along it. */
#pragma once

#include "ui/games/snake/snake-colors.h"

G_BEGIN_DECLS

/* How far from its tip the tail is still thinner than the body, in cells. */
#define SNAKE_TAPER_LENGTH 2.5

typedef struct {
  Cell cell; /* beside the joint before it, even where the snake wraps */
  bool bulges;
} SnakeJoint;

/* A place on the spine is a joint's index, with a fraction for the way to the next. Only places
 * that have a joint on each side of the nearest one may be asked for. */
typedef struct {
  const SnakeJoint *joints;
  double tip;  /* of the tail */
  double neck; /* the middle of the head */
} SnakeSpine;

typedef struct {
  graphene_point_t point;
  graphene_point_t tangent;
} SnakePlace;

SnakePlace snake_spine_locate (const SnakeSpine *spine, double place);

/* The body between two places. Stretches that meet on a cell's edge show no seam. */
void snake_spine_draw (const SnakeSpine *spine, cairo_t *cr, const SnakeColors *colors, double from,
                       double to);

/* Adds the centre line to the path. */
void snake_spine_trace (const SnakeSpine *spine, cairo_t *cr, double from, double to);

G_END_DECLS

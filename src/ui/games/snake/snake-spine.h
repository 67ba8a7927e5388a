/* The snake's centre line, and the body that is drawn along it. */
#pragma once

#include "core/grid.h"
#include "ui/games/snake/snake-skin.h"

G_BEGIN_DECLS

/* How far the tip of the tail lies behind the middle of its cell. */
#define SNAKE_TIP_OVERHANG 0.42

typedef struct {
  Cell cell;
  Direction way; /* in which it is entered, which may be over an edge or out of a portal */
  bool bulges;   /* a meal was swallowed here */
} SnakeJoint;

/* The way in which a line runs through a cell. */
typedef struct {
  bool is_there;
  Direction in;
  Direction out;
} SnakeBend;

/* A place on the spine is a joint's index, with a fraction for the way to the next. Only places
 * that have a joint after the nearest one may be asked for. */
typedef struct {
  const SnakeJoint *joints;
  double tip;   /* of the tail */
  double neck;  /* the middle of the head */
  int odometer; /* how far the first joint has come, so that a wave stays where it is */
} SnakeSpine;

typedef struct {
  graphene_point_t point;
  graphene_point_t tangent;
} SnakePlace;

/* A long spine that runs through the unit square from place 0.5 to place 1.5. */
SnakeSpine snake_spine_for_bend (SnakeJoint joints[3], SnakeBend bend, bool bulges);

SnakePlace snake_spine_locate (const SnakeSpine *spine, double place);

/* 1 for a grown snake. A short one is slimmer, and winds. */
double snake_spine_get_girth (const SnakeSpine *spine);

/* The body between two places, over joints that lie side by side. Stretches that meet on a cell's
 * edge show no seam. */
void snake_spine_draw (const SnakeSpine *spine, cairo_t *cr, const SnakeSkin *skin, double from,
                       double to);

/* Adds the centre line to the path. */
void snake_spine_trace (const SnakeSpine *spine, cairo_t *cr, double from, double to);

G_END_DECLS

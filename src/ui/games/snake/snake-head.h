/* The snake's head and its moods. */
#pragma once

#include "ui/games/snake/snake-skin.h"

G_BEGIN_DECLS

/* Nothing of the head is drawn further from its middle, in cells. */
#define SNAKE_HEAD_REACH 1.0

typedef enum {
  SNAKE_MOOD_ALERT,
  SNAKE_MOOD_DAZED,
  SNAKE_MOOD_CONTENT,
} SnakeMood;

/* Angles are in radians from the right, and amounts run from 0 to 1. */
typedef struct {
  graphene_point_t middle;
  double girth; /* of the body */
  double angle;
  double gaze;
  SnakeMood mood;
  double gape;   /* how wide the mouth is open */
  double tongue; /* how far it is out */
  double gulp;   /* how much the cheeks swell */
  double squash; /* against whatever it hit */
} SnakeHead;

void snake_head_draw (const SnakeHead *head, cairo_t *cr, const SnakeSkin *skin);

G_END_DECLS

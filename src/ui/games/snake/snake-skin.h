/* The colours and the pattern of a snake. */
#pragma once

#include "ui/board/palette.h"

G_BEGIN_DECLS

/* Each skin has a pattern of its own, so none is told by colour alone. In the order of the arena's
 * seats, and of the schema's colours. */
typedef enum {
  SNAKE_PATTERN_STRIPE,
  SNAKE_PATTERN_DOTS,
  SNAKE_PATTERN_BANDS,
  SNAKE_PATTERN_DIAMONDS,
  SNAKE_PATTERN_ZIGZAG,
  SNAKE_PATTERN_TWIN_LINES,
} SnakePattern;

#define SNAKE_N_PATTERNS 6

typedef struct {
  SnakePattern pattern;
  bool high_contrast;
  GdkRGBA rim; /* its three layers, from the outside in */
  GdkRGBA skin;
  GdkRGBA marking;
} SnakeSkin;

SnakeSkin snake_skin_new (SnakePattern pattern, const RecessPalette *palette);

G_END_DECLS

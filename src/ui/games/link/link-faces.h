/* The pictures on Link's tiles, as layers of vector paths on a square of LINK_FACE_UNITS. */
#pragma once

#include "games/link/board.h"

G_BEGIN_DECLS

#define LINK_FACE_UNITS 24.0
#define LINK_FACE_MAX_LAYERS 6

typedef enum {
  LINK_INK_BODY,   /* part of the silhouette, so it is outlined */
  LINK_INK_DETAIL, /* drawn on top */
  LINK_INK_SHADE,  /* cut to the last filled body */
} LinkInk;

/* A path is M, L, Q, C and Z as in SVG; "O x y radius"; and "E x y rx ry degrees". Before them,
 * "|" adds its mirror image, and "*n" repeats it round the centre. */
typedef struct {
  LinkInk ink;
  guint32 color;
  double pen; /* the width of a stroke, or 0 to fill */
  const char *path;
} LinkLayer;

typedef struct {
  guint32 tint;                               /* of the tile */
  LinkLayer layers[LINK_FACE_MAX_LAYERS + 1]; /* ends with a NULL path */
} LinkFace;

const LinkFace *link_faces_get (int face);

G_END_DECLS

/* The pictures of Mines, in its two styles. Everything draws in the unit square. */
#pragma once

#include "games/mines/mines.h"
#include "ui/board/palette.h"
#include "ui/board/sprites.h"
#include "ui/games/mines/mines-themes.h"

G_BEGIN_DECLS

typedef enum {
  FACE_COVERED = 1,
  FACE_START,
  FACE_FLAG,
  FACE_QUESTION,
  FACE_PRESSED,
  FACE_ODDS,     /* the value is a percentage */
  FACE_ESTIMATE, /* likewise */
  FACE_NUMBER,   /* the value is the number */

  /* Once the game is over. */
  FACE_MINE,
  FACE_EXPLODED,
  FACE_RIGHT_FLAG,
  FACE_WRONG_FLAG,
  FACE_CLEARED, /* a mine of a won game */
} MinesFace;

/* What a hint says of a covered square. The board's marks say the same by shape. */
typedef enum {
  TINT_NONE,
  TINT_SAFE,
  TINT_MINE,
  TINT_SHADED,
  TINT_MARKED,
  TINT_SUPPOSED, /* it would be a mine */
} MinesTint;

/* A face arrives in this many frames. Each is a look of its own, so a whole flood of them costs
 * no more to draw than a still board. */
#define MINES_ARRIVAL_FRAMES 7

typedef union {
  RecessLook packed;
  struct {
    guint32 face : 4;
    guint32 value : 7;
    guint32 frames_left : 3;
    guint32 odd : 1; /* the darker squares of a chessboard */
    guint32 hovered : 1;
    guint32 tint : 3;
  };
} MinesLook;

/* What a square shows when nothing points at it. */
MinesFace mines_art_get_face (MinesSquare square, Status status);

/* mines_art_draw() picks the style that @theme has. */
void mines_art_draw (cairo_t *cr, MinesLook look, int size, const MinesTheme *theme,
                     const RecessPalette *palette);
void mines_art_draw_modern (cairo_t *cr, MinesLook look, int size, const MinesTheme *theme,
                            const RecessPalette *palette);
void mines_art_draw_classic (cairo_t *cr, MinesLook look, int size, const RecessPalette *palette);

/* Fills a preview with the color between the squares. */
void mines_art_paint_ground (cairo_t *cr, const MinesTheme *theme, const RecessPalette *palette);

/* What lies under the squares. @grid is in pixels, and @margin is the room around it. */
void mines_art_append_modern_ground (GtkSnapshot *snapshot, graphene_rect_t grid, float margin,
                                     const MinesTheme *theme, const RecessPalette *palette);
void mines_art_append_classic_ground (GtkSnapshot *snapshot, graphene_rect_t grid, float margin,
                                      const RecessPalette *palette);

G_END_DECLS

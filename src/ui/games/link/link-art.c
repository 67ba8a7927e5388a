#include "ui/games/link/link-art.h"

#include "ui/board/paint.h"
#include "ui/games/link/link-picture.h"

#include <math.h>

#define CONTENT_BITS 6U
#define FIRST_ARROW (LINK_WALL + 1)
#define CORNER 0.16
#define DIMMED_OPACITY 0.28
#define CLEARED_OPACITY 0.55
#define CLEARED_EXTENT 0.5

/* A slab seen from a little above its front edge. Its lengths are whole pixels. */
typedef struct {
  double pixel;
  double gap;
  double lip;
  double side;
} Slab;

typedef struct {
  GdkRGBA top;
  GdkRGBA lip;
  GdkRGBA rim;
  double rim_width;
} Finish;

RecessLook
link_art_get_look (int content, LinkTileStyle style)
{
  return 1 + ((link_is_face (content) ? (guint) style : 0) << CONTENT_BITS | (guint) content);
}

RecessLook
link_art_get_arrow_look (Direction direction)
{
  return 1 + FIRST_ARROW + direction;
}

static Slab
measure_slab (int size)
{
  Slab slab = { .pixel = 1.0 / size };

  slab.gap = MAX (1, round (size * 0.028)) * slab.pixel;
  slab.lip = MAX (1, round (size * 0.055)) * slab.pixel;
  slab.side = 1 - 2 * slab.gap;
  return slab;
}

static void
draw_slab (cairo_t *cr, const Slab *slab, const Finish *finish)
{
  double inset = slab->gap + finish->rim_width / 2;

  paint_rounded_rectangle (cr, slab->gap, slab->gap, slab->side, slab->side, CORNER);
  paint_fill (cr, finish->lip);

  paint_rounded_rectangle (cr, slab->gap, slab->gap, slab->side, slab->side - slab->lip, CORNER);
  paint_fill (cr, finish->top);

  paint_rounded_rectangle (cr, inset, inset, 1 - 2 * inset, 1 - 2 * inset,
                           CORNER - finish->rim_width / 2);
  paint_stroke (cr, finish->rim, finish->rim_width);
}

static Finish
choose_finish (const LinkFace *face, LinkTileStyle style, const Slab *slab,
               const RecessPalette *palette)
{
  GdkRGBA tint = paint_rgb (face->tint);
  Finish finish = { .rim_width = slab->pixel };

  if (palette->high_contrast) {
    finish.top = paint_rgb (palette->dark ? 0x000000 : 0xffffff);
    finish.lip = paint_rgb (palette->dark ? 0x4a4950 : 0xc0bfbc);
    finish.rim = paint_rgb (0x808088); /* black and white are the cursor's */
  } else if (palette->dark) {
    finish.top = paint_mix (paint_rgb (0x3d3c45), tint, 0.11);
    finish.lip = paint_mix (finish.top, paint_rgb (0x000000), 0.36);
    finish.rim = paint_fade (paint_rgb (0xffffff), 0.07);
  } else {
    finish.top = paint_mix (paint_rgb (0xfffdf7), tint, 0.11);
    finish.lip = paint_mix (paint_rgb (0xddd3c2), tint, 0.2);
    finish.rim = paint_fade (paint_rgb (0x4a3a28), 0.2);
  }

  if (style == LINK_TILE_HOVERED) {
    finish.top = paint_mix (finish.top, palette->accent, 0.12);
    finish.rim = paint_fade (palette->accent, 0.7);
  } else if (style == LINK_TILE_SELECTED) {
    finish.top = paint_mix (finish.top, palette->accent, 0.34);
    finish.lip = finish.rim = palette->accent;
    finish.rim_width = slab->lip + slab->pixel;
  } else if (style == LINK_TILE_LIT) {
    finish.top = paint_mix (finish.top, paint_rgb (0xffe680), 0.6);
    finish.lip = finish.rim = paint_rgb (0xe5a50a);
    finish.rim_width = slab->lip;
  }
  return finish;
}

static void
draw_tile (cairo_t *cr, const LinkFace *face, LinkTileStyle style, int size,
           const RecessPalette *palette)
{
  Slab slab = measure_slab (size);
  Finish finish = choose_finish (face, style, &slab, palette);

  /* A small tile spares less room for a border. */
  double extent = size < 36 ? 0.78 : 0.72;

  cairo_push_group (cr);
  draw_slab (cr, &slab, &finish);
  cairo_translate (cr, (1 - extent) / 2, (1 - slab.lip - extent) / 2);
  cairo_scale (cr, extent, extent);
  link_picture_draw (cr, face, palette);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, style == LINK_TILE_DIMMED ? DIMMED_OPACITY : 1);
}

static void
draw_cleared (cairo_t *cr, const LinkFace *face, const RecessPalette *palette)
{
  cairo_push_group (cr);
  cairo_translate (cr, (1 - CLEARED_EXTENT) / 2, (1 - CLEARED_EXTENT) / 2);
  cairo_scale (cr, CLEARED_EXTENT, CLEARED_EXTENT);
  link_picture_draw (cr, face, palette);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, CLEARED_OPACITY);
}

static void
draw_wall (cairo_t *cr, int size, const RecessPalette *palette)
{
  /* The x, y and width of each brick, in sixths and thirds of the wall. */
  static const int bricks[][3] = { { 0, 0, 3 }, { 3, 0, 3 }, { 0, 1, 1 }, { 1, 1, 4 },
                                   { 5, 1, 1 }, { 0, 2, 3 }, { 3, 2, 3 } };
  Slab slab = measure_slab (size);
  GdkRGBA brick = paint_rgb (palette->dark ? 0x6b6460 : 0x9a9088);
  GdkRGBA mortar =
    palette->high_contrast ? paint_rgb (0x000000) : paint_mix (brick, paint_rgb (0x1d1a20), 0.45);
  double inner = slab.side - slab.gap;

  paint_rounded_rectangle (cr, slab.gap, slab.gap, slab.side, slab.side, 0.07);
  paint_fill (cr, mortar);

  for (gsize i = 0; i < G_N_ELEMENTS (bricks); i++) {
    paint_rounded_rectangle (cr, 2 * slab.gap + inner * bricks[i][0] / 6,
                             2 * slab.gap + inner * bricks[i][1] / 3,
                             inner * bricks[i][2] / 6 - slab.gap, inner / 3 - slab.gap, 0.04);
    paint_fill (cr, paint_mix (brick, paint_rgb (0xffffff), 0.07 * (double) (i % 3)));
  }
}

/* A dot, so that rows and columns can still be followed across an empty stretch. */
static void
draw_empty (cairo_t *cr, const RecessPalette *palette)
{
  paint_circle (cr, 0.5, 0.5, 0.04);
  paint_fill (cr, paint_fade (palette->text, palette->high_contrast ? 0.6 : 0.16));
}

static void
draw_arrow (cairo_t *cr, Direction direction, const RecessPalette *palette)
{
  cairo_translate (cr, 0.5, 0.5);
  cairo_rotate (cr, paint_get_angle (direction));
  cairo_move_to (cr, -0.06, -0.15);
  cairo_line_to (cr, 0.07, 0);
  cairo_line_to (cr, -0.06, 0.15);
  paint_set_round_pen (cr);
  paint_stroke (cr, palette->high_contrast ? palette->text : paint_fade (palette->accent, 0.7),
                0.065);
}

void
link_art_draw (cairo_t *cr, RecessLook look, int size, const RecessPalette *palette)
{
  int content = (int) ((look - 1) % (1U << CONTENT_BITS));
  LinkTileStyle style = (look - 1) >> CONTENT_BITS;

  if (content == LINK_EMPTY)
    draw_empty (cr, palette);
  else if (content == LINK_WALL)
    draw_wall (cr, size, palette);
  else if (content >= FIRST_ARROW)
    draw_arrow (cr, content - FIRST_ARROW, palette);
  else if (style == LINK_TILE_CLEARED)
    draw_cleared (cr, link_faces_get (content), palette);
  else
    draw_tile (cr, link_faces_get (content), style, size, palette);
}

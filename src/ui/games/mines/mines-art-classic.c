/* Grey bevelled buttons in a sunken frame. */
#include "ui/games/mines/mines-shapes.h"

#include <math.h>

typedef struct {
  guint32 button;
  guint32 floor;
  guint32 lit;
  guint32 shaded;
  guint32 ink;
  guint32 numbers[8];
} Colors;

static const Colors *
get_colors (const RecessPalette *palette)
{
  static const Colors colors[2][2] = {
    {
      { 0xc0c0c0,
        0xcdcdcd,
        0xffffff,
        0x7b7b7b,
        0x000000,
        { 0x0000e0, 0x006a00, 0xc40000, 0x00007b, 0x7b0000, 0x006a6a, 0x000000, 0x585858 } },
      { 0xa8a8a8,
        0xffffff,
        0xf0f0f0,
        0x202020,
        0x000000,
        { 0x0000d0, 0x005a00, 0xb00000, 0x00006a, 0x6a0000, 0x005454, 0x000000, 0x404040 } },
    },
    {
      { 0x565b63,
        0x33373d,
        0x838992,
        0x1e2125,
        0xf2f2f2,
        { 0x8cc4ff, 0x7bd87b, 0xff8f94, 0xe0a0ff, 0xe8bc4a, 0x6fd8d8, 0xffffff, 0xbdbdbd } },
      { 0x60666f,
        0x000000,
        0xe0e0e0,
        0x383c42,
        0xffffff,
        { 0xb5d5ff, 0x9ff5a0, 0xffb0b0, 0xecc4ff, 0xffd680, 0xa0f2f2, 0xffffff, 0xdddddd } },
    },
  };

  return &colors[palette->dark][palette->high_contrast];
}

static void
fill_square (cairo_t *cr, GdkRGBA color, double from, double to)
{
  cairo_rectangle (cr, from, from, to - from, to - from);
  paint_fill (cr, color);
}

static void
draw_button (cairo_t *cr, const Colors *colors, GdkRGBA top, int size)
{
  double bevel = MAX (round (size / 9.0), 1) / size;

  fill_square (cr, paint_rgb (colors->shaded), 0, 1);
  cairo_move_to (cr, 0, 0);
  cairo_line_to (cr, 1, 0);
  cairo_line_to (cr, 0, 1);
  paint_fill (cr, paint_rgb (colors->lit));
  fill_square (cr, top, bevel, 1 - bevel);
}

static void
draw_ground (cairo_t *cr, MinesLook look, int size, const RecessPalette *palette)
{
  const Colors *colors = get_colors (palette);

  switch (look.face) {
  case FACE_ODDS:
  case FACE_ESTIMATE:
    draw_button (cr, colors, mines_shape_get_heat (look.value), size);
    break;
  case FACE_PRESSED:
  case FACE_NUMBER:
  case FACE_MINE:
  case FACE_EXPLODED:
  case FACE_WRONG_FLAG:
    fill_square (cr, paint_rgb (colors->shaded), 0, 1);
    fill_square (cr, paint_rgb (look.face == FACE_EXPLODED ? 0xf01818 : colors->floor),
                 MAX (round (size / 28.0), 1) / size, 1);
    break;
  default:
    draw_button (cr, colors, mines_shape_tint (paint_rgb (colors->button), look.tint, palette),
                 size);
  }
}

void
mines_art_draw_classic (cairo_t *cr, MinesLook look, int size, const RecessPalette *palette)
{
  const Colors *colors = get_colors (palette);
  GdkRGBA ink = paint_rgb (colors->ink);
  GdkRGBA floor = paint_rgb (colors->floor);
  GdkRGBA red = paint_rgb (palette->dark ? 0xff6058 : 0xe00000);

  draw_ground (cr, look, size, palette);
  switch (look.face) {
  case FACE_COVERED:
    mines_shape_scale (cr, 0.72);
    if (look.tint == TINT_MINE)
      mines_shape_mine (cr, paint_mix (red, ink, 0.6), floor);
    else if (look.tint == TINT_SUPPOSED)
      mines_shape_mine (cr, paint_mix (floor, ink, 0.55), floor);
    break;
  case FACE_START:
    mines_shape_start (cr, paint_rgb (colors->numbers[1]));
    break;
  case FACE_FLAG:
  case FACE_RIGHT_FLAG:
  case FACE_CLEARED:
    mines_shape_flag (cr, red, ink);
    break;
  case FACE_QUESTION:
    paint_set_color (cr, ink);
    paint_text (cr, "?", 0.5, 0.5, 0.68, 1);
    break;
  case FACE_ODDS:
  case FACE_ESTIMATE:
    mines_shape_scale (cr, 0.92);
    mines_shape_odds (cr, look, size);
    break;
  case FACE_NUMBER:
    if (look.value == 0)
      break;
    paint_set_color (cr, paint_rgb (colors->numbers[look.value - 1]));
    paint_text (cr, (char[]){ (char) ('0' + look.value), '\0' }, 0.52, 0.52, 0.78, 1);
    break;
  case FACE_MINE:
    mines_shape_mine (cr, ink, palette->dark ? floor : paint_rgb (0xffffff));
    break;
  case FACE_EXPLODED:
    mines_shape_burst (cr, paint_rgb (0xffe040));
    mines_shape_scale (cr, 0.8);
    mines_shape_mine (cr, paint_rgb (0x000000), paint_rgb (0xffffff));
    break;
  case FACE_WRONG_FLAG:
    mines_shape_flag (cr, paint_mix (floor, ink, 0.55), paint_mix (floor, ink, 0.55));
    mines_shape_cross (cr, red);
    break;
  default:
    break;
  }
}

void
mines_art_append_classic_ground (GtkSnapshot *snapshot, graphene_rect_t grid, float margin,
                                 const RecessPalette *palette)
{
  GdkRGBA lit = paint_rgb (get_colors (palette)->lit);
  GdkRGBA shaded = paint_rgb (get_colors (palette)->shaded);
  GskRoundedRect frame;

  graphene_rect_inset (&grid, -margin, -margin);
  gsk_rounded_rect_init_from_rect (&frame, &grid, 0);
  gtk_snapshot_append_border (snapshot, &frame, (float[]){ margin, margin, margin, margin },
                              (GdkRGBA[]){ shaded, lit, lit, shaded });
}

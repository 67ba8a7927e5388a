/* Raised, rounded tiles on a flat card. Covered and open differ in lightness and in relief, and
 * every other face has a figure of its own, so nothing rests on colour. */
#include "ui/games/mines/mines-shapes.h"

#include <math.h>

#define CORNER 0.17

typedef struct {
  guint32 ground;
  guint32 floor;
  guint32 cover;
  guint32 flagged;
  guint32 cleared;
  guint32 ink;
  const guint32 *numbers;
} Colors;

typedef struct {
  cairo_t *cr;
  const Colors *colors;
  const RecessPalette *palette;
  bool odd;
  double pixel;
  double gap; /* around a tile, in whole pixels */
  double lip; /* the side of a raised one */
} Brush;

/* A theme chooses the grounds. The figures on them keep their colors, which players read by. */
static Colors
get_colors (const MinesTheme *theme, const RecessPalette *palette)
{
  static const guint32 numbers[2][2][8] = {
    { { 0x1a5fb4, 0x187a48, 0xc01c28, 0x613583, 0x9c4a00, 0x00737d, 0x241f31, 0x5e5c64 },
      { 0x0b3d91, 0x0a5a2c, 0xa00010, 0x4a1870, 0x6e3200, 0x004e56, 0x000000, 0x3d3846 } },
    { { 0x8fbfff, 0x7fe0a0, 0xff8a80, 0xdca0f0, 0xffbe6f, 0x6fdde0, 0xffffff, 0xc0bfbc },
      { 0xb5d5ff, 0x9ff5bb, 0xffb0a8, 0xecc4fa, 0xffd6a0, 0xa0f2f4, 0xffffff, 0xdeddda } },
  };
  const MinesColors *own = palette->dark ? &theme->dark : &theme->light;
  const guint32 paper = palette->dark ? 0x000000 : 0xffffff;
  const bool stark = palette->high_contrast;

  return (Colors){
    .ground = stark ? paper : own->ground,
    .floor = stark ? paper : own->floor,
    .cover = stark ? own->stark_cover : own->cover,
    .flagged = palette->dark && !stark ? 0xe9b949 : 0xffd35c,
    .cleared = stark ? theme->dark.cleared : own->cleared,
    .ink = stark           ? paper ^ 0xffffff
           : palette->dark ? 0xe6e7ee
                           : 0x2b2a38,
    .numbers = numbers[palette->dark][stark],
  };
}

static GdkRGBA
lighten (GdkRGBA color, double amount)
{
  return paint_mix (color, paint_rgb (0xffffff), amount);
}

static GdkRGBA
darken (GdkRGBA color, double amount)
{
  return paint_mix (color, paint_rgb (0x0c1030), amount);
}

static void
trace_tile (const Brush *brush, double lift)
{
  paint_rounded_rectangle (brush->cr, brush->gap, brush->gap, 1 - 2 * brush->gap,
                           1 - 2 * brush->gap - lift, CORNER);
}

static void
draw_flat (const Brush *brush, GdkRGBA color)
{
  trace_tile (brush, 0);
  paint_set_color (brush->cr, color);
  cairo_fill_preserve (brush->cr);
  if (brush->palette->high_contrast) {
    paint_set_color (brush->cr, paint_fade (paint_rgb (brush->colors->ink), 0.55));
    cairo_set_line_width (brush->cr, brush->pixel);
    cairo_stroke_preserve (brush->cr);
  }
  cairo_new_path (brush->cr);
}

/* Leaves the context centred on the tile's top. */
static void
draw_raised (const Brush *brush, GdkRGBA color)
{
  GdkRGBA top = brush->odd ? darken (color, 0.055) : color;

  draw_flat (brush, darken (top, 0.24));
  trace_tile (brush, brush->lip);
  paint_set_gradient (brush->cr, lighten (top, 0.16), top);
  cairo_fill (brush->cr);
  cairo_translate (brush->cr, 0, -brush->lip / 2);
}

static void
draw_number (const Brush *brush, int number)
{
  GdkRGBA floor = paint_rgb (brush->colors->floor);

  if (number == 0) {
    draw_flat (brush, paint_mix (floor, paint_rgb (brush->colors->ground), 0.4));
    return;
  }

  GdkRGBA color = paint_rgb (brush->colors->numbers[number - 1]);

  draw_flat (brush, brush->palette->high_contrast ? floor : paint_mix (floor, color, 0.07));
  paint_set_color (brush->cr, color);
  paint_text (brush->cr, (char[]){ (char) ('0' + number), '\0' }, 0.5, 0.5, 0.6, 1);
}

static void
draw_covered (const Brush *brush, MinesLook look, int size, double progress)
{
  cairo_t *cr = brush->cr;
  GdkRGBA white = paint_rgb (0xffffff);
  GdkRGBA color = mines_shape_tint (paint_rgb (brush->colors->cover), look.tint, brush->palette);
  bool has_flag = look.face == FACE_FLAG || look.face == FACE_RIGHT_FLAG;
  bool has_odds = look.face == FACE_ODDS || look.face == FACE_ESTIMATE;

  if (has_flag)
    color = paint_rgb (brush->colors->flagged);
  else if (has_odds)
    color = mines_shape_get_heat (look.value);
  else if (look.face == FACE_CLEARED || look.face == FACE_START)
    color = paint_rgb (brush->colors->cleared);
  draw_raised (brush, lighten (color, look.hovered ? 0.22 : 0));

  if (look.face == FACE_RIGHT_FLAG)
    progress = 1;
  mines_shape_scale (cr, MAX (paint_ease_back (progress, 2), 0.01));
  if (has_flag)
    mines_shape_flag (cr, paint_rgb (0xd81b2a), paint_rgb (0x3d2a1e));
  if (has_odds)
    mines_shape_odds (cr, look, size);

  if (look.face == FACE_RIGHT_FLAG) {
    mines_shape_tick (cr, paint_rgb (0x1b8553), white);
  } else if (look.face == FACE_START) {
    mines_shape_start (cr, white);
  } else if (look.face == FACE_CLEARED) {
    mines_shape_flower (cr, look.odd ? paint_rgb (0xffe3ef) : white, paint_rgb (0xf5b211));
  } else if (look.face == FACE_QUESTION) {
    paint_set_color (cr, white);
    paint_text (cr, "?", 0.5, 0.5, 0.62, 1);
  } else if (look.face == FACE_COVERED && look.tint == TINT_MINE) {
    mines_shape_scale (cr, 0.72);
    mines_shape_mine (cr, paint_mix (color, paint_rgb (brush->colors->ink), 0.6), color);
  } else if (look.face == FACE_COVERED && look.tint == TINT_SUPPOSED) {
    mines_shape_scale (cr, 0.72);
    mines_shape_mine (cr, white, color);
  }
}

/* False for a face that is still covered. */
static bool
draw_uncovered (const Brush *brush, MinesLook look)
{
  cairo_t *cr = brush->cr;
  GdkRGBA floor = paint_rgb (brush->colors->floor);
  GdkRGBA ink = paint_rgb (brush->colors->ink);

  switch (look.face) {
  case FACE_NUMBER:
    draw_number (brush, look.value);
    return true;
  case FACE_PRESSED:
    draw_flat (brush, paint_mix (floor, paint_rgb (brush->colors->cover), 0.4));
    return true;
  case FACE_MINE:
    draw_flat (brush, paint_mix (floor, ink, 0.14));
    mines_shape_mine (cr, ink, floor);
    return true;
  case FACE_EXPLODED:
    draw_flat (brush, paint_rgb (0xe01b24));
    mines_shape_burst (cr, paint_rgb (0xffd35c));
    mines_shape_scale (cr, 0.8);
    mines_shape_mine (cr, paint_rgb (0x241f31), paint_rgb (0xffffff));
    return true;
  case FACE_WRONG_FLAG:
    draw_flat (brush, paint_mix (floor, paint_rgb (0xe01b24), 0.16));
    mines_shape_flag (cr, paint_mix (floor, ink, 0.45), paint_mix (floor, ink, 0.45));
    mines_shape_cross (cr, paint_rgb (brush->colors->numbers[2]));
    return true;
  default:
    return false;
  }
}

void
mines_art_draw_modern (cairo_t *cr, MinesLook look, int size, const MinesTheme *theme,
                       const RecessPalette *palette)
{
  const Colors colors = get_colors (theme, palette);
  double progress = 1 - (double) look.frames_left / (MINES_ARRIVAL_FRAMES + 1);
  Brush brush = {
    .cr = cr,
    .colors = &colors,
    .palette = palette,
    .odd = look.odd,
    .pixel = 1.0 / size,
    .gap = MAX (round (size * 0.035), size < 16 ? 0.5 : 1) / size,
    .lip = MAX (round (size * 0.06), 1) / size,
  };

  if (!draw_uncovered (&brush, look)) {
    draw_covered (&brush, look, size, progress);
  } else if (progress < 1 && look.face != FACE_WRONG_FLAG) {
    /* The cover shrinks away. */
    cairo_push_group (cr);
    mines_shape_scale (cr, 1 - progress * progress);
    draw_raised (&brush, paint_rgb (brush.colors->cover));
    cairo_pop_group_to_source (cr);
    cairo_paint_with_alpha (cr, 1 - 0.7 * progress);
  }
}

void
mines_art_paint_ground (cairo_t *cr, const MinesTheme *theme, const RecessPalette *palette)
{
  paint_set_color (cr,
                   paint_rgb (theme->is_classic ? 0x7b7b7b : get_colors (theme, palette).ground));
  cairo_paint (cr);
}

void
mines_art_append_modern_ground (GtkSnapshot *snapshot, graphene_rect_t grid, float margin,
                                const MinesTheme *theme, const RecessPalette *palette)
{
  GdkRGBA ground = paint_rgb (get_colors (theme, palette).ground);
  GdkRGBA edge = paint_fade (palette->text, palette->high_contrast ? 0.7 : 0.12);

  graphene_rect_inset (&grid, -margin, -margin);
  paint_append_plate (snapshot, grid, 2 * margin, ground);
  paint_append_border (snapshot, grid, 2 * margin, 1, edge);
}

#include "ui/board/marks.h"

#include "core/coach.h"
#include "ui/board/paint.h"

#include <math.h>

#define RIM_PIXELS 1.0
#define N_STRIPES 4

typedef struct {
  void (*trace) (cairo_t *cr, double inset);
  guint32 light;
  guint32 dark;
  double tint; /* how much of its colour washes the cell */
} MarkStyle;

static void
trace_frame (cairo_t *cr, double inset)
{
  paint_rounded_rectangle (cr, inset, inset, 1 - 2 * inset, 1 - 2 * inset, 0.12);
}

/* A frame with a pointer that hangs from its top. */
static void
trace_target (cairo_t *cr, double inset)
{
  trace_frame (cr, inset);
  cairo_move_to (cr, 0.43, inset);
  cairo_line_to (cr, 0.5, inset + 0.09);
  cairo_line_to (cr, 0.57, inset);
  cairo_close_path (cr);
}

static void
trace_dashed_frame (cairo_t *cr, double inset)
{
  double side = 1 - 2 * inset;
  double period = (4 * side - (8 - 2 * G_PI) * 0.12) / 8;

  trace_frame (cr, inset);
  cairo_set_dash (cr, (double[]){ 0.45 * period, 0.55 * period }, 2, 0);
}

static void
trace_octagon (cairo_t *cr, double inset)
{
  double near = inset;
  double far = 1 - inset;
  double cut = 0.26 * (far - near);

  cairo_move_to (cr, near + cut, near);
  cairo_line_to (cr, far - cut, near);
  cairo_line_to (cr, far, near + cut);
  cairo_line_to (cr, far, far - cut);
  cairo_line_to (cr, far - cut, far);
  cairo_line_to (cr, near + cut, far);
  cairo_line_to (cr, near, far - cut);
  cairo_line_to (cr, near, near + cut);
  cairo_close_path (cr);
}

static void
trace_corners (cairo_t *cr, double inset)
{
  for (guint corner = 0; corner < 4; corner++) {
    double x = (corner & 1U) != 0 ? 1 - inset : inset;
    double y = (corner & 2U) != 0 ? 1 - inset : inset;

    cairo_move_to (cr, x, y + (0.5 - y) / 2);
    cairo_line_to (cr, x, y);
    cairo_line_to (cr, x + (0.5 - x) / 2, y);
  }
}

static void
trace_ring (cairo_t *cr, double inset)
{
  paint_circle (cr, 0.5, 0.5, 0.5 - inset);
}

/* Stripes, which run on from cell to cell, so that a group reads as one patch. */
static void
draw_shade (cairo_t *cr, double size, const RecessPalette *palette)
{
  GdkRGBA color = paint_rgb (palette->dark ? 0xf8e45c : 0xe5a50a);

  paint_set_color (cr, paint_fade (color, palette->dark ? 0.2 : 0.3));
  cairo_paint (cr);
  for (int stripe = 0; stripe <= 2 * N_STRIPES; stripe++) {
    cairo_move_to (cr, (double) stripe / N_STRIPES + 1, -1);
    cairo_rel_line_to (cr, -3, 3);
  }
  paint_stroke (cr, paint_fade (color, palette->high_contrast ? 1 : 0.6), MAX (1 / size, 0.04));
}

static const MarkStyle *
get_style (guint32 role)
{
  static const MarkStyle cursor = { trace_frame, 0x241f31, 0xffffff, 0 };
  static const MarkStyle styles[] = {
    [MARK_TARGET] = { trace_target, 0x1b8553, 0x57e389, 0.2 },
    [MARK_EVIDENCE] = { trace_ring, 0xc66a00, 0xf8e45c, 0.14 },
    [MARK_DANGER] = { trace_octagon, 0xc01c28, 0xff7b63, 0.18 },
    [MARK_GOAL] = { trace_corners, 0x813d9c, 0xdc8add, 0 },
    [MARK_OTHER_EVIDENCE] = { trace_dashed_frame, 0x1a5fb4, 0x99c1f1, 0.14 },
  };

  return role < G_N_ELEMENTS (styles) ? &styles[role] : &cursor;
}

void
marks_draw (cairo_t *cr, guint32 role, double size, const RecessPalette *palette)
{
  if (role == MARK_SHADE) {
    draw_shade (cr, size, palette);
    return;
  }

  const MarkStyle *style = get_style (role);
  GdkRGBA color = paint_rgb (palette->dark ? style->dark : style->light);
  GdkRGBA rim = paint_rgb (palette->dark ? 0x000000 : 0xffffff);

  /* The cursor is the thinner, so that a mark under it still shows. */
  double pixels = floor (role == MARK_CURSOR ? CLAMP (size / 20, 2, 4) : CLAMP (size / 11, 2, 7));
  double width = (pixels + palette->high_contrast) / size;
  double rim_width = RIM_PIXELS / size;

  paint_set_round_pen (cr);
  style->trace (cr, width / 2 + (role == MARK_CURSOR ? 0 : rim_width));

  paint_set_color (cr, paint_fade (color, style->tint));
  cairo_fill_preserve (cr);
  paint_set_color (cr, paint_fade (rim, palette->high_contrast ? 1 : 0.75));
  cairo_set_line_width (cr, width + 2 * rim_width);
  cairo_stroke_preserve (cr);
  paint_stroke (cr, color, width);
}

/* Drawn around the origin, facing right. */
#include "ui/games/snake/snake-head.h"

#include "ui/board/paint.h"

#include <math.h>

/* How much of a body's slimness its head shares. */
#define SHRINKAGE 0.68

#define EYE_X 0.03
#define EYE_Y 0.235
#define EYE_RADIUS 0.165
#define PUPIL_COLOR 0x1d232b
#define TONGUE_COLOR 0xe8384f
#define MOUTH_COLOR 0x7a1428

static void
draw_tongue (cairo_t *cr, double amount)
{
  double fork = 0.35 + 0.38 * amount;

  cairo_move_to (cr, 0.3, 0);
  cairo_line_to (cr, fork, 0);
  for (int side = -1; side <= 1; side += 2) {
    cairo_move_to (cr, fork, 0);
    cairo_line_to (cr, fork + 0.12, side * 0.085);
  }
  paint_stroke (cr, paint_rgb (TONGUE_COLOR), 0.06);
}

/* Broad at the cheeks and narrower at the snout. */
static void
trace_skull (cairo_t *cr)
{
  cairo_move_to (cr, 0.49, 0);
  cairo_curve_to (cr, 0.49, 0.27, 0.22, 0.44, -0.06, 0.44);
  cairo_curve_to (cr, -0.3, 0.44, -0.44, 0.26, -0.44, 0);
  cairo_curve_to (cr, -0.44, -0.26, -0.3, -0.44, -0.06, -0.44);
  cairo_curve_to (cr, 0.22, -0.44, 0.49, -0.27, 0.49, 0);
  cairo_close_path (cr);
}

static void
draw_skull (cairo_t *cr, const SnakeSkin *skin, double neck)
{
  trace_skull (cr);
  paint_fill (cr, skin->skin);

  /* The body's marking comes to a point between the eyes. */
  cairo_move_to (cr, -0.4, 0);
  cairo_curve_to (cr, -0.4, -0.13, -0.22, -0.09, -0.08, 0);
  cairo_curve_to (cr, -0.22, 0.09, -0.4, 0.13, -0.4, 0);
  paint_fill (cr, skin->marking);

  /* The outline stays open at the back, where the head runs into the body. */
  cairo_move_to (cr, -0.38, 0.345 * neck);
  cairo_line_to (cr, -0.31, 0.345);
  cairo_curve_to (cr, -0.25, 0.41, -0.16, 0.44, -0.06, 0.44);
  cairo_curve_to (cr, 0.22, 0.44, 0.49, 0.27, 0.49, 0);
  cairo_curve_to (cr, 0.49, -0.27, 0.22, -0.44, -0.06, -0.44);
  cairo_curve_to (cr, -0.16, -0.44, -0.25, -0.41, -0.31, -0.345);
  cairo_line_to (cr, -0.38, -0.345 * neck);
  paint_stroke (cr, skin->rim, 0.05);
}

static void
draw_snout (cairo_t *cr, const SnakeSkin *skin, double gape)
{
  for (int side = -1; side <= 1; side += 2)
    paint_circle (cr, 0.35 - 0.12 * gape, side * 0.085, 0.026);
  paint_fill (cr, skin->rim);

  if (gape <= 0)
    return;

  cairo_move_to (cr, 0.41, -0.23 * gape);
  cairo_curve_to (cr, 0.52, -0.12, 0.52, 0.12, 0.41, 0.23 * gape);
  cairo_curve_to (cr, 0.45 - 0.21 * gape, 0.12, 0.45 - 0.21 * gape, -0.12, 0.41, -0.23 * gape);
  paint_fill (cr, paint_fade (paint_rgb (MOUTH_COLOR), MIN (1, 3 * gape)));
}

static void
draw_pupil (cairo_t *cr, const SnakeHead *head, double y)
{
  double look_x = EYE_X + 0.055 * cos (head->gaze - head->angle);
  double look_y = y + 0.055 * sin (head->gaze - head->angle);

  paint_set_color (cr, paint_rgb (PUPIL_COLOR));
  cairo_set_line_width (cr, 0.05);

  switch (head->mood) {
  case SNAKE_MOOD_ALERT:
    paint_circle (cr, look_x, look_y, 0.088);
    cairo_fill (cr);
    paint_circle (cr, look_x + 0.025, look_y - 0.03, 0.026);
    paint_fill (cr, paint_rgb (0xffffff));
    break;
  case SNAKE_MOOD_DAZED:
    for (int side = -1; side <= 1; side += 2) {
      cairo_move_to (cr, EYE_X - 0.07, y - side * 0.07);
      cairo_line_to (cr, EYE_X + 0.07, y + side * 0.07);
    }
    cairo_stroke (cr);
    break;
  case SNAKE_MOOD_CONTENT:
    cairo_arc (cr, EYE_X + 0.04, y, 0.085, G_PI_2, 3 * G_PI_2);
    cairo_stroke (cr);
    break;
  }
}

static void
draw_eye (cairo_t *cr, const SnakeHead *head, const SnakeSkin *skin, double y)
{
  paint_circle (cr, EYE_X, y, EYE_RADIUS);
  paint_set_color (cr, paint_rgb (0xffffff));
  cairo_fill_preserve (cr);
  paint_stroke (cr, skin->high_contrast ? paint_rgb (0x000000) : skin->rim, 0.03);
  draw_pupil (cr, head, y);
}

void
snake_head_draw (const SnakeHead *head, cairo_t *cr, const SnakeSkin *skin)
{
  const double size = 1 - SHRINKAGE * (1 - head->girth);

  cairo_save (cr);
  cairo_translate (cr, head->middle.x, head->middle.y);
  cairo_rotate (cr, head->angle);
  cairo_scale (cr, size, size);
  cairo_scale (cr, 1 + 0.08 * head->gulp - 0.25 * head->squash,
               1 + 0.2 * head->gulp + 0.16 * head->squash);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);

  if (head->tongue > 0)
    draw_tongue (cr, head->tongue);
  draw_skull (cr, skin, head->girth / size);
  draw_snout (cr, skin, head->gape);
  draw_eye (cr, head, skin, -EYE_Y);
  draw_eye (cr, head, skin, EYE_Y);
  cairo_restore (cr);
}

#include "ui/games/snake/snake-art.h"

#include "ui/board/paint.h"
#include "ui/games/snake/snake-spine.h"

#include <math.h>

#define WALL_CORNER 0.22
#define FAR_AWAY 100

static guint
pack_bend (SnakeBend bend)
{
  return bend.is_there ? 1U | bend.in << 1U | bend.out << 3U : 0;
}

static SnakeBend
unpack_bend (guint bits)
{
  return (SnakeBend){ bits & 1U, bits >> 1U & 3U, bits >> 3U & 3U };
}

RecessLook
snake_look_pack (SnakeLook look)
{
  return look.picture | (guint) look.is_odd << 3U | look.walls << 4U | (guint) look.bulges << 8U |
         pack_bend (look.body) << 9U | pack_bend (look.route) << 14U;
}

static SnakeLook
unpack_look (RecessLook bits)
{
  return (SnakeLook){
    .picture = bits & 7U,
    .is_odd = bits >> 3U & 1U,
    .walls = bits >> 4U & 15U,
    .bulges = bits >> 8U & 1U,
    .body = unpack_bend (bits >> 9U),
    .route = unpack_bend (bits >> 14U),
  };
}

/* The spine runs through the unit square from place 0.5 to place 1.5. */
static SnakeSpine
lay_bend (SnakeJoint joints[3], SnakeBend bend, bool bulges)
{
  Cell here = { 0, 0 };

  joints[0] = (SnakeJoint){ cell_step (here, direction_opposite (bend.in)) };
  joints[1] = (SnakeJoint){ here, bulges };
  joints[2] = (SnakeJoint){ cell_step (here, bend.out) };
  return (SnakeSpine){ joints, -FAR_AWAY, FAR_AWAY };
}

static void
draw_body (cairo_t *cr, SnakeLook look, const SnakeColors *colors)
{
  SnakeJoint joints[3];
  SnakeSpine spine = lay_bend (joints, look.body, look.bulges);

  snake_spine_draw (&spine, cr, colors, 0.5, 1.5);
}

static void
draw_route (cairo_t *cr, SnakeBend bend, const SnakeColors *colors)
{
  SnakeJoint joints[3];
  SnakeSpine spine = lay_bend (joints, bend, false);
  SnakePlace middle = snake_spine_locate (&spine, 1);

  snake_spine_trace (&spine, cr, 0.5, 1.5);
  paint_stroke (cr, paint_fade (colors->route, 0.25), 0.42);

  cairo_translate (cr, middle.point.x, middle.point.y);
  cairo_rotate (cr, atan2 (middle.tangent.y, middle.tangent.x));
  cairo_move_to (cr, -0.06, -0.11);
  cairo_line_to (cr, 0.06, 0);
  cairo_line_to (cr, -0.06, 0.11);
  paint_set_round_pen (cr);
  paint_stroke (cr, colors->route, 0.075);
}

/* Runs on past the cell toward each wall beside it, so only outer corners are round. */
static void
trace_wall (cairo_t *cr, guint walls)
{
  double top = (walls & 1U << DIRECTION_UP) != 0 ? -1 : 0;
  double bottom = (walls & 1U << DIRECTION_DOWN) != 0 ? 2 : 1;
  double left = (walls & 1U << DIRECTION_LEFT) != 0 ? -1 : 0;
  double right = (walls & 1U << DIRECTION_RIGHT) != 0 ? 2 : 1;

  paint_rounded_rectangle (cr, left, top, right - left, bottom - top, WALL_CORNER);
}

/* Two courses of bricks to a cell. Each brick is drawn whole, and the cell shows its part. */
static void
draw_wall (cairo_t *cr, SnakeLook look, const SnakeColors *colors)
{
  static const graphene_point_t bricks[] = { { 0, 0 }, { -0.5F, 0.5F }, { 0.5F, 0.5F } };

  trace_wall (cr, look.walls);
  cairo_clip (cr);
  paint_set_color (cr, colors->mortar);
  cairo_paint (cr);

  for (gsize i = 0; i < G_N_ELEMENTS (bricks); i++) {
    bool is_pale = i == 0 && look.is_odd;

    paint_rounded_rectangle (cr, bricks[i].x + 0.025, bricks[i].y + 0.025, 0.95, 0.45, 0.07);
    paint_fill (cr, paint_mix (colors->wall, paint_rgb (0xffffff), is_pale ? 0.08 : 0));
  }
}

static void
fill_and_outline (cairo_t *cr, GdkRGBA fill, const SnakeColors *colors)
{
  paint_set_color (cr, fill);
  cairo_fill_preserve (cr);
  paint_set_color (cr, colors->high_contrast ? colors->ink
                                             : paint_mix (fill, paint_rgb (0x300000), 0.3));
  cairo_set_line_width (cr, colors->high_contrast ? 0.055 : 0.035);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

static void
draw_apple (cairo_t *cr, const SnakeColors *colors)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_move_to (cr, 0.5, 0.32);
  cairo_curve_to (cr, 0.5, 0.22, 0.48, 0.17, 0.44, 0.12);
  paint_stroke (cr, colors->high_contrast ? colors->ink : paint_rgb (0x8a5a33), 0.055);

  cairo_move_to (cr, 0.5, 0.31);
  cairo_curve_to (cr, 0.66, 0.19, 0.86, 0.29, 0.85, 0.54);
  cairo_curve_to (cr, 0.84, 0.76, 0.68, 0.95, 0.5, 0.87);
  cairo_curve_to (cr, 0.32, 0.95, 0.16, 0.76, 0.15, 0.54);
  cairo_curve_to (cr, 0.14, 0.29, 0.34, 0.19, 0.5, 0.31);
  fill_and_outline (cr, paint_rgb (0xed3b3b), colors);

  cairo_move_to (cr, 0.52, 0.23);
  cairo_curve_to (cr, 0.54, 0.1, 0.66, 0.06, 0.76, 0.09);
  cairo_curve_to (cr, 0.74, 0.2, 0.63, 0.26, 0.52, 0.23);
  fill_and_outline (cr, paint_rgb (0x62c24a), colors);

  cairo_move_to (cr, 0.26, 0.53);
  cairo_curve_to (cr, 0.26, 0.45, 0.29, 0.39, 0.35, 0.375);
  paint_stroke (cr, paint_fade (paint_rgb (0xffffff), 0.6), 0.06);
}

static void
draw_star (cairo_t *cr, int n_points, double inner, const SnakeColors *colors)
{
  for (int i = 0; i < 2 * n_points; i++) {
    double radius = i % 2 == 0 ? 0.34 : inner;
    double angle = G_PI * i / n_points;

    cairo_line_to (cr, 0.5 + radius * sin (angle), 0.5 - radius * cos (angle));
  }
  cairo_close_path (cr);
  fill_and_outline (cr, paint_rgb (0xffcb2e), colors);
}

void
snake_art_draw (cairo_t *cr, RecessLook packed, const SnakeColors *colors)
{
  SnakeLook look = unpack_look (packed);

  if (look.picture == SNAKE_PICTURE_GROUND || look.picture == SNAKE_PICTURE_WALL) {
    paint_set_color (cr, look.is_odd ? colors->other_ground : colors->ground);
    cairo_paint (cr);
  }

  switch (look.picture) {
  case SNAKE_PICTURE_GROUND:
    if (look.body.is_there)
      draw_body (cr, look, colors);
    if (look.route.is_there)
      draw_route (cr, look.route, colors);
    break;
  case SNAKE_PICTURE_WALL:
    draw_wall (cr, look, colors);
    break;
  case SNAKE_PICTURE_APPLE:
    draw_apple (cr, colors);
    break;
  case SNAKE_PICTURE_BONUS:
    draw_star (cr, 5, 0.17, colors);
    break;
  case SNAKE_PICTURE_SPARK:
    draw_star (cr, 4, 0.12, colors);
    break;
  }
}

#include "ui/games/snake/snake-spine.h"

#include "ui/board/paint.h"

#include <math.h>

#define SAMPLES_PER_CELL 14
#define BODY_RADIUS 0.37
#define TIP_RADIUS 0.13
#define BULGE 0.07
#define RIM_WIDTH 0.05
#define STRIPE_SHARE 0.3

/* A turn is a quarter circle. The one just behind the head starts sharp and opens as the head
 * moves off, because a step earlier nobody knew that it would be a turn. */
SnakePlace
snake_spine_locate (const SnakeSpine *spine, double place)
{
  int index = (int) floor (place + 0.5);
  Cell before = spine->joints[index - 1].cell;
  Cell cell = spine->joints[index].cell;
  Cell after = spine->joints[index + 1].cell;
  Cell in = { cell.x - before.x, cell.y - before.y };
  Cell out = { after.x - cell.x, after.y - cell.y };
  double radius = CLAMP (spine->neck - index, 0, 0.5);
  double offset = place - index;
  double along_in = MIN (offset, 0);
  double along_out = MAX (offset, 0);
  double angle = offset > 0 ? G_PI_2 : 0;

  if (!cell_equal (in, out) && fabs (offset) < radius) {
    angle = G_PI_4 * (1 + offset / radius);
    along_in = radius * (sin (angle) - 1);
    along_out = radius * (1 - cos (angle));
  }

  return (SnakePlace){
    .point = GRAPHENE_POINT_INIT (cell.x + 0.5 + in.x * along_in + out.x * along_out,
                                  cell.y + 0.5 + in.y * along_in + out.y * along_out),
    .tangent = GRAPHENE_POINT_INIT (in.x * cos (angle) + out.x * sin (angle),
                                    in.y * cos (angle) + out.y * sin (angle)),
  };
}

/* A bulge would pinch the inside of a turn. */
static bool
shows_bulge (const SnakeJoint *joint)
{
  return joint->bulges &&
         (joint[-1].cell.x == joint[1].cell.x || joint[-1].cell.y == joint[1].cell.y);
}

static double
get_radius (const SnakeSpine *spine, double place)
{
  double taper_length = MIN (SNAKE_TAPER_LENGTH, spine->neck - spine->tip);
  double fullness = sin (G_PI_2 * CLAMP ((place - spine->tip) / taper_length, 0, 1));
  int index = (int) floor (place + 0.5);
  double swell = shows_bulge (&spine->joints[index]) ? pow (cos (G_PI * (place - index)), 2) : 0;

  return TIP_RADIUS + (BODY_RADIUS - TIP_RADIUS + BULGE * swell) * fullness;
}

static int
count_samples (double from, double to)
{
  return MAX (1, (int) ceil ((to - from) * SAMPLES_PER_CELL));
}

/* Stops just short of the ends, which may be as near to the next joint as to their own. */
static double
get_sample (double from, double to, int index)
{
  return CLAMP (from + (to - from) * index / count_samples (from, to), from + 1e-6, to - 1e-6);
}

/* Up one side and down the other, at @share of the body's radius less @inset. */
static void
fill_layer (const SnakeSpine *spine, cairo_t *cr, double from, double to, double share,
            double inset)
{
  int n_samples = count_samples (from, to);

  for (int i = 0; i <= 2 * n_samples + 1; i++) {
    bool is_return = i > n_samples;
    double place = get_sample (from, to, is_return ? 2 * n_samples + 1 - i : i);
    SnakePlace at = snake_spine_locate (spine, place);
    double reach = (get_radius (spine, place) * share - inset) * (is_return ? -1 : 1);

    cairo_line_to (cr, at.point.x - at.tangent.y * reach, at.point.y + at.tangent.x * reach);
  }
  cairo_fill (cr);

  if (from <= spine->tip) {
    SnakePlace tip = snake_spine_locate (spine, from);

    paint_circle (cr, tip.point.x, tip.point.y, TIP_RADIUS * share - inset);
    cairo_fill (cr);
  }
}

void
snake_spine_draw (const SnakeSpine *spine, cairo_t *cr, const SnakeColors *colors, double from,
                  double to)
{
  paint_set_color (cr, colors->rim);
  fill_layer (spine, cr, from, to, 1, 0);
  paint_set_color (cr, colors->skin);
  fill_layer (spine, cr, from, to, 1, RIM_WIDTH);
  paint_set_color (cr, colors->stripe);
  fill_layer (spine, cr, from, to, STRIPE_SHARE, 0);
}

void
snake_spine_trace (const SnakeSpine *spine, cairo_t *cr, double from, double to)
{
  for (int i = 0; i <= count_samples (from, to); i++) {
    SnakePlace at = snake_spine_locate (spine, get_sample (from, to, i));

    cairo_line_to (cr, at.point.x, at.point.y);
  }
}

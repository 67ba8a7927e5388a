#include "ui/games/snake/snake-spine.h"

#include "ui/board/paint.h"

#include <math.h>

#define SAMPLES_PER_CELL 24
#define BODY_RADIUS 0.37
#define TIP_RADIUS 0.085
#define BULGE 0.07
#define RIM_WIDTH 0.05
#define FAR_AWAY 100

/* The tail thins out over this many cells, or over this share of a short snake. */
#define TAPER_LENGTH 2.5
#define TAPER_SHARE 0.55

/* A snake is slimmest with two cells. It is full-grown by the time that part of it is drawn in the
 * cells' looks, which have only one girth. */
#define SLIMMEST 0.42
#define SHORTEST_SPAN (1 + SNAKE_TIP_OVERHANG)
#define GROWN_SPAN (4 + SNAKE_TIP_OVERHANG)

#define WAVE_LENGTH 1.0
#define WAVE_HEIGHT 0.24 /* times what the girth falls short of 1 */
#define STEADY_NECK 0.5  /* how far behind the head the wave is at its full height */

#define MOTIFS_PER_CELL 2

/* A place on the body, with what the layers need to know about it. */
typedef struct {
  SnakePlace at;
  double radius;
  double phase; /* in its motif, from -1 to 1 */
} Sample;

/* Across the body, from -1 at one side to 1 at the other. */
typedef struct {
  double middle;
  double half_width;
} Span;

SnakeSpine
snake_spine_for_bend (SnakeJoint joints[3], SnakeBend bend, bool bulges)
{
  const Cell here = { 0, 0 };

  joints[0] = (SnakeJoint){ cell_step (here, direction_opposite (bend.in)), bend.in };
  joints[1] = (SnakeJoint){ here, bend.in, bulges };
  joints[2] = (SnakeJoint){ cell_step (here, bend.out), bend.out };
  return (SnakeSpine){ joints, -FAR_AWAY, FAR_AWAY };
}

/* A turn is a quarter circle. The one just behind the head starts sharp and opens as the head
 * moves off, because a step earlier nobody knew that it would be a turn. */
SnakePlace
snake_spine_locate (const SnakeSpine *spine, double place)
{
  const int index = (int) floor (place + 0.5);
  const Cell cell = spine->joints[index].cell;
  const Cell in = cell_step ((Cell){ 0, 0 }, spine->joints[index].way);
  const Cell out = cell_step ((Cell){ 0, 0 }, spine->joints[index + 1].way);
  const double radius = CLAMP (spine->neck - index, 0, 0.5);
  const double offset = place - index;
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

double
snake_spine_get_girth (const SnakeSpine *spine)
{
  const double growth = (spine->neck - spine->tip - SHORTEST_SPAN) / (GROWN_SPAN - SHORTEST_SPAN);

  return SLIMMEST + (1 - SLIMMEST) * CLAMP (growth, 0, 1);
}

/* A meal bulges only where the body is straight, since it would pinch the inside of a turn. */
static double
get_radius (const SnakeSpine *spine, double place)
{
  const double taper_length = MIN (TAPER_LENGTH, TAPER_SHARE * (spine->neck - spine->tip));
  const double fullness = sin (G_PI_2 * CLAMP ((place - spine->tip) / taper_length, 0, 1));
  const int index = (int) floor (place + 0.5);
  const SnakeJoint *joint = &spine->joints[index];
  const double swell =
    joint->bulges && joint[0].way == joint[1].way ? pow (cos (G_PI * (place - index)), 2) : 0;

  return TIP_RADIUS +
         (BODY_RADIUS * snake_spine_get_girth (spine) - TIP_RADIUS + BULGE * swell) * fullness;
}

/* How far the body lies to one side of the centre line. */
static double
get_wave (const SnakeSpine *spine, double place)
{
  const double steadiness = CLAMP ((spine->neck - place) / STEADY_NECK, 0, 1);

  return WAVE_HEIGHT * (1 - snake_spine_get_girth (spine)) * pow (sin (G_PI_2 * steadiness), 2) *
         sin (2 * G_PI * (place + spine->odometer) / WAVE_LENGTH);
}

static Sample
take_sample (const SnakeSpine *spine, double place)
{
  const SnakePlace line = snake_spine_locate (spine, place);
  const graphene_point_t ahead = line.tangent;
  const double wave = get_wave (spine, place);
  const double lean = atan ((get_wave (spine, place + 0.01) - wave) / 0.01);

  return (Sample){
    .at.point = GRAPHENE_POINT_INIT (line.point.x - ahead.y * wave, line.point.y + ahead.x * wave),
    .at.tangent = GRAPHENE_POINT_INIT (ahead.x * cos (lean) - ahead.y * sin (lean),
                                       ahead.y * cos (lean) + ahead.x * sin (lean)),
    .radius = get_radius (spine, place),
    .phase = 2 * fmod ((place + 0.5) * MOTIFS_PER_CELL, 1) - 1,
  };
}

/* Where a pattern lies across the body. @stroke is 0, or 1 for the second of the twin lines. */
static Span
get_marking (SnakePattern pattern, double phase, int stroke)
{
  switch (pattern) {
  case SNAKE_PATTERN_DOTS:
    return (Span){ 0, 0.46 * sqrt (MAX (0, 1 - pow (phase / 0.67, 2))) };
  case SNAKE_PATTERN_BANDS:
    return (Span){ 0, CLAMP (3.5 - 7 * fabs (phase), 0, 1) };
  case SNAKE_PATTERN_DIAMONDS:
    return (Span){ 0, 0.7 * (1 - fabs (phase)) };
  case SNAKE_PATTERN_ZIGZAG:
    return (Span){ 0.45 * asin (sin (G_PI * phase)) / G_PI_2, 0.24 };
  case SNAKE_PATTERN_TWIN_LINES:
    return (Span){ stroke == 0 ? -0.45 : 0.45, 0.15 };
  case SNAKE_PATTERN_STRIPE:
    break;
  }
  return (Span){ 0, 0.34 };
}

static void
add_edge_point (cairo_t *cr, const Sample *sample, double reach)
{
  cairo_line_to (cr, sample->at.point.x - sample->at.tangent.y * reach,
                 sample->at.point.y + sample->at.tangent.x * reach);
}

/* Up one side and down the other, and round the tip if the first sample is on it. */
static void
fill_body (cairo_t *cr, const Sample *samples, int n_samples, bool has_tip, double inset)
{
  for (int i = 0; i < n_samples; i++)
    add_edge_point (cr, &samples[i], samples[i].radius - inset);
  for (int i = n_samples - 1; i >= 0; i--)
    add_edge_point (cr, &samples[i], inset - samples[i].radius);
  cairo_fill (cr);

  if (has_tip) {
    paint_circle (cr, samples[0].at.point.x, samples[0].at.point.y, TIP_RADIUS - inset);
    cairo_fill (cr);
  }
}

static void
fill_marking (cairo_t *cr, const Sample *samples, int n_samples, SnakePattern pattern, int stroke)
{
  for (int i = 0; i < 2 * n_samples; i++) {
    const Sample *sample = &samples[i < n_samples ? i : 2 * n_samples - 1 - i];
    const Span span = get_marking (pattern, sample->phase, stroke);

    add_edge_point (cr, sample,
                    (sample->radius - RIM_WIDTH) *
                      (span.middle + (i < n_samples ? span.half_width : -span.half_width)));
  }
  cairo_fill (cr);
}

/* Samples lie at the same places in every cell, so that a pattern does not shimmer as the ends
 * move. They stop just short of the ends, which may be as near to the next joint as to their own.
 */
static int
count_samples (double from, double to)
{
  return (int) (ceil (to * SAMPLES_PER_CELL) - floor (from * SAMPLES_PER_CELL)) + 1;
}

static double
get_sample_place (double from, double to, int index)
{
  return CLAMP ((floor (from * SAMPLES_PER_CELL) + index) / SAMPLES_PER_CELL, from + 1e-6,
                to - 1e-6);
}

void
snake_spine_draw (const SnakeSpine *spine, cairo_t *cr, const SnakeSkin *skin, double from,
                  double to)
{
  const int n_samples = count_samples (from, to);
  g_autofree Sample *samples = g_new0 (Sample, n_samples);

  for (int i = 0; i < n_samples; i++)
    samples[i] = take_sample (spine, get_sample_place (from, to, i));

  paint_set_color (cr, skin->rim);
  fill_body (cr, samples, n_samples, from <= spine->tip, 0);
  paint_set_color (cr, skin->skin);
  fill_body (cr, samples, n_samples, from <= spine->tip, RIM_WIDTH);
  paint_set_color (cr, skin->marking);
  for (int stroke = 0; stroke <= (skin->pattern == SNAKE_PATTERN_TWIN_LINES); stroke++)
    fill_marking (cr, samples, n_samples, skin->pattern, stroke);
}

void
snake_spine_trace (const SnakeSpine *spine, cairo_t *cr, double from, double to)
{
  for (int i = 0; i < count_samples (from, to); i++) {
    const SnakePlace at = snake_spine_locate (spine, get_sample_place (from, to, i));

    cairo_line_to (cr, at.point.x, at.point.y);
  }
}

#include "ui/games/snake/snake-looks.h"

#include "ui/board/paint.h"

#include <math.h>

#define WALL_CORNER 0.22
#define EDGE_WIDTH 0.11 /* of which half shows */
#define N_SPARKS 6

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
  return look.picture | (guint) look.is_odd << 4U | look.decor << 5U | look.walls << 7U |
         pack_bend (look.body) << 11U | look.pattern << 16U | (guint) look.bulges << 19U |
         pack_bend (look.route) << 20U;
}

static SnakeLook
unpack_look (RecessLook bits)
{
  return (SnakeLook){
    .picture = bits & 15U,
    .is_odd = bits >> 4U & 1U,
    .decor = bits >> 5U & 3U,
    .walls = bits >> 7U & 15U,
    .body = unpack_bend (bits >> 11U),
    .pattern = bits >> 16U & 7U,
    .bulges = bits >> 19U & 1U,
    .route = unpack_bend (bits >> 20U),
  };
}

SnakeBend
snake_bend_turn (RecessBoard *board, SnakeBend bend)
{
  if (bend.is_there) {
    bend.in = recess_board_turn_direction (board, bend.in);
    bend.out = recess_board_turn_direction (board, bend.out);
  }
  return bend;
}

static GdkRGBA
get_ink (const RecessPalette *palette)
{
  return paint_rgb (palette->dark ? 0xffffff : 0x000000);
}

static GdkRGBA
get_wall_edge (const RecessPalette *palette)
{
  return palette->high_contrast ? get_ink (palette) : paint_fade (paint_rgb (0x000000), 0.35);
}

static void
draw_body (cairo_t *cr, SnakeLook look, const RecessPalette *palette)
{
  const SnakeSkin skin = snake_skin_new (look.pattern, palette);
  SnakeJoint joints[3];
  const SnakeSpine spine = snake_spine_for_bend (joints, look.body, look.bulges);

  snake_spine_draw (&spine, cr, &skin, 0.5, 1.5);
}

static void
draw_route (cairo_t *cr, SnakeBend bend, const RecessPalette *palette)
{
  SnakeJoint joints[3];
  SnakeSpine spine = snake_spine_for_bend (joints, bend, false);
  SnakePlace middle = snake_spine_locate (&spine, 1);
  const GdkRGBA color = palette->high_contrast ? get_ink (palette)
                                               : paint_mix (palette->accent, get_ink (palette),
                                                            palette->dark ? 0.35 : 0.1);

  snake_spine_trace (&spine, cr, 0.5, 1.5);
  paint_stroke (cr, paint_fade (color, 0.25), 0.42);

  cairo_translate (cr, middle.point.x, middle.point.y);
  cairo_rotate (cr, atan2 (middle.tangent.y, middle.tangent.x));
  cairo_move_to (cr, -0.06, -0.11);
  cairo_line_to (cr, 0.06, 0);
  cairo_line_to (cr, -0.06, 0.11);
  paint_set_round_pen (cr);
  paint_stroke (cr, color, 0.075);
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

static void
draw_wall (cairo_t *cr, guint walls, const SnakeWorld *world, const RecessPalette *palette)
{
  trace_wall (cr, walls);
  cairo_clip (cr);
  snake_world_draw_wall (world, cr, palette);
  trace_wall (cr, walls);
  paint_stroke (cr, get_wall_edge (palette), EDGE_WIDTH);
}

/* The ground comes from a file, so whatever lies on it copies the look of the bare ground. */
static void
draw_cell (RecessBoard *board, cairo_t *cr, SnakeLook look, const SnakeWorld *world)
{
  const RecessPalette *palette = recess_board_get_palette (board);
  const RecessLook ground =
    snake_look_pack ((SnakeLook){ SNAKE_PICTURE_GROUND, look.is_odd, look.decor });

  if (snake_look_pack (look) == ground) {
    snake_world_draw_ground (world, cr, palette, look.is_odd, (int) look.decor);
    return;
  }

  recess_board_paint_look (board, cr, ground);
  if (look.picture == SNAKE_PICTURE_WALL)
    draw_wall (cr, look.walls, world, palette);
  if (look.body.is_there)
    draw_body (cr, look, palette);
  if (look.route.is_there)
    draw_route (cr, look.route, palette);
}

void
snake_look_draw (RecessBoard *board, cairo_t *cr, RecessLook packed, const SnakeWorld *world)
{
  static const char *const things[] = {
    [SNAKE_PICTURE_BONUS] = "bonus",
    [SNAKE_PICTURE_SPARK] = "spark",
    [SNAKE_PICTURE_CRASH] = "crash",
    [SNAKE_PICTURE_PORTAL] = "portal",
  };
  const RecessPalette *palette = recess_board_get_palette (board);
  const SnakeLook look = unpack_look (packed);

  if (look.picture == SNAKE_PICTURE_GROUND || look.picture == SNAKE_PICTURE_WALL)
    draw_cell (board, cr, look, world);
  else if (look.picture == SNAKE_PICTURE_BODY)
    draw_body (cr, look, palette);
  else if (look.picture == SNAKE_PICTURE_FOOD)
    snake_world_draw_food (world, cr, palette);
  else
    snake_thing_draw (things[look.picture], cr, palette);
}

void
snake_picture_append (RecessBoard *board, GtkSnapshot *snapshot, SnakePicture picture,
                      graphene_point_t middle, double scale)
{
  recess_board_append_look (board, snapshot, snake_look_pack ((SnakeLook){ picture }), middle,
                            scale, 1);
}

void
snake_sparks_append (RecessBoard *board, GtkSnapshot *snapshot, graphene_point_t origin,
                     double progress, double size)
{
  const double reach = 0.35 + 0.6 * paint_ease_out (progress);

  for (int i = 0; i < N_SPARKS && progress > 0 && progress < 1; i++) {
    const double angle = 2 * G_PI * (i + 0.25) / N_SPARKS;

    snake_picture_append (
      board, snapshot, SNAKE_PICTURE_SPARK,
      GRAPHENE_POINT_INIT (origin.x + reach * cos (angle), origin.y + reach * sin (angle)),
      size * sin (G_PI * sqrt (progress)));
  }
}

/* One tile of wall at the true size, which repeats in step with the cells. */
static cairo_pattern_t *
create_wall_pattern (cairo_t *cr, const SnakeWorld *world, const RecessPalette *palette,
                     double thickness, double cell_size)
{
  double extent[2] = { cell_size, 0 };
  double scales[2];
  cairo_surface_t *tile;
  cairo_pattern_t *pattern;
  cairo_matrix_t matrix;
  cairo_t *pen;
  int side;

  cairo_user_to_device_distance (cr, &extent[0], &extent[1]);
  cairo_surface_get_device_scale (cairo_get_target (cr), &scales[0], &scales[1]);
  side = MAX (1, (int) round (extent[0] * scales[0]));

  tile = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  pen = cairo_create (tile);
  cairo_scale (pen, side, side);
  snake_world_draw_wall (world, pen, palette);
  cairo_destroy (pen);

  pattern = cairo_pattern_create_for_surface (tile);
  cairo_surface_destroy (tile);
  cairo_matrix_init_scale (&matrix, side / cell_size, side / cell_size);
  cairo_matrix_translate (&matrix, -thickness, -thickness);
  cairo_pattern_set_matrix (pattern, &matrix);
  cairo_pattern_set_extend (pattern, CAIRO_EXTEND_REPEAT);
  cairo_pattern_set_filter (pattern, CAIRO_FILTER_NEAREST);
  return pattern;
}

void
snake_frame_draw (cairo_t *cr, const SnakeWorld *world, const RecessPalette *palette,
                  graphene_size_t size, double thickness, double cell_size)
{
  cairo_pattern_t *wall = create_wall_pattern (cr, world, palette, thickness, cell_size);

  cairo_save (cr);
  paint_rounded_rectangle (cr, 0, 0, size.width, size.height, 0.8 * thickness);
  cairo_clip_preserve (cr);
  cairo_set_source (cr, wall);
  cairo_paint (cr);
  cairo_rectangle (cr, thickness, thickness, size.width - 2 * thickness,
                   size.height - 2 * thickness);
  paint_stroke (cr, get_wall_edge (palette), EDGE_WIDTH * cell_size);
  cairo_restore (cr);
  cairo_pattern_destroy (wall);
}

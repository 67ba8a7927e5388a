#include "ui/games/link/link-route.h"

#include "ui/board/paint.h"

#define WIDTH 0.1
#define RIM 0.035
#define BADGE_RADIUS 0.23

LinkPath
link_route_from_events (const GArray *events)
{
  LinkPath path = { 0 };

  for (guint i = 0; i < events->len; i++) {
    const Event *event = &g_array_index (events, Event, i);

    if (event->kind != LINK_EVENT_LEG)
      continue;
    if (path.n_corners == 0)
      path.corners[path.n_corners++] = event->from;
    path.corners[path.n_corners++] = event->to;
  }
  return path;
}

LinkPath
link_route_from_hint (const Hint *hint)
{
  LinkPath path = { 0 };

  for (guint i = 0; i < hint->marks->len && path.n_corners < LINK_PATH_MAX_CORNERS; i++)
    if (hint_get_mark (hint, i).role == MARK_ROUTE)
      path.corners[path.n_corners++] = hint_get_mark (hint, i).cell;
  return path;
}

/* The lane is drawn narrower than a cell. */
static graphene_point_t
locate_corner (RecessBoard *board, Cell corner)
{
  const LinkBoard *tiles = link_board_of (board);
  graphene_point_t middle = cell_get_middle (corner);
  float lane = LINK_BOARD_MARGIN / 2;

  return GRAPHENE_POINT_INIT (CLAMP (middle.x, -lane, tiles->width + lane),
                              CLAMP (middle.y, -lane, tiles->height + lane));
}

static GdkRGBA
get_color (LinkRouteStyle style, const RecessPalette *palette)
{
  if (style == LINK_ROUTE_MADE)
    return palette->accent;
  if (style == LINK_ROUTE_OFFERED)
    return paint_rgb (palette->dark ? 0x57e389 : 0x1b8553);
  return paint_rgb (palette->dark ? 0xff7b63 : 0xc01c28);
}

static GdkRGBA
get_rim_color (const RecessPalette *palette)
{
  return paint_rgb (palette->dark ? 0x1d1d20 : 0xffffff);
}

static cairo_t *
append_cairo_around (RecessBoard *board, GtkSnapshot *snapshot, const graphene_point_t *points,
                     int n_points)
{
  graphene_rect_t area = { points[0], { 0, 0 } };

  for (int i = 1; i < n_points; i++)
    graphene_rect_expand (&area, &points[i], &area);
  graphene_rect_inset (&area, -0.3F, -0.3F);
  return recess_board_append_cairo (board, snapshot, area);
}

/* Turns are rounded, by curving from a little before each corner to a little after it. */
static void
trace_route (cairo_t *cr, const graphene_point_t *points, int n_points)
{
  cairo_move_to (cr, points[0].x, points[0].y);
  for (const graphene_point_t *turn = points + 1; turn < points + n_points - 1; turn++) {
    graphene_point_t ends[2];

    for (int side = 0; side < 2; side++) {
      const graphene_point_t *other = side == 0 ? turn - 1 : turn + 1;

      graphene_point_interpolate (
        turn, other, 0.26 / graphene_point_distance (turn, other, NULL, NULL), &ends[side]);
    }
    cairo_line_to (cr, ends[0].x, ends[0].y);
    cairo_curve_to (cr, turn->x, turn->y, turn->x, turn->y, ends[1].x, ends[1].y);
  }
  cairo_line_to (cr, points[n_points - 1].x, points[n_points - 1].y);
}

static void
stroke_route (cairo_t *cr, const graphene_point_t *points, int n_points, LinkRouteStyle style,
              GdkRGBA color, double extra)
{
  paint_set_color (cr, color);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, WIDTH + 2 * extra);
  cairo_set_dash (cr, (double[]){ 0.1, 0.19 }, style == LINK_ROUTE_REFUSED ? 2 : 0, 0);
  trace_route (cr, points, n_points);
  cairo_stroke (cr);

  paint_circle (cr, points[0].x, points[0].y, WIDTH + extra);
  paint_circle (cr, points[n_points - 1].x, points[n_points - 1].y, WIDTH + extra);
  cairo_fill (cr);
}

/* Drawn in pixels, so that its text stays upright on a board that lies on its side. */
static void
append_badge (RecessBoard *board, GtkSnapshot *snapshot, graphene_point_t middle, const char *text,
              bool is_fault)
{
  const RecessPalette *palette = recess_board_get_palette (board);
  graphene_rect_t area =
    recess_board_locate (board, GRAPHENE_RECT_INIT (middle.x - 0.5F, middle.y - 0.5F, 1, 1));
  cairo_t *cr = paint_append_square (snapshot, area);
  GdkRGBA color = get_color (LINK_ROUTE_REFUSED, palette);

  paint_circle (cr, 0.5, 0.5, BADGE_RADIUS);
  paint_set_color (cr, is_fault ? color : get_rim_color (palette));
  cairo_fill_preserve (cr);
  paint_stroke (cr, is_fault ? get_rim_color (palette) : color, RIM);
  paint_text (cr, text, 0.5, 0.5, 0.32, 1.5 * BADGE_RADIUS);
  cairo_destroy (cr);
}

void
link_route_snapshot (RecessBoard *board, GtkSnapshot *snapshot, const LinkPath *path,
                     LinkRouteStyle style, double opacity)
{
  const RecessPalette *palette = recess_board_get_palette (board);
  graphene_point_t points[LINK_PATH_MAX_CORNERS];
  cairo_t *cr;

  if (path->n_corners < 2)
    return;

  for (int i = 0; i < path->n_corners; i++)
    points[i] = locate_corner (board, path->corners[i]);

  gtk_snapshot_push_opacity (snapshot, opacity);
  cr = append_cairo_around (board, snapshot, points, path->n_corners);
  stroke_route (cr, points, path->n_corners, style, get_rim_color (palette), RIM);
  stroke_route (cr, points, path->n_corners, style, get_color (style, palette), 0);
  cairo_destroy (cr);
  gtk_snapshot_pop (snapshot);

  for (int turn = 1; style == LINK_ROUTE_REFUSED && turn < path->n_corners - 1; turn++) {
    g_autofree char *number = g_strdup_printf ("%d", turn);

    append_badge (board, snapshot, points[turn], number, turn > LINK_MAX_TURNS);
  }
}

void
link_route_snapshot_cross (RecessBoard *board, GtkSnapshot *snapshot, Cell cell)
{
  append_badge (board, snapshot, GRAPHENE_POINT_INIT (cell.x + 0.76F, cell.y + 0.76F), "×", true);
}

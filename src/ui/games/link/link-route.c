#include "ui/games/link/link-route.h"

#include "ui/board/paint.h"
#include "ui/games/link/link-art.h"

#include <math.h>

#define WIDTH 0.1
#define DOT_SPACING 0.25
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
  float lane = LINK_LANE / 2;

  return GRAPHENE_POINT_INIT (CLAMP (middle.x, -lane, tiles->width + lane),
                              CLAMP (middle.y, -lane, tiles->height + lane));
}

static GdkRGBA
get_color (LinkRouteStyle style)
{
  if (style == LINK_ROUTE_MADE)
    return paint_rgb (LINK_GOLD);
  return paint_rgb (style == LINK_ROUTE_OFFERED ? 0x6cf5a0 : 0xff7b6b);
}

/* A bar with round ends, or a dot where @from is @to. A route may span the window, so it is made of
 * these, which need no texture. */
static void
append_bar (RecessBoard *board, GtkSnapshot *snapshot, graphene_point_t from, graphene_point_t to,
            double radius, GdkRGBA color)
{
  graphene_rect_t bar = { from, { 0, 0 } };

  graphene_rect_expand (&bar, &to, &bar);
  graphene_rect_inset (&bar, (float) -radius, (float) -radius);
  bar = recess_board_locate (board, bar);
  paint_append_plate (snapshot, bar, MIN (bar.size.width, bar.size.height) / 2, color);
}

static void
append_dots (RecessBoard *board, GtkSnapshot *snapshot, graphene_point_t from, graphene_point_t to,
             double radius, GdkRGBA color)
{
  int n_dots = (int) lround (graphene_point_distance (&from, &to, NULL, NULL) / DOT_SPACING);

  for (int i = 0; i < n_dots; i++) {
    graphene_point_t dot;

    graphene_point_interpolate (&from, &to, (double) i / n_dots, &dot);
    append_bar (board, snapshot, dot, dot, radius, color);
  }
}

static void
append_line (RecessBoard *board, GtkSnapshot *snapshot, const LinkPath *path, bool is_dotted,
             GdkRGBA color, double extra)
{
  graphene_point_t first = locate_corner (board, path->corners[0]);
  graphene_point_t from = first;

  for (int i = 1; i < path->n_corners; i++) {
    graphene_point_t to = locate_corner (board, path->corners[i]);

    (is_dotted ? append_dots : append_bar) (board, snapshot, from, to, WIDTH / 2 + extra, color);
    from = to;
  }
  append_bar (board, snapshot, first, first, WIDTH + extra, color);
  append_bar (board, snapshot, from, from, WIDTH + extra, color);
}

/* Drawn in pixels, so that its text stays upright on a board that lies on its side. */
static void
append_badge (RecessBoard *board, GtkSnapshot *snapshot, graphene_point_t middle, const char *text,
              bool is_fault)
{
  cairo_t *cr = recess_board_begin_square (
    board,
    recess_board_locate (board, GRAPHENE_RECT_INIT (middle.x - 0.5F, middle.y - 0.5F, 1, 1)));
  GdkRGBA red = paint_rgb (0xc01c28);
  GdkRGBA white = paint_rgb (0xffffff);

  paint_circle (cr, 0.5, 0.5, BADGE_RADIUS);
  paint_set_color (cr, is_fault ? red : white);
  cairo_fill_preserve (cr);
  paint_stroke (cr, is_fault ? white : red, RIM);
  paint_text (cr, text, 0.5, 0.5, 0.32, 1.5 * BADGE_RADIUS);
  recess_board_end_layer (board, snapshot, cr);
}

void
link_route_snapshot (RecessBoard *board, GtkSnapshot *snapshot, const LinkPath *path,
                     LinkRouteStyle style, double opacity)
{
  bool is_refused = style == LINK_ROUTE_REFUSED;

  if (path->n_corners < 2)
    return;

  append_line (board, snapshot, path, is_refused,
               paint_fade (paint_rgb (LINK_INK), opacity * opacity), RIM);
  append_line (board, snapshot, path, is_refused, paint_fade (get_color (style), opacity), 0);

  for (int turn = 1; is_refused && turn < path->n_corners - 1; turn++) {
    g_autofree char *number = g_strdup_printf ("%d", turn);

    append_badge (board, snapshot, locate_corner (board, path->corners[turn]), number,
                  turn > LINK_MAX_TURNS);
  }
}

void
link_route_snapshot_cross (RecessBoard *board, GtkSnapshot *snapshot, Cell cell)
{
  append_badge (board, snapshot, GRAPHENE_POINT_INIT (cell.x + 0.76F, cell.y + 0.76F), "×", true);
}

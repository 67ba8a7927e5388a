#include "ui/games/link/link-ending.h"

#include "core/standing.h"
#include "ui/board/paint.h"
#include "ui/board/svg.h"
#include "ui/games/link/link-art.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* In milliseconds. */
#define WIN_TIME 1100
#define STUCK_TIME 450

/* The share of WIN_TIME before the medal appears. Its file is slow to draw, and the first frames of
 * a win are busy with the page's result. */
#define MEDAL_DELAY 0.1

#define MAX_MEDAL_PIXELS 420
#define MAX_WREATH_TILES 16
#define WREATH_SPACING 1.5 /* in tiles */

#define STUCK_RED 0xc01c28

struct LinkEnding {
  RecessBoard *board;
  gint64 start;
  GskRenderNode *medal; /* drawn once, for these bounds */
  graphene_rect_t medal_bounds;
};

LinkEnding *
link_ending_new (RecessBoard *board)
{
  LinkEnding *ending = g_new0 (LinkEnding, 1);

  ending->board = board;
  return ending;
}

void
link_ending_free (LinkEnding *ending)
{
  g_clear_pointer (&ending->medal, gsk_render_node_unref);
  g_free (ending);
}

void
link_ending_start (LinkEnding *ending)
{
  const LinkState *link = link_state (recess_board_get_state (ending->board));

  if (link->base.status == STATUS_WON)
    ending->start = recess_board_animate (ending->board, WIN_TIME);
  else if (link_state_is_stuck (link))
    ending->start = recess_board_animate (ending->board, STUCK_TIME);
}

static void
append_frame (RecessBoard *board, GtkSnapshot *snapshot, GdkRGBA color)
{
  double cell_size = recess_board_get_cell_size (board);

  paint_append_border (snapshot, link_art_locate_table (board), LINK_TABLE_CORNER * cell_size,
                       (float) MAX (2, round (0.12 * cell_size)), color);
}

/* What follows is scaled about the middle of @box, until the snapshot is restored. */
static void
save_and_scale (GtkSnapshot *snapshot, graphene_rect_t box, double scale)
{
  graphene_point_t middle;

  graphene_rect_get_center (&box, &middle);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &middle);
  gtk_snapshot_scale (snapshot, (float) MAX (scale, 0.01), (float) MAX (scale, 0.01));
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-middle.x, -middle.y));
}

/* Winning */

static bool
was_finished_by_computer (RecessBoard *board)
{
  return standing_of_round (recess_board_get_round (board)).aid == AID_COMPUTER;
}

static void
append_medal (LinkEnding *ending, GtkSnapshot *snapshot, double progress)
{
  graphene_rect_t bounds = link_art_locate_table (ending->board);
  float side = MIN (0.56F * MIN (bounds.size.width, bounds.size.height), MAX_MEDAL_PIXELS);

  graphene_rect_inset (&bounds, (bounds.size.width - side) / 2, (bounds.size.height - side) / 2);
  if (ending->medal == NULL || !graphene_rect_equal (&bounds, &ending->medal_bounds)) {
    GtkSnapshot *own = gtk_snapshot_new ();
    cairo_t *cr = recess_board_begin_square (ending->board, bounds);

    svg_draw (cr, "link/medal.svg", NULL, NULL, GRAPHENE_RECT_INIT (0, 0, 1, 1));
    recess_board_end_layer (ending->board, own, cr);
    g_clear_pointer (&ending->medal, gsk_render_node_unref);
    ending->medal = gtk_snapshot_free_to_node (own);
    ending->medal_bounds = bounds;
  }

  if (ending->medal != NULL) {
    save_and_scale (snapshot, bounds, paint_ease_back (MIN (1, 2 * progress), 1.7));
    gtk_snapshot_append_node (snapshot, ending->medal);
    gtk_snapshot_restore (snapshot);
  }
}

/* The pictures that were cleared fly out from behind the medal, and stay in a ring round it. */
static void
append_wreath (RecessBoard *board, GtkSnapshot *snapshot, double progress)
{
  const LinkBoard *dealt = &link_state (recess_board_get_state (board))->dealt;
  LinkCensus census = link_board_count (dealt);
  double short_side = MIN (dealt->width, dealt->height) + 2 * LINK_LANE;
  double scale = MIN (1, short_side / 7);
  double radius_x = MIN (dealt->width / 2.0 + LINK_LANE - scale, 0.56 * short_side);
  double radius_y = MIN (dealt->height / 2.0 + LINK_LANE - scale, 0.56 * short_side);
  int n_places =
    MIN ((int) (2 * G_PI * MIN (radius_x, radius_y) / (WREATH_SPACING * scale)), MAX_WREATH_TILES);
  int face = 0;

  for (int i = 0; i < 2 * n_places; i++) {
    double angle = G_PI * i / n_places;
    double reach = paint_ease_back (CLAMP (2 * progress - 0.5 * i / n_places, 0, 1), 1);
    graphene_point_t place =
      GRAPHENE_POINT_INIT (dealt->width / 2.0 + reach * radius_x * sin (angle),
                           dealt->height / 2.0 - reach * radius_y * cos (angle));

    if (i % 2 != 0) {
      recess_board_append_look (board, snapshot, link_art_get_spark_look (), place,
                                0.36 * scale * reach, 1);
      continue;
    }

    do
      face = face % LINK_N_FACES + 1;
    while (census.of[face] == 0);
    recess_board_append_look (board, snapshot, link_art_get_look (face, LINK_TILE_PLAIN), place,
                              scale * reach, 1);
  }
}

/* Being stuck */

static void
append_banner (RecessBoard *board, GtkSnapshot *snapshot, double progress)
{
  graphene_rect_t banner = link_art_locate_table (board);
  double pixels = CLAMP (banner.size.width / 16, 12, 32);
  g_autoptr (PangoLayout) label =
    link_art_create_label (board, _ ("No Moves Left"), pixels, banner.size.width - pixels);
  int width;
  int height;

  pango_layout_get_pixel_size (label, &width, &height);
  graphene_rect_inset (&banner, (float) ((banner.size.width - (float) width) / 2 - pixels),
                       (float) ((banner.size.height - (float) height - pixels) / 2));

  save_and_scale (snapshot, banner, paint_ease_back (progress, 1.7));
  paint_append_plate (snapshot, banner, banner.size.height / 2, paint_rgb (STUCK_RED));
  paint_append_border (snapshot, banner, banner.size.height / 2, 2, paint_rgb (0xffffff));
  link_art_append_label (snapshot, label, banner, paint_rgb (0xffffff));
  gtk_snapshot_restore (snapshot);
}

void
link_ending_snapshot (LinkEnding *ending, GtkSnapshot *snapshot)
{
  RecessBoard *board = ending->board;
  const LinkState *link = link_state (recess_board_get_state (board));

  if (link->base.status == STATUS_WON && !was_finished_by_computer (board)) {
    double progress = recess_board_get_progress (board, ending->start, WIN_TIME);

    append_frame (board, snapshot, paint_rgb (LINK_GOLD));
    append_wreath (board, snapshot, progress);
    if (progress > MEDAL_DELAY)
      append_medal (ending, snapshot, progress - MEDAL_DELAY);
  } else if (link_state_is_stuck (link)) {
    append_frame (board, snapshot, paint_rgb (STUCK_RED));
    if (recess_board_is_live (board))
      append_banner (board, snapshot, recess_board_get_progress (board, ending->start, STUCK_TIME));
  }
}

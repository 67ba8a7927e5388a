#include "ui/games/link/link-lanes.h"

#include "games/link/shift.h"
#include "ui/board/paint.h"
#include "ui/games/link/link-art.h"

#include <glib/gi18n-lib.h>

/* In a narrower lane, words could not be read. */
#define MIN_WORDED_CELL_SIZE 28
#define MAX_FONT_PIXELS 17

#define METER_CELLS 4.0

static bool
is_sideways (const LinkZone *zone)
{
  return zone->direction == DIRECTION_LEFT || zone->direction == DIRECTION_RIGHT;
}

static double
get_font_pixels (RecessBoard *board)
{
  return MIN (0.34 * recess_board_get_cell_size (board), MAX_FONT_PIXELS);
}

/* The rule as it is seen: on a board that lies on its side, tiles that fall slide to the right. */
static const char *
name_rule (RecessBoard *board)
{
  bool is_turned = recess_board_turn_direction (board, DIRECTION_DOWN) != DIRECTION_DOWN;
  LinkShift shift = link_board_of (board)->shift;

  return _ (link_option_specs[LINK_OPTION_SHIFT]
              .choices ()[is_turned ? link_shift_transpose (shift) : shift]
              .label);
}

/* Puts the name in the middle of the top lane, and returns the room that it takes. */
static graphene_rect_t
append_name (RecessBoard *board, GtkSnapshot *snapshot)
{
  graphene_rect_t lane = link_art_locate_table (board);
  g_autoptr (PangoLayout) label =
    link_art_create_label (board, name_rule (board), get_font_pixels (board), lane.size.width);
  float cell_size = (float) recess_board_get_cell_size (board);
  int width;

  lane.size.height = LINK_LANE * cell_size;
  pango_layout_get_pixel_size (label, &width, NULL);
  graphene_rect_inset (&lane, (lane.size.width - (float) width - 0.7F * cell_size) / 2,
                       0.07F * cell_size);
  paint_append_plate (snapshot, lane, lane.size.height / 2, paint_fade (paint_rgb (LINK_INK), 0.6));
  link_art_append_label (snapshot, label, lane, paint_rgb (0xffffff));

  graphene_rect_inset (&lane, -0.2F * cell_size, 0);
  return lane;
}

/* A chevron for each line, in the lane before the board or the one after it. */
static void
append_arrows (RecessBoard *board, GtkSnapshot *snapshot, const LinkZone *zone, bool is_before,
               const graphene_rect_t *name)
{
  const LinkBoard *tiles = link_board_of (board);
  RecessLook arrow = link_art_get_arrow_look (recess_board_turn_direction (board, zone->direction));
  int n_lines = is_sideways (zone) ? tiles->height : tiles->width;
  float lane = is_before ? -LINK_LANE / 2 : zone->end + LINK_LANE / 2;

  for (int line = 0; line < n_lines; line++) {
    graphene_point_t middle = is_sideways (zone) ? GRAPHENE_POINT_INIT (lane, line + 0.5F)
                                                 : GRAPHENE_POINT_INIT (line + 0.5F, lane);
    graphene_rect_t place =
      recess_board_locate (board, GRAPHENE_RECT_INIT (middle.x, middle.y, 0, 0));

    if (!graphene_rect_contains_point (name, &place.origin))
      recess_board_append_look (board, snapshot, arrow, middle, 1, 1);
  }
}

/* The line between the halves, which no tile crosses. It runs in the gap between the tiles. */
static void
append_divide (RecessBoard *board, GtkSnapshot *snapshot, const LinkZone *first_half)
{
  const LinkBoard *tiles = link_board_of (board);
  graphene_rect_t line = recess_board_locate (
    board, is_sideways (first_half) ? GRAPHENE_RECT_INIT (first_half->end, 0, 0, tiles->height)
                                    : GRAPHENE_RECT_INIT (0, first_half->end, tiles->width, 0));
  GdkRGBA color = paint_rgb (LINK_GOLD);

  graphene_rect_inset (&line, -1, -1);
  gtk_snapshot_append_color (snapshot, &color, &line);
}

void
link_lanes_snapshot_rule (RecessBoard *board, GtkSnapshot *snapshot)
{
  LinkZone zones[2];
  int n_zones = link_shift_get_zones (link_board_of (board), zones);
  graphene_rect_t name = *graphene_rect_zero ();

  if (n_zones > 0 && recess_board_get_cell_size (board) >= MIN_WORDED_CELL_SIZE)
    name = append_name (board, snapshot);

  if (n_zones == 1) {
    append_arrows (board, snapshot, &zones[0],
                   zones[0].direction == DIRECTION_UP || zones[0].direction == DIRECTION_LEFT,
                   &name);
  } else if (n_zones == 2) {
    append_arrows (board, snapshot, &zones[0], true, &name);
    append_arrows (board, snapshot, &zones[1], false, &name);
    append_divide (board, snapshot, &zones[0]);
  }
}

void
link_lanes_snapshot_combo (RecessBoard *board, GtkSnapshot *snapshot, int combo, double left)
{
  double cell_size = recess_board_get_cell_size (board);
  graphene_rect_t table = link_art_locate_table (board);
  graphene_rect_t meter =
    GRAPHENE_RECT_INIT (table.origin.x + (table.size.width - METER_CELLS * cell_size) / 2,
                        table.origin.y + table.size.height - 0.93 * LINK_LANE * cell_size,
                        METER_CELLS * cell_size, 0.84 * LINK_LANE * cell_size);
  graphene_rect_t fuel = meter;
  /* Translators: %d is how many pairs were linked in quick succession. */
  g_autofree char *text = g_strdup_printf (_ ("Combo ×%d"), combo + 1);
  g_autoptr (PangoLayout) label =
    link_art_create_label (board, text, get_font_pixels (board), meter.size.width);

  paint_append_plate (snapshot, meter, meter.size.height / 2, paint_rgb (LINK_INK));
  fuel.size.width *= (float) left;
  gtk_snapshot_push_clip (snapshot, &fuel);
  paint_append_plate (snapshot, meter, meter.size.height / 2, paint_rgb (0xd1500a));
  gtk_snapshot_pop (snapshot);
  paint_append_border (snapshot, meter, meter.size.height / 2, 1, paint_rgb (LINK_GOLD));
  if (combo > 0)
    link_art_append_label (snapshot, label, meter, paint_rgb (0xffffff));
}

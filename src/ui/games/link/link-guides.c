#include "ui/games/link/link-guides.h"

#include "games/link/shift.h"
#include "ui/board/paint.h"
#include "ui/games/link/link-art.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* In a narrower lane, the rule's name could not be read. */
#define MIN_NAMED_CELL_SIZE 30
#define MAX_FONT_PIXELS 17

static bool
is_sideways (const LinkZone *zone)
{
  return zone->direction == DIRECTION_LEFT || zone->direction == DIRECTION_RIGHT;
}

/* Puts the name in the middle of the top lane, and returns its width in cells. */
static double
append_name (RecessBoard *board, GtkSnapshot *snapshot)
{
  const Options *options = &recess_board_get_state (board)->options;
  const RecessPalette *palette = recess_board_get_palette (board);
  int cell_size = recess_board_get_cell_size (board);
  graphene_rect_t lane = recess_board_locate (
    board, GRAPHENE_RECT_INIT (0, -LINK_BOARD_MARGIN, options->width, LINK_BOARD_MARGIN));
  GdkRGBA color = paint_fade (palette->text, palette->high_contrast ? 1 : 0.75);
  PangoLayout *layout = gtk_widget_create_pango_layout (
    GTK_WIDGET (board), _ (link_options_get_choice (options, LINK_OPTION_SHIFT)->label));
  PangoFontDescription *font = pango_font_description_new ();
  int width;
  int height;

  pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);
  pango_font_description_set_absolute_size (font,
                                            MIN (cell_size / 3, MAX_FONT_PIXELS) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_width (layout, (int) lane.size.width * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_get_pixel_size (layout, &width, &height);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
    snapshot,
    &GRAPHENE_POINT_INIT (lane.origin.x, roundf (lane.origin.y + (lane.size.height - height) / 2)));
  gtk_snapshot_append_layout (snapshot, layout, &color);
  gtk_snapshot_restore (snapshot);

  pango_font_description_free (font);
  g_object_unref (layout);
  return (double) width / cell_size;
}

/* A chevron for each line, in the lane before the board or the one after it. */
static void
append_arrows (RecessBoard *board, GtkSnapshot *snapshot, const LinkZone *zone, bool is_before,
               double name_width)
{
  const LinkBoard *tiles = link_board_of (board);
  int n_lines = is_sideways (zone) ? tiles->height : tiles->width;
  float lane = is_before ? -LINK_BOARD_MARGIN / 2 : zone->end + LINK_BOARD_MARGIN / 2;

  for (int line = 0; line < n_lines; line++) {
    float along = line + 0.5F;

    if (is_before && !is_sideways (zone) && name_width > 0 &&
        fabs (along - n_lines / 2.0) < name_width / 2 + 0.35)
      continue;

    recess_board_append_look (board, snapshot, link_art_get_arrow_look (zone->direction),
                              is_sideways (zone) ? GRAPHENE_POINT_INIT (lane, along)
                                                 : GRAPHENE_POINT_INIT (along, lane),
                              1, 1);
  }
}

/* The line between the halves, which no tile crosses. It runs in the gap between the tiles. */
static void
append_divide (RecessBoard *board, GtkSnapshot *snapshot, const LinkZone *first_half)
{
  const LinkBoard *tiles = link_board_of (board);
  graphene_rect_t line = recess_board_locate (
    board, is_sideways (first_half)
             ? GRAPHENE_RECT_INIT (first_half->end, 0, 0, tiles->height + LINK_BOARD_MARGIN / 2)
             : GRAPHENE_RECT_INIT (-LINK_BOARD_MARGIN / 2, first_half->end,
                                   tiles->width + LINK_BOARD_MARGIN, 0));
  GdkRGBA color = paint_fade (recess_board_get_palette (board)->accent, 0.7);

  graphene_rect_inset (&line, -1, -1);
  gtk_snapshot_append_color (snapshot, &color, &line);
}

void
link_guides_snapshot (RecessBoard *board, GtkSnapshot *snapshot)
{
  LinkZone zones[2];
  int n_zones = link_shift_get_zones (link_board_of (board), zones);
  double name_width = 0;

  if (n_zones > 0 && recess_board_get_cell_size (board) >= MIN_NAMED_CELL_SIZE)
    name_width = append_name (board, snapshot);

  if (n_zones == 1) {
    append_arrows (board, snapshot, &zones[0],
                   zones[0].direction == DIRECTION_UP || zones[0].direction == DIRECTION_LEFT,
                   name_width);
  } else if (n_zones == 2) {
    append_arrows (board, snapshot, &zones[0], true, name_width);
    append_arrows (board, snapshot, &zones[1], false, name_width);
    append_divide (board, snapshot, &zones[0]);
  }
}

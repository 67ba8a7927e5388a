#include "ui/board/frame.h"

#include "ui/board/paint.h"
#include "ui/games/boards.h"
#include "ui/signals.h"

#include <glib/gi18n-lib.h>

#define CORNER_RADIUS 12
#define MARGIN 18
#define ICON_SIZE 48
#define COUNT_SIZE 88

struct _RecessBoardFrame {
  AdwBin parent_instance;

  RecessBoard *board;
  GtkOverlay *overlay;
  GtkWidget *cover; /* made at the first pause */
  int count;
};

G_DEFINE_FINAL_TYPE (RecessBoardFrame, recess_board_frame, ADW_TYPE_BIN)

static void
add_label (GtkWidget *box, const char *text, const char *style)
{
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (box), label);
}

static GtkWidget *
create_cover (void)
{
  GtkWidget *box =
    g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, "can-target",
                  FALSE, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "margin-start",
                  MARGIN, "margin-end", MARGIN, NULL);
  GtkWidget *icon = g_object_new (GTK_TYPE_IMAGE, "icon-name", "media-playback-pause-symbolic",
                                  "pixel-size", ICON_SIZE, "margin-bottom", 6, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (icon, "dim-label");
  gtk_box_append (GTK_BOX (box), icon);
  add_label (box, _ ("Paused"), "title-1");
  add_label (box, _ ("Click or press Space to resume"), "body");
  return box;
}

static void
update (RecessBoardFrame *self)
{
  int count = recess_clock_get_count_in (recess_board_get_clock (self->board));
  g_autofree char *digit = g_strdup_printf ("%d", count);

  if (recess_board_is_paused (self->board) && self->cover == NULL) {
    self->cover = create_cover ();
    gtk_overlay_add_overlay (self->overlay, self->cover);
    gtk_overlay_set_clip_overlay (self->overlay, self->cover, TRUE);
  }
  if (self->cover != NULL)
    gtk_widget_set_visible (self->cover, recess_board_is_paused (self->board));

  if (count != self->count && count > 0)
    recess_board_announce (self->board, digit);
  self->count = count;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static graphene_rect_t
get_grid_in_view (RecessBoardFrame *self)
{
  graphene_rect_t room = GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (GTK_WIDGET (self)),
                                             gtk_widget_get_height (GTK_WIDGET (self)));
  graphene_rect_t grid = recess_board_locate_grid (self->board);

  graphene_rect_inset (&room, CORNER_RADIUS / 2.0, 0);
  graphene_rect_intersection (&grid, &room, &grid);
  return grid;
}

static void
append_plate (RecessBoardFrame *self, GtkSnapshot *snapshot)
{
  graphene_rect_t plate = get_grid_in_view (self);
  graphene_rect_t words;

  if (gtk_widget_compute_bounds (self->cover, GTK_WIDGET (self), &words)) {
    graphene_rect_inset (&words, -MARGIN / 2.0, -MARGIN / 2.0);
    graphene_rect_union (&plate, &words, &plate);
  }
  paint_append_plate (snapshot, plate, CORNER_RADIUS,
                      paint_fade (recess_board_get_palette (self->board)->text, 0.08));
}

static int
count_cells_hidden_by (RecessBoard *board, graphene_rect_t badge)
{
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (board);
  const Cell size = recess_board_get_size (board);
  int n_hidden = 0;

  for (int i = 0; klass->must_show != NULL && i < size.x * size.y; i++) {
    Cell cell = cell_from_index (i, size.x);
    graphene_rect_t area = recess_board_locate (board, GRAPHENE_RECT_INIT (cell.x, cell.y, 1, 1));

    n_hidden += graphene_rect_intersection (&area, &badge, NULL) && klass->must_show (board, cell);
  }
  return n_hidden;
}

/* In the middle, unless it would hide something there that the players need to see. */
static graphene_rect_t
place_count (RecessBoardFrame *self)
{
  static const graphene_point_t places[] = {
    { 0.5F, 0.5F }, { 0.5F, 0.05F }, { 0.5F, 0.95F }, { 0, 0 }, { 1, 0 }, { 0, 1 }, { 1, 1 },
  };
  graphene_rect_t grid = get_grid_in_view (self);
  float size = MIN (COUNT_SIZE, MIN (grid.size.width, grid.size.height) / 3);
  graphene_rect_t best = grid;
  int fewest = G_MAXINT;

  for (gsize i = 0; i < G_N_ELEMENTS (places) && fewest > 0; i++) {
    graphene_rect_t badge =
      GRAPHENE_RECT_INIT (grid.origin.x + places[i].x * (grid.size.width - size),
                          grid.origin.y + places[i].y * (grid.size.height - size), size, size);
    int n_hidden = count_cells_hidden_by (self->board, badge);

    if (n_hidden < fewest) {
      fewest = n_hidden;
      best = badge;
    }
  }
  return best;
}

static void
append_count (RecessBoardFrame *self, GtkSnapshot *snapshot)
{
  g_autofree char *digit = g_strdup_printf ("%d", self->count);
  graphene_rect_t badge = place_count (self);

  if (badge.size.width < 1)
    return;

  cairo_t *cr = recess_board_begin_square (self->board, badge);

  paint_circle (cr, 0.5, 0.5, 0.5);
  paint_fill (cr, paint_fade (paint_rgb (0x241f31), 0.8));
  paint_set_color (cr, paint_rgb (0xffffff));
  paint_text (cr, digit, 0.5, 0.5, 0.65, 1);
  recess_board_end_layer (self->board, snapshot, cr);
}

static void
recess_board_frame_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RecessBoardFrame *self = RECESS_BOARD_FRAME (widget);

  if (recess_board_is_paused (self->board) && self->cover != NULL)
    append_plate (self, snapshot);
  GTK_WIDGET_CLASS (recess_board_frame_parent_class)->snapshot (widget, snapshot);
  if (recess_board_get_phase (self->board) == RECESS_PHASE_COUNTING_IN && self->count > 0)
    append_count (self, snapshot);
}

static gboolean
recess_board_frame_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (RECESS_BOARD_FRAME (widget)->board));
}

/* GTK's default would call grab_focus() above, so Shift+Tab could never leave the board. */
static gboolean
recess_board_frame_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (widget)), direction);
}

static void
recess_board_frame_class_init (RecessBoardFrameClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = recess_board_frame_snapshot;
  GTK_WIDGET_CLASS (klass)->focus = recess_board_frame_focus;
  GTK_WIDGET_CLASS (klass)->grab_focus = recess_board_frame_grab_focus;
}

static void
recess_board_frame_init (RecessBoardFrame *self)
{
  self->overlay = GTK_OVERLAY (gtk_overlay_new ());
  g_object_set (self, "child", self->overlay, "hexpand", TRUE, "vexpand", TRUE, NULL);
}

GtkWidget *
recess_board_frame_new (RecessCourt *court, RecessAdvisor *advisor)
{
  g_return_val_if_fail (RECESS_IS_COURT (court), NULL);

  RecessBoardFrame *self = g_object_new (RECESS_TYPE_BOARD_FRAME, NULL);

  self->board = recess_board_new (court, advisor);
  gtk_overlay_set_child (self->overlay, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child",
                                                      self->board, "focusable", FALSE, NULL));
  connect_swapped (court, "notify::phase", update, self);
  connect_swapped (recess_court_get_clock (court), "notify::count-in", update, self);
  update (self);
  return GTK_WIDGET (self);
}

RecessBoard *
recess_board_frame_get_board (RecessBoardFrame *self)
{
  g_return_val_if_fail (RECESS_IS_BOARD_FRAME (self), NULL);

  return self->board;
}

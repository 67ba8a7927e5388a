/* What lies over the board during a pause and while counting in. */
#include "ui/board/board-private.h"
#include "ui/board/paint.h"

#include <glib/gi18n-lib.h>

#define CORNER_RADIUS 12
#define MARGIN 18
#define ICON_SIZE 48
#define COUNT_SCALE 3.0

static bool
is_up (RecessBoard *self)
{
  RecessPhase phase = board_get_private (self)->phase;

  return phase == RECESS_PHASE_PAUSED || phase == RECESS_PHASE_COUNTING_IN;
}

static GtkWidget *
add_label (GtkWidget *box, const char *text, const char *style)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_label_set_wrap (GTK_LABEL (label), TRUE);
  gtk_label_set_justify (GTK_LABEL (label), GTK_JUSTIFY_CENTER);
  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (box), label);
  return label;
}

static void
build (RecessBoard *self, BoardCover *cover)
{
  cover->box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  gtk_widget_set_can_target (cover->box, FALSE);
  gtk_widget_set_halign (cover->box, GTK_ALIGN_CENTER);
  gtk_widget_set_valign (cover->box, GTK_ALIGN_CENTER);
  gtk_widget_set_margin_start (cover->box, MARGIN);
  gtk_widget_set_margin_end (cover->box, MARGIN);

  cover->icon = g_object_new (GTK_TYPE_IMAGE, "icon-name", "media-playback-pause-symbolic",
                              "pixel-size", ICON_SIZE, "margin-bottom", 6, "accessible-role",
                              GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_add_css_class (cover->icon, "dim-label");
  gtk_box_append (GTK_BOX (cover->box), cover->icon);

  cover->title = add_label (cover->box, NULL, "title-1");
  cover->advice = add_label (cover->box, _ ("Click or press Space to resume"), "body");
  gtk_widget_set_parent (cover->box, GTK_WIDGET (self));
}

static void
show_count (RecessBoard *self, BoardCover *cover)
{
  int count = recess_controller_get_count_in (recess_board_get_controller (self));
  g_autofree char *text = g_strdup_printf ("%d", count);
  PangoAttrList *attributes = pango_attr_list_new ();

  if (!g_str_equal (text, gtk_label_get_text (GTK_LABEL (cover->title))))
    recess_board_announce (self, text);

  pango_attr_list_insert (attributes, pango_attr_scale_new (COUNT_SCALE));
  gtk_label_set_text (GTK_LABEL (cover->title), text);
  gtk_label_set_attributes (GTK_LABEL (cover->title), attributes);
  pango_attr_list_unref (attributes);
}

void
board_cover_update (RecessBoard *self)
{
  RecessBoardPrivate *priv = board_get_private (self);
  BoardCover *cover = &priv->cover;
  bool is_paused = priv->phase == RECESS_PHASE_PAUSED;

  if (!is_up (self)) {
    g_clear_pointer (&cover->box, gtk_widget_unparent);
    return;
  }

  if (cover->box == NULL)
    build (self, cover);
  gtk_widget_set_visible (cover->icon, is_paused);
  gtk_widget_set_visible (cover->advice, is_paused);
  if (is_paused) {
    gtk_label_set_text (GTK_LABEL (cover->title), _ ("Paused"));
    gtk_label_set_attributes (GTK_LABEL (cover->title), NULL);
  } else {
    show_count (self, cover);
  }
}

/* The part of the grid that is in view, and room for the words where the grid is smaller. */
static graphene_rect_t
get_covered_area (RecessBoard *self)
{
  const BoardGeometry *geometry = &board_get_private (self)->view.geometry;
  const Options *options = &recess_board_get_state (self)->options;
  graphene_rect_t room = GRAPHENE_RECT_INIT (0, 0, geometry->room_width, geometry->room_height);
  graphene_rect_t grid =
    recess_board_locate (self, GRAPHENE_RECT_INIT (0, 0, options->width, options->height));
  graphene_rect_t words;

  if (gtk_widget_compute_bounds (board_get_private (self)->cover.box, GTK_WIDGET (self), &words)) {
    graphene_rect_inset (&words, -MARGIN, -MARGIN);
    graphene_rect_union (&grid, &words, &grid);
  }
  graphene_rect_inset (&room, CORNER_RADIUS / 2.0, 0);
  graphene_rect_intersection (&grid, &room, &grid);
  return grid;
}

void
board_cover_allocate (RecessBoard *self, int width, int height)
{
  GtkWidget *box = board_get_private (self)->cover.box;
  int least_width;
  int least_height;

  if (box == NULL)
    return;

  gtk_widget_measure (box, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  least_width = MAX (least_width, width);
  gtk_widget_measure (box, GTK_ORIENTATION_VERTICAL, least_width, &least_height, NULL, NULL, NULL);

  /* In a low room, the icon is what goes off the top. */
  gtk_widget_size_allocate (box,
                            &(GtkAllocation){ (width - least_width) / 2,
                                              MIN (0, height - least_height), least_width,
                                              MAX (height, least_height) },
                            -1);
}

/* Fades the whole board toward the window's own colour, so that words can be read over it. */
static void
append_veil (RecessBoard *self, GtkSnapshot *snapshot)
{
  const BoardGeometry *geometry = &board_get_private (self)->view.geometry;
  GdkRGBA window = paint_rgb (recess_board_get_palette (self)->dark ? 0x242424 : 0xfafafa);
  GdkRGBA veil = paint_fade (window, 0.25);

  gtk_snapshot_append_color (
    snapshot, &veil, &GRAPHENE_RECT_INIT (0, 0, geometry->room_width, geometry->room_height));
}

void
board_cover_snapshot (RecessBoard *self, GtkSnapshot *snapshot)
{
  RecessBoardPrivate *priv = board_get_private (self);

  if (priv->cover.box == NULL)
    return;

  if (board_is_hidden (self))
    paint_append_plate (snapshot, get_covered_area (self), CORNER_RADIUS,
                        paint_fade (priv->canvas.palette.text, 0.08));
  else
    append_veil (self, snapshot);
  gtk_widget_snapshot_child (GTK_WIDGET (self), priv->cover.box, snapshot);
}

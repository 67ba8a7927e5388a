#include "ui/board/picker.h"

#include "ui/board/paint.h"
#include "ui/board/raster.h"
#include "ui/compat.h"
#include "ui/signals.h"
#include "ui/widgets/flow.h"

#define CORNER_RADIUS 8
#define RING_WIDTH 3
#define RING_ROOM 5
#define SPACING 12
#define MAX_COLUMNS 7

/* One choice's picture, with a ring round it while it is the chosen one. */
#define RECESS_TYPE_SAMPLE (recess_sample_get_type ())
G_DECLARE_FINAL_TYPE (RecessSample, recess_sample, RECESS, SAMPLE, GtkWidget)

struct _RecessSample {
  GtkWidget parent_instance;

  char *id;
  RecessPreviewFunc draw;
  GSettings *settings;
  GtkToggleButton *button;

  GskRenderNode *picture;
  RecessPalette palette; /* what the picture was drawn for */
  Raster raster;
};

G_DEFINE_FINAL_TYPE (RecessSample, recess_sample, GTK_TYPE_WIDGET)

static void
forget_picture (gpointer preview)
{
  g_clear_pointer (&RECESS_SAMPLE (preview)->picture, gsk_render_node_unref);
  gtk_widget_queue_draw (preview);
}

static GskRenderNode *
draw_picture (RecessSample *self, graphene_rect_t bounds)
{
  cairo_t *cr = raster_begin (&self->raster, bounds);

  cairo_translate (cr, bounds.origin.x, bounds.origin.y);
  paint_rounded_rectangle (cr, 0, 0, bounds.size.width, bounds.size.height, CORNER_RADIUS);
  cairo_clip (cr);
  self->draw (cr, self->id, &self->palette, self->settings);
  return raster_finish (&self->raster, cr);
}

static void
recess_sample_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RecessSample *self = RECESS_SAMPLE (widget);
  RecessPalette palette = palette_for_widget (widget);
  Raster raster = raster_for_widget (widget);
  graphene_rect_t bounds =
    GRAPHENE_RECT_INIT (RING_ROOM, RING_ROOM, RECESS_PREVIEW_WIDTH, RECESS_PREVIEW_HEIGHT);

  if (raster.scale != self->raster.scale || !palette_equal (&palette, &self->palette))
    g_clear_pointer (&self->picture, gsk_render_node_unref);
  self->palette = palette;
  self->raster = raster;
  if (self->picture == NULL)
    self->picture = draw_picture (self, bounds);

  gtk_snapshot_append_node (snapshot, self->picture);
  paint_append_border (snapshot, bounds, CORNER_RADIUS, 1,
                       paint_fade (palette.text, palette.high_contrast ? 0.6 : 0.15));
  if (gtk_toggle_button_get_active (self->button)) {
    graphene_rect_inset (&bounds, -RING_ROOM, -RING_ROOM);
    paint_append_border (snapshot, bounds, CORNER_RADIUS + RING_ROOM, RING_WIDTH, palette.accent);
  }
}

static void
recess_sample_finalize (GObject *object)
{
  RecessSample *self = RECESS_SAMPLE (object);

  g_clear_pointer (&self->picture, gsk_render_node_unref);
  g_object_unref (self->settings);
  g_free (self->id);

  G_OBJECT_CLASS (recess_sample_parent_class)->finalize (object);
}

static void
recess_sample_class_init (RecessSampleClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = recess_sample_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = recess_sample_snapshot;

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
recess_sample_init (RecessSample *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), RECESS_PREVIEW_WIDTH + 2 * RING_ROOM,
                               RECESS_PREVIEW_HEIGHT + 2 * RING_ROOM);
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  compat_watch_style (forget_picture, self);
}

struct _RecessPicker {
  AdwPreferencesRow parent_instance;

  RecessFlow *choices;
  GSettings *settings;
  char *action;
  RecessPreviewFunc draw_preview;
};

G_DEFINE_FINAL_TYPE (RecessPicker, recess_picker, ADW_TYPE_PREFERENCES_ROW)

static void
recess_picker_finalize (GObject *object)
{
  g_object_unref (RECESS_PICKER (object)->settings);
  g_free (RECESS_PICKER (object)->action);

  G_OBJECT_CLASS (recess_picker_parent_class)->finalize (object);
}

static void
recess_picker_class_init (RecessPickerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = recess_picker_finalize;
}

static void
recess_picker_init (RecessPicker *self)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 SPACING / 2, "margin-top", SPACING, "margin-bottom", SPACING / 2,
                                 "margin-start", SPACING / 2, "margin-end", SPACING / 2, NULL);
  GtkWidget *title =
    g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "margin-start", SPACING / 2, NULL);

  /* Not a GtkFlowBox, which loops for ever on an Up or Down that comes before its first layout. */
  self->choices =
    g_object_new (RECESS_TYPE_FLOW, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, "column-width", 1,
                  "max-columns", MAX_COLUMNS, "spacing", 2, "spread", TRUE, NULL);
  g_object_bind_property (self, "title", title, "label", G_BINDING_DEFAULT);
  gtk_box_append (GTK_BOX (box), title);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->choices));
  g_object_set (self, "child", box, "activatable", FALSE, "focusable", FALSE, NULL);
}

RecessPicker *
recess_picker_new (const char *title, GSettings *settings, const char *key,
                   RecessPreviewFunc draw_preview)
{
  RecessPicker *self = g_object_new (RECESS_TYPE_PICKER, "title", title, NULL);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) action = g_settings_create_action (settings, key);

  self->settings = g_object_ref (settings);
  self->action = g_strconcat ("picker.", key, NULL);
  self->draw_preview = draw_preview;
  g_action_map_add_action (G_ACTION_MAP (actions), action);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "picker", G_ACTION_GROUP (actions));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->choices), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  title, -1);
  return self;
}

void
recess_picker_add (RecessPicker *self, const char *id, const char *title)
{
  g_return_if_fail (RECESS_IS_PICKER (self));

  RecessSample *preview = g_object_new (RECESS_TYPE_SAMPLE, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *name =
    g_object_new (GTK_TYPE_LABEL, "label", title, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                  "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 10, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE,
                                    "action-target", g_variant_new_string (id), NULL);

  preview->id = g_strdup (id);
  preview->draw = self->draw_preview;
  preview->settings = g_object_ref (self->settings);
  preview->button = GTK_TOGGLE_BUTTON (button);
  connect_swapped (self->settings, "changed", forget_picture, preview);
  connect_swapped (button, "toggled", gtk_widget_queue_draw, preview);

  gtk_widget_add_css_class (name, "caption");
  gtk_widget_add_css_class (button, "image-button");
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (preview));
  gtk_box_append (GTK_BOX (box), name);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), self->action);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  -1);
  recess_flow_append (self->choices, button);
}

#include "ui/widgets/page.h"

#define FOCUS_MARGIN 12

typedef struct {
  GtkWidget *first_focus; /* weak */

  AdwWindowTitle *page_title;
  GtkScrollable *page_viewport;
  AdwClamp *page_clamp;
} RecessPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RecessPage, recess_page, ADW_TYPE_BIN)

enum {
  PROP_CONTENT = 1,
};

void
recess_page_set_title (RecessPage *self, const char *title, const char *subtitle)
{
  RecessPagePrivate *priv = recess_page_get_instance_private (self);

  adw_window_title_set_title (priv->page_title, title);
  adw_window_title_set_subtitle (priv->page_title, subtitle != NULL ? subtitle : "");
}

const char *
recess_page_get_title (RecessPage *self)
{
  RecessPagePrivate *priv = recess_page_get_instance_private (self);

  return adw_window_title_get_title (priv->page_title);
}

void
recess_page_set_first_focus (RecessPage *self, GtkWidget *widget)
{
  RecessPagePrivate *priv = recess_page_get_instance_private (self);

  g_set_weak_pointer (&priv->first_focus, widget);
}

/* A viewport follows the focus only once it has been laid out, which a new page has not. */
static gboolean
scroll_to_first_focus (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  RecessPagePrivate *priv = recess_page_get_instance_private (RECESS_PAGE (widget));
  GtkWidget *content = GTK_WIDGET (priv->page_clamp);
  graphene_rect_t box;

  if (gtk_widget_get_width (content) == 0)
    return G_SOURCE_CONTINUE;

  if (priv->first_focus != NULL && gtk_widget_compute_bounds (priv->first_focus, content, &box))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (priv->page_viewport), box.origin.y,
                               box.origin.y + box.size.height + FOCUS_MARGIN);
  return G_SOURCE_REMOVE;
}

static gboolean
recess_page_grab_focus (GtkWidget *widget)
{
  RecessPagePrivate *priv = recess_page_get_instance_private (RECESS_PAGE (widget));

  /* Asking for the first widget again would move on to the second. */
  if (priv->first_focus == NULL &&
      gtk_widget_get_focus_child (GTK_WIDGET (priv->page_clamp)) != NULL)
    return TRUE;

  return priv->first_focus != NULL
           ? gtk_widget_grab_focus (priv->first_focus)
           : gtk_widget_child_focus (GTK_WIDGET (priv->page_clamp), GTK_DIR_TAB_FORWARD);
}

/* GTK's own would grab the focus again whenever Tab tries to leave or enter the page. */
static gboolean
recess_page_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (widget)), direction);
}

static void
recess_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RecessPagePrivate *priv = recess_page_get_instance_private (RECESS_PAGE (object));

  if (id == PROP_CONTENT)
    adw_clamp_set_child (priv->page_clamp, g_value_get_object (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
recess_page_dispose (GObject *object)
{
  recess_page_set_first_focus (RECESS_PAGE (object), NULL);

  G_OBJECT_CLASS (recess_page_parent_class)->dispose (object);
}

static void
recess_page_class_init (RecessPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = recess_page_dispose;
  object_class->set_property = recess_page_set_property;
  widget_class->focus = recess_page_focus;
  widget_class->grab_focus = recess_page_grab_focus;

  g_object_class_install_property (object_class, PROP_CONTENT,
                                   g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  /* So that a screen reader says the title on the way in. */
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, "/recess/ui/page.ui");
  gtk_widget_class_bind_template_child_private (widget_class, RecessPage, page_title);
  gtk_widget_class_bind_template_child_private (widget_class, RecessPage, page_viewport);
  gtk_widget_class_bind_template_child_private (widget_class, RecessPage, page_clamp);
}

static void
recess_page_init (RecessPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_first_focus, NULL, NULL);
}

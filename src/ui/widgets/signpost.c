#include "ui/widgets/signpost.h"

#include "ui/widgets/labels.h"

struct _RecessSignpost {
  GtkButton parent_instance;

  GtkImage *icon;
  GtkLabel *title;
  GtkLabel *caption;
  GtkLabel *status;
};

G_DEFINE_FINAL_TYPE (RecessSignpost, recess_signpost, GTK_TYPE_BUTTON)

RecessSignpost *
recess_signpost_new (const char *action, const char *target)
{
  return g_object_new (RECESS_TYPE_SIGNPOST, "action-target", g_variant_new_string (target),
                       "action-name", action, NULL);
}

void
recess_signpost_show (RecessSignpost *self, const char *icon_name, const char *title,
                      const char *caption)
{
  gtk_image_set_from_icon_name (self->icon, icon_name);
  gtk_label_set_label (self->title, title);
  gtk_label_set_label (self->caption, caption);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, caption, -1);
}

void
recess_signpost_set_status (RecessSignpost *self, const char *status)
{
  g_autofree char *description =
    g_strjoin (", ", gtk_label_get_label (self->caption), status, NULL);

  label_show (self->status, status);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

static void
recess_signpost_class_init (RecessSignpostClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/recess/ui/signpost.ui");
  gtk_widget_class_bind_template_child (widget_class, RecessSignpost, icon);
  gtk_widget_class_bind_template_child (widget_class, RecessSignpost, title);
  gtk_widget_class_bind_template_child (widget_class, RecessSignpost, caption);
  gtk_widget_class_bind_template_child (widget_class, RecessSignpost, status);
}

static void
recess_signpost_init (RecessSignpost *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

#include "ui/pages/game/figure.h"

struct _RecessFigure {
  GtkBox parent_instance;

  GtkLabel *value;
  GtkLabel *name;
};

G_DEFINE_FINAL_TYPE (RecessFigure, recess_figure, GTK_TYPE_BOX)

RecessFigure *
recess_figure_new (void)
{
  return g_object_new (RECESS_TYPE_FIGURE, NULL);
}

void
recess_figure_allow_wrapping (RecessFigure *self)
{
  g_object_set (self->name, "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap", TRUE, "wrap-mode",
                PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);
}

void
recess_figure_show (RecessFigure *self, const char *name, const char *value)
{
  gtk_widget_set_visible (GTK_WIDGET (self), value != NULL);

  if (value != NULL) {
    gtk_label_set_label (self->value, value);
    gtk_label_set_label (self->name, name);
  }
}

static void
recess_figure_class_init (RecessFigureClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "figure");
}

static GtkLabel *
add_label (RecessFigure *self, const char *style, const char *other_style)
{
  GtkWidget *label = gtk_label_new (NULL);

  gtk_widget_set_css_classes (label, (const char *[]){ style, other_style, NULL });
  gtk_box_append (GTK_BOX (self), label);

  return GTK_LABEL (label);
}

static void
recess_figure_init (RecessFigure *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  self->value = add_label (self, "value", "numeric");
  self->name = add_label (self, "caption", "dim-label");
  gtk_label_set_ellipsize (self->name, PANGO_ELLIPSIZE_END); /* a cut number would mislead */
  gtk_widget_set_direction (GTK_WIDGET (self->value), GTK_TEXT_DIR_LTR);
}

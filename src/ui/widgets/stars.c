#include "ui/widgets/stars.h"

#include "core/standing.h"
#include "ui/widgets/labels.h"

#include <glib/gi18n-lib.h>

struct _RecessStars {
  GtkBox parent_instance;

  GtkWidget *stars[STAGE_MAX_GOALS];
};

G_DEFINE_FINAL_TYPE (RecessStars, recess_stars, GTK_TYPE_BOX)

char *
stars_describe (int count, int most)
{
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d of %d star", "%d of %d stars", most),
                          count, most);
}

void
recess_stars_set_count (RecessStars *self, int count)
{
  g_autofree char *label = stars_describe (MAX (count, 0), STAGE_MAX_GOALS);

  for (int i = 0; i < STAGE_MAX_GOALS; i++)
    widget_set_css_class (self->stars[i], "earned", i < count);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  container_set_visible (GTK_WIDGET (self), count != STARS_NONE);
}

static void
recess_stars_class_init (RecessStarsClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "stars");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
recess_stars_init (RecessStars *self)
{
  for (int i = 0; i < STAGE_MAX_GOALS; i++) {
    self->stars[i] = g_object_new (GTK_TYPE_IMAGE, "icon-name", "recess-star-symbolic",
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_box_append (GTK_BOX (self), self->stars[i]);
  }

  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

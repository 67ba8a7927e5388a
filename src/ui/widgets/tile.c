#include "ui/widgets/tile.h"

#include "ui/widgets/labels.h"

#include <glib/gi18n-lib.h>

struct _RecessTile {
  GtkButton parent_instance;

  RecessThumbnail *thumbnail;
  GtkImage *emblem;
  GtkLabel *title;
  RecessStars *stars;
  GtkWidget *trophy;
  GtkLabel *caption;
};

G_DEFINE_FINAL_TYPE (RecessTile, recess_tile, GTK_TYPE_BUTTON)

RecessTile *
recess_tile_new (void)
{
  return g_object_new (RECESS_TYPE_TILE, NULL);
}

RecessThumbnail *
recess_tile_get_thumbnail (RecessTile *self)
{
  return self->thumbnail;
}

RecessStars *
recess_tile_get_stars (RecessTile *self)
{
  return self->stars;
}

void
recess_tile_set_words (RecessTile *self, const char *title, const char *caption)
{
  gtk_label_set_label (self->title, title);
  label_show (self->caption, caption);
  gtk_widget_set_visible (self->trophy, FALSE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  caption != NULL ? caption : "", -1);
}

void
recess_tile_set_best (RecessTile *self, const char *best)
{
  g_autofree char *description = NULL;

  if (best == NULL)
    return;

  description = g_strjoin (" ", _ ("Best"), best, NULL);
  label_show (self->caption, best);
  gtk_widget_set_visible (self->trophy, TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

void
recess_tile_set_emblem (RecessTile *self, const char *icon_name)
{
  gtk_image_set_from_icon_name (self->emblem, icon_name);
  gtk_widget_set_visible (GTK_WIDGET (self->emblem), TRUE);
}

static void
recess_tile_class_init (RecessTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RECESS_TYPE_THUMBNAIL);
  g_type_ensure (RECESS_TYPE_STARS);

  gtk_widget_class_set_template_from_resource (widget_class, "/recess/ui/tile.ui");
  gtk_widget_class_bind_template_child (widget_class, RecessTile, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, RecessTile, emblem);
  gtk_widget_class_bind_template_child (widget_class, RecessTile, title);
  gtk_widget_class_bind_template_child (widget_class, RecessTile, stars);
  gtk_widget_class_bind_template_child (widget_class, RecessTile, trophy);
  gtk_widget_class_bind_template_child (widget_class, RecessTile, caption);
}

static void
recess_tile_init (RecessTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

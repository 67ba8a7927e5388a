#include "ui/dialogs/parts.h"

GtkWidget *
dialog_content_new (AdwPreferencesPage **page)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  *page = g_object_new (ADW_TYPE_PREFERENCES_PAGE, "vexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (content), adw_header_bar_new ());
  gtk_box_append (GTK_BOX (content), GTK_WIDGET (*page));

  return content;
}

AdwPreferencesGroup *
dialog_add_group (AdwPreferencesPage *page, const char *title)
{
  g_autofree char *markup = g_markup_escape_text (title != NULL ? title : "", -1);
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", markup, NULL);

  adw_preferences_page_add (page, group);
  return group;
}

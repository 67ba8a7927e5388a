#include "ui/dialogs/parts.h"

#include <glib/gi18n-lib.h>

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

static GtkWidget *
add_row (AdwPreferencesGroup *group, GType type, const char *title)
{
  GtkWidget *row = g_object_new (type, "use-markup", FALSE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_preferences_group_add (group, row);

  return row;
}

GtkWidget *
dialog_add_row (AdwPreferencesGroup *group, const char *title, GtkWidget *suffix)
{
  AdwActionRow *row = ADW_ACTION_ROW (add_row (group, ADW_TYPE_ACTION_ROW, title));

  gtk_widget_set_valign (suffix, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (row, suffix);

  if (GTK_IS_SWITCH (suffix) || GTK_IS_SPIN_BUTTON (suffix)) {
    adw_action_row_set_activatable_widget (row, suffix);
    gtk_widget_set_focusable (GTK_WIDGET (row), FALSE);
  }

  return suffix;
}

GtkWidget *
dialog_add_switch (AdwPreferencesGroup *group, const char *title)
{
  return dialog_add_row (group, title, gtk_switch_new ());
}

GtkWidget *
dialog_add_spin (AdwPreferencesGroup *group, const char *title, int minimum, int maximum)
{
  return dialog_add_row (group, title, gtk_spin_button_new_with_range (minimum, maximum, 1));
}

GtkWidget *
dialog_add_combo (AdwPreferencesGroup *group, const char *title, const Choice *choices)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  GtkWidget *row = add_row (group, ADW_TYPE_COMBO_ROW, title);

  for (; choices->id != NULL; choices++)
    gtk_string_list_append (labels, _ (choices->label));

  adw_combo_row_set_model (ADW_COMBO_ROW (row), G_LIST_MODEL (labels));
  return row;
}

void
dialog_add_setting_switch (AdwPreferencesGroup *group, GSettings *settings, const char *key,
                           const char *title, const char *subtitle)
{
  GtkWidget *toggle = dialog_add_switch (group, title);

  if (subtitle != NULL)
    g_object_set (gtk_widget_get_ancestor (toggle, ADW_TYPE_ACTION_ROW), "subtitle", subtitle,
                  NULL);

  g_settings_bind (settings, key, toggle, "active", G_SETTINGS_BIND_DEFAULT);
}

static gboolean
id_to_position (GValue *position, GVariant *id, gpointer data)
{
  const Choice *choices = data;

  for (guint i = 0; choices[i].id != NULL; i++) {
    if (g_str_equal (choices[i].id, g_variant_get_string (id, NULL)))
      g_value_set_uint (position, i);
  }

  return TRUE;
}

static GVariant *
position_to_id (const GValue *position, const GVariantType *type, gpointer data)
{
  const Choice *choices = data;
  const guint index = g_value_get_uint (position);

  return index != GTK_INVALID_LIST_POSITION ? g_variant_new_string (choices[index].id) : NULL;
}

void
dialog_add_setting_choice (AdwPreferencesGroup *group, GSettings *settings, const char *key,
                           const char *title, const Choice *choices)
{
  g_settings_bind_with_mapping (settings, key, dialog_add_combo (group, title, choices), "selected",
                                G_SETTINGS_BIND_DEFAULT, id_to_position, position_to_id,
                                (gpointer) choices, NULL);
}

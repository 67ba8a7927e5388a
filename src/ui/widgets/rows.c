#include "ui/widgets/rows.h"

static GtkWidget *
add_row (AdwPreferencesGroup *group, GType type, const char *title)
{
  GtkWidget *row = g_object_new (type, "use-markup", FALSE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_preferences_group_add (group, row);

  return row;
}

GtkWidget *
rows_add (AdwPreferencesGroup *group, const char *title, GtkWidget *suffix)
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
rows_add_switch (AdwPreferencesGroup *group, const char *title, const char *subtitle)
{
  GtkWidget *toggle = rows_add (group, title, gtk_switch_new ());

  if (subtitle != NULL)
    g_object_set (gtk_widget_get_ancestor (toggle, ADW_TYPE_ACTION_ROW), "subtitle", subtitle,
                  NULL);

  return toggle;
}

GtkWidget *
rows_add_spin (AdwPreferencesGroup *group, const char *title, int minimum, int maximum)
{
  return rows_add (group, title, gtk_spin_button_new_with_range (minimum, maximum, 1));
}

GtkWidget *
rows_add_combo (AdwPreferencesGroup *group, const char *title, const char *const *labels)
{
  g_autoptr (GtkStringList) model = gtk_string_list_new (labels);
  GtkWidget *row = add_row (group, ADW_TYPE_COMBO_ROW, title);

  adw_combo_row_set_model (ADW_COMBO_ROW (row), G_LIST_MODEL (model));
  return row;
}

void
rows_add_setting_switch (AdwPreferencesGroup *group, GSettings *settings, const char *key,
                         const char *title, const char *subtitle)
{
  g_settings_bind (settings, key, rows_add_switch (group, title, subtitle), "active",
                   G_SETTINGS_BIND_DEFAULT);
}

static GStrv
list_choices (GSettings *settings, const char *key)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettingsSchemaKey) schema_key = NULL;
  g_autoptr (GVariant) range = NULL;
  g_autoptr (GVariant) choices = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  schema_key = g_settings_schema_get_key (schema, key);
  range = g_settings_schema_key_get_range (schema_key);
  g_variant_get (range, "(&sv)", NULL, &choices);

  return g_variant_dup_strv (choices, NULL);
}

static gboolean
choice_to_position (GValue *position, GVariant *choice, gpointer data)
{
  GStrv choices = data;

  for (guint i = 0; choices[i] != NULL; i++) {
    if (g_str_equal (choices[i], g_variant_get_string (choice, NULL)))
      g_value_set_uint (position, i);
  }

  return TRUE;
}

static GVariant *
position_to_choice (const GValue *position, const GVariantType *type, gpointer data)
{
  GStrv choices = data;
  const guint index = g_value_get_uint (position);

  return index < g_strv_length (choices) ? g_variant_new_string (choices[index]) : NULL;
}

void
rows_add_setting_choice (AdwPreferencesGroup *group, GSettings *settings, const char *key,
                         const char *title, const char *const *labels)
{
  g_settings_bind_with_mapping (settings, key, rows_add_combo (group, title, labels), "selected",
                                G_SETTINGS_BIND_DEFAULT, choice_to_position, position_to_choice,
                                list_choices (settings, key), (GDestroyNotify) g_strfreev);
}

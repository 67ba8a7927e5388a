#include "config.h"

#include "store/settings-writer.h"
#include "store/settings.h"

/* GLib searches only the system's folders, and Recess may be installed anywhere. */
static GSettingsSchema *
look_up_schema (const char *id)
{
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  GSettingsSchema *schema = system ? g_settings_schema_source_lookup (system, id, TRUE) : NULL;

  if (schema != NULL)
    return schema;

  g_autoptr (GSettingsSchemaSource) installed =
    g_settings_schema_source_new_from_directory (SCHEMADIR, NULL, FALSE, NULL);

  return installed ? g_settings_schema_source_lookup (installed, id, FALSE) : NULL;
}

GSettings *
recess_settings_new (const char *child)
{
  g_autofree char *id = g_strjoin (".", APP_ID, child, NULL);
  g_autoptr (GSettingsSchema) schema = look_up_schema (id);
  RecessSettingsWriter *writer = recess_settings_writer_get_default ();

  if (schema == NULL)
    return NULL;

  return writer != NULL ? recess_settings_writer_open (writer, schema)
                        : g_settings_new_full (schema, NULL, NULL);
}

void
recess_settings_flush (void)
{
  RecessSettingsWriter *writer = recess_settings_writer_get_default ();

  if (writer != NULL)
    recess_settings_writer_flush (writer);

  g_settings_sync ();
}

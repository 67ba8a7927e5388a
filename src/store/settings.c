#include "config.h"

#include "store/settings.h"

/* In bytes. The settings at their limits take about half of it. */
#define ROOM_NEEDED (1 << 20)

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

static GHashTable *shared; /* a schema's id to its settings */
static GSList *holders;
static GSList *waiting; /* of settings with changes */

/* GLib's key file, which holds the settings in a Flatpak, is cut short by a write that does not
 * fit. */
static bool
has_room (void)
{
  g_autoptr (GFile) folder = g_file_new_for_path (g_get_user_config_dir ());
  g_autoptr (GFileInfo) info =
    g_file_query_filesystem_info (folder, G_FILE_ATTRIBUTE_FILESYSTEM_FREE, NULL, NULL);

  return info == NULL || !g_file_info_has_attribute (info, G_FILE_ATTRIBUTE_FILESYSTEM_FREE) ||
         g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_FILESYSTEM_FREE) >= ROOM_NEEDED;
}

static void
apply_waiting (void)
{
  while (waiting != NULL && has_room ()) {
    g_autoptr (GSettings) settings = waiting->data;

    waiting = g_slist_delete_link (waiting, waiting);
    g_settings_apply (settings);
  }
}

void
recess_settings_apply (GSettings *settings)
{
  if (g_settings_get_has_unapplied (settings) && g_slist_find (waiting, settings) == NULL)
    waiting = g_slist_append (waiting, g_object_ref (settings));

  if (holders == NULL)
    apply_waiting ();
}

void
recess_settings_hold (gconstpointer holder, bool hold)
{
  holders = g_slist_remove (holders, holder);
  if (hold)
    holders = g_slist_prepend (holders, (gpointer) holder);

  if (holders == NULL)
    apply_waiting ();
}

void
recess_settings_flush (void)
{
  apply_waiting ();
  g_settings_sync ();
}

static GSettings *
open_settings (const char *id)
{
  g_autoptr (GSettingsSchema) schema = look_up_schema (id);
  GSettings *settings = schema != NULL ? g_settings_new_full (schema, NULL, NULL) : NULL;

  /* The keys of the scores change together, when the store says so. */
  if (settings != NULL && !g_str_has_suffix (id, ".scores")) {
    g_settings_delay (settings);
    g_signal_connect (settings, "notify::has-unapplied", G_CALLBACK (recess_settings_apply), NULL);
  }

  return settings;
}

/* A change that waits is seen only through the object that it was made on, so all share one. */
GSettings *
recess_settings_new (const char *child)
{
  g_autofree char *id = g_strjoin (".", APP_ID, child, NULL);
  GSettings *settings;

  if (shared == NULL)
    shared = g_hash_table_new (g_str_hash, g_str_equal);
  if (!g_hash_table_contains (shared, id))
    g_hash_table_insert (shared, g_strdup (id), open_settings (id));

  settings = g_hash_table_lookup (shared, id);
  return settings != NULL ? g_object_ref (settings) : NULL;
}

/* The settings in a backup: a key file with a group for each schema, and GVariants as text. */
#include "store/backup.h"

#include "store/settings.h"

#define APP_GROUP "app"
#define PROGRESS_GROUP "progress"

static void
put_value (GKeyFile *file, const char *group, const char *key, GVariant *value)
{
  g_autoptr (GVariant) owned = g_variant_ref_sink (value);
  g_autofree char *text = g_variant_print (value, FALSE);

  g_key_file_set_string (file, group, key, text);
}

/* NULL when it is missing, or is not of that type. */
static GVariant *
get_value (GKeyFile *file, const char *group, const char *key, const char *type)
{
  g_autofree char *text = g_key_file_get_string (file, group, key, NULL);

  return text != NULL ? g_variant_parse (G_VARIANT_TYPE (type), text, NULL, NULL, NULL) : NULL;
}

typedef void (*KeyFunc) (GKeyFile *file, const char *group, GSettings *settings,
                         GSettingsSchemaKey *key);

static void
visit_schema (GKeyFile *file, const char *child, KeyFunc visit)
{
  g_autoptr (GSettings) settings = recess_settings_new (child);
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) names = NULL;

  if (settings == NULL)
    return;

  g_object_get (settings, "settings-schema", &schema, NULL);
  names = g_settings_schema_list_keys (schema);
  for (char **name = names; *name != NULL; name++) {
    g_autoptr (GSettingsSchemaKey) key = g_settings_schema_get_key (schema, *name);

    visit (file, child != NULL ? child : APP_GROUP, settings, key);
  }
}

static void
visit_preferences (GKeyFile *file, const Summary *summary, KeyFunc visit)
{
  visit_schema (file, NULL, visit);
  for (const Game *const *game = levels_get_games (summary->levels); *game != NULL; game++)
    visit_schema (file, (*game)->id, visit);
}

static void
pack_preference (GKeyFile *file, const char *group, GSettings *settings, GSettingsSchemaKey *key)
{
  const char *name = g_settings_schema_key_get_name (key);
  g_autoptr (GVariant) value = g_settings_get_user_value (settings, name);

  if (value != NULL)
    put_value (file, group, name, value);
}

/* A dictionary holds a preference for each game or control. Returns a floating one. */
static GVariant *
add_missing_entries (GVariant *own, GVariant *other)
{
  GVariantBuilder merged;

  g_variant_builder_init (&merged, g_variant_get_type (own));
  for (gsize i = 0; i < g_variant_n_children (own); i++) {
    g_autoptr (GVariant) entry = g_variant_get_child_value (own, i);

    g_variant_builder_add_value (&merged, entry);
  }

  for (gsize i = 0; i < g_variant_n_children (other); i++) {
    g_autoptr (GVariant) entry = g_variant_get_child_value (other, i);
    g_autoptr (GVariant) name = g_variant_get_child_value (entry, 0);
    g_autoptr (GVariant) kept =
      g_variant_lookup_value (own, g_variant_get_string (name, NULL), NULL);

    if (kept == NULL)
      g_variant_builder_add_value (&merged, entry);
  }

  return g_variant_builder_end (&merged);
}

static void
merge_preference (GKeyFile *file, const char *group, GSettings *settings, GSettingsSchemaKey *key)
{
  const char *name = g_settings_schema_key_get_name (key);
  g_autofree char *type = g_variant_type_dup_string (g_settings_schema_key_get_value_type (key));
  g_autoptr (GVariant) own = g_settings_get_user_value (settings, name);
  g_autoptr (GVariant) value = get_value (file, group, name, type);

  if (value == NULL || !g_settings_schema_key_range_check (key, value))
    return;

  if (own == NULL)
    g_settings_set_value (settings, name, value);
  else if (g_variant_is_of_type (own, G_VARIANT_TYPE ("a{s*}")))
    g_settings_set_value (settings, name, add_missing_entries (own, value));
}

GBytes *
backup_pack_settings (const Summary *summary, const char *name)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  gsize size;
  char *text;

  visit_preferences (file, summary, pack_preference);
  g_key_file_set_string (file, PROGRESS_GROUP, "name", name);
  put_value (file, PROGRESS_GROUP, "stars", summary_pack_stars (summary));
  put_value (file, PROGRESS_GROUP, "daily-deals", daily_pack_deals (summary->daily));
  put_value (file, PROGRESS_GROUP, "daily-streaks", daily_pack_streaks (summary->daily));
  put_value (file, PROGRESS_GROUP, "races", tallies_pack (summary->tallies));

  text = g_key_file_to_data (file, &size, NULL);
  return g_bytes_new_take (text, size);
}

static void
merge_progress (Summary *summary, GKeyFile *file)
{
  g_autoptr (GVariant) stars = get_value (file, PROGRESS_GROUP, "stars", "a{si}");
  g_autoptr (GVariant) deals = get_value (file, PROGRESS_GROUP, "daily-deals", "a(sss)");
  g_autoptr (GVariant) streaks = get_value (file, PROGRESS_GROUP, "daily-streaks", "a(ss)");
  g_autoptr (GVariant) races = get_value (file, PROGRESS_GROUP, "races", "a{s(iii)}");

  if (stars != NULL)
    summary_unpack_stars (summary, stars);
  if (deals != NULL && streaks != NULL)
    daily_unpack (summary->daily, deals, streaks);
  if (races != NULL)
    tallies_unpack (summary->tallies, races);
}

char *
backup_merge_settings (Summary *summary, GBytes *settings)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_load_from_bytes (file, settings, G_KEY_FILE_NONE, NULL);
  visit_preferences (file, summary, merge_preference);
  merge_progress (summary, file);

  return g_key_file_get_string (file, PROGRESS_GROUP, "name", NULL);
}

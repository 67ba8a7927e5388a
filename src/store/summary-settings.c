/* A damaged key file reads as defaults from the damage on, and says nothing. So the keys carry a
 * checksum, and the size of the history that they were made from. */
#include "store/summary.h"

#include <string.h>

typedef enum {
  KEY_RESULTS,
  KEY_LAST_RESULTS,
  KEY_STARS,
  KEY_DAILY_DEALS,
  KEY_DAILY_STREAKS,
  KEY_HISTORY_SIZE,
  KEY_RACES,
  N_KEYS,
} Key;

static const char *const key_names[N_KEYS] = {
  "results", "last-results", "stars", "daily-deals", "daily-streaks", "history-size", "races",
};

static char *
compute_checksum (GVariant *const *values)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);

  for (int key = 0; key < N_KEYS; key++) {
    g_autoptr (GVariant) little_endian = G_BYTE_ORDER == G_LITTLE_ENDIAN
                                           ? g_variant_ref (values[key])
                                           : g_variant_byteswap (values[key]);

    g_checksum_update (checksum, g_variant_get_data (little_endian),
                       (gssize) g_variant_get_size (little_endian));
  }

  return g_strdup (g_checksum_get_string (checksum));
}

static void
unpack_results (Summary *summary, GVariant *value)
{
  g_autofree const char **lines = g_variant_get_strv (value, NULL);
  g_autofree char *text = g_strjoinv ("\n", (char **) lines);
  g_autoptr (History) history = history_new (g_string_new (text));

  for (guint i = 0; i < history->results->len; i++)
    g_ptr_array_add (summary->results, result_copy (history->results->pdata[i]));
}

void
summary_unpack_stars (Summary *summary, GVariant *value)
{
  GVariantIter iter;
  const char *key;
  gint32 stars;

  g_variant_iter_init (&iter, value);
  while (g_variant_iter_next (&iter, "{&si}", &key, &stars)) {
    const int least = GPOINTER_TO_INT (g_hash_table_lookup (summary->stars, key));

    g_hash_table_insert (summary->stars, g_strdup (key),
                         GINT_TO_POINTER (CLAMP (stars, least, STAGE_MAX_GOALS)));
  }
}

static void
unpack (Summary *summary, GVariant *const *values)
{
  GVariantIter iter;
  char *key;
  char *id;

  unpack_results (summary, values[KEY_RESULTS]);
  daily_unpack (summary->daily, values[KEY_DAILY_DEALS], values[KEY_DAILY_STREAKS]);
  tallies_unpack (summary->tallies, values[KEY_RACES]);
  summary->history_size = g_variant_get_int64 (values[KEY_HISTORY_SIZE]);

  g_variant_iter_init (&iter, values[KEY_LAST_RESULTS]);
  while (g_variant_iter_next (&iter, "{ss}", &key, &id))
    g_hash_table_insert (summary->last_results, key, id);

  summary_unpack_stars (summary, values[KEY_STARS]);
}

SummaryHealth
summary_read (Summary *summary, GSettings *settings)
{
  g_autofree char *stated = g_settings_get_string (settings, "checksum");
  g_autofree char *checksum = NULL;
  GVariant *values[N_KEYS];

  if (g_settings_get_uint (settings, "version") > SUMMARY_VERSION)
    return SUMMARY_TOO_NEW;

  for (int key = 0; key < N_KEYS; key++)
    values[key] = g_settings_get_value (settings, key_names[key]);

  unpack (summary, values);
  checksum = compute_checksum (values);

  for (int key = 0; key < N_KEYS; key++)
    g_variant_unref (values[key]);

  return strcmp (checksum, stated) == 0 ? SUMMARY_SOUND : SUMMARY_DAMAGED;
}

/* @is_whole is false when the next launch has work to do: to find the results that did not fit,
 * or to remove the replays of those that were cleared. */
static GVariant *
pack_results (const GPtrArray *results, bool *is_whole)
{
  guint first = results->len - MIN (results->len, SUMMARY_MAX_RESULTS);
  GVariantBuilder builder;

  *is_whole = first == 0;
  g_variant_builder_init (&builder, G_VARIANT_TYPE_STRING_ARRAY);
  for (guint i = first; i < results->len; i++) {
    Entry entry = { ENTRY_RESULT, *(const Result *) results->pdata[i] };

    if (entry.result.cleared) {
      *is_whole = false;
      continue;
    }

    g_variant_builder_add_value (&builder,
                                 g_variant_new_take_string (history_line_format (&entry)));
    entry.kind = ENTRY_KEEP;
    if (entry.result.kept)
      g_variant_builder_add_value (&builder,
                                   g_variant_new_take_string (history_line_format (&entry)));
  }

  return g_variant_builder_end (&builder);
}

static GVariant *
pack_last_results (GHashTable *last_results)
{
  GVariantBuilder builder;
  GHashTableIter iter;
  gpointer game_id;
  gpointer id;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a{ss}"));
  g_hash_table_iter_init (&iter, last_results);
  while (g_hash_table_iter_next (&iter, &game_id, &id))
    g_variant_builder_add (&builder, "{ss}", game_id, id);

  return g_variant_builder_end (&builder);
}

GVariant *
summary_pack_stars (const Summary *summary)
{
  GVariantBuilder builder;
  GHashTableIter iter;
  gpointer stage;
  gpointer count;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a{si}"));
  g_hash_table_iter_init (&iter, summary->stars);
  while (g_hash_table_iter_next (&iter, &stage, &count))
    g_variant_builder_add (&builder, "{si}", stage, GPOINTER_TO_INT (count));

  return g_variant_builder_end (&builder);
}

void
summary_write (const Summary *summary, GSettings *settings)
{
  g_autofree char *checksum = NULL;
  GVariant *values[N_KEYS];
  bool is_whole;

  values[KEY_RESULTS] = pack_results (summary->results, &is_whole);
  values[KEY_LAST_RESULTS] = pack_last_results (summary->last_results);
  values[KEY_STARS] = summary_pack_stars (summary);
  values[KEY_DAILY_DEALS] = daily_pack_deals (summary->daily);
  values[KEY_DAILY_STREAKS] = daily_pack_streaks (summary->daily);
  values[KEY_RACES] = tallies_pack (summary->tallies);
  values[KEY_HISTORY_SIZE] =
    g_variant_new_int64 (is_whole ? summary->history_size : HISTORY_SIZE_UNKNOWN);
  checksum = compute_checksum (values);

  g_settings_set_uint (settings, "version", SUMMARY_VERSION);
  for (int key = 0; key < N_KEYS; key++)
    g_settings_set_value (settings, key_names[key], values[key]);
  g_settings_set_string (settings, "checksum", checksum);
}

#include "store/tally.h"

#include <string.h>

/* Rivals past this many are counted only in the history. */
#define MAX_RIVALS 500

struct Tallies {
  GHashTable *by_rival; /* "game/rival" to RaceTally */
};

Tallies *
tallies_new (void)
{
  Tallies *tallies = g_new (Tallies, 1);

  tallies->by_rival = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  return tallies;
}

void
tallies_free (Tallies *tallies)
{
  g_hash_table_unref (tallies->by_rival);
  g_free (tallies);
}

static char *
get_key (const char *level, const char *rival)
{
  return g_strdup_printf ("%.*s/%s", (int) strcspn (level, " "), level, rival);
}

RaceTally
tallies_get (const Tallies *tallies, const char *level, const char *rival)
{
  g_autofree char *key = get_key (level, rival);
  const RaceTally *tally = g_hash_table_lookup (tallies->by_rival, key);

  return tally != NULL ? *tally : (RaceTally){ 0 };
}

static void
raise_tally (Tallies *tallies, const char *key, RaceTally least)
{
  RaceTally *tally = g_hash_table_lookup (tallies->by_rival, key);

  if (tally == NULL && g_hash_table_size (tallies->by_rival) >= MAX_RIVALS)
    return;

  if (tally == NULL) {
    tally = g_new0 (RaceTally, 1);
    g_hash_table_insert (tallies->by_rival, g_strdup (key), tally);
  }

  tally->won = CLAMP (least.won, tally->won, G_MAXINT - 1);
  tally->lost = CLAMP (least.lost, tally->lost, G_MAXINT - 1);
  tally->drawn = CLAMP (least.drawn, tally->drawn, G_MAXINT - 1);
}

void
tallies_count (Tallies *tallies, const char *level, const char *rival, RaceResult result)
{
  g_autofree char *key = get_key (level, rival);
  RaceTally tally = tallies_get (tallies, level, rival);

  tally.won += result == RACE_WON;
  tally.lost += result == RACE_LOST;
  tally.drawn += result == RACE_DRAWN;
  raise_tally (tallies, key, tally);
}

GVariant *
tallies_pack (const Tallies *tallies)
{
  GVariantBuilder builder;
  GHashTableIter iter;
  gpointer key;
  gpointer value;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a{s(iii)}"));
  g_hash_table_iter_init (&iter, tallies->by_rival);
  while (g_hash_table_iter_next (&iter, &key, &value)) {
    const RaceTally *tally = value;

    g_variant_builder_add (&builder, "{s(iii)}", key, tally->won, tally->lost, tally->drawn);
  }

  return g_variant_builder_end (&builder);
}

void
tallies_unpack (Tallies *tallies, GVariant *value)
{
  GVariantIter iter;
  RaceTally tally;
  const char *key;

  g_variant_iter_init (&iter, value);
  while (g_variant_iter_next (&iter, "{&s(iii)}", &key, &tally.won, &tally.lost, &tally.drawn))
    raise_tally (tallies, key, tally);
}

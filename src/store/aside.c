#include "store/aside.h"

#include "formats/record.h"
#include "store/records.h"

#include <string.h>

#define FIRST_LINE "recess " G_STRINGIFY (RECORD_VERSION) "\n"

static Day
get_day (const char *day, bool is_first_try)
{
  return day != NULL && is_first_try ? day_parse (day) : 0;
}

GQuark
aside_get_level (const Options *options)
{
  g_autofree char *spelled = options_to_string (options);

  return g_quark_from_string (spelled);
}

AsideGame
aside_describe_round (const Round *round)
{
  const char *left = round_get_extra (round, EXTRA_LEFT);
  g_autofree char *id = result_id_for_round (round);
  AsideGame aside = {
    .left = left != NULL ? g_ascii_strtoll (left, NULL, 10) : 0,
    .clock = round_get_clock (round),
    .seed = round_get_start (round)->options.seed,
    .level = aside_get_level (&round_get_start (round)->options),
    .day = get_day (round_get_extra (round, EXTRA_DAY), round_get_origin (round) == ORIGIN_DAILY),
    .is_readable = true,
  };

  g_strlcpy (aside.name, id, sizeof aside.name);
  return aside;
}

AsideGame
aside_describe_record (const char *name, const char *text, gsize size, gint64 date)
{
  g_autofree char *origin = records_peek (text, size, "origin");
  g_autofree char *options = records_peek (text, size, "options");
  g_autofree char *day = records_peek (text, size, "x-" EXTRA_DAY);
  g_autofree char *id = records_peek (text, size, "x-" EXTRA_ID);
  const gint64 left = records_peek_number (text, size, "x-" EXTRA_LEFT);
  AsideGame aside = {
    .left = left > 0 ? left : date,
    .clock = records_peek_number (text, size, "clock"),
    .seed = (guint64) records_peek_number (text, size, "seed"),
    .level = g_quark_from_string (options),
    .day = get_day (day, g_strcmp0 (origin, "daily") == 0),
    .is_readable = origin != NULL && size > strlen (FIRST_LINE) &&
                   strncmp (text, FIRST_LINE, strlen (FIRST_LINE)) == 0,
  };

  if (name == NULL && (id == NULL || !result_id_is_valid (id))) {
    g_free (id);
    id = g_compute_checksum_for_data (G_CHECKSUM_SHA256, (const guchar *) text, size);
  }

  g_strlcpy (aside.name, name != NULL ? name : id, sizeof aside.name);
  return aside;
}

void
aside_name_by_clock (AsideGame *aside)
{
  g_autofree char *suffix = g_strdup_printf ("-%" G_GINT64_FORMAT, aside->clock);

  g_strlcat (aside->name, suffix, sizeof aside->name);
}

char *
aside_get_file (const char *game_id, const char *name)
{
  return g_strconcat (ASIDE_FOLDER "/", game_id, "/", name, RECORD_SUFFIX, NULL);
}

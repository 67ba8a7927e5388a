#include "store/backup.h"

#include "core/error.h"
#include "formats/record.h"
#include "store/archive.h"
#include "store/aside.h"
#include "store/pictures.h"
#include "store/progress.h"
#include "store/records.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define SETTINGS_ENTRY "settings.ini"
#define SETTINGS_MAX_BYTES (1 << 20)

typedef enum {
  PART_NONE,
  PART_GAME,     /* in progress or unfinished */
  PART_FIXED,    /* never changes once it is written */
  PART_PROGRESS, /* see store/progress.h */
} Part;

static Part
get_part (const char *name)
{
  static const struct {
    const char *pattern;
    Part part;
  } parts[] = {
    { "saves/*" RECORD_SUFFIX, PART_GAME },
    { "put-aside/*" RECORD_SUFFIX, PART_GAME },
    { ASIDE_FOLDER "/*" RECORD_SUFFIX, PART_GAME },
    { REPLAY_FOLDER "/*" RECORD_SUFFIX, PART_FIXED },
    { PICTURE_FOLDER "/*.jpg", PART_FIXED },
    { LEARN_FOLDER "/*" RECORD_SUFFIX, PART_FIXED },
    { LEARN_FOLDER "/*.ini", PART_PROGRESS },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++) {
    if (g_pattern_match_simple (parts[i].pattern, name))
      return parts[i].part;
  }

  return PART_NONE;
}

bool
backup_write (Folder *folder, GBytes *settings, GFile *file, GError **error)
{
  g_autoptr (GHashTable) archive = archive_new ();
  /* A backup may be made just because the disk is full. */
  g_autoptr (GPtrArray) names = folder_list_with_unwritten (folder, "");

  g_hash_table_insert (archive, g_strdup (SETTINGS_ENTRY), g_bytes_ref (settings));

  for (guint i = 0; i < names->len; i++) {
    const char *name = names->pdata[i];
    g_autoptr (GError) failure = NULL;
    GString *text;

    if (!archive_name_is_valid (name) ||
        (get_part (name) == PART_NONE && strcmp (name, HISTORY_FILE) != 0))
      continue;

    text = folder_read (folder, name, &failure);
    if (text != NULL) {
      g_hash_table_insert (archive, g_strdup (name), g_string_free_to_bytes (text));
    } else if (!g_error_matches (failure, G_FILE_ERROR, G_FILE_ERROR_NOENT)) {
      g_propagate_prefixed_error (error, g_steal_pointer (&failure), "%s: ", name);
      return false;
    }
  }

  return archive_write (archive, file, error);
}

static GString *
copy_text (GBytes *bytes)
{
  return bytes != NULL
           ? g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes))
           : g_string_new (NULL);
}

/* NULL when it cannot be read, and then @exists says whether there is such a file. */
static GString *
read_own (Folder *folder, const char *name, bool *exists)
{
  g_autoptr (GError) error = NULL;
  GString *text = folder_read (folder, name, &error);

  *exists = !g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT);
  return text;
}

static void
put (Folder *folder, const char *name, GBytes *bytes)
{
  folder_replace (folder, name, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
}

static void
merge_fixed (Folder *folder, const char *name, GBytes *bytes)
{
  if (folder_get_size (folder, name) == 0)
    put (folder, name, bytes);
}

/* A file of ours that is damaged makes way for a sound one. */
static void
merge_progress (Folder *folder, const char *name, GBytes *bytes)
{
  bool exists;
  GString *text = read_own (folder, name, &exists);
  g_autoptr (GBytes) own_bytes = text != NULL ? g_string_free_to_bytes (text) : NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GKeyFile) own = own_bytes != NULL ? progress_parse (own_bytes, &error) : NULL;
  g_autoptr (GKeyFile) other = progress_parse (bytes, NULL);
  g_autofree char *moved = NULL;

  if (other == NULL)
    return;

  if (g_error_matches (error, RECESS_ERROR, RECESS_ERROR_INVALID))
    moved = folder_set_aside (folder, name);

  if (own != NULL) {
    g_autoptr (GBytes) merged = NULL;

    progress_merge (own, other);
    merged = progress_to_bytes (own);
    if (g_bytes_get_size (merged) <= PROGRESS_MAX_BYTES)
      put (folder, name, merged);
  } else if (!exists || moved != NULL) {
    put (folder, name, bytes);
  }
}

/* The clock of the round in @file, or -1 when there is none or it is not the round @id. With no @id
 * any round will do, and a file that cannot be read counts as played furthest, so that it stays. */
static gint64
get_own_clock (Folder *folder, const char *file, const char *id)
{
  bool exists;
  g_autoptr (GString) text = read_own (folder, file, &exists);
  AsideGame own;

  if (text == NULL)
    return exists && id == NULL ? G_MAXINT64 : -1;

  own = aside_describe_record (NULL, text->str, text->len, 0);
  return id == NULL || strcmp (own.name, id) == 0 ? own.clock : -1;
}

/* A game that has ended here since is not brought back, unless it was going on after a loss. */
static bool
is_still_open (const Round *round, const History *history, const char *id)
{
  const Result *result = history_find (history, id);

  return standing_is_worth_keeping (round) &&
         (result == NULL || result->status == STATUS_PLAYING ||
          (result->status == STATUS_LOST && round_is_assisted (round)));
}

/* Whatever was in progress there becomes an unfinished game here. */
static void
merge_game (Folder *folder, const History *history, const Game *const *games, const char *name,
            GBytes *bytes)
{
  gsize size;
  const char *text = g_bytes_get_data (bytes, &size);
  g_autoptr (Round) round = records_parse (games, name, copy_text (bytes), NULL);
  g_autofree char *game = records_peek (text, size, "game");
  AsideGame aside = aside_describe_record (NULL, text, size, 0);
  g_autofree char *save = NULL;
  g_autofree char *file = NULL;
  gint64 current;

  if (game == NULL || !result_id_is_valid (game) ||
      (round != NULL && !is_still_open (round, history, aside.name)))
    return;

  save = g_strconcat ("saves/", game, RECORD_SUFFIX, NULL);
  current = get_own_clock (folder, save, aside.name);
  if (current >= aside.clock)
    return;
  if (current >= 0)
    aside_name_by_clock (&aside);

  file = aside_get_file (game, aside.name);
  if (get_own_clock (folder, file, NULL) < aside.clock)
    put (folder, file, bytes);
}

/* A race that has ended is still its game's save, and the next launch counts it again unless it is
 * that game's latest. So our own latest are written once more, after the backup's. */
static void
add_missing_races (GString *lines, const History *own, const History *other)
{
  g_autoptr (GHashTable) games = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < other->races->len; i++) {
    const Result *race = &g_array_index (other->races, Result, i);

    if (!history_has_race (own, race->id)) {
      history_lines_add (lines, ENTRY_RACE, race);
      g_hash_table_add (games, result_dup_game_id (race));
    }
  }

  for (guint i = own->races->len; i > 0; i--) {
    const Result *race = &g_array_index (own->races, Result, i - 1);
    g_autofree char *game = result_dup_game_id (race);

    if (g_hash_table_remove (games, game))
      history_lines_add (lines, ENTRY_RACE, race);
  }
}

static GString *
list_missing_lines (const History *own, const History *other)
{
  GString *lines = g_string_new (NULL);

  for (guint i = 0; i < other->results->len; i++) {
    const Result *result = other->results->pdata[i];
    const Result *ours = history_find (own, result->id);
    const bool has_ended = result->status != STATUS_PLAYING;

    if (result->cleared)
      continue;

    if (ours == NULL || (has_ended && (ours->status == STATUS_PLAYING || ours->cleared)))
      history_lines_add_result (lines, result);
    else if (result->kept && !ours->kept)
      history_lines_add (lines, ENTRY_KEEP, result);
  }

  add_missing_races (lines, own, other);
  if (lines->len > 0)
    history_lines_add (lines, ENTRY_MERGE, &(Result){ 0 });

  return lines;
}

static gboolean
is_newer_progress (gpointer name, gpointer bytes, gpointer unused)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GKeyFile) file =
    get_part (name) == PART_PROGRESS ? progress_parse (bytes, &error) : NULL;

  return file == NULL && g_error_matches (error, RECESS_ERROR, RECESS_ERROR_TOO_NEW);
}

GBytes *
backup_merge (Folder *folder, Journal *journal, const Game *const *games, GFile *file,
              GError **error)
{
  g_autoptr (GHashTable) archive = archive_read (file, error);
  const History *own = archive != NULL ? journal_read (journal, folder, error) : NULL;
  g_autoptr (History) other = NULL;
  g_autoptr (GString) lines = NULL;
  GHashTableIter iter;
  gpointer name;
  gpointer bytes;

  if (own == NULL)
    return NULL;

  other = history_new (copy_text (g_hash_table_lookup (archive, HISTORY_FILE)));
  if (other->has_newer_lines || g_hash_table_find (archive, is_newer_progress, NULL) != NULL) {
    fail (error, RECESS_ERROR_TOO_NEW, _ ("This backup needs a newer Recess."));
    return NULL;
  }

  lines = list_missing_lines (own, other);
  if (lines->len > 0)
    journal_append (journal, folder, lines->str);

  g_hash_table_iter_init (&iter, archive);
  while (g_hash_table_iter_next (&iter, &name, &bytes)) {
    const Part part = get_part (name);

    if (part == PART_GAME)
      merge_game (folder, own, games, name, bytes);
    else if (part == PART_FIXED)
      merge_fixed (folder, name, bytes);
    else if (part == PART_PROGRESS)
      merge_progress (folder, name, bytes);
  }

  /* Should the program die half way, no result is left without its replay. */
  if (lines->len > 0)
    folder_hold (folder, HISTORY_FILE, NULL);

  bytes = g_hash_table_lookup (archive, SETTINGS_ENTRY);
  return bytes != NULL && g_bytes_get_size (bytes) <= SETTINGS_MAX_BYTES
           ? g_bytes_ref (bytes)
           : g_bytes_new_static ("", 0);
}

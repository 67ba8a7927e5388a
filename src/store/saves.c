#include "store/saves.h"

#include "core/error.h"
#include "core/standing.h"
#include "formats/document.h"
#include "formats/record.h"
#include "store/disk.h"
#include "store/records.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <string.h>

struct Saves {
  const Game *const *games;
  const Game *game;
  RecessWriter *writer;
  char *file;
  bool is_blocked; /* by a file that must stay where it is */
  bool has_migrated;
  gint latest; /* counts the writes, so that one that is out of date can be skipped */

  /* Used only on the writer's thread, once the save has been loaded */
  char *stamp;         /* of the file as we last saw it */
  char *awaited;       /* the file last put aside, which must reach the disk before the save */
  GHashTable *deleted; /* for undoing: a file's name to its text */
};

typedef struct {
  Saves *saves;
  Round *round;
  char *name; /* of an unfinished round, or NULL */
  char *file;
  int number; /* of a write, or 0 for one that must not be skipped */
} Change;

static void
string_free (gpointer string)
{
  g_string_free (string, TRUE);
}

Saves *
saves_new (const Game *const *games, const Game *game, RecessWriter *writer)
{
  Saves *saves = g_new0 (Saves, 1);

  saves->games = games;
  saves->game = game;
  saves->writer = g_object_ref (writer);
  saves->file = g_strconcat ("saves/", game->id, RECORD_SUFFIX, NULL);
  saves->deleted = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, string_free);

  return saves;
}

void
saves_free (Saves *saves)
{
  recess_writer_wait (saves->writer);
  g_object_unref (saves->writer);
  g_free (saves->file);
  g_free (saves->stamp);
  g_free (saves->awaited);
  g_hash_table_unref (saves->deleted);
  g_free (saves);
}

static char *
get_path (const Saves *saves, const char *file)
{
  return g_build_filename (recess_writer_get_path (saves->writer), file, NULL);
}

/* Differs once anybody has replaced the file. NULL when there is none. */
static char *
read_stamp (const Saves *saves)
{
  g_autofree char *path = get_path (saves, saves->file);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info =
    g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_ID_FILE,
                       G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info != NULL
           ? g_strconcat (g_file_info_get_etag (info),
                          g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE), NULL)
           : NULL;
}

/* Takes @text. */
static Round *
parse (const Saves *saves, const char *file, GString *text, GError **error)
{
  g_autoptr (Round) round = records_parse (saves->games, file, text, error);

  if (round != NULL && round_get_game (round) != saves->game) {
    fail_no_board (error, file);
    return NULL;
  }

  return g_steal_pointer (&round);
}

/* Sets a damaged file aside, and says what has become of the file. */
static char *
deal_with_failure (const Saves *saves, Folder *folder, const char *file, const GError *error,
                   bool *stays)
{
  g_autofree char *moved = records_error_is_damage (error) ? folder_set_aside (folder, file) : NULL;
  g_autofree char *path = get_path (saves, file);
  g_autofree char *shown = g_filename_display_name (moved != NULL ? moved : path);
  const char *name = _ (saves->game->name);

  *stays = moved == NULL;
  if (g_error_matches (error, RECESS_ERROR, RECESS_ERROR_TOO_NEW))
    /* Translators: the first %s is a game's name, and the second is a file. */
    return g_strdup_printf (_ ("The saved game of %s needs a newer Recess. It is kept as “%s”."),
                            name, shown);
  if (records_error_is_damage (error))
    /* Translators: the first %s is a game's name, and the second is a file. */
    return g_strdup_printf (_ ("The saved game of %s is damaged. It is kept as “%s”."), name,
                            shown);

  /* Translators: the first %s is a game's name, and the second is a file. */
  return g_strdup_printf (_ ("The saved game of %s could not be read. It is kept as “%s”."), name,
                          shown);
}

/* A kill in the middle of a write leaves GLib's temporary file behind. A fresh one may belong to
 * another copy of Recess. */
static void
remove_leftovers (const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *prefix = g_strconcat (path, ".", NULL);
  g_autoptr (GDir) dir = g_dir_open (parent, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL) {
    g_autofree char *other = g_build_filename (parent, name, NULL);
    GStatBuf status;

    if (g_str_has_prefix (other, prefix) &&
        strspn (other + strlen (prefix), G_CSET_A_2_Z G_CSET_DIGITS) == strlen ("XXXXXX") &&
        g_stat (other, &status) == 0 &&
        g_get_real_time () - status.st_mtime * G_TIME_SPAN_SECOND > G_TIME_SPAN_HOUR)
      g_unlink (other);
  }
}

Round *
saves_load (Saves *saves)
{
  g_autofree char *path = get_path (saves, saves->file);
  g_autofree char *message = NULL;
  g_autoptr (GError) error = NULL;
  GString *text;
  Round *round;

  remove_leftovers (path);
  saves->stamp = read_stamp (saves);

  /* A read that fails may do so only once. */
  text = disk_read (path, DOCUMENT_MAX_BYTES, NULL);
  if (text == NULL)
    text = disk_read (path, DOCUMENT_MAX_BYTES, &error);

  round = parse (saves, saves->file, text, &error);
  if (round != NULL || g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    return round;

  message = deal_with_failure (saves, recess_writer_wait (saves->writer), saves->file, error,
                               &saves->is_blocked);
  recess_writer_report (saves->writer, "%s", message);
  return NULL;
}

/* Writing */

static void
change_free (gpointer data)
{
  g_autofree Change *change = data;

  round_free (change->round);
  g_free (change->name);
  g_free (change->file);
}

/* Takes @round, which may be NULL. */
static Change *
change_new (Saves *saves, const char *name, Round *round)
{
  const Change change = {
    .saves = saves,
    .round = round,
    .name = g_strdup (name),
    .file = name != NULL ? aside_get_file (saves->game->id, name) : NULL,
  };

  return g_memdup2 (&change, sizeof change);
}

/* Writes an unfinished round. Another copy of Recess may have put its own state of that round in
 * that file: the one that goes on from the other is kept, or else both are. */
static void
write_aside (Saves *saves, Folder *folder, const char *name, const Round *round)
{
  g_autofree char *file = aside_get_file (saves->game->id, name);
  const bool is_own = saves->is_blocked && g_strcmp0 (saves->awaited, file) == 0;
  g_autoptr (GString) text = is_own ? NULL : folder_read (folder, file, NULL);
  g_autoptr (Round) other =
    text != NULL ? parse (saves, file, g_string_new_len (text->str, (gssize) text->len), NULL)
                 : NULL;
  g_autofree char *beside = NULL;

  g_free (saves->awaited);
  saves->awaited = g_strdup (file);

  if (text != NULL && !round_continues (round, other)) {
    AsideGame aside = aside_describe_record (name, text->str, text->len, 0);

    if (round_continues (other, round))
      return;

    aside_name_by_clock (&aside);
    beside = aside_get_file (saves->game->id, aside.name);
    folder_replace (folder, beside, text->str, (gssize) text->len);
  }

  /* This also ends the hold on a removal of the same file that was still waiting. */
  records_write (folder, file, round);
  folder_hold (folder, file, beside);
}

static void
run_put_aside (Folder *folder, gpointer data)
{
  const Change *change = data;

  write_aside (change->saves, folder, change->name, change->round);
}

void
saves_put_aside (Saves *saves, const char *name, Round *round)
{
  recess_writer_add (saves->writer, run_put_aside, change_free, change_new (saves, name, round));
}

/* Another copy of Recess has saved a game here since we looked. It joins the unfinished ones. */
static void
rescue_other_save (Saves *saves, Folder *folder, const Round *own)
{
  g_autofree char *path = get_path (saves, saves->file);
  g_autoptr (Round) other =
    parse (saves, saves->file, disk_read (path, DOCUMENT_MAX_BYTES, NULL), NULL);
  AsideGame aside;

  if (other == NULL || !standing_is_worth_keeping (other))
    return;

  aside = aside_describe_round (other);
  if (strcmp (aside.name, aside_describe_round (own).name) == 0)
    aside_name_by_clock (&aside);

  write_aside (saves, folder, aside.name, other);
}

static void
run_write (Folder *folder, gpointer data)
{
  const Change *change = data;
  Saves *saves = change->saves;
  g_autofree char *stamp = NULL;

  /* On a slow disk, saves that are out of date do not queue up. */
  if (change->number != 0 && change->number != g_atomic_int_get (&saves->latest))
    return;

  stamp = read_stamp (saves);
  if (stamp != NULL && g_strcmp0 (stamp, saves->stamp) != 0)
    rescue_other_save (saves, folder, change->round);

  records_write (folder, saves->file, change->round);
  folder_hold (folder, saves->file, saves->awaited);
  folder_commit (folder, NULL);

  g_free (saves->stamp);
  saves->stamp = read_stamp (saves);
}

static void
write_among_unfinished (Saves *saves, Round *round)
{
  const AsideGame aside = aside_describe_round (round);

  if (standing_is_worth_keeping (round)) {
    saves_put_aside (saves, aside.name, round);
  } else {
    saves_drop (saves, aside.name);
    round_free (round);
  }
}

void
saves_write (Saves *saves, Round *round)
{
  Change *change;

  if (saves->is_blocked) {
    write_among_unfinished (saves, round);
    return;
  }

  change = change_new (saves, NULL, round);
  change->number = g_atomic_int_add (&saves->latest, 1) + 1;

  /* Should the program die before its result is filed, the next launch finds the ending here. */
  if (round_get_state (round)->status != STATUS_PLAYING)
    change->number = 0;

  recess_writer_add (saves->writer, run_write, change_free, change);
}

void
saves_take_back (Saves *saves, const char *name, Round *round)
{
  const AsideGame aside = aside_describe_round (round);

  if (saves->is_blocked)
    write_among_unfinished (saves, round);
  else
    recess_writer_add (saves->writer, run_write, change_free, change_new (saves, NULL, round));

  if (!saves->is_blocked || strcmp (aside.name, name) != 0)
    saves_drop (saves, name);
}

static void
run_drop (Folder *folder, gpointer data)
{
  const Change *change = data;

  folder_remove (folder, change->file);
  folder_hold (folder, change->file, change->saves->file);
}

void
saves_drop (Saves *saves, const char *name)
{
  recess_writer_add (saves->writer, run_drop, change_free, change_new (saves, name, NULL));
}

static void
run_delete (Folder *folder, gpointer data)
{
  const Change *change = data;
  GString *text = folder_read (folder, change->file, NULL);

  if (text != NULL)
    g_hash_table_insert (change->saves->deleted, g_strdup (change->file), text);
  folder_remove (folder, change->file);
}

void
saves_delete (Saves *saves, const char *name)
{
  recess_writer_add (saves->writer, run_delete, change_free, change_new (saves, name, NULL));
}

static void
run_undo_delete (Folder *folder, gpointer data)
{
  const Change *change = data;
  const GString *text = g_hash_table_lookup (change->saves->deleted, change->file);

  if (text != NULL)
    folder_replace (folder, change->file, text->str, (gssize) text->len);
  g_hash_table_remove (change->saves->deleted, change->file);
}

void
saves_undo_delete (Saves *saves, const char *name)
{
  recess_writer_add (saves->writer, run_undo_delete, change_free, change_new (saves, name, NULL));
}

/* Reading what was put aside */

/* Maps the file, so that only its first lines are read, unless the disk may lack what it should
 * hold.
 * @name may be NULL for its id. */
static AsideGame
describe_file (Saves *saves, const char *file, const char *name)
{
  g_autofree char *path = get_path (saves, file);
  g_autoptr (GMappedFile) mapped = NULL;
  g_autoptr (GString) text = NULL;
  GStatBuf status = { 0 };
  gint64 date;

  g_stat (path, &status);
  date = (gint64) status.st_mtime * 1000;

  if (recess_writer_is_failing (saves->writer))
    text = recess_writer_read (saves->writer, file, NULL);
  else if (S_ISREG (status.st_mode))
    mapped = g_mapped_file_new (path, FALSE, NULL);

  if (mapped != NULL)
    return aside_describe_record (name, g_mapped_file_get_contents (mapped),
                                  g_mapped_file_get_length (mapped), date);

  return aside_describe_record (name, text != NULL ? text->str : NULL, text != NULL ? text->len : 0,
                                date);
}

/* Recess 1.0 kept one round aside, and for a moment a newer one beside it. */
static void
migrate (Saves *saves)
{
  static const char *const suffixes[] = { RECORD_SUFFIX, "-next" RECORD_SUFFIX };

  for (gsize i = 0; i < G_N_ELEMENTS (suffixes) && !saves->has_migrated; i++) {
    g_autofree char *old = g_strconcat ("put-aside/", saves->game->id, suffixes[i], NULL);
    g_autofree char *path = get_path (saves, old);

    if (g_file_test (path, G_FILE_TEST_EXISTS)) {
      const AsideGame aside = describe_file (saves, old, NULL);
      g_autofree char *file = aside_get_file (saves->game->id, aside.name);
      g_autofree char *target = get_path (saves, file);

      disk_move (path, target, NULL);
    }
  }

  saves->has_migrated = true;
}

static GPtrArray *
list_names (Saves *saves)
{
  g_autofree char *subfolder = g_strconcat (ASIDE_FOLDER "/", saves->game->id, "/", NULL);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) files = NULL;

  migrate (saves);
  files = recess_writer_list (saves->writer, subfolder);
  for (guint i = 0; i < files->len; i++) {
    const char *name = (const char *) files->pdata[i] + strlen (subfolder);
    const gsize length = strlen (name) - strlen (RECORD_SUFFIX);

    if (g_str_has_suffix (name, RECORD_SUFFIX) && length <= ASIDE_MAX_NAME_LENGTH)
      g_ptr_array_add (names, g_strndup (name, length));
  }

  return names;
}

guint
saves_count_aside (Saves *saves, const char *except)
{
  g_autoptr (GPtrArray) names = list_names (saves);

  return names->len -
         (except != NULL && g_ptr_array_find_with_equal_func (names, except, g_str_equal, NULL));
}

GArray *
saves_list_aside (Saves *saves)
{
  g_autoptr (GPtrArray) names = list_names (saves);
  GArray *list = g_array_new (FALSE, FALSE, sizeof (AsideGame));

  for (guint i = 0; i < names->len; i++) {
    g_autofree char *file = aside_get_file (saves->game->id, names->pdata[i]);
    const AsideGame aside = describe_file (saves, file, names->pdata[i]);

    g_array_append_val (list, aside);
  }

  return list;
}

static gpointer
read_aside (Folder *folder, gpointer data, GError **error)
{
  const Change *change = data;
  g_autoptr (GError) failure = NULL;
  Round *round =
    parse (change->saves, change->file, folder_read (folder, change->file, &failure), &failure);
  g_autofree char *message = NULL;
  bool stays;

  if (round == NULL) {
    message = deal_with_failure (change->saves, folder, change->file, failure, &stays);
    g_set_error_literal (error, failure->domain, failure->code, message);
  }

  return round;
}

Round *
saves_read_aside (Saves *saves, const char *name, GError **error)
{
  Change *change = change_new (saves, name, NULL);
  Round *round = read_aside (recess_writer_wait (saves->writer), change, error);

  change_free (change);
  return round;
}

void
saves_read_aside_async (Saves *saves, const char *name, GTask *task)
{
  g_task_set_task_data (task, change_new (saves, name, NULL), change_free);
  recess_writer_ask (saves->writer, task, read_aside, (GDestroyNotify) round_free);
}

/* For each game, the round in progress and the one that it put aside.
 *
 * When the two change places, neither file can be written first. So a round on its way aside waits
 * in a third file until the save no longer holds it. */
#include "store/store-private.h"

#include "core/error.h"
#include "formats/document.h"
#include "formats/record.h"

#include <glib/gi18n-lib.h>

static char *
get_save_file (const Game *game)
{
  return g_strconcat ("saves/", game->id, RECORD_SUFFIX, NULL);
}

static char *
get_put_aside_file (const Game *game)
{
  return g_strconcat ("put-aside/", game->id, RECORD_SUFFIX, NULL);
}

static char *
get_waiting_file (const Game *game)
{
  return g_strconcat ("put-aside/", game->id, "-next" RECORD_SUFFIX, NULL);
}

/* Takes @text, which is NULL when @error is set already. */
static Round *
parse_round (RecessStore *self, const char *file, GString *text, GError **error)
{
  g_autoptr (GBytes) bytes = text != NULL ? g_string_free_to_bytes (text) : NULL;
  g_autoptr (Document) document = bytes != NULL ? document_new (file, bytes, error) : NULL;

  return document != NULL ? record_read (self->games, document, error) : NULL;
}

Round *
store_read_round (RecessStore *self, const char *file, GError **error)
{
  return parse_round (self, file, folder_read (self->folder, file, error), error);
}

/* As a rule the disk has the latest save, and other games' writes need not be waited for. */
static Round *
read_save (RecessStore *self, const Game *game, const char *file, GError **error)
{
  if (!self->is_failing && !g_hash_table_contains (self->saves_pending, game))
    return parse_round (self, file, folder_read_disk (self->folder, file, error), error);

  jobs_wait (self->jobs);
  return store_read_round (self, file, error);
}

static Round *
load_save (RecessStore *self, const Game *game, const char *file)
{
  g_autofree char *path = NULL;
  g_autofree char *shown = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (Round) round = NULL;

  round = read_save (self, game, file, &error);
  if (round != NULL && round_get_game (round) == game)
    return g_steal_pointer (&round);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return NULL;

  jobs_wait (self->jobs);
  if (folder_is_protected (self->folder, file))
    return NULL;

  path = folder_set_aside (self->folder, file);
  shown = g_filename_display_name (path);
  if (g_error_matches (error, RECESS_ERROR, RECESS_ERROR_TOO_NEW))
    /* Translators: the first %s is a game's name, and the second is a file. */
    store_emit_problem (self, _ ("The saved game of %s needs a newer Recess. It is kept as “%s”."),
                        _ (game->name), shown);
  else
    /* Translators: the first %s is a game's name, and the second is a file. */
    store_emit_problem (self, _ ("The saved game of %s could not be read. It is kept as “%s”."),
                        _ (game->name), shown);

  return NULL;
}

Round *
recess_store_load_game (RecessStore *self, const Game *game)
{
  g_autofree char *file = get_save_file (game);

  return load_save (self, game, file);
}

void
recess_store_save_game (RecessStore *self, const Round *round)
{
  const Game *game = round_get_game (round);
  Change *earlier = g_hash_table_lookup (self->saves_pending, game);
  Change *change = change_new (self);

  change->round = round_copy (round);
  change->round_file = get_save_file (game);
  g_hash_table_insert (self->saves_pending, (gpointer) game, change);
  store_submit (change);

  /* On a slow disk, saves that are out of date do not queue up. */
  if (earlier != NULL)
    g_atomic_int_set (&earlier->superseded, TRUE);
}

typedef struct {
  Folder *folder;
  Round *round;
  Round *put_aside; /* or NULL */
} Replacement;

static void
queue_round (Folder *folder, const char *file, const Round *round, const char *awaited)
{
  g_autofree char *record = record_write (round);

  folder_replace (folder, file, record);
  folder_hold (folder, file, awaited);
}

static void
queue_replacement (gpointer data)
{
  const Replacement *replacement = data;
  const Game *game = round_get_game (replacement->round);
  g_autofree char *save = get_save_file (game);
  g_autofree char *waiting = get_waiting_file (game);
  g_autofree char *put_aside = get_put_aside_file (game);
  Folder *folder = replacement->folder;

  if (replacement->put_aside != NULL) {
    queue_round (folder, waiting, replacement->put_aside, NULL);
    queue_round (folder, save, replacement->round, waiting);
    folder_move (folder, waiting, put_aside);
  } else {
    queue_round (folder, save, replacement->round, NULL);
    folder_remove (folder, waiting);
    folder_hold (folder, waiting, save);
    folder_remove (folder, put_aside);
  }
  folder_hold (folder, put_aside, save);
}

static void
replacement_free (gpointer data)
{
  g_autofree Replacement *replacement = data;

  round_free (replacement->round);
  round_free (replacement->put_aside);
}

void
recess_store_replace_game (RecessStore *self, const Round *round, const Round *put_aside)
{
  const Replacement replacement = {
    self->folder,
    round_copy (round),
    put_aside != NULL ? round_copy (put_aside) : NULL,
  };
  Change *commit = change_new (self);

  jobs_add (self->jobs, queue_replacement, replacement_free,
            g_memdup2 (&replacement, sizeof replacement));
  g_hash_table_insert (self->saves_pending, (gpointer) round_get_game (round), commit);
  store_submit (commit);
}

/* A kill between two writes leaves the saved round in @file as well. */
static Round *
load_other_round (RecessStore *self, const Round *saved, const char *file)
{
  g_autoptr (Round) round = load_save (self, round_get_game (saved), file);
  Change *change;

  if (round == NULL ||
      g_strcmp0 (round_get_extra (round, EXTRA_ID), round_get_extra (saved, EXTRA_ID)) != 0)
    return g_steal_pointer (&round);

  change = change_new (self);
  g_ptr_array_add (change->removals, g_strdup (file));
  store_submit (change);
  return NULL;
}

Round *
recess_store_load_put_aside (RecessStore *self, const Round *saved)
{
  const Game *game = round_get_game (saved);
  g_autofree char *waiting = get_waiting_file (game);
  g_autofree char *put_aside = get_put_aside_file (game);
  Round *round = load_other_round (self, saved, waiting);

  if (round == NULL)
    return load_other_round (self, saved, put_aside);

  recess_store_replace_game (self, saved, round);
  return round;
}

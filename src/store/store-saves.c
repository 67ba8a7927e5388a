/* For each game, the round in progress and the one that it put aside. */
#include "store/store-private.h"

#include "core/error.h"
#include "core/record.h"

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

Round *
recess_store_load_put_aside (RecessStore *self, const Game *game)
{
  g_autofree char *file = get_put_aside_file (game);

  return load_save (self, game, file);
}

void
recess_store_put_aside (RecessStore *self, const Game *game, const Round *round)
{
  Change *change = change_new (self);

  if (round != NULL) {
    change->round = round_copy (round);
    change->round_file = get_put_aside_file (game);
  } else {
    g_ptr_array_add (change->removals, get_put_aside_file (game));
  }

  store_submit (change);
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

#include "play/library.h"

#include "store/pictures.h"
#include "store/settings.h"

struct _RecessLibrary {
  GObject parent_instance;

  RecessStore *store;
  GSettings *settings;
  const TimeSource *time;
  GPtrArray *shelves;
};

G_DEFINE_FINAL_TYPE (RecessLibrary, recess_library, G_TYPE_OBJECT)

RecessLibrary *
recess_library_new (RecessStore *store, GSettings *settings, const TimeSource *time)
{
  RecessLibrary *self = g_object_new (RECESS_TYPE_LIBRARY, NULL);

  self->store = g_object_ref (store);
  self->settings = g_object_ref (settings);
  self->time = time;

  /* A shelf reads nothing until it is asked, but it must be there to hear of a restore. */
  for (const Game *const *game = recess_store_get_games (store); *game != NULL; game++)
    recess_library_get_shelf (self, *game);

  return self;
}

RecessStore *
recess_library_get_store (RecessLibrary *self)
{
  return self->store;
}

RecessShelf *
recess_library_get_shelf (RecessLibrary *self, const Game *game)
{
  RecessShelf *shelf;

  g_return_val_if_fail (RECESS_IS_LIBRARY (self), NULL);
  g_return_val_if_fail (game != NULL, NULL);

  for (guint i = 0; i < self->shelves->len; i++) {
    if (recess_shelf_get_game (self->shelves->pdata[i]) == game)
      return self->shelves->pdata[i];
  }

  shelf = recess_shelf_new (game, self->store, self->settings, self->time);
  g_ptr_array_add (self->shelves, shelf);
  return shelf;
}

Day
recess_library_get_today (RecessLibrary *self)
{
  return time_source_get_today (self->time);
}

/* A game's preferences may name the picture for its next round. */
static GPtrArray *
list_chosen_pictures (RecessLibrary *self)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (const Game *const *game = recess_store_get_games (self->store); *game != NULL; game++) {
    g_autoptr (GSettings) settings = recess_settings_new ((*game)->id);
    g_autoptr (GSettingsSchema) schema = NULL;

    if (settings != NULL)
      g_object_get (settings, "settings-schema", &schema, NULL);
    if (schema != NULL && g_settings_schema_has_key (schema, EXTRA_PICTURE))
      g_ptr_array_add (names, g_settings_get_string (settings, EXTRA_PICTURE));
  }

  return names;
}

void
recess_library_save (RecessLibrary *self)
{
  g_return_if_fail (RECESS_IS_LIBRARY (self));

  for (guint i = 0; i < self->shelves->len; i++)
    recess_shelf_save (self->shelves->pdata[i]);
}

bool
recess_library_flush (RecessLibrary *self)
{
  g_return_val_if_fail (RECESS_IS_LIBRARY (self), false);

  recess_library_save (self);

  /* Unused pictures go only at the end, since until then a deleted game could be brought back. */
  if (recess_store_flush (self->store))
    pictures_prune (recess_store_get_writer (self->store), list_chosen_pictures (self));

  return recess_store_flush (self->store);
}

static void
recess_library_finalize (GObject *object)
{
  RecessLibrary *self = RECESS_LIBRARY (object);

  g_ptr_array_unref (self->shelves);
  g_object_unref (self->settings);
  g_object_unref (self->store);

  G_OBJECT_CLASS (recess_library_parent_class)->finalize (object);
}

static void
recess_library_class_init (RecessLibraryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = recess_library_finalize;
}

static void
recess_library_init (RecessLibrary *self)
{
  self->shelves = g_ptr_array_new_with_free_func (g_object_unref);
}

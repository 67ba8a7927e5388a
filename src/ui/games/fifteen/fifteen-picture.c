#include "ui/games/fifteen/fifteen-picture.h"

#include "play/task.h"
#include "ui/games/fifteen/fifteen-photo.h"
#include "ui/games/fifteen/fifteen-sets.h"

#define PAINTING_PIXELS 1400

struct _FifteenPicture {
  GObject parent_instance;

  char *id; /* of the picture that is shown or on its way */
  cairo_surface_t *surface;
  GCancellable *loading;
  GCancellable *importing;
};

enum {
  SIGNAL_CHANGED,
  SIGNAL_MISSING,
  SIGNAL_IMPORTED,
  SIGNAL_REFUSED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

/* Boards that show the same picture share its pixels. This holds no reference to them. */
static GHashTable *surfaces_in_use;

G_DEFINE_FINAL_TYPE (FifteenPicture, fifteen_picture, G_TYPE_OBJECT)

static void
forget_surface (void *id)
{
  g_hash_table_remove (surfaces_in_use, id);
}

/* Takes @surface, which may be NULL. */
static void
set_surface (FifteenPicture *self, cairo_surface_t *surface)
{
  static cairo_user_data_key_t key;

  self->surface = surface;
  if (surface != NULL && !g_hash_table_contains (surfaces_in_use, self->id)) {
    char *id = g_strdup (self->id);

    g_hash_table_insert (surfaces_in_use, id, surface);
    cairo_surface_set_user_data (surface, &key, id, forget_surface);
  }
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static cairo_surface_t *
render_painting (const FifteenPainting *painting)
{
  cairo_surface_t *surface =
    cairo_image_surface_create (CAIRO_FORMAT_RGB24, PAINTING_PIXELS, PAINTING_PIXELS);
  cairo_t *cr = cairo_create (surface);

  fifteen_painting_draw (painting, cr, PAINTING_PIXELS);
  cairo_destroy (cr);
  return surface;
}

static gpointer
load_photo (gpointer id, const Work *work, GError **error)
{
  return fifteen_photo_load (id);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  FifteenPicture *self = user_data;

  if (task_is_cancelled (result))
    return;

  g_clear_object (&self->loading);
  set_surface (self, g_task_propagate_pointer (G_TASK (result), NULL));
  if (self->surface == NULL)
    g_signal_emit (self, signals[SIGNAL_MISSING], 0);
}

static void
start_loading (FifteenPicture *self)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable_renew (&self->loading), on_loaded, self);

  g_task_set_task_data (task, g_strdup (self->id), g_free);
  task_run_work (task, NULL, load_photo, (GDestroyNotify) cairo_surface_destroy);
}

void
fifteen_picture_show (FifteenPicture *self, const char *id)
{
  const FifteenPainting *painting = fifteen_painting_find (id);
  cairo_surface_t *surface;

  if (g_strcmp0 (self->id, id) == 0)
    return;

  cancellable_stop (&self->loading);
  g_clear_pointer (&self->surface, cairo_surface_destroy);
  g_free (self->id);
  self->id = g_strdup (id);

  surface = cairo_surface_reference (g_hash_table_lookup (surfaces_in_use, id));
  if (surface == NULL && painting != NULL)
    surface = render_painting (painting);
  if (surface == NULL && *id != '\0')
    start_loading (self);
  set_surface (self, surface);
}

cairo_surface_t *
fifteen_picture_get_surface (FifteenPicture *self)
{
  return self->surface;
}

bool
fifteen_picture_is_loading (FifteenPicture *self)
{
  return self->loading != NULL;
}

static gpointer
import_photo (gpointer file, const Work *work, GError **error)
{
  return fifteen_photo_import (file, error);
}

static void
on_imported (GObject *source, GAsyncResult *result, gpointer user_data)
{
  FifteenPicture *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *id = NULL;

  if (task_is_cancelled (result))
    return;

  g_clear_object (&self->importing);
  id = g_task_propagate_pointer (G_TASK (result), &error);
  if (id == NULL) {
    g_signal_emit (self, signals[SIGNAL_REFUSED], 0, error->message);
    return;
  }

  /* The same id may have been missing until now. */
  g_clear_pointer (&self->id, g_free);
  g_signal_emit (self, signals[SIGNAL_IMPORTED], 0, id);
}

void
fifteen_picture_import (FifteenPicture *self, GFile *file)
{
  g_autoptr (GTask) task =
    g_task_new (NULL, cancellable_renew (&self->importing), on_imported, self);

  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  task_run_work (task, NULL, import_photo, g_free);
}

void
fifteen_picture_cancel_import (FifteenPicture *self)
{
  cancellable_stop (&self->importing);
}

FifteenPicture *
fifteen_picture_new (void)
{
  return g_object_new (FIFTEEN_TYPE_PICTURE, NULL);
}

static void
fifteen_picture_finalize (GObject *object)
{
  FifteenPicture *self = FIFTEEN_PICTURE (object);

  cancellable_stop (&self->loading);
  cancellable_stop (&self->importing);
  g_clear_pointer (&self->surface, cairo_surface_destroy);
  g_free (self->id);

  G_OBJECT_CLASS (fifteen_picture_parent_class)->finalize (object);
}

static void
fifteen_picture_class_init (FifteenPictureClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fifteen_picture_finalize;

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", FIFTEEN_TYPE_PICTURE, G_SIGNAL_RUN_LAST, 0,
                                          NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_MISSING] = g_signal_new ("missing", FIFTEEN_TYPE_PICTURE, G_SIGNAL_RUN_LAST, 0,
                                          NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_IMPORTED] = g_signal_new ("imported", FIFTEEN_TYPE_PICTURE, G_SIGNAL_RUN_LAST, 0,
                                           NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[SIGNAL_REFUSED] = g_signal_new ("refused", FIFTEEN_TYPE_PICTURE, G_SIGNAL_RUN_LAST, 0,
                                          NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  surfaces_in_use = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

static void
fifteen_picture_init (FifteenPicture *self)
{
}

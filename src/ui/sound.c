#include "ui/sound.h"

#include "store/settings.h"

#include <dlfcn.h>
#include <gtk/gtk.h>
#include <stdbool.h>

typedef enum {
  BACKEND_UNTRIED,
  BACKEND_LOADING,
  BACKEND_READY,
  BACKEND_MISSING,
} BackendState;

static const char *const names[] = {
  [RECESS_SOUND_TAP] = "tap",       [RECESS_SOUND_MARK] = "mark", [RECESS_SOUND_GAIN] = "gain",
  [RECESS_SOUND_REFUSE] = "refuse", [RECESS_SOUND_WIN] = "win",   [RECESS_SOUND_LOSE] = "lose",
};

/* One for the process, and empty until the first sound. */
static struct {
  GSettings *settings;
  BackendState backend;
  GtkMediaStream *streams[G_N_ELEMENTS (names)];
  RecessSound next;
  guint idle;
} player;

/* GStreamer aborts the program when it is asked to play without its base plugins, which are a
 * package apart. Recess does not link to it, so this looks for them in GTK's copy, if any. */
static bool
lacks_plugins (void)
{
  static const char *const needed[] = { "playbin3", "wavparse" };
  void *gstreamer = dlopen ("libgstreamer-1.0.so.0", RTLD_LAZY | RTLD_NOLOAD);

  if (gstreamer == NULL)
    return false;

  gboolean (*init) (int *, char ***, GError **) = dlsym (gstreamer, "gst_init_check");
  GObject *(*find) (const char *) = dlsym (gstreamer, "gst_element_factory_find");
  bool has_all = init != NULL && find != NULL && init (NULL, NULL, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (needed) && has_all; i++) {
    g_autoptr (GObject) factory = find (needed[i]);

    has_all = factory != NULL;
  }
  dlclose (gstreamer);
  return !has_all;
}

static void
play (RecessSound sound)
{
  if (player.streams[sound] == NULL) {
    g_autofree char *path = g_strdup_printf ("/recess/sounds/%s.wav", names[sound]);

    player.streams[sound] = gtk_media_file_new_for_resource (path);
  }

  GtkMediaStream *stream = player.streams[sound];

  if (gtk_media_stream_get_error (stream) != NULL)
    return;
  if (gtk_media_stream_get_playing (stream) && gtk_media_stream_is_seekable (stream))
    gtk_media_stream_seek (stream, 0);
  gtk_media_stream_play (stream);
}

/* On a worker, since the first look at the plugins can take seconds. */
static void
check_backend (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, !lacks_plugins ());
}

static void
on_backend_checked (GObject *source, GAsyncResult *result, gpointer unused)
{
  bool works = g_task_propagate_boolean (G_TASK (result), NULL);

  player.backend = works ? BACKEND_READY : BACKEND_MISSING;
  if (works)
    play (player.next);
}

static void
load_backend (void)
{
  /* Any stream makes GTK load its backend. An empty one asks nothing of it yet. */
  g_object_unref (gtk_media_file_new ());

  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_backend_checked, NULL);

  player.backend = BACKEND_LOADING;
  g_task_run_in_thread (task, check_backend);
}

static gboolean
play_next (gpointer unused)
{
  player.idle = 0;
  if (player.backend == BACKEND_UNTRIED)
    load_backend ();
  else if (player.backend == BACKEND_READY)
    play (player.next);
  return G_SOURCE_REMOVE;
}

/* The move is drawn first, and of the sounds that it asks for, the weightiest is heard. */
void
recess_sound_play (RecessSound sound)
{
  g_return_if_fail (sound < G_N_ELEMENTS (names));

  if (player.settings == NULL)
    player.settings = recess_settings_new (NULL);
  if (!g_settings_get_boolean (player.settings, "sounds"))
    return;

  if (player.idle == 0) {
    player.next = sound;
    player.idle = g_idle_add (play_next, NULL);
  }
  player.next = MAX (player.next, sound);
}

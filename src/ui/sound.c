#include "ui/sound.h"

#include "store/store.h"

#include <gtk/gtk.h>

static const char *const names[] = {
  [RECESS_SOUND_TAP] = "tap",       [RECESS_SOUND_MARK] = "mark", [RECESS_SOUND_GAIN] = "gain",
  [RECESS_SOUND_REFUSE] = "refuse", [RECESS_SOUND_WIN] = "win",   [RECESS_SOUND_LOSE] = "lose",
};

/* One for the process, and empty until the first sound. */
static struct {
  GSettings *settings;
  GtkMediaStream *streams[G_N_ELEMENTS (names)];
  RecessSound next;
  guint idle;
} player;

/* The first stream loads the media backend. Where there is none, a stream only holds an error. */
static GtkMediaStream *
get_stream (RecessSound sound)
{
  if (player.streams[sound] == NULL) {
    g_autofree char *path = g_strdup_printf ("/recess/sounds/%s.wav", names[sound]);

    player.streams[sound] = gtk_media_file_new_for_resource (path);
  }
  return player.streams[sound];
}

static gboolean
play_next (gpointer unused)
{
  GtkMediaStream *stream = get_stream (player.next);

  player.idle = 0;
  if (gtk_media_stream_get_error (stream) != NULL)
    return G_SOURCE_REMOVE;

  if (gtk_media_stream_get_playing (stream) && gtk_media_stream_is_seekable (stream))
    gtk_media_stream_seek (stream, 0);
  gtk_media_stream_play (stream);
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

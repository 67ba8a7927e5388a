/* Each sound is a short stream of its own to the sound server, which PipeWire also answers for.
 * So nothing has to be loaded ahead, nothing stays open at rest, and a stream that fails takes
 * only that one sound with it. */
#include "ui/sound.h"

#include "store/settings.h"

#include <math.h>
#include <pulse/simple.h>

#define SAMPLE_RATE 22050 /* as in data/sounds/synthesize.py */
#define MAX_STREAMS 4
#define BUFFER_MILLISECONDS 50

typedef struct {
  RecessSound sound;
  int semitones;
} Cue;

static const char *const names[] = {
  [RECESS_SOUND_TAP] = "tap",       [RECESS_SOUND_MARK] = "mark", [RECESS_SOUND_GAIN] = "gain",
  [RECESS_SOUND_REFUSE] = "refuse", [RECESS_SOUND_WIN] = "win",   [RECESS_SOUND_LOSE] = "lose",
};

/* One for the process, and empty until the first sound. */
static struct {
  GSettings *settings;
  GThreadPool *streams;
  Cue next;
  guint idle;
} player;

/* Runs on a worker, since it lasts as long as the sound does. */
static void
stream_cue (gpointer data, gpointer unused)
{
  g_autofree Cue *cue = data;
  g_autofree char *path = g_strdup_printf ("/recess/sounds/%s.pcm", names[cue->sound]);
  g_autoptr (GBytes) samples = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  const pa_sample_spec format = {
    .format = PA_SAMPLE_S16LE,
    .rate = (guint32) (SAMPLE_RATE * exp2 (cue->semitones / 12.0)),
    .channels = 1,
  };
  const pa_buffer_attr buffer = {
    .tlength = pa_usec_to_bytes (BUFFER_MILLISECONDS * G_TIME_SPAN_MILLISECOND, &format),
    .maxlength = G_MAXUINT32, /* the server's choice */
    .prebuf = G_MAXUINT32,
    .minreq = G_MAXUINT32,
  };
  pa_simple *stream = pa_simple_new (NULL, g_get_application_name (), PA_STREAM_PLAYBACK, NULL,
                                     names[cue->sound], &format, NULL, &buffer, NULL);

  if (stream == NULL)
    return;

  pa_simple_write (stream, g_bytes_get_data (samples, NULL), g_bytes_get_size (samples), NULL);
  pa_simple_drain (stream, NULL);
  pa_simple_free (stream);
}

static gboolean
start_next (gpointer unused)
{
  player.idle = 0;

  /* A sound that had to queue would come too late to mean anything. */
  if (g_thread_pool_unprocessed (player.streams) == 0)
    g_thread_pool_push (player.streams, g_memdup2 (&player.next, sizeof player.next), NULL);

  return G_SOURCE_REMOVE;
}

void
recess_sound_play_raised (RecessSound sound, int steps)
{
  static const int scale[] = { 0, 2, 4, 5, 7, 9, 11, 12 };

  g_return_if_fail (sound < G_N_ELEMENTS (names));

  if (player.settings == NULL) {
    player.settings = recess_settings_new (NULL);
    player.streams = g_thread_pool_new (stream_cue, NULL, MAX_STREAMS, FALSE, NULL);
  }
  if (!g_settings_get_boolean (player.settings, "sounds"))
    return;

  if (player.idle == 0 || sound >= player.next.sound)
    player.next = (Cue){ sound, scale[CLAMP (steps, 0, (int) G_N_ELEMENTS (scale) - 1)] };
  if (player.idle == 0)
    player.idle = g_idle_add_full (G_PRIORITY_HIGH_IDLE, start_next, NULL, NULL);
}

void
recess_sound_play (RecessSound sound)
{
  recess_sound_play_raised (sound, 0);
}

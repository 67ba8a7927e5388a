#include "play/recording.h"

#define FIRST_WAIT 500
#define UNTIMED_WAIT 200

struct _RecessRecording {
  RecessPlayer parent_instance;
};

G_DEFINE_FINAL_TYPE (RecessRecording, recess_recording, RECESS_TYPE_PLAYER)

RecessRecording *
recess_recording_new (void)
{
  return g_object_new (RECESS_TYPE_RECORDING, NULL);
}

gint64
recording_get_time (const Round *round, int cursor)
{
  if (cursor == 0)
    return -FIRST_WAIT;
  if (round_get_step (round, round_get_length (round) - 1).time == 0)
    return (gint64) (cursor - 1) * UNTIMED_WAIT;

  return round_get_step (round, cursor - 1).time;
}

int
recording_get_cursor (const Round *round, gint64 time)
{
  int low = 0;
  int high = round_get_length (round);

  while (low < high) {
    const int middle = low + (high - low + 1) / 2;

    if (recording_get_time (round, middle) <= time)
      low = middle;
    else
      high = middle - 1;
  }

  return low;
}

static bool
recess_recording_get_next_step (RecessPlayer *player, gint64 since, Step *step)
{
  const Round *round = recess_player_get_round (player);
  const int cursor = round_get_cursor (round);

  if (cursor == round_get_length (round))
    return false;

  *step = (Step){ round_get_step (round, cursor).move, recording_get_time (round, cursor + 1) };
  return true;
}

static void
recess_recording_class_init (RecessRecordingClass *klass)
{
  RECESS_PLAYER_CLASS (klass)->get_next_step = recess_recording_get_next_step;
}

static void
recess_recording_init (RecessRecording *self)
{
}

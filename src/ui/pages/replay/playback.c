#include "ui/pages/replay/playback.h"

/* All in milliseconds. */
#define LONGEST_WAIT 2000 /* a longer think is cut short */
#define FIRST_WAIT 500    /* to take in the board before the first move */
#define UNTIMED_WAIT 200  /* between the moves of a log that has no times */
#define FRAME 16
#define LONGEST_STALL 250

struct Playback {
  RecessController *viewer;
  PlaybackFunc on_change;
  gpointer owner;
  double speed;
  double due; /* when the next move should show, on the monotonic clock */
  guint source;
};

static double
get_now (void)
{
  return (double) g_get_monotonic_time () / 1000;
}

static const Round *
get_round (const Playback *playback)
{
  return recess_controller_get_round (playback->viewer);
}

/* From the move before @index to that one. */
static double
get_wait (const Playback *playback, int index)
{
  const Round *round = get_round (playback);
  gint64 wait = FIRST_WAIT;

  if (round_get_step (round, round_get_length (round) - 1).time == 0)
    wait = UNTIMED_WAIT;
  else if (index > 0)
    wait = round_get_step (round, index).time - round_get_step (round, index - 1).time;

  return (double) MIN (wait, LONGEST_WAIT) / playback->speed;
}

static void on_due (gpointer data);

static void
schedule (Playback *playback)
{
  g_clear_handle_id (&playback->source, g_source_remove);
  playback->source =
    g_timeout_add_once ((guint) MAX (playback->due - get_now (), FRAME), on_due, playback);
}

/* Of the moves that fell due within one frame, only the last is animated. */
static void
on_due (gpointer data)
{
  Playback *playback = data;
  int length = round_get_length (get_round (playback));
  int cursor = round_get_cursor (get_round (playback));
  double now = get_now ();
  int next = cursor;

  playback->source = 0;
  playback->due = MAX (playback->due, now - LONGEST_STALL);
  while (++next < length && (playback->due += get_wait (playback, next)) <= now)
    continue;

  if (next < length)
    schedule (playback);
  if (next - 1 > cursor)
    recess_controller_seek (playback->viewer, next - 1);
  recess_controller_advance (playback->viewer);
  if (next >= length)
    playback->on_change (playback->owner);
}

static bool
is_at_end (const Playback *playback)
{
  return !round_can_redo (get_round (playback));
}

static void
wait_for_next_move (Playback *playback)
{
  playback->due = get_now () + get_wait (playback, round_get_cursor (get_round (playback)));
  schedule (playback);
}

Playback *
playback_new (RecessController *viewer, PlaybackFunc on_change, gpointer owner)
{
  Playback playback = { .viewer = viewer, .on_change = on_change, .owner = owner, .speed = 1 };

  return g_memdup2 (&playback, sizeof playback);
}

void
playback_free (Playback *playback)
{
  g_clear_handle_id (&playback->source, g_source_remove);
  g_free (playback);
}

void
playback_play (Playback *playback)
{
  if (is_at_end (playback))
    recess_controller_seek (playback->viewer, 0);
  if (!is_at_end (playback))
    wait_for_next_move (playback);

  playback->on_change (playback->owner);
}

void
playback_pause (Playback *playback)
{
  g_clear_handle_id (&playback->source, g_source_remove);
  playback->on_change (playback->owner);
}

bool
playback_is_playing (const Playback *playback)
{
  return playback->source != 0;
}

void
playback_set_speed (Playback *playback, double speed)
{
  playback->speed = speed;
  if (playback_is_playing (playback))
    wait_for_next_move (playback);
}

void
playback_seek (Playback *playback, int cursor)
{
  recess_controller_seek (playback->viewer, cursor);

  if (is_at_end (playback))
    playback_pause (playback);
  else if (playback_is_playing (playback))
    wait_for_next_move (playback);
}

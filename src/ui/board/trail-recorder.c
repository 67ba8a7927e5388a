#include "ui/board/trail-recorder.h"

#include "formats/trail.h"

#include <math.h>

struct TrailRecorder {
  RecessCourt *court;
  Trail *trail;
  guint buttons;
};

/* Undoing an ending sets the round's clock back, so points that are later than it are dropped. */
static Trail *
load_trail (const Round *round)
{
  g_autoptr (Trail) stored = trail_load (round);
  const GArray *points = trail_get_points (stored);
  guint n_kept = points->len;

  while (n_kept > 0 &&
         g_array_index (points, TrailPoint, n_kept - 1).time > round_get_clock (round))
    n_kept--;
  if (n_kept == points->len)
    return g_steal_pointer (&stored);

  Trail *trail = trail_new_empty ();

  for (guint i = 0; i < n_kept; i++)
    trail_add (trail, g_array_index (points, TrailPoint, i));
  return trail;
}

TrailRecorder *
trail_recorder_new (RecessCourt *court)
{
  TrailRecorder *recorder = g_new (TrailRecorder, 1);

  *recorder = (TrailRecorder){ court, load_trail (recess_court_get_round (court)) };
  return recorder;
}

void
trail_recorder_free (TrailRecorder *recorder)
{
  trail_free (recorder->trail);
  g_free (recorder);
}

static guint
name_button (guint button)
{
  if (button == GDK_BUTTON_PRIMARY)
    return TRAIL_LEFT;
  return button == GDK_BUTTON_SECONDARY ? TRAIL_RIGHT : TRAIL_MIDDLE;
}

void
trail_recorder_add (TrailRecorder *recorder, const RecessPointer *pointer)
{
  bool is_click =
    pointer->action == RECESS_POINTER_PRESS || pointer->action == RECESS_POINTER_RELEASE;

  if (pointer->action == RECESS_POINTER_PRESS)
    recorder->buttons |= name_button (pointer->button);
  else if (pointer->action == RECESS_POINTER_RELEASE)
    recorder->buttons &= ~name_button (pointer->button);
  else if (pointer->action == RECESS_POINTER_CANCEL)
    recorder->buttons = 0;
  if (!is_click && pointer->action != RECESS_POINTER_MOTION)
    return;

  trail_add (recorder->trail, (TrailPoint){
                                .time = round_get_clock (recess_court_get_round (recorder->court)),
                                .x = (int) floorf (pointer->point.x * TRAIL_UNITS),
                                .y = (int) floorf (pointer->point.y * TRAIL_UNITS),
                                .buttons = recorder->buttons,
                              });

  /* Mere motion is no reason to save the round again. */
  if (is_click) {
    g_autofree char *path = trail_to_string (recorder->trail);

    recess_court_set_extra (recorder->court, EXTRA_PATH, path);
  }
}

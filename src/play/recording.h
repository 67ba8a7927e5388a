/* A player that plays a round's own log again, as a replay or a ghost. */
#pragma once

#include "play/player.h"

G_BEGIN_DECLS

#define RECESS_TYPE_RECORDING (recess_recording_get_type ())

G_DECLARE_FINAL_TYPE (RecessRecording, recess_recording, RECESS, RECORDING, RecessPlayer)

RecessRecording *recess_recording_new (void);

/* When a recording of @round reaches @cursor. A log that has no times is given an even pace, and
 * the start lies a moment before 0, so that the board is seen before the first move. */
gint64 recording_get_time (const Round *round, int cursor);

/* How many of its moves it has made by @time. */
int recording_get_cursor (const Round *round, gint64 time);

G_END_DECLS

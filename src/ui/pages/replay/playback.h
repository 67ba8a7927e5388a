/* Moves a viewer through its log at the pace at which it was played. It wakes only for a move. */
#pragma once

#include "ui/controller.h"

G_BEGIN_DECLS

typedef struct Playback Playback;

/* Called when playing starts or stops. */
typedef void (*PlaybackFunc) (gpointer owner);

/* @viewer must outlive it. */
Playback *playback_new (RecessController *viewer, PlaybackFunc on_change, gpointer owner);
void playback_free (Playback *playback);

/* At the end of the log, this begins again. */
void playback_play (Playback *playback);
void playback_pause (Playback *playback);
bool playback_is_playing (const Playback *playback);

void playback_set_speed (Playback *playback, double speed);

/* Playing goes on from there. */
void playback_seek (Playback *playback, int cursor);

G_END_DECLS

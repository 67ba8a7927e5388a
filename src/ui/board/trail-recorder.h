/* Keeps the pointer's path with a court's round, for its replay. */
#pragma once

#include "play/court.h"
#include "ui/board/intent.h"

typedef struct TrailRecorder TrailRecorder;

/* Goes on from the path that the round has. @court must outlive it. */
TrailRecorder *trail_recorder_new (RecessCourt *court);
void trail_recorder_free (TrailRecorder *recorder);

/* Call it before playing the move that @pointer makes, so that the last click is saved too. */
void trail_recorder_add (TrailRecorder *recorder, const RecessPointer *pointer);

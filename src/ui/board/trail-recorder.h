/* Keeps the pointer's path with a court's round, for its replay. */
#pragma once

#include "play/court.h"
#include "ui/board/intent.h"

typedef struct TrailRecorder TrailRecorder;

/* Goes on from the path that the round has. @court must outlive it. */
TrailRecorder *trail_recorder_new (RecessCourt *court);
void trail_recorder_free (TrailRecorder *recorder);

/* Comes before the move that @pointer makes, so that a last click is in the finished round. */
void trail_recorder_add (TrailRecorder *recorder, const RecessPointer *pointer);

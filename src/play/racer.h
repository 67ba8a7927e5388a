/* The computer's side of a race. It is played out before the race begins, and shown as a replay. */
#pragma once

#include "core/coach.h"

/* Deals a round and plays it as a person of that pace might. It takes long, so use a worker. */
Round *racer_play (const Options *options, Pace pace, const Work *work);

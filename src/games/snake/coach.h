/* The pilot, as the window and the command line ask for it. */
#pragma once

#include "core/coach.h"
#include "core/report.h"

extern const Coach snake_coach;
extern const Reporter snake_reporter;

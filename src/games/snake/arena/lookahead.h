/* The hard rival. */
#pragma once

#include "games/snake/arena/survey.h"

/* Its budget is counted in the survey's work, so it decides alike on every machine. */
Direction arena_look_ahead (Survey *survey, int seat);

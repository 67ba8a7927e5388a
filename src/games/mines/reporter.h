/* The answers of recess-cli. */
#pragma once

#include "core/report.h"

extern const Reporter mines_reporter;

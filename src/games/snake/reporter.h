/* Snake's answers on the command line. */
#pragma once

#include "core/report.h"

extern const Reporter snake_reporter;

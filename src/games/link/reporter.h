/* Link's answers on the command line. */
#pragma once

#include "core/report.h"

extern const Reporter link_reporter;

/* autoplay snake --snakes: one bout between computer snakes. */
#pragma once

#include "cli/reports/reporters.h"

extern const GOptionEntry arena_autoplay_entries[];

bool arena_wants_autoplay (void);

/* @solo gives the field and the seed. */
Answer arena_autoplay (const Options *solo, const Work *work, Report *report, Round **played,
                       GError **error);

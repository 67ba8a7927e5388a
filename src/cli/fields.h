/* What several commands say about a deal or a round. */
#pragma once

#include "cli/reports/reporters.h"

/* The round's start, with whatever the game leaves to the first move. */
GameState *copy_settled_start (const Round *round, GError **error);

/* The answer of `deal` and `convert`. For people it is board text, with the rest as comments. */
bool print_deal (const Round *round, GError **error);

/* What `autoplay` and `replay` share, as at the round's cursor. */
void report_add_outcome (Report *report, const Round *round);

/* What several commands say about a deal or a round. */
#pragma once

#include "cli/reports/reporters.h"

/* The round's start, with whatever the game leaves to the first move. */
GameState *copy_settled_start (const Round *round, GError **error);

/* Adds `header` and `rows`. */
void report_add_board (Report *report, const BoardText *board);

/* For people this is board text, with @title and the report's lines as comments. */
bool print_board (const char *title, const BoardText *board, const Report *report, GError **error);

/* The answer of `deal` and `convert`. */
bool print_deal (const Round *round, GError **error);

/* What `autoplay` and `replay` share, as at the round's cursor. */
void report_add_outcome (Report *report, const Round *round);

/* The history for spreadsheets. See docs/formats.md. */
#pragma once

#include "store/history.h"

/* Dates are in @zone. */
char *csv_write (const History *history, const Game *const *games, GTimeZone *zone);

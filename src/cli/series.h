/* The deals that `deal` and `autoplay` are asked for: one set of options, and a run of seeds. */
#pragma once

#include "cli/command.h"

#include <glib/gi18n-lib.h>

#define SERIES_DETAILS \
  N_ ("Name a game before --help to see its own options. Defaults are in brackets.")

typedef struct {
  Options first; /* not resolved, as that may depend on the seed */
  guint64 count;
  Work work;
} Series;

/* The options come from the game's own list. @entries, which may be NULL, are the command's. */
bool series_read (Series *series, const Command *command, const GOptionEntry *entries, char **words,
                  GError **error);

Round *series_deal (const Series *series, guint64 index, GError **error);

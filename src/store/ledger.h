/* Keeps the summary, the history and the settings in step.
 *
 * A result goes first to its replay's file, then to the history, and last to the settings. A kill
 * before the history has it leaves the saved round to be filed again. A kill after that leaves a
 * history that is longer than the settings say, and the next launch reads it. */
#pragma once

#include "store/journal.h"
#include "store/summary.h"
#include "store/writer.h"

typedef struct Ledger Ledger;

/* @settings may be NULL. */
Ledger *ledger_new (const Game *const *games, GSettings *settings, RecessWriter *writer);

/* Flush the writer first. */
void ledger_free (Ledger *ledger);

/* Whoever changes it writes an entry that says so. */
Summary *ledger_get_summary (Ledger *ledger);
RecessWriter *ledger_get_writer (Ledger *ledger);
Journal *ledger_get_journal (Ledger *ledger);

/* @replay, which may be NULL, is that of @result. */
void ledger_write (Ledger *ledger, EntryKind kind, const Result *result, const Round *replay);

/* Reads the history if the settings may not sum it up, or @anyway. True if it did. */
bool ledger_recover (Ledger *ledger, bool anyway);

/* The name on new results. An empty one stands for the user's own. */
const char *ledger_get_name (Ledger *ledger);
void ledger_set_name (Ledger *ledger, const char *name);

/* Sets it only if the player has not chosen one. */
void ledger_suggest_name (Ledger *ledger, const char *name);

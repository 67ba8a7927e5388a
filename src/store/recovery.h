/* Brings the settings and the history back into step. Each restores what the other has lost. */
#pragma once

#include "store/journal.h"
#include "store/summary.h"

typedef struct {
  GString *lines; /* that the history lacks, for the caller to append */
  char *name;     /* of the player, where the settings have lost it; or NULL */
  char *problem;  /* for the player, or NULL */
} Recovery;

bool recovery_is_needed (const Summary *summary, SummaryHealth health, const Folder *folder);

/* Takes the history into @summary. */
Recovery recovery_run (Summary *summary, SummaryHealth health, Journal *journal, Folder *folder);
void recovery_clear (Recovery *recovery);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Recovery, recovery_clear)

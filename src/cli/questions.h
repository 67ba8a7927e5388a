/* What `solve` and `hint` share: the same question, put about every board of a file. */
#pragma once

#include "cli/command.h"

typedef struct {
  const Command *command;
  const GOptionEntry *entries; /* may be NULL */
  bool (*is_answered_by) (const Reporter *reporter);
  Answer (*ask) (const BoardText *board, const Work *work, Report *report, GError **error);
} Question;

/* @words name a game and a file. The answer is negative if any board's was. */
Answer question_run (const Question *question, char **words, GError **error);

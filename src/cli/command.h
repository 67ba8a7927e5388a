/* A command of recess-cli. Each has a file of its own. */
#pragma once

#include "cli/reports/reporters.h"

typedef struct {
  const char *name;
  const char *operands; /* untranslated, like the two that follow */
  const char *summary;
  const char *details;

  /* @words are the command line without the command's name. */
  Answer (*run) (char **words, GError **error);
} Command;

extern const Command autoplay_command;
extern const Command convert_command;
extern const Command deal_command;
extern const Command drill_command;
extern const Command hint_command;
extern const Command replay_command;
extern const Command solve_command;

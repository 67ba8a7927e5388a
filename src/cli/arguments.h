/* Reads a command's options and operands. */
#pragma once

#include "cli/command.h"

typedef struct {
  GOptionContext *context;
  GStrv operands; /* what is left after the options */
  guint n_taken;
} Arguments;

/* Every command takes --json. @entries, which may be NULL, are the rest of its options. */
Arguments arguments_new (const Command *command, const GOptionEntry *entries);
void arguments_clear (Arguments *arguments);

/* Does not return after --help. */
bool arguments_parse (Arguments *arguments, char **words, GError **error);

/* The next operand. */
const Game *arguments_take_game (Arguments *arguments, GError **error);
const char *arguments_take_file (Arguments *arguments, GError **error);

/* Fails when an operand is left over. */
bool arguments_finish (const Arguments *arguments, GError **error);

/* For a command that takes a file and nothing else. */
char *arguments_read_file_name (const Command *command, char **words, GError **error);

/* The value of the option @id. A NULL @text leaves @number as it is. */
bool arguments_read_number (const char *id, const char *text, guint64 minimum, guint64 *number,
                            GError **error);

bool fail_not_for_game (const Command *command, const Game *game, GError **error);
bool fail_unknown_word (const char *word, const char *choices, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Arguments, arguments_clear)

/* Rounds as files of the data folder. */
#pragma once

#include "core/round.h"
#include "store/folder.h"

/* Takes @text, which is NULL when @error is set already. @name is for messages. */
Round *records_parse (const Game *const *games, const char *name, GString *text, GError **error);

Round *records_read (Folder *folder, const Game *const *games, const char *name, GError **error);
void records_write (Folder *folder, const char *name, const Round *round);

/* Whether the file was read and is no record, as against one that is missing, unreadable or new. */
bool records_error_is_damage (const GError *error);

/* The value of a line above the board, such as "clock" or "x-id", or NULL. @text need not end. */
char *records_peek (const char *text, gsize size, const char *key);
gint64 records_peek_number (const char *text, gsize size, const char *key);

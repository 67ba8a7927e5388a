/* One game's rounds on the disk: the one in progress, and the unfinished ones that were put aside.
 * A round that changes places is written to its new file before it leaves the old one. */
#pragma once

#include "store/aside.h"
#include "store/writer.h"

typedef struct Saves Saves;

/* @games are those that a record may name. */
Saves *saves_new (const Game *const *games, const Game *game, RecessWriter *writer);
void saves_free (Saves *saves);

/* The round in progress, or NULL. Call it before anything is written. A damaged file is set aside.
 * One that cannot be read or is too new stays, and rounds are then saved among the unfinished. */
Round *saves_load (Saves *saves);

/* Takes @round, and writes it as the one in progress. */
void saves_write (Saves *saves, Round *round);

/* The same for a round that was put aside as @name, which it then is no longer. */
void saves_take_back (Saves *saves, const char *name, Round *round);

/* Takes @round, which has an EXTRA_LEFT. The next saves_write() waits for it to be on the disk. */
void saves_put_aside (Saves *saves, const char *name, Round *round);

/* Removes an unfinished round. */
void saves_drop (Saves *saves, const char *name);

/* The same, but remembers it, so that it can be put back. */
void saves_delete (Saves *saves, const char *name);
void saves_undo_delete (Saves *saves, const char *name);

/* Of AsideGame, in no order. Counting reads no file. */
GArray *saves_list_aside (Saves *saves);
guint saves_count_aside (Saves *saves, const char *except);

/* Errors are for the player. A damaged file is set aside, and gives records_error_is_damage(). */
Round *saves_read_aside (Saves *saves, const char *name, GError **error);

/* Takes @task, and answers it with the Round. */
void saves_read_aside_async (Saves *saves, const char *name, GTask *task);

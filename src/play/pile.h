/* One game's unfinished matches, the latest first, and the rule for which of them are kept. */
#pragma once

#include "play/unfinished.h"

/* Beyond the latest PILE_LENGTH games, those of under PILE_SHORT_GAME milliseconds are dropped. */
#define PILE_LENGTH 50
#define PILE_SHORT_GAME 60000

typedef struct Pile Pile;

/* @saves must outlive it. Files are looked at only when they are first needed. */
Pile *pile_new (Saves *saves);
void pile_free (Pile *pile);

GListModel *pile_get_model (Pile *pile);
guint pile_count (Pile *pile);

/* Looks at the disk again, after the writer has added to it. */
void pile_reload (Pile *pile);

/* Says which round is in progress, so that a file of it that a crash left behind is not listed. */
void pile_set_current (Pile *pile, const Round *round);

/* Takes @round. @now is in milliseconds since 1970. */
void pile_add (Pile *pile, Round *round, gint64 now);

/* Each is NULL when there is none. */
RecessUnfinished *pile_get_latest (Pile *pile);
RecessUnfinished *pile_find_daily (Pile *pile, Day day);
RecessUnfinished *pile_find_level (Pile *pile, const Options *level); /* and no daily deal */
RecessUnfinished *pile_find_sequel (Pile *pile, const Round *round);  /* itself, played further */

/* Reads its round and takes it off the list, but leaves its file. */
Round *pile_take (Pile *pile, RecessUnfinished *item, GError **error);

void pile_delete (Pile *pile, RecessUnfinished *item);
void pile_undo_delete (Pile *pile, RecessUnfinished *item);

/* Marks as assisted any unfinished game of the same deal as @copy, since playing the copy shows how
 * that deal goes. */
void pile_mark_rehearsed (Pile *pile, const Round *copy);

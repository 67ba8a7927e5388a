/* The players of one round, and what they do together on its beat. */
#pragma once

#include "play/person.h"

typedef struct Seats Seats;

/* Each player's signals go to these, with @owner first. */
Seats *seats_new (GCallback on_moved, GCallback on_ready, gpointer owner);
void seats_free (Seats *seats);

/* Seats people and bots as the round asks, or a recording of it. The first seat's person stays
 * the same. Call it again whenever the state has jumped. */
void seats_fill (Seats *seats, const Round *round, bool is_recording);

/* NULL where no person sits. */
RecessPerson *seats_get_person (const Seats *seats, int seat);

/* Whoever plays in place of the first seat's person, or NULL. */
RecessPlayer *seats_get_stand_in (const Seats *seats);
void seats_set_stand_in (Seats *seats, RecessPlayer *player);

void seats_follow (Seats *seats, const Move *move, bool accepted);
void seats_forget_turns (Seats *seats);
void seats_set_waiting (Seats *seats, bool waiting);

/* When the beat, a stand-in or a recording makes the next move, or false for never. @since is when
 * the last one was made. */
bool seats_get_due (const Seats *seats, gint64 since, gint64 *due);

/* That move. Its data lasts until the next call. */
Move seats_take_move (Seats *seats);

/* A player at the keys, the pointer or the screen. */
#pragma once

#include "play/player.h"

G_BEGIN_DECLS

#define RECESS_TYPE_PERSON (recess_person_get_type ())

G_DECLARE_FINAL_TYPE (RecessPerson, recess_person, RECESS, PERSON, RecessPlayer)

RecessPerson *recess_person_new (void);

/* Taken while the court is ready or running. Moves queue behind one that is being prepared. */
void recess_person_play (RecessPerson *self, const Move *move);

/* In a game with Steering: steps at once where the game does that, and otherwise queues a turn
 * for a beat. No run of turns, however quick, reverses the heading. */
void recess_person_steer (RecessPerson *self, Direction direction);

/* The heading once every queued turn has been played. */
Direction recess_person_get_heading (RecessPerson *self);

/* The heading after the next beat. */
Direction recess_person_get_next_heading (RecessPerson *self);

/* For its court: while counting in, every turn waits for a beat. */
void recess_person_set_waiting (RecessPerson *self, bool waiting);
void recess_person_forget_turns (RecessPerson *self);

G_END_DECLS

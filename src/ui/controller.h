/* The one object between a Round and the widgets. It owns the clock, the beat and the workers. */
#pragma once

#include "play/match.h"

#include <gio/gio.h>

G_BEGIN_DECLS

#define RECESS_TYPE_CONTROLLER (recess_controller_get_type ())

/* Signals:
 *   reset ()              the state jumped: another round, Undo, Redo or a seek
 *   moved (const RecessMoved *)  a move was applied or refused
 *   beat (Move *)         the beat is about to play this move, which a handler may replace
 *   changed ()            the phase, the hint, autoplay or anything above changed
 *   second ()             the running clock passed a whole second
 *   ended ()              a move ended a live round
 *   consent-needed ()     see recess_controller_with_aid()
 *   failed (const char *message) */
G_DECLARE_FINAL_TYPE (RecessController, recess_controller, RECESS, CONTROLLER, GObject)

RecessMatch *recess_controller_get_match (RecessController *self);

/* Owned by the court, or by the match's first court. @advisor may be NULL. */
RecessController *recess_controller_for_match (RecessMatch *match);
RecessController *recess_controller_for_court (RecessCourt *court, RecessAdvisor *advisor);

/* Both take @round. A round that is under way starts out paused. */
RecessController *recess_controller_new (Round *round);
RecessController *recess_controller_new_viewer (Round *round);

/* Takes @round, of the same game, and returns the one that it replaces. */
Round *recess_controller_swap_round (RecessController *self, Round *round);

/* Its clock is up to date. */
const Round *recess_controller_get_round (RecessController *self);
const GameState *recess_controller_get_state (RecessController *self);
RecessPhase recess_controller_get_phase (RecessController *self);
gint64 recess_controller_get_clock (RecessController *self);
void recess_controller_set_extra (RecessController *self, const char *key, const char *value);

/* Play */

/* The player's move, taken while ready or running. Moves queue behind one being prepared. */
void recess_controller_play (RecessController *self, const Move *move);

void recess_controller_pause (RecessController *self);
void recess_controller_resume (RecessController *self);

/* 3, 2 or 1 while counting in. */
int recess_controller_get_count_in (RecessController *self);

/* These ask for consent like any aid. After an ending, they fork the round. */
void recess_controller_undo (RecessController *self);
void recess_controller_redo (RecessController *self);
void recess_controller_go_back (RecessController *self, int cursor);

/* Aids */

/* Marks the round as assisted and calls @aid. If that would cost a clean score and the player
 * has never been told, "consent-needed" comes first, and recess_controller_consent() goes on. */
void recess_controller_with_aid (RecessController *self, RecessAidFunc aid, gpointer owner);
void recess_controller_consent (RecessController *self);
void recess_controller_set_consented (RecessController *self, bool consented);

void recess_controller_request_hint (RecessController *self, int style);

/* The hint or verdict on show, which lasts until the next move; or NULL. */
const Hint *recess_controller_get_hint (RecessController *self);
bool recess_controller_is_thinking (RecessController *self);

void recess_controller_set_autoplay (RecessController *self, bool autoplay);
bool recess_controller_get_autoplay (RecessController *self);

/* Runs @job on a worker with its own copy of the state, then hands its answer to @done, which
 * owns it. If the state has changed or @owner is gone by then, the answer is only freed. */
void recess_controller_run_job (RecessController *self, RecessJobFunc job,
                                GDestroyNotify free_answer, RecessJobDoneFunc done, gpointer owner);

/* Viewing */

void recess_controller_seek (RecessController *self, int cursor);

/* Shows the next logged move with its animation. False at the end of the log. */
bool recess_controller_advance (RecessController *self);

/* Puts marks on the board until the cursor moves. @hint may be NULL. */
void recess_controller_show_hint (RecessController *self, const Hint *hint);

G_END_DECLS

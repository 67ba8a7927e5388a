/* One game's seat in the window: its round, which it deals, saves and hands in as a result. */
#pragma once

#include "store/store.h"
#include "ui/controller.h"

G_BEGIN_DECLS

#define RECESS_TYPE_SESSION (recess_session_get_type ())

/* Signals:
 *   put-aside ()  a round that was under way was replaced, and can be brought back */
G_DECLARE_FINAL_TYPE (RecessSession, recess_session, RECESS, SESSION, GObject)

/* Opens the saved round, or deals one. */
RecessSession *recess_session_new (const Game *game, RecessStore *store, GSettings *settings);

const Game *recess_session_get_game (RecessSession *self);
RecessStore *recess_session_get_store (RecessSession *self);
RecessController *recess_session_get_controller (RecessSession *self);

/* The level that the player last chose for @game. */
Options recess_session_recall_level (const Game *game, GSettings *settings);

/* The round's level; or, for a board from elsewhere, the one last chosen. */
Options recess_session_get_level (RecessSession *self);

/* The stage that the round has just opened the way to, or 0. */
int recess_session_get_next_stage (RecessSession *self);

/* Of a round that has ended. */
Placing recess_session_get_placing (RecessSession *self);

/* The EXTRA_ID of the latest round that ended here, or NULL. */
const char *recess_session_get_last_result (RecessSession *self);

/* Deals on a worker, with a new seed. */
void recess_session_deal (RecessSession *self, const Options *level);
void recess_session_deal_daily (RecessSession *self);

/* Takes @round. */
void recess_session_play (RecessSession *self, Round *round);

bool recess_session_can_bring_back (RecessSession *self);
void recess_session_bring_back (RecessSession *self);

/* Hands over now what would be saved in a moment. */
void recess_session_save (RecessSession *self);

/* Goes on with the aid that waits for consent, and never asks again. */
void recess_session_consent (RecessSession *self);

G_END_DECLS

/* Where one round of a match is played. A board shows a court, and keeps it from game to game. */
#pragma once

#include "play/clock.h"
#include "play/person.h"

G_BEGIN_DECLS

typedef enum {
  RECESS_PHASE_READY, /* the clock has not started */
  RECESS_PHASE_RUNNING,
  RECESS_PHASE_PAUSED,
  RECESS_PHASE_COUNTING_IN, /* after a pause, in a game with a beat */
  RECESS_PHASE_ENDED,
  RECESS_PHASE_VIEWING, /* a recording or a picture, which takes no input */
} RecessPhase;

#define RECESS_TYPE_PHASE (recess_phase_get_type ())
GType recess_phase_get_type (void);

typedef struct {
  const Move *move;
  const GArray *events;
  bool accepted;
} RecessMoved;

#define RECESS_TYPE_COURT (recess_court_get_type ())

/* Properties, all read-only:
 *   round      notified after every change to it: a move, a jump, an extra, or help
 *   phase
 *   can-undo, can-redo
 *   progress   from 0 to 1, by the game's progress()
 *   stand-in   whoever plays in place of the person, or NULL
 *
 * Signals:
 *   reset ()                     the state jumped: another round, Undo, Redo or a seek
 *   moved (const RecessMoved *)  a move was applied or refused
 *   ended ()                     a move or Redo ended the round
 *   failed (const char *message) a move could not be prepared */
G_DECLARE_FINAL_TYPE (RecessCourt, recess_court, RECESS, COURT, GObject)

RecessCourt *recess_court_new (RecessClock *clock);
RecessClock *recess_court_get_clock (RecessCourt *self);

/* Its clock is up to date. It lasts until "reset". */
const Round *recess_court_get_round (RecessCourt *self);
const GameState *recess_court_get_state (RecessCourt *self);
RecessPhase recess_court_get_phase (RecessCourt *self);
double recess_court_get_progress (RecessCourt *self);
bool recess_court_can_undo (RecessCourt *self);
bool recess_court_can_redo (RecessCourt *self);

/* A NULL @value removes the key. */
void recess_court_set_extra (RecessCourt *self, const char *key, const char *value);

/* Fixes the board now, where it would otherwise depend on the first move. */
void recess_court_fix_deal (RecessCourt *self);

/* NULL for a seat that no person has. Seat 0 keeps its person from round to round. */
RecessPerson *recess_court_get_person (RecessCourt *self, int seat);

/* Of a recording: these move the cursor, and the clock with it. Advancing shows one move with its
 * animation, and is false at the end of the log. */
void recess_court_seek (RecessCourt *self, int cursor);
bool recess_court_advance (RecessCourt *self);

/* For the match and the advisor */

/* Both take @round. The first seats its players, and the second a recording of its log. */
void recess_court_play (RecessCourt *self, Round *round);
void recess_court_view (RecessCourt *self, Round *round);

/* Shows a recording as it was at @time. */
void recess_court_seek_time (RecessCourt *self, gint64 time);

/* When the beat, a stand-in or a recording makes the next move, or CLOCK_NEVER. */
gint64 recess_court_get_due (RecessCourt *self);

/* Has @player play in place of the person, until the person moves, the state jumps or the round
 * ends. @player may be NULL. */
void recess_court_set_stand_in (RecessCourt *self, RecessPlayer *player);
RecessPlayer *recess_court_get_stand_in (RecessCourt *self);

/* Whether a move is waiting for a worker to prepare it. */
bool recess_court_is_preparing (RecessCourt *self);

/* Takes no more moves, though the round has not ended. */
void recess_court_close (RecessCourt *self);

void recess_court_mark_assisted (RecessCourt *self);
bool recess_court_pay_for_hint (RecessCourt *self);
void recess_court_undo (RecessCourt *self);
void recess_court_redo (RecessCourt *self);
void recess_court_go_back (RecessCourt *self, int cursor);

G_END_DECLS

/* One play of one deal: its start, the timed log of its moves, and a cursor into that log.
 * Undo, redo, resuming and replays are all views of the log. */
#pragma once

#include "core/game.h"
#include "core/step-log.h"

#define ROUND_MAX_STEPS 5000000
#define ROUND_MAX_TIME ((gint64) G_MAXUINT32)

typedef enum {
  ORIGIN_DEALT,
  ORIGIN_DAILY,
  ORIGIN_CODE,
  ORIGIN_FILE,
  ORIGIN_RESTART,
  ORIGIN_FORK, /* went on from an ending or from a replay */
} Origin;

static inline bool
origin_is_ranked (Origin origin)
{
  return origin == ORIGIN_DEALT || origin == ORIGIN_DAILY;
}

/* Takes @start. */
Round *round_new (GameState *start, Origin origin);
Round *round_deal (const Options *options, Origin origin);
Round *round_copy (const Round *round);
void round_free (Round *round);

/* An empty array that owns its Rounds. */
GPtrArray *rounds_new (void);

/* The same deal from its beginning. Like a fork, it has no id, no day and no rival. */
Round *round_restart (const Round *round);

/* An assisted round that goes on from the cursor, with the clock as it was there. */
Round *round_fork (const Round *round);

const Game *round_get_game (const Round *round);
const GameState *round_get_start (const Round *round);

/* The state at the cursor. It lasts until the round next changes. */
const GameState *round_get_state (const Round *round);

/* Logs the move unless it is refused, dropping whatever could have been redone. @time is raised
 * to that of the move before, if need be. */
bool round_play (Round *round, const Move *move, gint64 time, GArray *events);

bool round_move_needs_preparing (const Round *round, const Move *move);

/* Like round_play(), but prepares the move first if it needs that, and says why it failed. */
bool round_prepare_and_play (Round *round, const Move *move, gint64 time, const Work *work,
                             GError **error);

int round_get_length (const Round *round);
int round_get_cursor (const Round *round);
Step round_get_step (const Round *round, int index);

/* Moves the cursor and nothing else. */
void round_seek (Round *round, int cursor);

/* Moves the cursor on by one step, with that step's events. */
bool round_advance (Round *round, GArray *events);

/* Undo makes the round assisted, and leaves the clock alone. */
bool round_can_undo (const Round *round);
bool round_can_redo (const Round *round);
bool round_undo (Round *round);
bool round_redo (Round *round);

/* Milliseconds played. The clock never goes back. */
gint64 round_get_clock (const Round *round);
void round_advance_clock (Round *round, gint64 clock);

/* Takes the clock back to the cursor, and drops whatever could have been redone. */
void round_rewind_clock (Round *round);

/* The time of the last move before the cursor. */
gint64 round_get_cursor_time (const Round *round);

/* A metric at the cursor, with the round's clock. */
bool round_measure (const Round *round, int metric, gint64 *value);

Origin round_get_origin (const Round *round);
void round_set_origin (Round *round, Origin origin);
bool round_is_ranked (const Round *round);
bool round_is_assisted (const Round *round);

/* Whether @round holds all that was played in @earlier. Either may be NULL, as a rival may. */
bool round_continues (const Round *round, const Round *earlier);

void round_mark_assisted (Round *round);

/* The round that it is raced against, or NULL. Setting it takes @rival, which then never changes,
 * and is shared between copies. */
const Round *round_get_rival (const Round *round);
void round_set_rival (Round *round, Round *rival);

/* Extras are lines of text that a record carries along, under keys of a-z, 0-9 and '-'. */
#define EXTRA_ID "id"               /* tells one round from every other */
#define EXTRA_DAY "day"             /* of a daily deal, as 2026-12-25 */
#define EXTRA_PICTURE "picture"     /* the art that it is shown in */
#define EXTRA_PATH "path"           /* where the pointer went */
#define EXTRA_PLAYED_BY "played-by" /* "computer", while the last move is the computer's */
#define EXTRA_OWN_MOVES "own-moves" /* "no", while none of its moves is the player's own */
#define EXTRA_RIVAL "rival"         /* whom it is raced against */
#define EXTRA_DRILL "drill"         /* the topic that it practises */

const char *round_get_extra (const Round *round, const char *key);

/* A NULL @value removes the key. */
void round_set_extra (Round *round, const char *key, const char *value);

void round_renew_id (Round *round);

/* Removes the id and the day. */
void round_forget_identity (Round *round);

/* Sorted. Free the list, but not its strings. */
GList *round_list_extras (const Round *round);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Round, round_free)

/* A game of Link and its moves. Released records replay through these rules, so a new rule comes
 * with a new option. */
#pragma once

#include "core/game.h"
#include "games/link/options.h"

#define LINK_MOVE_PAIR                                                      \
  'p' /* in a Rush, a board's last has the next as its data, like a shuffle \
       */
#define LINK_MOVE_SHUFFLE 's' /* its data: every cell by row, a '/', and a winning line */
#define LINK_MOVE_TIME_UP 't'

#define LINK_RUSH_PAIR_SECONDS 2

typedef enum {
  LINK_EVENT_LEG,    /* of the route, in order; before LINKED, or REFUSED for too many turns */
  LINK_EVENT_LINKED, /* value: the face */
  LINK_EVENT_SLID,   /* value: the face */
  LINK_EVENT_SCORED, /* value: the points of this pair, in a stage or a Rush */
  LINK_EVENT_SHUFFLED,
  LINK_EVENT_NEXT_BOARD,
  LINK_EVENT_REFUSED, /* value: a LinkRefusal */
} LinkEventKind;

typedef enum {
  LINK_REFUSAL_NOT_TWINS,
  LINK_REFUSAL_NO_ROUTE,
  LINK_REFUSAL_TOO_MANY_TURNS,
} LinkRefusal;

typedef struct {
  GameState base;
  LinkBoard board;
  LinkBoard dealt; /* as the deal or the last shuffle left it */
  char *line;      /* a GRefString that should win from there; may be empty */
  int rush_board;  /* from 0 */
  int n_open_pairs;
  int n_shuffles;
  int n_hints; /* within a stage's allowance */
  int combo;   /* quick pairs in a row, up to the last one */
  int n_scored_pairs;
  int combo_points;
  gint64 last_pair_time;
  bool out_of_time;
} LinkState;

static inline const LinkState *
link_state (const GameState *state)
{
  return (const LinkState *) state;
}

static inline bool
link_state_is_stuck (const LinkState *link)
{
  return link->n_open_pairs == 0 && link->board.n_tiles > 0;
}

static inline Move
link_move_for_pair (LinkPair pair)
{
  return move_between (LINK_MOVE_PAIR, pair.first, pair.second);
}

GameState *link_state_new (const Options *options, const LinkBoard *board, const char *line);
GameState *link_state_deal (const Options *options);
GameState *link_state_copy (const GameState *state);
void link_state_free (GameState *state);

bool link_apply (GameState *state, const Move *move, gint64 time, GArray *events);
bool link_needs_preparing (const GameState *state, const Move *move);
char *link_prepare (const GameState *state, Move *move, const Work *work, GError **error);
gint64 link_get_time_limit (const GameState *state, Move *move);

bool link_can_shuffle (const GameState *state);

/* Whether a stage has one left. Free play has no allowance. */
bool link_has_hint_left (const GameState *state);

/* What each adds to the time. A stage has an allowance instead. */
int link_get_shuffle_seconds (const GameState *state);

/* The milliseconds that shuffles have added to the time. */
gint64 link_get_penalty (const GameState *state);

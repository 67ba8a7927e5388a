/* The part of a game that shows how to win. It looks only at what the player can see. */
#pragma once

#include "core/round.h"

#define HINT_MAX_NUMBERS 6

typedef enum {
  MARK_TARGET,         /* act here */
  MARK_EVIDENCE,       /* this is why */
  MARK_DANGER,         /* a mine, a wrong flag, the move that lost */
  MARK_GOAL,           /* where something should end up */
  MARK_ROUTE,          /* a point of a line, in order; it may lie just outside the board */
  MARK_OTHER_EVIDENCE, /* a second reason, which the sentence tells apart from the first */
  MARK_SHADE,          /* the cells that the sentence speaks of */
} MarkRole;

typedef struct {
  Cell cell;
  MarkRole role;
} Mark;

typedef struct Hint Hint;

struct Hint {
  GArray *moves; /* of Move, with no data: a plan, or its first part; may be empty */
  GArray *marks; /* of Mark */
  int reason;    /* from the game's own enum */
  gint64 numbers[HINT_MAX_NUMBERS]; /* whatever that reason's sentence needs */
  bool dead_end; /* no way on is known, so the coach's verdict() is asked for a way back */
  int step;      /* of a verdict or review: the cursor before the move in question, or -1 */
  GBytes *memo;  /* optional: the coach's own notes for its next hint */
  Hint *next;    /* optional, owned: what is shown when the player asks for more */
};

typedef struct {
  const GameState *state;
  int style;            /* 0, or another kind of hint that the game's board asks for */
  bool to_play;         /* the plan will be played, not explained */
  const Hint *previous; /* NULL unless every move since then has followed its plan */
  int followed;         /* how many of its moves those were */
} HintRequest;

/* How fast the computer races. */
typedef enum {
  PACE_EASY,
  PACE_STEADY,
  PACE_QUICK,
} Pace;

#define N_PACES 3

struct Coach {
  const char *tables;         /* optional: the name of an installed file, for Work.tables */
  const char *autoplay_label; /* untranslated: "So_lve" */
  int autoplay_interval;      /* milliseconds between moves, where the game has no beat */

  /* How well the computer races at each Pace: the mean milliseconds between its moves. In a game
   * that is played for points until it is lost, it is instead the percentage of a perfect game
   * that the computer gets through. */
  int paces[N_PACES];

  /* What to do next, in a game that has not ended. NULL only when cancelled. */
  Hint *(*hint) (const HintRequest *request, const Work *work);

  /* Whole translated sentences for a hint, a verdict or an entry of a review. */
  char *(*explain) (const Hint *hint);

  /* Optional. True while a hint is within an allowance: MOVE_HINT is then played, and the round
   * stays unassisted. */
  bool (*hint_is_allowed) (const GameState *state);

  /* Optional. A last word on a round that has ended or met a dead end, or NULL for none. The
   * player is offered to go back to its step. @round is a copy, free to be sought in. */
  Hint *(*verdict) (Round *round, const Work *work);

  /* Optional. Where the round went wrong, as an array that owns Hints in order of step. */
  GPtrArray *(*review) (Round *round, const Work *work);
};

/* Hints are shared between threads, so they are counted and never changed once returned. */
Hint *hint_new (int reason);
Hint *hint_ref (const Hint *hint);
void hint_unref (Hint *hint);

void hint_add_move (Hint *hint, Move move);
void hint_add_mark (Hint *hint, Cell cell, MarkRole role);

static inline Mark
hint_get_mark (const Hint *hint, guint index)
{
  return g_array_index (hint->marks, Mark, index);
}

/* The cell of the first mark with @role, or CELL_NONE. */
Cell hint_find_mark (const Hint *hint, MarkRole role);

/* An empty array that owns its Hints. */
GPtrArray *hints_new (void);

/* Plays the coach's plans until the game ends. Fails when the coach has no move left. */
bool coach_play_out (Round *round, const Work *work, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Hint, hint_unref)

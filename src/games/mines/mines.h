/* Mines: open every square that holds no mine. */
#pragma once

#include "core/game.h"

#define MINES_MAX_SIDE 100

extern const Game mines_game;

typedef enum {
  MINES_OPTION_MINES,
  MINES_OPTION_MAX_MINES, /* when set, each deal draws its count from mines … max-mines */
  MINES_OPTION_DEAL,
  MINES_OPTION_DIFFICULTY,
  MINES_OPTION_START,
} MinesOption;

typedef enum {
  MINES_DEAL_NO_GUESS,
  MINES_DEAL_OPENING, /* the first square is a 0 */
  MINES_DEAL_CLASSIC, /* the first square is safe */
} MinesDeal;

typedef enum {
  MINES_DIFFICULTY_ANY,
  MINES_DIFFICULTY_EASY,   /* single numbers suffice */
  MINES_DIFFICULTY_MEDIUM, /* they do not */
  MINES_DIFFICULTY_HARD,   /* nor do pairs; see mines_deal_count_hard_steps() */
  MINES_DIFFICULTY_EVIL,
} MinesDifficulty;

typedef enum {
  MINES_MOVE_OPEN = 'o', /* the first one of a deal carries the layout */
  MINES_MOVE_CHORD = 'c',
  MINES_MOVE_FLAG = 'f',        /* sets or clears a flag */
  MINES_MOVE_SPARE_FLAG = 's',  /* the same with no cap, as other programs allow */
  MINES_MOVE_QUESTION = 'q',    /* sets or clears a question mark */
  MINES_MOVE_FLAG_AROUND = 'a', /* flags what is covered around a number that needs it all */
  MINES_MOVE_FINISH = 'e',
  MINES_MOVE_FIX_START = '@', /* names the start of a deal that has none yet */

  /* Clicks that did nothing, which efficiency counts. */
  MINES_MOVE_WASTED = '.',
  MINES_MOVE_WASTED_RIGHT = ',',
  MINES_MOVE_WASTED_CHORD = ';',
} MinesMoveKind;

/* An event's square is its @to. */
typedef enum {
  MINES_EVENT_OPENED,
  MINES_EVENT_EXPLODED,
  MINES_EVENT_MARKED,
  MINES_EVENT_NO_FLAG_LEFT,
} MinesEventKind;

typedef enum {
  MINES_COVERED,
  MINES_FLAGGED,
  MINES_QUESTIONED,
  MINES_OPEN,
} MinesCover;

typedef struct {
  guint8 number : 4; /* of mines around it */
  guint8 cover : 2;
  guint8 mine : 1;
} MinesSquare;

typedef struct {
  int left;
  int right;
  int chords;
  int wasted; /* of all three kinds */
  int flags;  /* ever placed */
} MinesClicks;

typedef struct {
  GameState base;
  int n_mines;
  bool laid;  /* false until the first click of a deal */
  int n_open; /* safe squares only */
  int n_flags;
  MinesClicks clicks;
  MinesSquare squares[];
} MinesState;

static inline const MinesState *
mines_state (const GameState *state)
{
  return (const MinesState *) state;
}

static inline int
mines_count_squares (const MinesState *state)
{
  return state->base.options.width * state->base.options.height;
}

static inline MinesSquare
mines_square_at (const MinesState *state, Cell cell)
{
  return state->squares[cell_to_index (cell, state->base.options.width)];
}

/* A view is a position from elsewhere whose mines are not known. It can be flagged and studied,
 * but no square of it can be opened. */
static inline bool
mines_is_view (const MinesState *state)
{
  return !state->laid && state->n_open > 0;
}

/* Where the first click lands, wherever it is aimed; or CELL_NONE while the player may choose. */
static inline Cell
mines_get_start (const MinesState *state)
{
  return options_get_cell (&state->base.options, MINES_OPTION_START);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinesState, g_free)

/* The sliding puzzle: its state and its moves. Records replay through these rules, so what a move
 * does never changes. New behaviour is a new mode. */
#pragma once

#include "games/fifteen/fifteen.h"
#include "games/fifteen/options.h"
#include "games/fifteen/position.h"

/* "U", "D", "L" and "R" move one tile that way. "s3,0" moves that tile, and every tile between
 * it and the gap. "e" declares the end of a blindfold solve. */
#define FIFTEEN_MOVE_RUN 's'
#define FIFTEEN_MOVE_DECLARE 'e'

typedef enum {
  FIFTEEN_EVENT_SLID,       /* the tile numbered value went from one cell to the next */
  FIFTEEN_EVENT_STUCK,      /* the tile numbered value, at from, is not in line with the gap */
  FIFTEEN_EVENT_NEXT_BOARD, /* the slides before this solved a board, and another took its place */
} FifteenEventKind;

typedef enum {
  FIFTEEN_METRIC_TIME,
  FIFTEEN_METRIC_MOVES,
  FIFTEEN_METRIC_RUNS,
  FIFTEEN_METRIC_RATE,
  FIFTEEN_METRIC_BOARDS_LEFT,
  FIFTEEN_METRIC_STARS,
  FIFTEEN_N_METRICS,
} FifteenMetric;

typedef struct {
  GameState base;
  FifteenPosition *position;
  int board;          /* of a series, from 0 */
  int distance;       /* of all its tiles from home; 0 when it is solved */
  int dealt_distance; /* the same before its first move */
  gint64 moves;       /* one for each tile that moved */
  gint64 runs;        /* tiles that follow each other the same way count once */
  Direction last_direction;
  bool is_in_run;
} FifteenState;

static inline const FifteenState *
fifteen_state (const GameState *state)
{
  return (const FifteenState *) state;
}

static inline const FifteenPosition *
fifteen_get_position (const GameState *state)
{
  return fifteen_state (state)->position;
}

/* Takes @position. */
GameState *fifteen_state_new (const Options *options, FifteenPosition *position);
GameState *fifteen_state_copy (const GameState *state);
void fifteen_state_free (GameState *state);

GameState *fifteen_deal (const Options *options);
bool fifteen_apply (GameState *state, const Move *move, gint64 time, GArray *events);
bool fifteen_measure (const GameState *state, int metric, gint64 clock, gint64 *value);
double fifteen_get_progress (const GameState *state, const GameState *start);

/* Whether the numbers are hidden from the player. */
bool fifteen_is_blind (const GameState *state);

Move fifteen_move_toward (Direction direction);

/* A tile beside the gap gets the same spelling as an arrow key, so that both follow a plan. */
Move fifteen_move_for_cell (const FifteenPosition *position, Cell cell);

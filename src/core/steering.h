/* For a game that moves by itself on a beat, and that its players only steer. */
#pragma once

#include "core/game.h"

#define MAX_SEATS 6

struct Steering {
  /* The way in which @seat is going. False once it is out of the round. */
  bool (*get_heading) (const GameState *state, int seat, Direction *heading);

  /* The one move that takes each seat a step its way. Its data, if any, is put in @data. */
  Move (*join) (const GameState *state, const Direction headings[MAX_SEATS],
                char data[MAX_SEATS + 1]);

  /* Optional. Whether a direction is played at once, instead of waiting for the beat. */
  bool (*steps_at_once) (const GameState *state);

  /* Optional. Whether the next beat sets off afresh, as in each bout of a match, so that the
   * players are counted in first. */
  bool (*is_at_start) (const GameState *state);

  /* Optional, all three, for a round with several seats. decide() runs on a worker. */
  int (*count_seats) (const GameState *state);
  bool (*is_computer) (const GameState *state, int seat);
  Direction (*decide) (const GameState *state, int seat, const Work *work);
};

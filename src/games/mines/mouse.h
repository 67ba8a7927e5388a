/* How ranked Minesweeper reads the mouse. The board and the replay importer both use this.
 *
 * 1. A left press only depresses a square, which follows the pointer. The release opens it.
 * 2. A right press flags at once, unless left is down.
 * 3. Both buttons, or the middle one, or Shift and left, depress a 3×3. The first release chords,
 *    and releasing the left button after that opens nothing.
 * 4. While right stays down, each further left click chords again.
 * 5. The clock starts with the first release that opens a square; the rules see to that. */
#pragma once

#include "games/mines/mines.h"

typedef enum {
  MINES_BUTTON_LEFT,
  MINES_BUTTON_RIGHT,
  MINES_BUTTON_MIDDLE,
  MINES_BUTTON_SHIFT_LEFT, /* released as the left one */
} MinesButton;

typedef struct {
  bool left_chords;    /* a left click on a number chords */
  bool question_marks; /* a right click on a flag leaves one */
  bool flag_mode;      /* a left click flags, or chords on a number */
  bool number_flags;   /* a click on a number flags its certain mines */
} MinesHabits;

typedef enum {
  MINES_ARMED_NOTHING,
  MINES_ARMED_OPEN,
  MINES_ARMED_CHORD,
  MINES_ARMED_WASTE, /* a right press that marked nothing; it is a click unless a chord follows */
} MinesArmed;

/* All zeros is a mouse with no button down. Cells are CELL_NONE outside the board. */
typedef struct {
  bool left;
  bool right;
  MinesArmed armed; /* what the next release does */
  Cell cell;
  Cell wasted; /* where the press of MINES_ARMED_WASTE was */
} MinesMouse;

/* Each is true when it gives a @move to play. */
bool mines_mouse_press (MinesMouse *mouse, const MinesState *state, MinesHabits habits,
                        MinesButton button, Cell cell, Move *move);
bool mines_mouse_release (MinesMouse *mouse, const MinesState *state, MinesHabits habits,
                          MinesButton button, Cell cell, Move *move);

void mines_mouse_move (MinesMouse *mouse, Cell cell);
bool mines_mouse_depresses (const MinesMouse *mouse, const MinesState *state, MinesHabits habits,
                            Cell cell);

/* What a whole click does, as for a tap or a key. It is an aside when it does nothing. */
Move mines_left_click (const MinesState *state, MinesHabits habits, Cell cell);
Move mines_right_click (const MinesState *state, MinesHabits habits, Cell cell);

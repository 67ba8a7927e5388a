/* What the files of Snake's board share.
 *
 * The rules have already taken a step when the board starts to glide through it. Only the head
 * and the tail are drawn on every frame; the body between them stands still in its cells. */
#pragma once

#include "games/snake/rules.h"
#include "games/snake/turns.h"
#include "ui/games/snake/snake-art.h"
#include "ui/games/snake/snake-board.h"
#include "ui/games/snake/snake-spine.h"

G_BEGIN_DECLS

/* The joints start with the cells that the tail left last, since its tip trails into them. */
#define SNAKE_WAKE_LENGTH 3

/* The last joint that is drawn with the tail. */
#define SNAKE_LAST_TAIL_JOINT (SNAKE_WAKE_LENGTH + 2)

/* Something that happened at a cell, and when. A start of 0 is long ago. */
typedef struct {
  gint64 start;
  Cell cell;
  SnakeTile dish;
} SnakeMoment;

/* What the board knows of a cell beyond its tile, in the rules' directions. */
typedef struct {
  SnakeBend body;
  SnakeBend route;
  bool bulges; /* a meal was swallowed here, and the tail has not come by yet */
} SnakeSquare;

struct _RecessSnakeBoard {
  RecessBoard parent_instance;

  SnakeTurns turns;
  bool shows_grid;
  SnakeSkin skin;

  SnakeSquare *squares;
  GArray *joints; /* of SnakeJoint: the wake, the body from the tail, and two cells ahead */
  Direction wake[SNAKE_WAKE_LENGTH]; /* the tail's last steps, oldest first */

  gint64 glide_start;
  int glide_duration;
  bool tail_glides;
  Direction former_heading;
  SnakeMoment meal;
  SnakeMoment serving[2]; /* a food and a bonus */

  Hint *hint;
  int hint_steps; /* the snake's steps when that hint came */
};

static inline const SnakeState *
snake_board_get_snake (RecessSnakeBoard *self)
{
  return snake_state (recess_board_get_state (RECESS_BOARD (self)));
}

static inline SnakeSquare *
snake_board_get_square (RecessSnakeBoard *self, Cell cell)
{
  return &self->squares[cell_to_index (cell, snake_board_get_snake (self)->base.options.width)];
}

static inline SnakeColors
snake_board_get_colors (RecessSnakeBoard *self)
{
  return snake_colors_new (recess_board_get_palette (RECESS_BOARD (self)), self->skin);
}

/* snake-track.c: follows the round */
void snake_track_reset (RecessSnakeBoard *self);
void snake_track_follow_move (RecessSnakeBoard *self, const GArray *events);
void snake_track_follow_hint (RecessSnakeBoard *self);

/* snake-motion.c: draws what moves */
#define SNAKE_MEAL_MILLISECONDS 420
#define SNAKE_CRASH_MILLISECONDS 520

void snake_motion_snapshot (RecessBoard *board, GtkSnapshot *snapshot);

/* snake-view.c, snake-input.c, snake-chrome.c and snake-help.c */

void snake_view_class_init (RecessBoardClass *klass);
void snake_input_class_init (RecessBoardClass *klass);
void snake_chrome_class_init (RecessBoardClass *klass);
void snake_chrome_update_notice (RecessBoard *board);
void snake_help_class_init (RecessBoardClass *klass);

G_END_DECLS

#include "ui/games/snake/snake-steering.h"

#include "games/snake/words.h"
#include "ui/games/snake/snake-field.h"

#include <glib/gi18n-lib.h>

const RecessControl snake_controls[] = {
  RECESS_DIRECTION_CONTROLS ("w k", "s j", "a h", "d l"),
  { "activate", N_ ("Pause, or read what is ahead when going step by step"), "space Return" },
  { NULL },
};

static void
pause_or_look_around (RecessBoard *board, const SnakeField *field)
{
  g_autofree char *outlook = NULL;

  if (!snake_field_goes_step_by_step (field)) {
    recess_clock_pause (recess_board_get_clock (board));
    return;
  }
  outlook = snake_describe_outlook (field->solo);
  recess_board_announce (board, outlook);
}

/* Goes the way in which @cell lies furthest from the head. A snake that moves by itself needs no
 * telling to go straight on, so it turns to that side even when the cell is mostly ahead. */
static void
steer_toward (RecessBoard *board, const SnakeField *field, int seat, Cell cell)
{
  RecessPerson *person = recess_court_get_person (recess_board_get_court (board), seat);
  const Cell head = snake_field_get_body (field, seat).head;
  const int reach[N_DIRECTIONS] = { head.y - cell.y, cell.y - head.y, head.x - cell.x,
                                    cell.x - head.x };
  const bool waits = field->solo != NULL && snake_game.steering->steps_at_once (field->state) &&
                     recess_board_get_phase (board) != RECESS_PHASE_COUNTING_IN;
  const Direction heading = recess_person_get_heading (person);
  Direction best = heading;
  int furthest = 0;

  for (Direction way = 0; way < N_DIRECTIONS; way++) {
    if (reach[way] > furthest && way != direction_opposite (heading) && (way != heading || waits)) {
      furthest = reach[way];
      best = way;
    }
  }
  if (furthest > 0)
    recess_board_steer (board, seat, best);
}

bool
snake_handle_intent (RecessBoard *board, const RecessIntent *intent)
{
  const SnakeField field = snake_field_view (recess_board_get_state (board));
  const bool is_key = intent->source == RECESS_SOURCE_KEYS;
  const int seat = intent->seat;
  const SnakeBody body = snake_field_get_body (&field, seat);

  if (intent->kind == RECESS_INTENT_DIRECTION && !intent->is_repeat)
    recess_board_steer (board, seat, intent->direction);
  else if (intent->kind == RECESS_INTENT_ACTIVATE && is_key)
    pause_or_look_around (board, &field);
  else if (intent->kind == RECESS_INTENT_ACTIVATE && body.is_there && body.is_person)
    steer_toward (board, &field, seat, intent->cell);
  return true;
}

#include "games/mines/formats/playback.h"

#include "core/error.h"
#include "formats/challenge.h"
#include "formats/document.h"
#include "formats/trail.h"
#include "games/mines/text.h"

#include <glib/gi18n-lib.h>

#define MAX_CLICKS 200000
#define MAX_NAME_LENGTH 40
#define MAX_PIXEL 1000000

struct MinesPlayback {
  Round *round;
  Trail *trail;
  int cell_size;
  MinesHabits habits;
  MinesMouse mouse;
  guint buttons;
  gint64 clock_start;
};

MinesPlayback *
mines_playback_new (int width, int height, const bool *layout, int cell_size, GError **error)
{
  MinesState *start = mines_state_from_layout (width, height, layout, CELL_NONE, error);
  MinesPlayback *playback;

  if (start == NULL)
    return NULL;

  playback = g_new0 (MinesPlayback, 1);
  playback->round = round_new (&start->base, ORIGIN_FILE);
  playback->trail = trail_new_empty ();
  playback->cell_size = cell_size;
  return playback;
}

void
mines_playback_free (MinesPlayback *playback)
{
  round_free (playback->round);
  trail_free (playback->trail);
  g_free (playback);
}

static const MinesState *
get_state (const MinesPlayback *playback)
{
  return mines_state (round_get_state (playback->round));
}

MinesHabits *
mines_playback_get_habits (MinesPlayback *playback)
{
  return &playback->habits;
}

guint
mines_playback_get_buttons (const MinesPlayback *playback)
{
  return playback->buttons;
}

Status
mines_playback_get_status (const MinesPlayback *playback)
{
  return get_state (playback)->base.status;
}

bool
mines_playback_check_ending (const MinesPlayback *playback, Status stated, GError **error)
{
  return mines_playback_get_status (playback) == stated ||
         fail (error, RECESS_ERROR_INVALID,
               _ ("the clicks do not lead to the ending that the file states"));
}

void
mines_playback_set_player (MinesPlayback *playback, const char *name, gsize length)
{
  g_autofree char *ended = g_strndup (name, length);
  g_autofree char *shown = text_shorten (g_strstrip (ended), MAX_NAME_LENGTH);

  round_set_extra (playback->round, EXTRA_PLAYER, *shown != '\0' ? shown : NULL);
}

void
mines_playback_mark_assisted (MinesPlayback *playback)
{
  round_mark_assisted (playback->round);
}

/* A board comes with the best square to start from, but a replay starts where its player did. */
static void
move_start (MinesPlayback *playback, Cell cell)
{
  g_autoptr (Round) old = playback->round;
  GameState *start = game_state_copy (round_get_start (old));

  options_set_cell (&start->options, MINES_OPTION_START,
                    mines_square_at (mines_state (start), cell).mine ? CELL_NONE : cell);
  playback->round = round_new (start, ORIGIN_FILE);
  round_set_extra (playback->round, EXTRA_PLAYER, round_get_extra (old, EXTRA_PLAYER));
  if (round_is_assisted (old))
    round_mark_assisted (playback->round);

  for (int i = 0; i < round_get_length (old); i++) {
    const Step step = round_get_step (old, i);

    round_play (playback->round, &step.move, 0, NULL);
  }
}

bool
mines_playback_is_over (const MinesPlayback *playback)
{
  return mines_playback_get_status (playback) != STATUS_PLAYING ||
         round_get_length (playback->round) > MAX_CLICKS;
}

static void
play (MinesPlayback *playback, Move move, gint64 time)
{
  const MinesState *state = get_state (playback);

  if (move.kind == MINES_MOVE_FLAG && state->n_flags >= state->n_mines)
    move.kind = MINES_MOVE_SPARE_FLAG;
  if (move.kind == MINES_MOVE_OPEN && !state->base.clock_started)
    move_start (playback, move.cells[0]);
  round_play (playback->round, &move, time, NULL);
}

void
mines_playback_place_flag (MinesPlayback *playback, Cell cell)
{
  if (!mines_playback_is_over (playback))
    play (playback, move_at (MINES_MOVE_FLAG, cell), 0);
}

static Cell
find_cell (const MinesPlayback *playback, MousePlace place)
{
  const Options *options = &get_state (playback)->base.options;
  const Cell cell = { (int) place.x / playback->cell_size, (int) place.y / playback->cell_size };

  return place.x >= 0 && place.y >= 0 && cell_is_inside (cell, options->width, options->height)
           ? cell
           : CELL_NONE;
}

void
mines_playback_act (MinesPlayback *playback, MouseAction action, MousePlace place)
{
  static const struct {
    MinesButton button;
    TrailButtons bit;
    bool is_down;
  } actions[] = {
    [MOUSE_LEFT_DOWN] = { MINES_BUTTON_LEFT, TRAIL_LEFT, true },
    [MOUSE_LEFT_UP] = { MINES_BUTTON_LEFT, TRAIL_LEFT, false },
    [MOUSE_RIGHT_DOWN] = { MINES_BUTTON_RIGHT, TRAIL_RIGHT, true },
    [MOUSE_RIGHT_UP] = { MINES_BUTTON_RIGHT, TRAIL_RIGHT, false },
    [MOUSE_MIDDLE_DOWN] = { MINES_BUTTON_MIDDLE, TRAIL_MIDDLE, true },
    [MOUSE_MIDDLE_UP] = { MINES_BUTTON_MIDDLE, TRAIL_MIDDLE, false },
    [MOUSE_SHIFT_LEFT_DOWN] = { MINES_BUTTON_SHIFT_LEFT, TRAIL_LEFT, true },
  };
  const bool is_down = actions[action].is_down;
  gint64 time;
  Move move;

  if (mines_playback_is_over (playback))
    return;

  if (!get_state (playback)->base.clock_started)
    playback->clock_start = place.time;
  time = CLAMP (place.time - playback->clock_start, 0, ROUND_MAX_TIME);
  place.x = CLAMP (place.x, -MAX_PIXEL, MAX_PIXEL);
  place.y = CLAMP (place.y, -MAX_PIXEL, MAX_PIXEL);

  playback->buttons &= ~(guint) actions[action].bit;
  playback->buttons |= is_down ? actions[action].bit : 0;
  trail_add (playback->trail,
             (TrailPoint){ time, (int) place.x * TRAIL_UNITS / playback->cell_size,
                           (int) place.y * TRAIL_UNITS / playback->cell_size, playback->buttons });

  if (action != MOUSE_MOVE && (is_down ? mines_mouse_press : mines_mouse_release) (
                                &playback->mouse, get_state (playback), playback->habits,
                                actions[action].button, find_cell (playback, place), &move))
    play (playback, move, time);
}

void
mines_playback_set_travel (MinesPlayback *playback, double cells)
{
  trail_set_travel (playback->trail, cells);
}

void
mines_playback_forget_path (MinesPlayback *playback)
{
  trail_free (playback->trail);
  playback->trail = trail_new_empty ();
}

bool
mines_playback_finish (MinesPlayback *playback, GPtrArray *rounds, GError **error)
{
  if (round_get_length (playback->round) > MAX_CLICKS)
    return fail (error, RECESS_ERROR_TOO_LARGE,
                 _ ("this replay has too many clicks; the limit is %d"), MAX_CLICKS);

  trail_store (playback->trail, playback->round);
  g_ptr_array_add (rounds, g_steal_pointer (&playback->round));
  return true;
}

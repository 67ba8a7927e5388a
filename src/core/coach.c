#include "core/coach.h"

#include "core/error.h"

#include <glib/gi18n-lib.h>

Hint *
hint_new (int reason)
{
  Hint *hint = g_atomic_rc_box_new0 (Hint);

  hint->moves = g_array_new (FALSE, FALSE, sizeof (Move));
  hint->marks = g_array_new (FALSE, FALSE, sizeof (Mark));
  hint->reason = reason;
  hint->step = -1;

  return hint;
}

Hint *
hint_ref (const Hint *hint)
{
  return g_atomic_rc_box_acquire ((Hint *) hint);
}

static void
hint_clear (gpointer data)
{
  Hint *hint = data;

  g_array_unref (hint->moves);
  g_array_unref (hint->marks);
  g_clear_pointer (&hint->memo, g_bytes_unref);
  hint_unref (hint->next);
}

void
hint_unref (Hint *hint)
{
  if (hint != NULL)
    g_atomic_rc_box_release_full (hint, hint_clear);
}

void
hint_add_move (Hint *hint, Move move)
{
  g_array_append_val (hint->moves, move);
}

void
hint_add_mark (Hint *hint, Cell cell, MarkRole role)
{
  const Mark mark = { cell, role };

  g_array_append_val (hint->marks, mark);
}

Cell
hint_find_mark (const Hint *hint, MarkRole role)
{
  for (guint i = 0; i < hint->marks->len; i++) {
    if (hint_get_mark (hint, i).role == role)
      return hint_get_mark (hint, i).cell;
  }

  return CELL_NONE;
}

GPtrArray *
hints_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) hint_unref);
}

/* When the next move would come if the window were playing it. */
static gint64
get_next_time (const Round *round)
{
  const Game *game = round_get_game (round);
  const GameState *state = round_get_state (round);
  const int beat = game_state_get_beat (state, NULL);

  if (!state->clock_started)
    return round_get_clock (round);

  return round_get_clock (round) + (beat > 0 ? beat : game->coach->autoplay_interval);
}

/* When the time runs out first, the game's own move for that is played instead. */
static bool
play_in_time (Round *round, Move move, const Work *work, GError **error)
{
  const gint64 time = get_next_time (round);
  Move time_out = { 0 };
  const gint64 limit = game_state_get_time_limit (round_get_state (round), &time_out);

  if (limit > 0 && limit <= time)
    return round_prepare_and_play (round, &time_out, MAX (limit, round_get_clock (round)), work,
                                   error);

  return round_prepare_and_play (round, &move, time, work, error);
}

/* Returns how many of the plan's moves were played. */
static guint
play_plan (Round *round, const Hint *plan, const Work *work, GError **error)
{
  guint n_played = 0;

  while (n_played < plan->moves->len && round_get_state (round)->status == STATUS_PLAYING &&
         play_in_time (round, g_array_index (plan->moves, Move, n_played), work, error))
    n_played++;

  return n_played;
}

bool
coach_play_out (Round *round, const Work *work, GError **error)
{
  const Coach *coach = round_get_game (round)->coach;
  g_autoptr (Hint) previous = NULL;

  round_mark_assisted (round);

  while (round_get_state (round)->status == STATUS_PLAYING) {
    const HintRequest request = {
      .state = round_get_state (round),
      .to_play = true,
      .previous = previous,
      .followed = previous != NULL ? (int) previous->moves->len : 0,
    };
    g_autoptr (Hint) plan = coach->hint (&request, work);
    g_autoptr (GError) refusal = NULL;

    if (plan == NULL || plan->moves->len == 0)
      return fail (error, RECESS_ERROR_GAVE_UP, _ ("No way on was found"));

    if (play_plan (round, plan, work, &refusal) == 0) {
      g_propagate_error (error, g_steal_pointer (&refusal));
      return false;
    }

    g_clear_pointer (&previous, hint_unref);
    if (refusal == NULL)
      previous = g_steal_pointer (&plan);
  }

  return true;
}

#include "core/round.h"

#include "core/checkpoints.h"
#include "core/error.h"

#include <glib/gi18n-lib.h>
#include <string.h>

struct Round {
  StepLog log;
  Checkpoints checkpoints;
  GameState *state;
  int cursor;
  GArray *undone; /* the cursor before each Undo that can still be redone */
  gint64 clock;
  Origin origin;
  bool assisted;
  GHashTable *extras;
  Round *rival;
};

Round *
round_new (GameState *start, Origin origin)
{
  Round *round = g_atomic_rc_box_new0 (Round);

  round->log = step_log_new ();
  round->checkpoints = checkpoints_new (start);
  round->state = game_state_copy (start);
  round->undone = g_array_new (FALSE, FALSE, sizeof (int));
  round->origin = origin;
  round->extras = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  return round;
}

Round *
round_deal (const Options *options, Origin origin)
{
  return round_new (options->game->deal (options), origin);
}

static void
copy_extra (gpointer key, gpointer value, gpointer round)
{
  round_set_extra (round, key, value);
}

/* Checkpoints are left behind: the first seek makes them again, and most copies never seek. */
Round *
round_copy (const Round *round)
{
  Round *copy = round_new (game_state_copy (round_get_start (round)), round->origin);

  step_log_clear (&copy->log);
  copy->log = step_log_copy (&round->log);
  game_state_free (copy->state);
  copy->state = game_state_copy (round->state);
  copy->cursor = round->cursor;
  copy->clock = round->clock;
  copy->assisted = round->assisted;
  copy->rival = round->rival != NULL ? g_atomic_rc_box_acquire (round->rival) : NULL;
  g_hash_table_foreach (round->extras, copy_extra, copy);

  return copy;
}

static void
round_clear (gpointer data)
{
  Round *round = data;

  step_log_clear (&round->log);
  checkpoints_clear (&round->checkpoints);
  game_state_free (round->state);
  g_array_unref (round->undone);
  g_hash_table_unref (round->extras);
  round_free (round->rival);
}

void
round_free (Round *round)
{
  if (round != NULL)
    g_atomic_rc_box_release_full (round, round_clear);
}

GPtrArray *
rounds_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) round_free);
}

void
round_renew_id (Round *round)
{
  g_autofree char *id = g_uuid_string_random ();

  round_set_extra (round, EXTRA_ID, id);
}

void
round_forget_identity (Round *round)
{
  round_set_extra (round, EXTRA_ID, NULL);
  round_set_extra (round, EXTRA_DAY, NULL);
}

Round *
round_restart (const Round *round)
{
  const Game *game = round_get_game (round);
  GameState *start = game->restart != NULL ? game->restart (round->state) : NULL;
  Round *again;

  if (start == NULL)
    start = game_state_copy (round_get_start (round));

  again = round_new (start, ORIGIN_RESTART);
  g_hash_table_foreach (round->extras, copy_extra, again);
  round_forget_identity (again);
  round_set_extra (again, EXTRA_PATH, NULL);
  round_set_extra (again, EXTRA_PLAYED_BY, NULL);
  round_set_extra (again, EXTRA_OWN_MOVES, NULL);
  round_set_extra (again, EXTRA_RIVAL, NULL);

  return again;
}

Round *
round_fork (const Round *round)
{
  Round *fork = round_copy (round);

  round_rewind_clock (fork);
  fork->origin = ORIGIN_FORK;
  fork->assisted = true;
  round_forget_identity (fork);
  round_set_extra (fork, EXTRA_PATH, NULL);
  round_set_extra (fork, EXTRA_RIVAL, NULL);
  round_set_rival (fork, NULL);

  return fork;
}

const Game *
round_get_game (const Round *round)
{
  return round->state->options.game;
}

const GameState *
round_get_start (const Round *round)
{
  return round->checkpoints.states->pdata[0];
}

const GameState *
round_get_state (const Round *round)
{
  return round->state;
}

bool
round_play (Round *round, const Move *move, gint64 time, GArray *events)
{
  const gint64 earliest = round_get_cursor_time (round);
  const Step step = { *move, CLAMP (time, earliest, ROUND_MAX_TIME) };

  if (round->cursor >= ROUND_MAX_STEPS || !game_state_apply (round->state, move, step.time, events))
    return false;

  if (round->cursor < round_get_length (round)) {
    checkpoints_drop_after (&round->checkpoints, round->cursor);
    g_array_set_size (round->undone, 0);
  }

  step_log_put (&round->log, round->cursor++, &step);
  checkpoints_offer (&round->checkpoints, round->cursor, round->state);
  round_advance_clock (round, step.time);

  return true;
}

bool
round_move_needs_preparing (const Round *round, const Move *move)
{
  const Game *game = round_get_game (round);

  return game->needs_preparing != NULL && game_state_can_take (round->state, move) &&
         game->needs_preparing (round->state, move);
}

bool
round_prepare_and_play (Round *round, const Move *move, gint64 time, const Work *work,
                        GError **error)
{
  g_autofree char *data = NULL;
  Move prepared = *move;

  if (round_move_needs_preparing (round, move)) {
    data = round_get_game (round)->prepare (round->state, &prepared, work, error);
    if (data == NULL)
      return false;
    prepared.data = data;
  }

  return round_play (round, &prepared, time, NULL) ||
         fail (error, RECESS_ERROR_ILLEGAL_MOVE, _ ("The rules do not allow this move"));
}

int
round_get_length (const Round *round)
{
  return step_log_get_length (&round->log);
}

int
round_get_cursor (const Round *round)
{
  return round->cursor;
}

Step
round_get_step (const Round *round, int index)
{
  g_assert (index >= 0 && index < round_get_length (round));

  return step_log_get (&round->log, index);
}

bool
round_advance (Round *round, GArray *events)
{
  Step step;

  if (round->cursor == round_get_length (round))
    return false;

  step = round_get_step (round, round->cursor++);
  if (!game_state_apply (round->state, &step.move, step.time, events))
    g_critical ("A logged %s move was refused on replay", round_get_game (round)->id);

  checkpoints_offer (&round->checkpoints, round->cursor, round->state);
  return true;
}

void
round_seek (Round *round, int cursor)
{
  const int target = CLAMP (cursor, 0, round_get_length (round));
  int nearest = 0;
  const GameState *checkpoint = checkpoints_find (&round->checkpoints, target, &nearest);

  if (round->cursor > target || round->cursor < nearest) {
    game_state_free (round->state);
    round->state = game_state_copy (checkpoint);
    round->cursor = nearest;
  }

  while (round->cursor < target)
    round_advance (round, NULL);
}

static bool
is_aside_at (const Round *round, int index)
{
  const Step step = round_get_step (round, index);

  return move_is_aside (&step.move);
}

static int
get_undo_length (const Round *round)
{
  const Game *game = round_get_game (round);

  return game->undo_length != NULL ? MAX (game->undo_length (round->state), 1) : 1;
}

static int
find_undo_target (const Round *round)
{
  int n_wanted = get_undo_length (round);
  int target = round->cursor;

  for (int i = round->cursor - 1; i >= 0 && n_wanted > 0; i--) {
    if (!is_aside_at (round, i)) {
      target = i;
      n_wanted--;
    }
  }

  return target;
}

static int
find_redo_target (const Round *round)
{
  int n_wanted = get_undo_length (round);
  int target = round->cursor;

  while (target < round_get_length (round) && (is_aside_at (round, target) || n_wanted-- > 0))
    target++;

  return target;
}

bool
round_can_undo (const Round *round)
{
  return find_undo_target (round) < round->cursor;
}

bool
round_can_redo (const Round *round)
{
  return round->cursor < round_get_length (round);
}

bool
round_undo (Round *round)
{
  if (!round_can_undo (round))
    return false;

  g_array_append_val (round->undone, round->cursor);
  round_seek (round, find_undo_target (round));
  round->assisted = true;

  return true;
}

bool
round_redo (Round *round)
{
  GArray *undone = round->undone;

  if (!round_can_redo (round))
    return false;

  while (undone->len > 0 && g_array_index (undone, int, undone->len - 1) <= round->cursor)
    g_array_set_size (undone, undone->len - 1);

  /* The length of an Undo may depend on the state, so retrace it where it is known. */
  round_seek (round, undone->len > 0 ? g_array_index (undone, int, undone->len - 1)
                                     : find_redo_target (round));
  return true;
}

gint64
round_get_clock (const Round *round)
{
  return round->clock;
}

void
round_advance_clock (Round *round, gint64 clock)
{
  round->clock = CLAMP (clock, round->clock, ROUND_MAX_TIME);
}

void
round_rewind_clock (Round *round)
{
  step_log_truncate (&round->log, round->cursor);
  checkpoints_drop_after (&round->checkpoints, round->cursor);
  g_array_set_size (round->undone, 0);
  round->clock = round_get_cursor_time (round);
}

gint64
round_get_cursor_time (const Round *round)
{
  return round->cursor > 0 ? round_get_step (round, round->cursor - 1).time : 0;
}

bool
round_measure (const Round *round, int metric, gint64 *value)
{
  const Game *game = round_get_game (round);

  return (game->measure_round != NULL && game->measure_round (round, metric, value)) ||
         game->measure (round->state, metric, round->clock, value);
}

Origin
round_get_origin (const Round *round)
{
  return round->origin;
}

void
round_set_origin (Round *round, Origin origin)
{
  round->origin = origin;
}

bool
round_is_ranked (const Round *round)
{
  return origin_is_ranked (round->origin);
}

bool
round_is_assisted (const Round *round)
{
  return round->assisted;
}

void
round_mark_assisted (Round *round)
{
  round->assisted = true;
}

const Round *
round_get_rival (const Round *round)
{
  return round->rival;
}

void
round_set_rival (Round *round, Round *rival)
{
  round_free (round->rival);
  round->rival = rival;
}

const char *
round_get_extra (const Round *round, const char *key)
{
  return g_hash_table_lookup (round->extras, key);
}

void
round_set_extra (Round *round, const char *key, const char *value)
{
  if (value == NULL) {
    g_hash_table_remove (round->extras, key);
    return;
  }

  /* Kept as a record would give it back. */
  g_hash_table_insert (round->extras, g_strdup (key),
                       g_strstrip (g_strdelimit (g_utf8_make_valid (value, -1), "\r\n", ' ')));
}

GList *
round_list_extras (const Round *round)
{
  return g_list_sort (g_hash_table_get_keys (round->extras), (GCompareFunc) strcmp);
}

bool
round_continues (const Round *round, const Round *earlier)
{
  if (round == NULL || earlier == NULL)
    return round == earlier;
  if (round_get_length (earlier) > round_get_length (round) ||
      (round_is_assisted (earlier) && !round_is_assisted (round)))
    return false;

  for (int i = 0; i < round_get_length (earlier); i++) {
    const Step step = round_get_step (round, i);
    const Step earlier_step = round_get_step (earlier, i);

    if (!move_equal (&step.move, &earlier_step.move))
      return false;
  }

  return round_continues (round_get_rival (round), round_get_rival (earlier));
}

#include "games/fifteen/text.h"

#include "games/fifteen/coach.h"
#include "games/fifteen/rules.h"
#include "games/fifteen/words.h"

#include <glib/gi18n-lib.h>

BoardText *
fifteen_write_board (const GameState *state)
{
  const FifteenPosition *position = fifteen_get_position (state);
  BoardText *text = board_text_new (&fifteen_game, position->width, position->height);

  for (int i = 0; i < fifteen_count_cells (position); i++)
    text->cells[i] = position->tiles[i];
  return text;
}

static bool
check_size (const BoardText *text, GError **error)
{
  if (MIN (text->width, text->height) >= FIFTEEN_MIN_SIDE &&
      MAX (text->width, text->height) <= FIFTEEN_MAX_SIDE)
    return true;
  return board_text_fail (text, text->header_line > 0 ? BOARD_TEXT_HEADER : 0, error,
                          _ ("this board is %d × %d, but each side must be from %d to %d"),
                          text->width, text->height, FIFTEEN_MIN_SIDE, FIFTEEN_MAX_SIDE);
}

/* Some programs write the gap as the number after the last tile. */
static int *
read_tiles (const BoardText *text, GError **error)
{
  int n_cells = text->width * text->height;
  g_autofree int *tiles = g_new (int, n_cells);
  g_autofree bool *seen = g_new0 (bool, n_cells);
  bool has_zero = false;

  for (int i = 0; i < n_cells; i++)
    has_zero = has_zero || text->cells[i] == FIFTEEN_GAP;

  for (int i = 0; i < n_cells; i++) {
    int tile = text->cells[i] == n_cells && !has_zero ? FIFTEEN_GAP : text->cells[i];
    int row = i / text->width;

    if (tile < 0 || tile >= n_cells) {
      board_text_fail (text, row, error, _ ("there is no tile %d; the tiles go from 1 to %d"), tile,
                       n_cells - 1);
      return NULL;
    }
    if (seen[tile]) {
      if (tile == FIFTEEN_GAP)
        board_text_fail (text, row, error, "%s", _ ("there is more than one gap"));
      else
        board_text_fail (text, row, error, _ ("tile %d appears twice"), tile);
      return NULL;
    }
    seen[tile] = true;
    tiles[i] = tile;
  }
  return g_steal_pointer (&tiles);
}

bool
fifteen_text_is_gap_first (const BoardText *text)
{
  const char *goal = board_text_get (text, "goal");

  return goal != NULL && g_ascii_strcasecmp (goal, "gap-first") == 0;
}

GameState *
fifteen_read_board (const BoardText *text, const Options *options, GError **error)
{
  g_autofree int *tiles = check_size (text, error) ? read_tiles (text, error) : NULL;
  g_autoptr (FifteenPosition) position = NULL;
  Options own = options_new (&fifteen_game);

  if (tiles == NULL)
    return NULL;

  own.width = text->width;
  own.height = text->height;
  own.generator = 0;
  position = fifteen_position_new_from_tiles (text->width, text->height, tiles);
  return fifteen_state_new (options != NULL ? options : &own, fifteen_text_is_gap_first (text)
                                                                ? fifteen_position_turn (position)
                                                                : g_steal_pointer (&position));
}

/* Any two tiles would do. The last two keep the rest as it was, unless that leaves no puzzle. */
static GameState *
repair (const GameState *state, int *first)
{
  FifteenPosition *position = fifteen_position_copy (fifteen_get_position (state));

  *first = fifteen_count_cells (position) - 2;
  fifteen_swap_tiles (position, *first, *first + 1);
  if (fifteen_count_misplaced (position) == 0) {
    fifteen_swap_tiles (position, *first, *first + 1);
    --*first;
    fifteen_swap_tiles (position, *first, *first + 1);
  }
  return fifteen_state_new (&state->options, position);
}

/* Whether it could be solved with the gap first. That differs from our goal only on some sizes. */
static bool
suits_the_other_goal (const GameState *state)
{
  g_autoptr (FifteenPosition) turned = fifteen_position_turn (fifteen_get_position (state));

  return fifteen_is_solvable (turned);
}

char *
fifteen_explain_unsolvable (const BoardText *text, const GameState *state)
{
  g_autoptr (Hint) reason = hint_new (FIFTEEN_REASON_IMPOSSIBLE);

  if (!suits_the_other_goal (state))
    return fifteen_explain (reason);
  if (fifteen_text_is_gap_first (text))
    return g_strdup (
      _ ("This position can be solved only with the gap last, so leave out --goal."));
  return g_strdup (_ ("This position can be solved only toward 0, 1, 2… with the gap first. "
                      "For that goal, add --goal gap-first."));
}

bool
fifteen_find_flaw (const GameState *state, Flaw *flaw)
{
  g_autoptr (Hint) reason = NULL;
  int first;

  if (fifteen_is_solvable (fifteen_get_position (state)))
    return false;

  reason = hint_new (FIFTEEN_REASON_IMPOSSIBLE);
  flaw->explanation = fifteen_explain (reason);
  flaw->repaired = repair (state, &first);
  /* Translators: a button that exchanges two numbered tiles. */
  flaw->remedy = g_strdup_printf (_ ("_Swap %d and %d"), first, first + 1);

  if (suits_the_other_goal (state)) {
    g_free (flaw->explanation);
    flaw->explanation =
      g_strdup (_ ("This position can be solved only toward 0, 1, 2… with the gap first. "
                   "Recess can play that puzzle turned round and renumbered, or swap two tiles."));
    /* Translators: a button. */
    flaw->other_remedy = g_strdup (_ ("Play _Gap First"));
    flaw->other =
      fifteen_state_new (&state->options, fifteen_position_turn (fifteen_get_position (state)));
  }
  return true;
}

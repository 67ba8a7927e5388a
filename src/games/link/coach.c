#include "games/link/coach.h"

#include "games/link/line.h"
#include "games/link/pairs.h"
#include "games/link/path.h"
#include "games/link/rules.h"
#include "games/link/words.h"

#include <glib/gi18n-lib.h>

/* A verdict asks about several positions. It must not exceed a hint's budget, so that a hint
 * finds the win again after the player has gone back. */
#define HALVING_BUDGET (LINK_BUDGET_HINT / 4)

/* A round from a file may hold any number of shuffles. */
#define MAX_REVIEWED_STRETCHES 32

LinkOutlook
link_coach_find_line (const LinkBoard *board, const LinkBoard *start, const char *word,
                      gint64 budget, const Work *work, GArray *line)
{
  if (link_line_follow (word, start, board, line))
    return LINK_WINNABLE;
  return link_solve (board, budget, work, line);
}

LinkOutlook
link_coach_find_state_line (const GameState *state, gint64 budget, const Work *work, GArray *line)
{
  const LinkState *link = link_state (state);

  return link_coach_find_line (&link->board, &link->dealt, link->line, budget, work, line);
}

Hint *
link_coach_point_at_pair (LinkReason reason, const LinkBoard *board, LinkPair pair, MarkRole role)
{
  Hint *hint = hint_new ((int) reason);
  LinkPath path;

  hint->numbers[0] = link_board_get (board, pair.first);
  hint_add_mark (hint, pair.first, role);
  hint_add_mark (hint, pair.second, role);
  link_path_find (board, pair.first, pair.second, &path);
  for (int i = 0; i < path.n_corners; i++)
    hint_add_mark (hint, path.corners[i], MARK_ROUTE);
  return hint;
}

Hint *
link_coach_make_hint (const LinkBoard *board, LinkOutlook outlook, const GArray *line)
{
  Hint *hint;

  if (outlook == LINK_WINNABLE && line->len > 0) {
    hint = link_coach_point_at_pair (LINK_REASON_WINS, board, g_array_index (line, LinkPair, 0),
                                     MARK_TARGET);
    for (guint i = 0; i < line->len; i++)
      hint_add_move (hint, link_move_for_pair (g_array_index (line, LinkPair, i)));
  } else if (link_pairs_find (board, NULL) == 0) {
    hint = hint_new (LINK_REASON_STUCK);
  } else {
    hint = hint_new (outlook == LINK_LOST ? LINK_REASON_LOST : LINK_REASON_UNDECIDED);
  }

  hint->dead_end = outlook != LINK_WINNABLE;
  return hint;
}

static bool
take_rest_of_plan (const HintRequest *request, GArray *line)
{
  const Hint *previous = request->previous;

  if (previous == NULL || previous->reason != LINK_REASON_WINS)
    return false;

  for (guint i = request->followed; i < previous->moves->len; i++) {
    const Move *move = &g_array_index (previous->moves, Move, i);

    g_array_append_vals (line, &(LinkPair){ move->cells[0], move->cells[1] }, 1);
  }
  return line->len > 0;
}

static Hint *
give_hint (const HintRequest *request, const Work *work)
{
  g_autoptr (GArray) line = link_pairs_new ();
  LinkOutlook outlook =
    take_rest_of_plan (request, line)
      ? LINK_WINNABLE
      : link_coach_find_state_line (request->state, LINK_BUDGET_HINT, work, line);
  Hint *hint;

  if (work_is_cancelled (work))
    return NULL;

  hint = link_coach_make_hint (&link_state (request->state)->board, outlook, line);
  if (hint->dead_end && request->to_play && link_can_shuffle (request->state)) {
    hint_add_move (hint, move_plain (LINK_MOVE_SHUFFLE));
    hint->dead_end = false;
  }
  return hint;
}

/* Looking back */

static LinkOutlook
judge (Round *round, int cursor, gint64 budget, const Work *work)
{
  g_autoptr (GArray) line = link_pairs_new ();

  round_seek (round, cursor);
  return link_coach_find_state_line (round_get_state (round), budget, work, line);
}

/* The cursor just after the last new arrangement before @cursor, or the start. */
static int
find_stretch_start (const Round *round, int cursor)
{
  while (cursor > 0 && round_get_step (round, cursor - 1).move.data == NULL)
    cursor--;
  return cursor;
}

typedef struct {
  int step;         /* the last cursor from which a win was found */
  bool is_exact;    /* the pair taken there is proved to have lost the board */
  bool end_is_lost; /* proved */
} Turning;

/* Between shuffles a lost board stays lost, so the pair that lost it can be found by halving.
 * False when the stretch before @end ends winnable, or never was. */
static bool
find_turning (Round *round, int end, const Work *work, Turning *turning)
{
  int start = find_stretch_start (round, end);
  LinkOutlook outlook = start < end ? judge (round, end, LINK_BUDGET_HINT, work) : LINK_WINNABLE;

  if (outlook == LINK_WINNABLE || judge (round, start, HALVING_BUDGET, work) != LINK_WINNABLE)
    return false;

  *turning = (Turning){ start, outlook == LINK_LOST, outlook == LINK_LOST };
  while (end - turning->step > 1) {
    int middle = (turning->step + end) / 2;

    outlook = judge (round, middle, HALVING_BUDGET, work);
    if (outlook == LINK_WINNABLE) {
      turning->step = middle;
    } else {
      end = middle;
      turning->is_exact = outlook == LINK_LOST;
      turning->end_is_lost |= turning->is_exact;
    }
  }
  return !work_is_cancelled (work);
}

static int
count_tiles (const Round *round)
{
  return link_state (round_get_state (round))->board.n_tiles;
}

static Hint *
give_verdict (Round *round, const Work *work)
{
  int n_tiles = count_tiles (round);
  Turning turning;
  Hint *verdict;

  if (link_state (round_get_state (round))->out_of_time ||
      !find_turning (round, round_get_cursor (round), work, &turning))
    return NULL;

  round_seek (round, turning.step);
  verdict = hint_new (turning.end_is_lost ? LINK_REASON_LOST : LINK_REASON_UNDECIDED);
  verdict->numbers[0] = (count_tiles (round) - n_tiles) / 2;
  verdict->dead_end = true;
  verdict->step = turning.step;
  return verdict;
}

static Hint *
point_at_fatal_pair (Round *round, int step)
{
  Move move = round_get_step (round, step).move;
  Hint *hint;

  round_seek (round, step);
  hint =
    link_coach_point_at_pair (LINK_REASON_FATAL_PAIR, &link_state (round_get_state (round))->board,
                              link_pair_new (move.cells[0], move.cells[1]), MARK_DANGER);
  hint->step = step;
  return hint;
}

static GPtrArray *
review (Round *round, const Work *work)
{
  GPtrArray *hints = hints_new ();
  int end = round_get_length (round);

  for (int i = 0; i < MAX_REVIEWED_STRETCHES && end > 0; i++) {
    Turning turning;

    if (find_turning (round, end, work, &turning) && turning.is_exact)
      g_ptr_array_insert (hints, 0, point_at_fatal_pair (round, turning.step));
    end = find_stretch_start (round, end) - 1;
  }
  return hints;
}

const Coach link_coach = {
  .autoplay_label = N_ ("So_lve"),
  .autoplay_interval = 450,
  .paces = { 5000, 3000, 1800 },
  .hint = give_hint,
  .explain = link_words_explain,
  .hint_is_allowed = link_has_hint_left,
  .verdict = give_verdict,
  .review = review,
};

/* A drill about routes asks for one pair, and any legal one is right. One about choices asks for
 * the whole board, and fails at the pair that loses it. A drill from the player's own game may be
 * large, so it lasts only until a pair of the face that went wrong is taken; that face is its memo.
 */
#include "games/link/course.h"

#include "games/link/coach.h"
#include "games/link/drills.h"
#include "games/link/line.h"
#include "games/link/pairs.h"
#include "games/link/rules.h"
#include "games/link/shift.h"
#include "games/link/words.h"

#include <glib/gi18n-lib.h>

/* For each open pair, when a guide looks for one to warn of. */
#define WARNING_BUDGET (LINK_BUDGET_HINT / 100)

static const Topic topics[LINK_N_TOPICS] = {
  [LINK_TOPIC_ONE_TURN] = { "one-turn", N_ ("Round a Corner"),
                            N_ (
                              "Two equal tiles go when a line over empty cells joins them. The line runs along rows and columns, and it may turn a corner.") },
  [LINK_TOPIC_TWO_TURNS] = { "two-turns", N_ ("Two Turns"),
                             N_ (
                               "A line may turn twice, like a Z or a U, but never three times. Look straight out from both tiles, and then for a clear row or column that bridges the two.") },
  [LINK_TOPIC_OUTSIDE] = { "outside", N_ ("Round the Outside"),
                           N_ (
                             "The lane round the board is always free. Two tiles that can both reach the same edge can be linked, however far apart they are.") },
  [LINK_TOPIC_FOUR] = { "two-of-four", N_ ("Which Two of Four"),
                        N_ (
                          "Linking two of four equal tiles decides the other pair as well. If those two are buried among tiles that need them gone, the board is lost. So free the hardest tile first.") },
  [LINK_TOPIC_SHIFT] = { "shift", N_ ("Seeing a Shift Ahead"),
                         N_ (
                           "When tiles move, taking one pair can pull another apart. Before you link, picture where the tiles will land, and make sure that a pair will still be open.") },
};

static const LinkBoard *
board_of (const GameState *state)
{
  return &link_state (state)->board;
}

/* The drill keeps a winning line, so that a guide never has to find it again. */
static Drill *
make_drill (int topic, const LinkBoard *board, const GArray *line, GBytes *memo)
{
  Options options = link_options_from_board (board);
  g_autofree char *word = link_line_spell (board, line);

  return drill_new (topic, link_state_new (&options, board, word), memo);
}

static Drill *
deal (int topic, guint64 seed, const Work *work)
{
  g_autoptr (GArray) line = link_pairs_new ();
  LinkBoard board;

  if (!link_drills_find (topic, seed, work, &board))
    return NULL;

  link_solve (&board, LINK_BUDGET_ENDLESS, work, line);
  return make_drill (topic, &board, line, NULL);
}

/* LINK_EMPTY unless the drill is from the player's own game. */
static int
get_face_in_question (const Drill *drill)
{
  return drill->memo != NULL ? *(const guint8 *) g_bytes_get_data (drill->memo, NULL) : LINK_EMPTY;
}

static char *
describe_task (const Drill *drill)
{
  int face = get_face_in_question (drill);

  if (face != LINK_EMPTY)
    /* Translators: %s is the picture on some tiles, such as “Heart”. */
    return g_strdup_printf (
      _ ("Without losing the board, link two of these: %s. Other pairs may have to go first."),
      link_words_name_face (face));
  if (link_topic_is_about_routes (drill->topic))
    return g_strdup (_ ("Find two equal tiles that can be linked, and pick both."));
  return g_strdup (_ ("Clear the board. Not every pair that can be linked is safe."));
}

/* Judging */

/* Takes @pair, plays on until no pair is open, and shades the tiles that are left, each where it
 * is on @board. Where nothing shifts, the cause lies with the twins of the pair, so it marks them.
 */
static void
shade_stranded_tiles (Hint *hint, LinkBoard board, LinkPair pair)
{
  g_autoptr (GArray) open = link_pairs_new ();
  int face = link_board_get (&board, pair.first);
  Cell origins[LINK_MAX_HEIGHT][LINK_MAX_WIDTH];
  Cell tiles[LINK_MAX_CELLS];
  LinkSlides slides;

  for (int y = 0; y < board.height; y++)
    for (int x = 0; x < board.width; x++)
      origins[y][x] = (Cell){ x, y };

  for (g_array_append_val (open, pair); open->len > 0;
       link_pairs_find (&board, g_array_set_size (open, 0))) {
    slides.n_slides = 0;
    link_shift_remove (&board, g_array_index (open, LinkPair, 0), &slides);
    for (const LinkSlide *slide = slides.slides; slide < slides.slides + slides.n_slides; slide++)
      origins[slide->to.y][slide->to.x] = origins[slide->from.y][slide->from.x];
  }

  link_board_list_tiles (&board, tiles);
  for (int i = 0; i < board.n_tiles; i++) {
    hint_add_mark (hint, origins[tiles[i].y][tiles[i].x], MARK_SHADE);
    if (board.shift == LINK_SHIFT_NONE && link_board_get (&board, tiles[i]) == face)
      hint_add_mark (hint, tiles[i], MARK_EVIDENCE);
  }
}

static Hint *
explain_fatal_pair (const LinkBoard *board, LinkPair pair)
{
  LinkReason reason =
    board->shift == LINK_SHIFT_NONE ? LINK_REASON_STRANDS : LINK_REASON_SHIFT_STRANDS;
  Hint *why = link_coach_point_at_pair (reason, board, pair, MARK_DANGER);

  shade_stranded_tiles (why, *board, pair);
  return why;
}

/* The first pair of a win, or any open pair where the solver cannot tell. */
static LinkPair
find_good_pair (const GameState *state, const Work *work)
{
  g_autoptr (GArray) pairs = link_pairs_new ();

  if (link_coach_find_state_line (state, LINK_BUDGET_HINT, work, pairs) != LINK_WINNABLE)
    link_pairs_find (board_of (state), g_array_set_size (pairs, 0));
  return pairs->len > 0 ? g_array_index (pairs, LinkPair, 0) : (LinkPair){ 0 };
}

static DrillOutcome
judge (const Drill *drill, Round *round, const Work *work, Hint **why)
{
  int step = round_get_cursor (round) - 1;
  g_autoptr (GameState) after = game_state_copy (round_get_state (round));
  g_autoptr (GArray) line = link_pairs_new ();
  const LinkBoard *before;
  LinkPair pair;
  Move move;

  if (step < 0)
    return DRILL_GOES_ON;

  move = round_get_step (round, step).move;
  round_seek (round, step);
  before = board_of (round_get_state (round));
  if (move.kind != LINK_MOVE_PAIR) {
    pair = find_good_pair (round_get_state (round), work);
    *why = link_coach_point_at_pair (LINK_REASON_NEEDLESS_SHUFFLE, before, pair, MARK_TARGET);
    return DRILL_FAILED;
  }

  pair = link_pair_new (move.cells[0], move.cells[1]);
  if (link_topic_is_about_routes (drill->topic) || after->status == STATUS_WON)
    return DRILL_SOLVED;
  if (link_coach_find_state_line (after, LINK_BUDGET_HINT, work, line) == LINK_LOST) {
    *why = explain_fatal_pair (before, pair);
    return DRILL_FAILED;
  }
  return link_board_get (before, pair.first) == get_face_in_question (drill) ? DRILL_SOLVED
                                                                             : DRILL_GOES_ON;
}

/* Guiding */

static bool
find_fatal_pair (const LinkBoard *board, const GArray *open, const Work *work, LinkPair *pair)
{
  for (guint i = 0; i < open->len; i++) {
    *pair = g_array_index (open, LinkPair, i);
    if (link_pair_is_fatal (board, *pair, WARNING_BUDGET, work))
      return true;
  }
  return false;
}

static Hint *
shade_choices (const LinkBoard *board, const GArray *open, LinkPair fatal)
{
  bool shifts = board->shift != LINK_SHIFT_NONE;
  Hint *hint = hint_new (shifts ? LINK_REASON_LOOK_AHEAD : LINK_REASON_LOOK_AT_TWINS);
  Cell tiles[LINK_MAX_CELLS];
  int n_tiles = link_board_list_tiles (board, tiles);

  for (int i = 0; i < n_tiles; i++) {
    bool is_twin = link_board_get (board, tiles[i]) == link_board_get (board, fatal.first);
    bool is_open = false;

    for (guint j = 0; j < open->len; j++)
      is_open |= link_pair_holds (g_array_index (open, LinkPair, j), tiles[i]);
    if (shifts ? is_open : is_twin)
      hint_add_mark (hint, tiles[i], MARK_SHADE);
  }
  return hint;
}

static Hint *
guide (const Drill *drill, Round *round, Guidance guidance, const Work *work)
{
  static const LinkReason reasons[LINK_N_TOPICS] = {
    LINK_REASON_ONE_TURN, LINK_REASON_TWO_TURNS, LINK_REASON_OUTSIDE,
    LINK_REASON_WINS,     LINK_REASON_WINS,
  };
  const LinkBoard *board = board_of (round_get_state (round));
  g_autoptr (GArray) open = link_pairs_new ();
  LinkPair good = find_good_pair (round_get_state (round), work);
  LinkPair fatal;
  bool has_fatal;
  Hint *hint;

  if (link_pairs_find (board, open) == 0)
    return hint_new (LINK_REASON_STUCK);

  has_fatal = find_fatal_pair (board, open, work, &fatal);
  if (guidance == GUIDANCE_WHERE && has_fatal)
    return shade_choices (board, open, fatal);
  if (guidance == GUIDANCE_WHERE) {
    hint = hint_new (LINK_REASON_LOOK_AT_TILE);
    hint_add_mark (hint, good.first, MARK_EVIDENCE);
    return hint;
  }

  hint = link_coach_point_at_pair (has_fatal ? LINK_REASON_AVOIDS_LOSS : reasons[drill->topic],
                                   board, good, MARK_TARGET);
  hint_add_move (hint, link_move_for_pair (good));
  if (has_fatal && !link_pair_holds (good, fatal.first))
    hint_add_mark (hint, fatal.first, MARK_DANGER);
  if (has_fatal && !link_pair_holds (good, fatal.second))
    hint_add_mark (hint, fatal.second, MARK_DANGER);
  return hint;
}

/* The player's own mistakes */

/* The tiles that were left when the player next shuffled, or stopped. */
static int
count_stranded_tiles (Round *round, int step)
{
  while (step < round_get_length (round) &&
         round_get_step (round, step).move.kind != LINK_MOVE_SHUFFLE)
    step++;
  round_seek (round, step);
  return board_of (round_get_state (round))->n_tiles;
}

static GArray *
find_mistakes (Round *round, const Work *work)
{
  g_autoptr (GPtrArray) fatal_pairs = link_coach.review (round, work);
  GArray *mistakes = mistakes_new ();

  for (guint i = 0; i < fatal_pairs->len; i++) {
    Mistake mistake = { .step = ((const Hint *) fatal_pairs->pdata[i])->step };

    mistake.cost = count_stranded_tiles (round, mistake.step);
    mistake.topic = board_of (round_get_state (round))->shift == LINK_SHIFT_NONE ? LINK_TOPIC_FOUR
                                                                                 : LINK_TOPIC_SHIFT;
    g_array_append_val (mistakes, mistake);
  }
  mistakes_sort (mistakes);
  return mistakes;
}

static char *
describe_mistake (const Mistake *mistake)
{
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "One wrong pair left %d tile stranded.",
                                       "One wrong pair left %d tiles stranded.", mistake->cost),
                          mistake->cost);
}

static Drill *
pose (Round *round, int topic, const Work *work)
{
  const GameState *state = round_get_state (round);
  g_autoptr (GArray) line = link_pairs_new ();
  GBytes *memo = NULL;

  if (round_get_cursor (round) < round_get_length (round)) {
    Move move = round_get_step (round, round_get_cursor (round)).move;
    guint8 face =
      move.kind == LINK_MOVE_PAIR ? link_board_get (board_of (state), move.cells[0]) : LINK_EMPTY;

    memo = g_bytes_new (&face, 1);
  }

  link_coach_find_state_line (state, LINK_BUDGET_HINT, work, line);
  return make_drill (topic, board_of (state), line, memo);
}

const Course link_course = {
  .topics = topics,
  .n_topics = LINK_N_TOPICS,
  .deal = deal,
  .describe_task = describe_task,
  .judge = judge,
  .guide = guide,
  .find_mistakes = find_mistakes,
  .describe_mistake = describe_mistake,
  .pose = pose,
};

#include "games/fifteen/words.h"

#include "core/sentences.h"
#include "games/fifteen/coach.h"
#include "games/fifteen/course.h"
#include "games/fifteen/rules.h"
#include "games/fifteen/stages.h"

#include <glib/gi18n-lib.h>

char *
fifteen_describe_level (const Options *options)
{
  g_autofree char *size = g_strdup_printf (_ ("%d × %d"), options->width, options->height);
  const Choice *modes = fifteen_option_specs[FIFTEEN_OPTION_MODE].choices ();

  if (fifteen_get_mode (options) == FIFTEEN_MODE_SINGLE)
    return g_steal_pointer (&size);
  /* Translators: a size, then a way to play: “4 × 4, Relay”. */
  return g_strdup_printf (C_ ("level", "%s, %s"), size,
                          _ (modes[fifteen_get_mode (options)].label));
}

char *
fifteen_describe_options (const Options *options)
{
  switch (fifteen_get_mode (options)) {
  case FIFTEEN_MODE_RELAY:
    return g_strdup (_ ("Solve ever smaller boards, down to 2 × 2, on one clock."));
  case FIFTEEN_MODE_MARATHON:
    return g_strdup (_ ("Solve five boards on one clock."));
  case FIFTEEN_MODE_BLINDFOLD:
    return g_strdup (
      _ ("The numbers vanish at your first move. Solve from memory, then press Done."));
  default:
    return NULL;
  }
}

int
fifteen_list_goals (const GameState *state, gint64 clock, Goal goals[STAGE_MAX_GOALS])
{
  const FifteenStage *stage = fifteen_get_stage (&state->options);
  int moves = (int) fifteen_state (state)->moves;

  if (stage == NULL)
    return 0;

  goals[0] = (Goal){ g_strdup (_ ("Solve the board")), NULL,
                     state->status == STATUS_WON ? GOAL_MET : GOAL_OPEN };
  for (int star = 1; star < STAGE_MAX_GOALS; star++) {
    int most = stage->max_moves[star - 1];

    goals[star] = (Goal){
      g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "At most %d move", "At most %d moves", (gulong) most), most),
      g_strdup_printf (_ ("%d of %d"), moves, most),
      moves <= most ? GOAL_MET : GOAL_MISSED,
    };
  }
  return STAGE_MAX_GOALS;
}

char *
fifteen_describe_cell (const GameState *state, Cell cell)
{
  const FifteenPosition *position = fifteen_get_position (state);
  int tile;

  /* The later boards of a relay are smaller than the deal. */
  if (!cell_is_inside (cell, position->width, position->height))
    return g_strdup ("");

  tile = fifteen_tile_at (position, cell);
  if (tile == FIFTEEN_GAP)
    /* Translators: the one empty cell of the sliding puzzle. */
    return g_strdup (_ ("Gap"));
  if (fifteen_is_blind (state))
    /* Translators: a tile whose number is not shown. */
    return g_strdup (_ ("Hidden tile"));
  if (fifteen_is_home (position, cell))
    /* Translators: a screen reader says this of a numbered tile that is where it belongs. */
    return g_strdup_printf (_ ("%d, in place"), tile);
  return g_strdup_printf ("%d", tile);
}

char *
fifteen_describe_ending (const GameState *state)
{
  return g_strdup (state->status == STATUS_WON ? _ ("Solved!") : _ ("Not Solved"));
}

char *
fifteen_join (char *first, char *second)
{
  char *both = sentences_join (first, second);

  g_free (first);
  g_free (second);
  return both;
}

static char *
describe_slide (const FifteenPosition *position, const Event *slid)
{
  char *moved;

  if (slid->to.y < slid->from.y)
    /* Translators: in this and the next three, a screen reader says which tile has moved. */
    moved = g_strdup_printf (_ ("%d moved up."), slid->value);
  else if (slid->to.y > slid->from.y)
    moved = g_strdup_printf (_ ("%d moved down."), slid->value);
  else if (slid->to.x < slid->from.x)
    moved = g_strdup_printf (_ ("%d moved left."), slid->value);
  else
    moved = g_strdup_printf (_ ("%d moved right."), slid->value);

  if (!fifteen_is_home (position, slid->to))
    return moved;
  /* Translators: follows “7 moved up.” when that tile is now where it belongs. */
  return fifteen_join (moved, g_strdup (_ ("It is in place.")));
}

char *
fifteen_describe_move (const GameState *state, const Move *move, const GArray *events)
{
  char *words = NULL;

  if (move->kind == FIFTEEN_MOVE_DECLARE)
    return NULL;
  if (events == NULL || events->len == 0)
    return g_strdup (_ ("No tile can move that way."));
  if (g_array_index (events, Event, events->len - 1).kind == FIFTEEN_EVENT_NEXT_BOARD)
    return g_strdup_printf (_ ("Board %d of %d"), fifteen_state (state)->board + 1,
                            fifteen_count_boards (&state->options));
  if (fifteen_is_blind (state))
    return g_strdup (g_array_index (events, Event, 0).kind == FIFTEEN_EVENT_SLID
                       /* Translators: a screen reader says this when a hidden tile has moved. */
                       ? _ ("Moved.")
                       : _ ("No tile can move that way."));

  for (guint i = 0; i < events->len; i++) {
    const Event *event = &g_array_index (events, Event, i);
    char *sentence = event->kind == FIFTEEN_EVENT_STUCK
                       ? g_strdup_printf (_ ("Tile %d is not in line with the gap."), event->value)
                       : describe_slide (fifteen_get_position (state), event);

    words = words == NULL ? sentence : fifteen_join (words, sentence);
  }
  return words;
}

static char *
explain_move (const Hint *hint)
{
  int tile = (int) hint->numbers[FIFTEEN_NUMBER_TILE];

  switch (hint->numbers[FIFTEEN_NUMBER_DIRECTION]) {
  case DIRECTION_UP:
    /* Translators: in this and the next three, %d is the number on a tile. */
    return g_strdup_printf (_ ("Slide %d up."), tile);
  case DIRECTION_DOWN:
    return g_strdup_printf (_ ("Slide %d down."), tile);
  case DIRECTION_LEFT:
    return g_strdup_printf (_ ("Slide %d left."), tile);
  default:
    return g_strdup_printf (_ ("Slide %d right."), tile);
  }
}

static char *
explain_step (const Hint *hint)
{
  int tile = (int) hint->numbers[FIFTEEN_NUMBER_STEP_TILE];
  int partner = (int) hint->numbers[FIFTEEN_NUMBER_STEP_PARTNER];
  bool in_column = hint->numbers[FIFTEEN_NUMBER_STEP_IN_COLUMN] != 0;
  Cell goal = hint_get_mark (hint, 0).cell;

  switch (hint->numbers[FIFTEEN_NUMBER_STEP]) {
  case FIFTEEN_STEP_PLACE:
    /* Translators: the first number is a tile's. */
    return g_strdup_printf (_ ("Next, bring %d to row %d, column %d."), tile, goal.y + 1,
                            goal.x + 1);
  case FIFTEEN_STEP_PARK:
    return g_strdup_printf (
      in_column
        /* Translators: the numbers are tiles', as in “9 and 13 … Park 9 where 13 belongs.” */
        ? _ ("%d and %d end the column, so they go in together. Park %d where %d belongs.")
        /* Translators: the numbers are tiles', as in “3 and 4 … Park 3 where 4 belongs.” */
        : _ ("%d and %d end the row, so they go in together. Park %d where %d belongs."),
      tile, partner, tile, partner);
  case FIFTEEN_STEP_JOIN:
    /* Translators: the numbers are tiles'. */
    return g_strdup_printf (in_column ? _ ("Leave %d parked, and bring %d to its right.")
                                      /* Translators: the numbers are tiles'. */
                                      : _ ("Leave %d parked, and bring %d under it."),
                            tile, partner);
  case FIFTEEN_STEP_TURN:
    /* Translators: the numbers are tiles'. */
    return g_strdup_printf (
      _ ("Now the turn: lead the gap to where %d belongs, and %d follows it in."), tile, partner);
  case FIFTEEN_STEP_UNTANGLE:
    /* Translators: the numbers are tiles'. */
    return g_strdup_printf (
      _ ("%d and %d are the wrong way round. Take them out, part them and bring them back."), tile,
      partner);
  default:
    return g_strdup (_ ("Turn the last three tiles round until they fit."));
  }
}

/* While a tile is carried, most moves are other tiles', and need their reason. */
static char *
explain_step_move (const Hint *hint)
{
  gint64 kind = hint->numbers[FIFTEEN_NUMBER_STEP];
  int carried =
    (int) hint
      ->numbers[kind == FIFTEEN_STEP_JOIN ? FIFTEEN_NUMBER_STEP_PARTNER : FIFTEEN_NUMBER_STEP_TILE];
  char *words = explain_step (hint);

  if (kind <= FIFTEEN_STEP_JOIN && carried != hint->numbers[FIFTEEN_NUMBER_TILE])
    /* Translators: %d is the number on a tile. */
    words = fifteen_join (words, g_strdup_printf (_ ("Lead the gap in front of %d."), carried));
  return fifteen_join (words, explain_move (hint));
}

char *
fifteen_describe_mistake (const Mistake *mistake)
{
  gulong cost = (gulong) mistake->cost;

  switch (mistake->topic) {
  case FIFTEEN_TOPIC_LAST_TWO:
    return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "A row’s last two tiles took %d move more than they need.",
                   "A row’s last two tiles took %d moves more than they need.", cost),
      mistake->cost);
  case FIFTEEN_TOPIC_STUCK_PAIR:
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE,
                                         "A stuck pair took %d move more than it needs.",
                                         "A stuck pair took %d moves more than it needs.", cost),
                            mistake->cost);
  case FIFTEEN_TOPIC_LAST_ROWS:
    return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "The last two rows took %d move more than they need.",
                   "The last two rows took %d moves more than they need.", cost),
      mistake->cost);
  case FIFTEEN_TOPIC_FRINGE:
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE,
                                         "A column took %d move more than it needs.",
                                         "A column took %d moves more than it needs.", cost),
                            mistake->cost);
  default:
    return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "The start of a row took %d move more than it needs.",
                   "The start of a row took %d moves more than it needs.", cost),
      mistake->cost);
  }
}

static char *
explain_waste (const Hint *hint)
{
  Mistake mistake = { hint->step, (int) hint->numbers[FIFTEEN_NUMBER_WASTE_TOPIC],
                      (int) hint->numbers[FIFTEEN_NUMBER_WASTE] };

  return fifteen_join (fifteen_describe_mistake (&mistake), explain_step (hint));
}

static char *
explain_comparison (int made, int best)
{
  if (made == best)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d move, the best possible!",
                                         "%d moves, the best possible!", (gulong) made),
                            made);
  /* Translators: the moves that the player made, then the fewest that solve the puzzle. */
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d move, where %d would do.",
                                       "%d moves, where %d would do.", (gulong) made),
                          made, best);
}

char *
fifteen_explain (const Hint *hint)
{
  int first = (int) hint->numbers[0];
  int moves = (int) hint->numbers[FIFTEEN_NUMBER_MOVES];

  switch (hint->reason) {
  case FIFTEEN_REASON_SHORTEST:
    return fifteen_join (
      explain_move (hint),
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "The shortest solution takes %d move.",
                                    "The shortest solution takes %d moves.", (gulong) moves),
                       moves));
  case FIFTEEN_REASON_PLAN:
    return fifteen_join (explain_move (hint),
                         g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "This plan takes %d move.",
                                                       "This plan takes %d moves.", (gulong) moves),
                                          moves));
  case FIFTEEN_REASON_MOVE:
    return explain_move (hint);
  case FIFTEEN_REASON_STEP:
    return explain_step (hint);
  case FIFTEEN_REASON_STEP_MOVE:
    return explain_step_move (hint);
  case FIFTEEN_REASON_DECLARE:
    return g_strdup (_ ("Every tile is in place. Press Done."));
  case FIFTEEN_REASON_COMPARED:
    return explain_comparison (first, (int) hint->numbers[1]);
  case FIFTEEN_REASON_WASTE:
    return explain_waste (hint);
  case FIFTEEN_REASON_DISTURBED:
    /* Translators: %d is the number on a tile. */
    return g_strdup_printf (_ ("%d was already finished. Lead the gap round it instead."), first);
  case FIFTEEN_REASON_RETREATED:
    /* Translators: %d is the number on a tile. */
    return g_strdup_printf (_ ("That takes %d away from its place. Lead the gap round it instead."),
                            first);
  case FIFTEEN_REASON_TOO_LONG:
    return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "That is the long way: the method does it in %d move.",
                   "That is the long way: the method does it in %d moves.", (gulong) moves),
      moves);
  default:
    return g_strdup (_ (
      "This position cannot be solved. Sliding can never swap just two tiles, so half of all arrangements are impossible. Swapping any two makes it solvable."));
  }
}

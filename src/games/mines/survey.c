#include "games/mines/survey.h"

/* In squares: each start that is tried costs a whole board. */
#define START_BUDGET 200000

MinesSurvey *
mines_survey_new (const MinesState *state)
{
  g_autoptr (MinesSurvey) survey = g_new (MinesSurvey, 1);

  survey->logic = mines_logic_new_for_state (state);
  survey->odds = mines_odds_new (survey->logic);
  return mines_odds_solve (survey->odds, survey->logic) ? g_steal_pointer (&survey) : NULL;
}

void
mines_survey_free (MinesSurvey *survey)
{
  mines_logic_free (survey->logic);
  mines_odds_free (survey->odds);
  g_free (survey);
}

double
mines_survey_get_chance (const MinesSurvey *survey, Cell cell)
{
  return mines_odds_at (survey->odds, survey->logic, mines_logic_spot (survey->logic, cell));
}

Cell
mines_survey_find_safest (const MinesSurvey *survey)
{
  const MinesLogic *logic = survey->logic;
  double lowest = 2;
  int safest = 0;

  for (int spot = 0; spot < logic->n_spots; spot++) {
    const SpotKind kind = logic->spots[spot].kind;
    const double chance = mines_odds_at (survey->odds, logic, spot);

    if (kind != SPOT_BORDER && kind != SPOT_OPEN && chance < lowest) {
      lowest = chance;
      safest = spot;
    }
  }
  return mines_logic_cell (logic, safest);
}

typedef struct {
  int n_open;
  int n_hard_steps;
} Clearing;

/* Opens what is proved until nothing is. It stops counting layouts once that has taken @budget
 * nodes. */
static Clearing
clear_by_logic (const MinesState *state, Cell start, gint64 *budget, bool *reached)
{
  g_autoptr (MinesLogic) logic = mines_logic_new_for_state (state);
  g_autoptr (MinesOdds) odds = mines_odds_new (logic);
  Clearing clearing = { state->n_open };

  if (state->n_open == 0)
    mines_logic_settle (logic, mines_logic_spot (logic, start), SPOT_SAFE);
  do {
    while (logic->safe.length > 0) {
      int spot = logic->safe.spots[--logic->safe.length];
      Cell cell = mines_logic_cell (logic, spot);

      mines_logic_open (logic, spot, mines_square_at (state, cell).number);
      clearing.n_open++;
      if (reached != NULL)
        reached[cell_to_index (cell, logic->width)] = true;
    }
    mines_logic_deduce (logic);
    if (logic->safe.length == 0 && *budget > 0) {
      mines_odds_solve (odds, logic);
      clearing.n_hard_steps += logic->safe.length > 0;
      *budget -= odds->sweep->n_nodes + logic->n_spots / 16;
    }
  } while (logic->safe.length > 0);
  return clearing;
}

bool
mines_can_be_cleared (const MinesState *state, Cell start)
{
  gint64 budget = G_MAXINT64;

  return clear_by_logic (state, start, &budget, NULL).n_open ==
         mines_count_squares (state) - state->n_mines;
}

int
mines_count_hard_steps (const MinesState *state, Cell start)
{
  gint64 budget = G_MAXINT64;

  return clear_by_logic (state, start, &budget, NULL).n_hard_steps;
}

/* A start that an earlier one reached can do no better than that one, so it is not tried. */
Cell
mines_find_start (const MinesState *state)
{
  int n_squares = mines_count_squares (state);
  g_autofree bool *reached = g_new0 (bool, n_squares);
  gint64 budget = START_BUDGET;
  Cell best = CELL_NONE;
  int best_open = 0;

  for (int number = 0; number <= 8 && best_open == 0; number++) {
    for (int i = 0; i < n_squares && budget > 0; i++) {
      if (reached[i] || state->squares[i].mine || state->squares[i].number != number)
        continue;

      Cell start = cell_from_index (i, state->base.options.width);
      int n_open = clear_by_logic (state, start, &budget, reached).n_open;

      budget -= n_squares;
      if (n_open > best_open) {
        best = start;
        best_open = n_open;
      }
    }
  }
  return best;
}

/* All that can be known from a player's view: what is certain, and the odds of the rest. */
#pragma once

#include "games/mines/odds.h"

typedef struct {
  MinesLogic *logic;
  MinesOdds *odds;
} MinesSurvey;

/* NULL when no layout fits, which only a view from a file can cause. */
MinesSurvey *mines_survey_new (const MinesState *state);
void mines_survey_free (MinesSurvey *survey);

/* The chance that the square holds a mine. */
double mines_survey_get_chance (const MinesSurvey *survey, Cell cell);

/* The covered square with the lowest chance; the first of them in reading order. */
Cell mines_survey_find_safest (const MinesSurvey *survey);

/* Whether logic alone clears a laid board from where it stands, or else from @start. */
bool mines_can_be_cleared (const MinesState *state, Cell start);

/* How often, while it is cleared, single numbers and pairs prove nothing but counting layouts
 * does. */
int mines_count_hard_steps (const MinesState *state, Cell start);

/* For a layout that names no start: the square from which logic gets furthest. */
Cell mines_find_start (const MinesState *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinesSurvey, mines_survey_free)

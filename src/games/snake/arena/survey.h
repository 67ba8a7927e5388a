/* What a rival sees of the field, in a form that is quick to try moves on. It holds no seed, so a
 * rival cannot know where food will fall.
 *
 * Cells are indices. Each remembers who entered it last and when, so tails follow by themselves:
 * a cell is taken for as many steps as its snake is long. */
#pragma once

#include "games/snake/arena/rules.h"

#define SURVEY_FAR 1000

typedef struct {
  int neighbours[N_DIRECTIONS]; /* what is not floor is one extra cell, which is always taken */
  int entered;
  int owner;
  bool has_food;
} SurveyCell;

typedef struct {
  int head;
  int length; /* 0 when it is out */
  Direction heading;
} SurveySnake;

/* What each snake reaches before any other. */
typedef struct {
  int area;
  int food_distance; /* or SURVEY_FAR */
} Territory;

typedef struct {
  int width;
  int n_cells;
  int now;  /* steps since the real position */
  int work; /* cells that floods have visited */
  SurveySnake snakes[MAX_SEATS];
  SurveyCell *cells;

  /* For floods. */
  int *queue;
  int *marks;
  int n_floods;
} Survey;

Survey *survey_new (const ArenaState *arena);
void survey_free (Survey *survey);

static inline bool
survey_is_taken (const Survey *survey, int cell, int time)
{
  const SurveyCell *spot = &survey->cells[cell];

  return spot->entered + survey->snakes[spot->owner].length > time;
}

static inline int
survey_look (const Survey *survey, int seat, Direction way)
{
  return survey->cells[survey->snakes[seat].head].neighbours[way];
}

/* Whether the step is no reversal, and its cell will be free if nobody eats. */
bool survey_can_go (const Survey *survey, int seat, Direction way);

/* Whether another snake, one that is at least as long, could step onto @cell too. */
bool survey_is_contested (const Survey *survey, int seat, int cell, int ignored_seat);

/* Floods from every head at once. Longer snakes win ties, and @seat loses those with its equals. */
void survey_divide (Survey *survey, int seat, Territory territories[MAX_SEATS]);

/* What @seat could reach alone after a step to @cell. */
Territory survey_explore (Survey *survey, int seat, int cell);

/* The food that is nearest to @cell as the crow flies, or @cell when there is none. */
int survey_find_food (const Survey *survey, int cell);

/* As the crow flies along rows and columns. */
int survey_get_distance (const Survey *survey, int from, int to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Survey, survey_free)

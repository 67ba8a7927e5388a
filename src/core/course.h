/* The part of a game that teaches it: its topics, drills for each, and the player's own mistakes
 * turned into drills. Like a coach, it judges only by what the player can see. */
#pragma once

#include "core/coach.h"

/* Its words are untranslated. */
typedef struct {
  const char *id; /* progress is stored under it, so it never changes */
  const char *title;
  const char *lesson; /* the idea, in two or three sentences */
} Topic;

/* A position to practise on. It is played as an ordinary round that begins at @start. */
typedef struct {
  int topic;
  GameState *start;
  GBytes *memo; /* optional: the course's own notes on the task */
} Drill;

typedef enum {
  DRILL_GOES_ON,
  DRILL_SOLVED,
  DRILL_FAILED,
} DrillOutcome;

typedef enum {
  GUIDANCE_WHERE, /* only where to look */
  GUIDANCE_MOVE,  /* the next move, and why */
} Guidance;

typedef struct {
  int step;  /* the cursor before the move */
  int topic; /* the one that would have avoided it */
  int cost;  /* in the game's own unit, from 1 */
} Mistake;

/* Whatever takes a Work runs on a worker. Its Hints are put into words by the coach's explain(). */
struct Course {
  const Topic *topics; /* in the order in which they are learnt */
  int n_topics;

  /* A drill that needs its topic. A seed always gives the same one. NULL only when cancelled. */
  Drill *(*deal) (int topic, guint64 seed, const Work *work);

  /* What the player is to do, as a translated sentence. */
  char *(*describe_task) (const Drill *drill);

  /* Judges the last move of @round, a copy that began at the drill's start. Any right answer is
   * accepted. A failure sets @why, with marks for the position before that move. */
  DrillOutcome (*judge) (const Drill *drill, Round *round, const Work *work, Hint **why);

  /* Help at the cursor of such a round. With GUIDANCE_MOVE it holds at least one move, and playing
   * the first move of each answer solves the drill. */
  Hint *(*guide) (const Drill *drill, Round *round, Guidance guidance, const Work *work);

  /* The Mistakes of a round that has ended, the costliest first. @round is a copy. */
  GArray *(*find_mistakes) (Round *round, const Work *work);

  /* One translated line on what @mistake cost. */
  char *(*describe_mistake) (const Mistake *mistake);

  /* Makes a drill of the position at the cursor of @round, a copy, where a mistake was made. */
  Drill *(*pose) (Round *round, int topic, const Work *work);
};

/* Takes @start and @memo. */
Drill *drill_new (int topic, GameState *start, GBytes *memo);
void drill_free (Drill *drill);

/* An empty array of Mistake, and the order in which find_mistakes() returns one. */
GArray *mistakes_new (void);
void mistakes_sort (GArray *mistakes);

/* The index of the topic, or -1. Letter case does not matter. */
int course_find_topic (const Course *course, const char *id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Drill, drill_free)

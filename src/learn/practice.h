/* A run of drills on a match of its own: a topic's lesson, its endless drills, or the puzzles that
 * were made of the player's mistakes. Nothing played here is saved or ranked as a game. */
#pragma once

#include "learn/tutor.h"

G_BEGIN_DECLS

typedef enum {
  RECESS_PRACTICE_DEALING,
  RECESS_PRACTICE_WATCHING, /* the lesson makes the moves, as the player asks for them */
  RECESS_PRACTICE_TRYING,
  RECESS_PRACTICE_SETTLING, /* it is solved, and the last move is still being shown */
  RECESS_PRACTICE_SOLVED,
  RECESS_PRACTICE_FAILED,
  RECESS_PRACTICE_FINISHED, /* no puzzle is left */
} RecessPracticeState;

#define RECESS_TYPE_PRACTICE (recess_practice_get_type ())

/* Properties, all read-only:
 *   state    also notified when the topic or the step changes
 *   message  the help or the verdict of the moment, or NULL */
G_DECLARE_FINAL_TYPE (RecessPractice, recess_practice, RECESS, PRACTICE, GObject)

/* From @step on, to endless drills. Each drill's seed follows from @seed. */
RecessPractice *recess_practice_new (RecessTutor *tutor, int topic, LessonStep step, guint64 seed);
RecessPractice *recess_practice_new_for_puzzles (RecessTutor *tutor);

/* NULL until the first drill is ready. From then on it is the same object. */
RecessMatch *recess_practice_get_match (RecessPractice *self);

RecessPracticeState recess_practice_get_state (RecessPractice *self);
bool recess_practice_is_of_puzzles (RecessPractice *self);
int recess_practice_get_topic (RecessPractice *self);
LessonStep recess_practice_get_step (RecessPractice *self);
const char *recess_practice_get_task (RecessPractice *self);
const char *recess_practice_get_message (RecessPractice *self);

/* Whether the message is one step of a longer explanation. */
bool recess_practice_has_more_to_say (RecessPractice *self);

/* Shows the next move while watching, tries again after a failure, and otherwise deals the next
 * drill. */
void recess_practice_go_on (RecessPractice *self);

/* First where to look, and then the move; or the next step of an explanation. */
void recess_practice_ask_for_help (RecessPractice *self);
void recess_practice_start_over (RecessPractice *self);

G_END_DECLS

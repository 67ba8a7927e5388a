/* Follows one game's shelf: it reviews each ending, and keeps the player's notebook on the disk. */
#pragma once

#include "learn/notebook.h"
#include "play/shelf.h"

G_BEGIN_DECLS

#define RECESS_TYPE_TUTOR (recess_tutor_get_type ())

/* Properties, all read-only:
 *   advice   what the match that has just ended cost the player most, or NULL
 *   problem  why the notebook could not be read, or NULL */
G_DECLARE_FINAL_TYPE (RecessTutor, recess_tutor, RECESS, TUTOR, GObject)

/* The game must have a course. The tutor belongs to @shelf, and is made on the first call. */
RecessTutor *recess_tutor_for_shelf (RecessShelf *shelf);

const Game *recess_tutor_get_game (RecessTutor *self);
const TimeSource *recess_tutor_get_time_source (RecessTutor *self);
const Notebook *recess_tutor_get_notebook (RecessTutor *self);
const char *recess_tutor_get_advice (RecessTutor *self);
const char *recess_tutor_get_problem (RecessTutor *self);

/* True only the first time, and only for a player who has begun no lesson. */
bool recess_tutor_take_first_offer (RecessTutor *self);

void recess_tutor_add_drill (RecessTutor *self, int topic, LessonStep step);

/* The Puzzles that are due today, the newest first. */
GArray *recess_tutor_list_puzzles (RecessTutor *self);

/* Loads the round in which the puzzle's mistake was made. The callback's source is the store, and
 * recess_store_load_replay_finish() gives the round. */
void recess_tutor_load_puzzle (RecessTutor *self, const char *name, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer user_data);

/* True when the puzzle will not come back. */
bool recess_tutor_solve_puzzle (RecessTutor *self, const char *name);
void recess_tutor_drop_puzzle (RecessTutor *self, const char *name);

G_END_DECLS

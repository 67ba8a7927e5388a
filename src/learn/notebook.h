/* What a player has learnt of one game: how far each lesson has got, what their latest games cost
 * them, and the mistakes that wait as puzzles. docs/learn.md has its format. */
#pragma once

#include "core/course.h"
#include "store/daily.h"

#define NOTEBOOK_MAX_GAMES 20
#define NOTEBOOK_MAX_PUZZLES 200

/* A lesson gives less help at each step. */
typedef enum {
  LESSON_WATCH,
  LESSON_FOLLOW, /* each move is given, with its reason */
  LESSON_FIND,   /* only where to look is */
  LESSON_ALONE,
  LESSON_LEARNT,
} LessonStep;

typedef struct {
  char *name; /* fit for a file's name */
  int topic;
  int step; /* the cursor before the mistake, in the round that it was made in */
} Puzzle;

typedef enum {
  TREND_UNKNOWN, /* too few games to tell */
  TREND_FALLING,
  TREND_STEADY,
  TREND_RISING,
} Trend;

typedef struct {
  int topic;
  int cost;
  int n_games; /* in which it cost anything */
  Trend trend;
} Weakness;

typedef struct Notebook Notebook;

Notebook *notebook_new (const Course *course);

/* Fails with RECESS_ERROR_TOO_NEW when a later release wrote it. */
Notebook *notebook_read (const Course *course, GBytes *bytes, GError **error);
void notebook_merge (Notebook *notebook, const Notebook *other);
GBytes *notebook_write (const Notebook *notebook);
void notebook_free (Notebook *notebook);

/* Whether the first lesson has been offered. */
bool notebook_was_offered (const Notebook *notebook);
void notebook_set_offered (Notebook *notebook);

LessonStep notebook_get_step (const Notebook *notebook, int topic);
int notebook_count_drills (const Notebook *notebook, int topic);

/* Notes a drill that was solved at @step. Going through a lesson again takes nothing back. */
void notebook_add_drill (Notebook *notebook, int topic, LessonStep step);

/* The first topic that is not learnt yet, or -1. */
int notebook_find_next_topic (const Notebook *notebook);

/* Notes a game's Mistakes, unless a game of that @id is there already. */
bool notebook_add_game (Notebook *notebook, const char *id, const GArray *mistakes, gint64 time);
int notebook_count_games (const Notebook *notebook);

/* The Weaknesses that those games show, the costliest first. */
GArray *notebook_list_weaknesses (const Notebook *notebook);

/* Returns the new puzzle's name. */
char *notebook_add_puzzle (Notebook *notebook, const char *id, const Mistake *mistake, gint64 time);

/* Past the limit, drops the puzzles that are done and then the oldest. Returns their names. */
GStrv notebook_drop_excess_puzzles (Notebook *notebook);
void notebook_drop_puzzle (Notebook *notebook, const char *name);

/* The Puzzles that are neither done nor solved @today, the newest first. */
GArray *notebook_list_puzzles (const Notebook *notebook, Day today);

/* True when that makes it done: it has now been solved on two different days. */
bool notebook_solve_puzzle (Notebook *notebook, const char *name, Day today);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Notebook, notebook_free)

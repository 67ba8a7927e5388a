/* What the command line says about each game. */
#pragma once

#include "cli/reports/report.h"
#include "core/course.h"

/* These are also the exit statuses. */
typedef enum {
  ANSWER_DONE,
  ANSWER_NEGATIVE,
  ANSWER_BAD_INPUT, /* with an error */
} Answer;

/* A game's part of the command line. All of it is optional. */
typedef struct {
  /* Fixes what deal() leaves to the first move, so that the board and its code can be printed. */
  bool (*settle) (GameState *state, const Work *work, GError **error);

  /* Add to the fields that every game's `deal` and `autoplay` have. */
  void (*deal) (const GameState *state, Report *report);
  void (*autoplay) (Round *round, Report *report);

  /* More options for `autoplay`, with untranslated descriptions. When wants_autoplay() says that
   * they were given, autoplay_instead() plays each deal and fills the whole report. */
  const GOptionEntry *autoplay_entries;
  bool (*wants_autoplay) (void);
  Answer (*autoplay_instead) (const Options *options, const Work *work, Report *report,
                              Round **played, GError **error);

  /* The `steps` of `autoplay` and `replay`, when that is not the number of logged moves. */
  gint64 (*count_steps) (const GameState *state);

  /* What --goal takes, ending with NULL. It reaches solve() and hint() as “goal” in the header. */
  const char *const *goals;

  /* @exhaustive is --optimal: no budget. */
  Answer (*solve) (const BoardText *board, bool exhaustive, const Work *work, Report *report,
                   GError **error);
  Answer (*hint) (const BoardText *board, const Work *work, Report *report, GError **error);

  /* The position of a drill as the player sees it, when that is not write_board() of its start;
   * and what `drill` adds to the fields that every game has. */
  BoardText *(*view_drill) (const Drill *drill);
  void (*drill) (const Drill *drill, Report *report);
} Reporter;

extern const Reporter mines_reporter;
extern const Reporter fifteen_reporter;
extern const Reporter snake_reporter;
extern const Reporter link_reporter;

const Reporter *reporter_for (const Game *game);

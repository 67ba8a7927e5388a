/* One answer of recess-cli, as a line of JSON or as text for people. */
#pragma once

#include "core/round.h"

typedef struct Report Report;

Report *report_new (void);
void report_free (Report *report);

/* JSON. @key is NULL inside a list. */
void report_add_null (Report *report, const char *key);
void report_add_bool (Report *report, const char *key, bool value);
void report_add_int (Report *report, const char *key, gint64 value);
void report_add_decimal (Report *report, const char *key, double value, int places);
void report_add_string (Report *report, const char *key, const char *value); /* may be NULL */
void report_add_cell (Report *report, const char *key, Cell cell);
void report_begin_list (Report *report, const char *key);
void report_end_list (Report *report);
void report_begin_object (Report *report, const char *key);
void report_end_object (Report *report);

/* Adds a translated line for people. */
void report_say (Report *report, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Each ends with a newline. */
char *report_to_json (const Report *report);
char *report_to_text (const Report *report);

/* These are also the exit statuses. */
typedef enum {
  ANSWER_DONE,
  ANSWER_NEGATIVE,
  ANSWER_BAD_INPUT, /* with an error */
} Answer;

/* A game's part of the command line. All of it is optional. */
struct Reporter {
  /* Fixes what deal() leaves to the first move, so that the board and its code can be printed. */
  bool (*settle) (GameState *state, const Work *work, GError **error);

  /* Add to the fields that every game's `deal` and `autoplay` have. */
  void (*deal) (const GameState *state, Report *report);
  void (*autoplay) (Round *round, Report *report);

  /* The `steps` of `autoplay` and `replay`, when that is not the number of logged moves. */
  gint64 (*count_steps) (const GameState *state);

  /* @exhaustive is --optimal: no budget. */
  Answer (*solve) (const BoardText *board, bool exhaustive, const Work *work, Report *report,
                   GError **error);
  Answer (*hint) (const BoardText *board, const Work *work, Report *report, GError **error);
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Report, report_free)

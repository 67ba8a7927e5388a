/* One result in a score table or among the recent games. */
#pragma once

#include "store/result.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RECESS_TYPE_RESULT_ROW (recess_result_row_get_type ())

/* A new name goes to the action "scores.rename", after the result's id. */
G_DECLARE_FINAL_TYPE (RecessResultRow, recess_result_row, RECESS, RESULT_ROW, GtkListBoxRow)

typedef enum {
  ROW_MARKED = 1 << 0, /* as the score that was just made */
  ROW_FOR_EXPERT = 1 << 1,
} RowFlags;

void recess_result_row_show_ranked (RecessResultRow *self, const Result *result,
                                    const Options *level, int metric, int rank, RowFlags flags);

/* @level is NULL when it is not known. */
void recess_result_row_show_recent (RecessResultRow *self, const Result *result, const Game *game,
                                    const Options *level, RowFlags flags);

const char *recess_result_row_get_id (RecessResultRow *self);

/* Seconds since 1970, in the locale's form. */
char *date_format (gint64 date, bool with_time);

G_END_DECLS

/* A level's table and series by one measure. With a long history they take a worker. */
#pragma once

#include "store/statistics.h"
#include "ui/pages/scores/measure-chooser.h"

G_BEGIN_DECLS

typedef struct {
  GPtrArray *results; /* which the table borrows from */
  GPtrArray *table;
  Series series;
} Ranked;

/* Keeps a reference to @results, those of a Statistics. */
void ranked_load (GPtrArray *results, const Options *level, Measure measure,
                  GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data);

/* NULL when it was cancelled. */
Ranked *ranked_load_finish (GAsyncResult *result);
void ranked_free (Ranked *ranked);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Ranked, ranked_free)

G_END_DECLS

/* The splits of the round on a court, beside those of the player's best game at that level. */
#pragma once

#include "play/court.h"
#include "store/store.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define FIFTEEN_TYPE_STOPWATCH (fifteen_stopwatch_get_type ())

/* Signals:
 *   changed ()  there is another split, or the best game's have come */
G_DECLARE_FINAL_TYPE (FifteenStopwatch, fifteen_stopwatch, FIFTEEN, STOPWATCH, GObject)

FifteenStopwatch *fifteen_stopwatch_new (RecessCourt *court, RecessStore *store, bool by_fringe);

/* The latest split as one translated line, or NULL before the first. */
char *fifteen_stopwatch_describe_latest (FifteenStopwatch *self);

/* A dialog with every split. */
void fifteen_stopwatch_present (FifteenStopwatch *self, GtkWidget *parent);

G_END_DECLS

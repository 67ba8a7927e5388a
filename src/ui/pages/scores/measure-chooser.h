/* Chooses what a level's table and chart go by. */
#pragma once

#include "core/game.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RECESS_TYPE_MEASURE_CHOOSER (recess_measure_chooser_get_type ())

/* Signals:
 *   changed ()  by the player */
G_DECLARE_FINAL_TYPE (RecessMeasureChooser, recess_measure_chooser, RECESS, MEASURE_CHOOSER, GtkBox)

#define NO_METRIC (-1)

typedef struct {
  int metric;
  int zero_metric; /* only games in which this was 0 count; or NO_METRIC */
} Measure;

/* Offers the level's rankings, and to an expert the game's other tables too. @metric is chosen if
 * it is among them. It hides itself when there is no choice. */
void recess_measure_chooser_show (RecessMeasureChooser *self, const Options *level, bool for_expert,
                                  int metric);

Measure recess_measure_chooser_get (RecessMeasureChooser *self);

G_END_DECLS

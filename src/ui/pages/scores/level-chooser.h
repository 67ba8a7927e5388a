/* Chooses a game, and one of its presets or of the levels that have been played. */
#pragma once

#include "store/store.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RECESS_TYPE_LEVEL_CHOOSER (recess_level_chooser_get_type ())

/* Signals:
 *   chosen (const Options *)  by the player */
G_DECLARE_FINAL_TYPE (RecessLevelChooser, recess_level_chooser, RECESS, LEVEL_CHOOSER, AdwBin)

/* @store must outlive the chooser. */
void recess_level_chooser_show (RecessLevelChooser *self, RecessStore *store, const Options *level);

/* The level to open on: the one in play, or if that has no scores yet, the one last played. */
Options level_chooser_pick (RecessStore *store, const Options *in_play);

G_END_DECLS

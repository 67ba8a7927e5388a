/* The page that plays a round back, and shows where it went wrong. */
#pragma once

#include "core/round.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RECESS_TYPE_REPLAY_PAGE (recess_replay_page_get_type ())

/* Signals:
 *   play-from (Round *)  the player wants to go on from here; it is forked already, and borrowed */
G_DECLARE_FINAL_TYPE (RecessReplayPage, recess_replay_page, RECESS, REPLAY_PAGE, AdwBin)

GtkWidget *recess_replay_page_new (void);

/* Copies @round, and plays it from its start as soon as the page is on screen. */
void recess_replay_page_show (RecessReplayPage *self, const Round *round);

G_END_DECLS

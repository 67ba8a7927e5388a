/* What Link adds to the window around its board. */
#pragma once

#include "ui/boards/link/link-board.h"

G_BEGIN_DECLS

GtkWidget *link_chrome_create_controls (RecessBoard *board);
AdwPreferencesGroup *link_chrome_create_preferences (GSettings *settings);

/* Says that no pair is left, and offers the ways on; or clears the notice. */
void link_chrome_update_notice (RecessBoard *board);

G_END_DECLS

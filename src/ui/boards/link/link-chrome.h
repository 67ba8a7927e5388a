/* What Link adds to the window around its board. */
#pragma once

#include "ui/boards/link/link-board.h"

G_BEGIN_DECLS

GtkWidget *link_chrome_create_controls (RecessBoard *board);
AdwPreferencesGroup *link_chrome_create_preferences (GSettings *settings);

/* At a dead end, says so and offers the ways on. Otherwise shows @refusal, which may be NULL. */
void link_chrome_update_notice (RecessBoard *board, const char *refusal);

G_END_DECLS

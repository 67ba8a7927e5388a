/* The board's buttons, menu items and preferences. They reach it only through its actions. */
#pragma once

#include "ui/board/board.h"

G_BEGIN_DECLS

GtkWidget *fifteen_create_controls (RecessBoard *board);
GMenuModel *fifteen_create_menu (RecessBoard *board);
void fifteen_add_preferences (AdwPreferencesGroup *group, GSettings *settings);

G_END_DECLS

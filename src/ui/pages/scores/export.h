/* Writes a file that the player chose, and says how that went. */
#pragma once

#include "core/round.h"
#include "store/store.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* As CSV. */
void export_history (GtkWidget *page, GFile *file, RecessStore *store);

/* An item for each format that @game can be written in. Each activates @action with a string. */
GMenuModel *export_create_menu (const Game *game, const char *action);

/* For that string: asks for a file, or copies to the clipboard. It writes all of @round, wherever
 * its cursor is, with the player's name. */
void export_round (GtkWidget *page, const Round *round, const char *id);

G_END_DECLS

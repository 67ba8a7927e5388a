/* Writes a file that the player chose, and says how that went. */
#pragma once

#include "core/round.h"
#include "store/store.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* As CSV. */
void export_history (GtkWidget *page, GFile *file, RecessStore *store);

/* Copies @round, and writes all of it, wherever its cursor is. */
void export_replay (GtkWidget *page, GFile *file, const Round *round);

G_END_DECLS

/* Writes a file that the player chose, and says how that went. */
#pragma once

#include "core/round.h"

#include <adwaita.h>

G_BEGIN_DECLS

void export_bytes (GtkWidget *page, GFile *file, GBytes *bytes);

/* Copies @round, and writes all of it, wherever its cursor is. */
void export_replay (GtkWidget *page, GFile *file, const Round *round);

void export_report_failure (GtkWidget *page, const GError *error);

G_END_DECLS

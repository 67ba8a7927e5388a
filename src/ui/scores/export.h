/* Writes a file that the player chose, and says how that went. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

void export_bytes (GtkWidget *page, GFile *file, GBytes *bytes);
void export_report_failure (GtkWidget *page, const GError *error);

G_END_DECLS

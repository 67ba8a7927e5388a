/* Writes a file that the player chose, and says how that went. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

void export_bytes (GtkWidget *page, GFile *file, GBytes *bytes);
void export_report_failure (GtkWidget *page, const GError *error);

/* Takes @toast, and shows it in the overlay around @page. */
void page_add_toast (GtkWidget *page, AdwToast *toast);

G_END_DECLS

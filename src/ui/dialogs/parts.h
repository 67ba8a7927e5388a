/* What dialogs are built from. Their rows are in ui/widgets/rows.h. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A header bar over an empty @page, ready for compat_dialog_present(). */
GtkWidget *dialog_content_new (AdwPreferencesPage **page);

AdwPreferencesGroup *dialog_add_group (AdwPreferencesPage *page, const char *title);

G_END_DECLS

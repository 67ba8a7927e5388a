/* What dialogs and preferences are built from. */
#pragma once

#include "core/options.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* A header bar over an empty @page, ready for compat_dialog_present(). */
GtkWidget *dialog_content_new (AdwPreferencesPage **page);

AdwPreferencesGroup *dialog_add_group (AdwPreferencesPage *page, const char *title);

/* Each adds a row and returns the widget that holds its value. Titles are plain text. */
GtkWidget *dialog_add_row (AdwPreferencesGroup *group, const char *title, GtkWidget *suffix);
GtkWidget *dialog_add_switch (AdwPreferencesGroup *group, const char *title);
GtkWidget *dialog_add_spin (AdwPreferencesGroup *group, const char *title, int minimum,
                            int maximum);
GtkWidget *dialog_add_combo (AdwPreferencesGroup *group, const char *title, const Choice *choices);

/* Rows that follow a key of @settings. @subtitle may be NULL; the ids of @choices are the key's
 * values. */
void dialog_add_setting_switch (AdwPreferencesGroup *group, GSettings *settings, const char *key,
                                const char *title, const char *subtitle);
void dialog_add_setting_choice (AdwPreferencesGroup *group, GSettings *settings, const char *key,
                                const char *title, const Choice *choices);

G_END_DECLS

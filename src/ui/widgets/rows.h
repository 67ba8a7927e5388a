/* The rows of forms and preferences. Their words are translated already, and shown as they are. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Each adds a row and returns the widget that holds its value. A @subtitle may be NULL, and
 * @labels end with NULL. */
GtkWidget *rows_add (AdwPreferencesGroup *group, const char *title, GtkWidget *suffix);
GtkWidget *rows_add_switch (AdwPreferencesGroup *group, const char *title, const char *subtitle);
GtkWidget *rows_add_spin (AdwPreferencesGroup *group, const char *title, int minimum, int maximum);
GtkWidget *rows_add_combo (AdwPreferencesGroup *group, const char *title,
                           const char *const *labels);

/* These follow a key of @settings. @labels name its choices, in the schema's order. */
void rows_add_setting_switch (AdwPreferencesGroup *group, GSettings *settings, const char *key,
                              const char *title, const char *subtitle);
void rows_add_setting_choice (AdwPreferencesGroup *group, GSettings *settings, const char *key,
                              const char *title, const char *const *labels);

G_END_DECLS

/* The app's preferences and scores in GSettings. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The app's settings, or those of a child schema such as "mines". NULL when the schema is not
 * installed, where g_settings_new() would abort. */
GSettings *recess_settings_new (const char *child);

/* Changes are written in the background. This waits for them. */
void recess_settings_flush (void);

G_END_DECLS

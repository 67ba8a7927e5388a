/* Snake's group in Preferences. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

void snake_add_preferences (AdwPreferencesGroup *group, GSettings *settings);

G_END_DECLS

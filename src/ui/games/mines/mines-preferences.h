/* The rows of Mines in Preferences. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

void mines_add_preferences (AdwPreferencesGroup *group, GSettings *settings);

G_END_DECLS

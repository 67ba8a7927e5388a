/* Link's page of Preferences. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define LINK_KEY_LIGHT_TWINS "light-twins"
#define LINK_KEY_SHOW_OPEN_PAIRS "show-open-pairs"

void link_preferences_add (AdwPreferencesGroup *group, GSettings *settings);

G_END_DECLS

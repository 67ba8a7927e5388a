/* A game's keys, as the player sees and changes them. */
#pragma once

#include "ui/board/board.h"

G_BEGIN_DECLS

#define RECESS_TYPE_KEYS_GROUP (recess_keys_group_get_type ())

G_DECLARE_FINAL_TYPE (RecessKeysGroup, recess_keys_group, RECESS, KEYS_GROUP, AdwPreferencesGroup)

/* For Preferences. */
AdwPreferencesGroup *recess_keys_group_new (const Game *game);

/* Of RecessShortcut, for the shortcuts window: the keys as they are now. The data ends with a NULL
 * title. */
GArray *recess_keys_list_shortcuts (const Game *game);

G_END_DECLS

/* Turns keys into intents, for one player or for several who share the keyboard. */
#pragma once

#include "ui/board/input.h"
#include "ui/board/keymap.h"

G_BEGIN_DECLS

#define RECESS_TYPE_KEYBOARD (recess_keyboard_get_type ())

G_DECLARE_FINAL_TYPE (RecessKeyboard, recess_keyboard, RECESS, KEYBOARD, GObject)

/* Takes @keymap. */
RecessKeyboard *recess_keyboard_new (const InputTarget *target, Keymap *keymap);

/* Gives each seat a set of keys in place of the keymap, or with no seats brings the keymap back.
 * The sets are heard while the focus is anywhere in @scope, which is the board when it is NULL. */
void recess_keyboard_set_seats (RecessKeyboard *self, GtkWidget *scope, const KeySet *sets,
                                int n_seats);
bool recess_keyboard_has_seats (RecessKeyboard *self);

/* The keys that every board has. Ends with a NULL title. */
const RecessShortcut *recess_keyboard_list_shortcuts (void);

G_END_DECLS

/* Keeps the keyboard where the player expects it, so that no dialog, menu or button has to.
 *
 * While a dialog is open, the keys are its own. After a dialog, a menu or a click, they go back to
 * the board that last had them, if that is on screen. Only the keyboard takes them elsewhere. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define RECESS_TYPE_FOCUS_KEEPER (recess_focus_keeper_get_type ())

/* Signals:
 *   dialog-changed ()  the window came under a dialog, or out from under the last one */
G_DECLARE_FINAL_TYPE (RecessFocusKeeper, recess_focus_keeper, RECESS, FOCUS_KEEPER, GObject)

/* It must not outlive @window. */
RecessFocusKeeper *recess_focus_keeper_new (AdwApplicationWindow *window);

G_END_DECLS

/* The "win." actions. Those about a game act on the one that is showing. */
#pragma once

#include "ui/window.h"

G_BEGIN_DECLS

void window_actions_install (RecessWindow *window);

/* Enables what can be done now, and sets the states. */
void window_actions_update (RecessWindow *window);

G_END_DECLS

/* The window's own actions, which lead from page to page. A game's page brings the rest. */
#pragma once

#include "ui/window.h"

G_BEGIN_DECLS

void window_actions_install (RecessWindow *window);
void window_actions_enable (RecessWindow *window, bool enabled);

G_END_DECLS

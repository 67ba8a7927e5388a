/* Opens what a player brings to the window: a file, a paste or a drop. */
#pragma once

#include "ui/window.h"

G_BEGIN_DECLS

void window_open_file (RecessWindow *window, GFile *file);
void window_open_text (RecessWindow *window, const char *text);
void window_open_choose_file (RecessWindow *window);
void window_open_clipboard (RecessWindow *window);
void window_open_accept_drops (RecessWindow *window);

G_END_DECLS

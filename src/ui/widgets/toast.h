/* Toasts, from any widget of the window. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Takes @toast. */
void toast_add (GtkWidget *widget, AdwToast *toast);

/* @text is shown as it is. */
void toast_show (GtkWidget *widget, const char *text);

/* A toast has room for one line, so this one has a button that shows all of @text. */
void toast_show_problem (GtkWidget *widget, const char *text);

/* Takes away a toast that was added from @widget, and has not been dismissed. */
void toast_withdraw (GtkWidget *widget, AdwToast *toast);

G_END_DECLS

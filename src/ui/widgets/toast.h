/* Toasts, from any widget of the window. */
#pragma once

#include <adwaita.h>
#include <stdbool.h>

G_BEGIN_DECLS

/* Takes @toast. */
void toast_add (GtkWidget *widget, AdwToast *toast);

/* @text is shown as it is. */
void toast_show (GtkWidget *widget, const char *text);

/* It stays for longer, and lets all of a long @text be read. */
void toast_show_problem (GtkWidget *widget, const char *text);

/* For a page that a toast must not cover. Until it stops this, whatever toast_show() and
 * toast_show_problem() are given goes to @show instead. */
typedef void (*ToastShowFunc) (GtkWidget *page, const char *text, bool is_problem);

void toast_divert (GtkWidget *page, ToastShowFunc show);
void toast_stop_diverting (GtkWidget *page);

G_END_DECLS

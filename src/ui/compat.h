/* What differs between GTK 4.8 with libadwaita 1.2 and current versions. No other module checks
 * a version. Each callback is dropped if its @owner is gone by then, or if the player cancels. */
#pragma once

#include <adwaita.h>
#include <stdbool.h>

G_BEGIN_DECLS

typedef void (*CompatAcceptFunc) (gpointer owner);
typedef void (*CompatChoiceFunc) (gpointer owner, int choice);
typedef void (*CompatFileFunc) (gpointer owner, GFile *file);

/* Plain text. With a NULL @accept_label there is only a Close button. */
void compat_alert (GtkWidget *parent, const char *heading, const char *body,
                   const char *accept_label, CompatAcceptFunc on_accept, gpointer owner);

/* Two ways to go on, of which the first is suggested, and Cancel. @on_chosen gets 0 or 1. */
void compat_choose (GtkWidget *parent, const char *heading, const char *body,
                    const char *first_label, const char *second_label, CompatChoiceFunc on_chosen,
                    gpointer owner);

/* Through the portal where there is one. @filter may be NULL, and stays the caller's. */
void compat_open_file (GtkWidget *parent, const char *title, GtkFileFilter *filter,
                       CompatFileFunc on_chosen, gpointer owner);
void compat_save_file (GtkWidget *parent, const char *title, const char *suggested_name,
                       CompatFileFunc on_chosen, gpointer owner);

/* Presents @content, which brings its own header bar, as a modal dialog that Escape closes.
 * @content is destroyed with the dialog. */
void compat_dialog_present (GtkWidget *parent, GtkWidget *content, const char *title, int width,
                            int height);
void compat_dialog_close (GtkWidget *content);

void compat_show_preferences (GtkWidget *parent, const GPtrArray *pages, AdwPreferencesPage *first);
void compat_show_about (GtkWidget *parent);

/* Calls @on_change when a dialog may have opened or closed over @window. Look from an idle. */
void compat_watch_dialogs (AdwApplicationWindow *window, CompatAcceptFunc on_change,
                           gpointer owner);

/* The dialog over @window, or NULL. */
GtkWidget *compat_get_dialog (AdwApplicationWindow *window);

/* Gives @dialog the keyboard, unless it has that. */
void compat_dialog_take_keys (GtkWidget *dialog);

/* Tells screen readers again that @window is active, and what has its focus. One that knows already
 * passes over it. False on a GTK that has no way to. */
bool compat_repeat_focus_events (GtkWindow *window);

/* A stack of pages, each with its own header bar and back button. A first page is kept once it
 * has been shown, and a pushed one is dropped when it is popped. */
GtkWidget *compat_navigation_new (CompatAcceptFunc on_change, gpointer owner);
void compat_navigation_start_at (GtkWidget *navigation, GtkWidget *page, const char *title);
void compat_navigation_push (GtkWidget *navigation, GtkWidget *page, const char *title);
void compat_navigation_pop (GtkWidget *navigation);

/* The page in front, or NULL before the first. */
GtkWidget *compat_navigation_get_page (GtkWidget *navigation);

/* In a narrow window, @header shrinks what is at its ends before it cuts its title. */
void compat_header_favor_title (AdwHeaderBar *header);

/* Has "query-end" emitted before a logout. */
void compat_register_session (GtkApplication *application);

/* Shows @text as it is, where a toast's title would be read as markup. */
AdwToast *compat_toast_new (const char *text);
char *compat_toast_get_text (AdwToast *toast);

/* Takes @toast, which may then be dismissed at any time. It may emit "dismissed" twice. */
void compat_toast_add (GtkWidget *overlay, AdwToast *toast);

/* Keycaps for @accelerator, whose alternatives are separated by spaces. */
GtkWidget *compat_shortcut_label_new (const char *accelerator);

GdkRGBA compat_get_accent_color (void);
GdkRGBA compat_get_text_color (GtkWidget *widget);

/* Calls @on_change when dark mode, high contrast or the accent colour changes. */
void compat_watch_style (CompatAcceptFunc on_change, gpointer owner);

G_END_DECLS

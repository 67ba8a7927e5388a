/* The app's preferences and scores in GSettings.
 *
 * In a Flatpak, GLib rewrites and syncs a key file before a change returns, which could hold up a
 * move. So while a clock runs, changes wait in memory. They also wait while the disk is full. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

G_BEGIN_DECLS

/* A reference to the app's settings, or to those of a child schema such as "mines". NULL when the
 * schema is not installed, where g_settings_new() would abort. */
GSettings *recess_settings_new (const char *child);

/* Changes wait for as long as anybody holds them. @holder only tells one from another. */
void recess_settings_hold (gconstpointer holder, bool hold);

/* Applies @settings, which are in delay-apply mode, as soon as nobody holds them. */
void recess_settings_apply (GSettings *settings);

/* Writes every change now, if there is room, and waits for it. */
void recess_settings_flush (void);

G_END_DECLS

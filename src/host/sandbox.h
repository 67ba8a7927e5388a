/* The Flatpak sees none of the player's folders unless they are granted. In their place it has
 * empty ones of its own, which take files without complaint and vanish when it ends. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Whether @path, which need not exist, lies in such a folder. Always false outside a Flatpak. */
bool sandbox_hides (const char *path);

/* Sets an error that gives the command to grant @folder, and returns false. */
bool sandbox_fail_to_grant (const char *name, const char *folder, GError **error);

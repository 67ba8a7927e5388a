/* The window's command line. Options are checked in the launching process, so that a mistake is
 * reported in the terminal where it was typed, and then sent on as actions. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

G_BEGIN_DECLS

void launch_options_add (GApplication *application);

/* An exit status, or -1 to go on. */
int launch_options_handle (GApplication *application, GVariantDict *options, bool has_settings);

G_END_DECLS

/* As it starts, GTK parses its own theme, which libadwaita then replaces before anything is shown.
 * That is a tenth of a launch, so an empty theme stands in for it meanwhile. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Call these on either side of the toolkit's start. */
void empty_theme_install (void);
void empty_theme_remove (void);

G_END_DECLS

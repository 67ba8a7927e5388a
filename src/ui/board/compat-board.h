/* What differs for the board between GTK 4.8 and current versions. */
#pragma once

#include <gtk/gtk.h>

/* Device pixels to one of the surface's own, which may be a fraction. */
double compat_surface_get_scale (GdkSurface *surface);

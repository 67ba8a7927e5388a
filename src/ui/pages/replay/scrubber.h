/* A scale over the time of a round, with a pin at each move that a review points out. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RECESS_TYPE_SCRUBBER (recess_scrubber_get_type ())

G_DECLARE_FINAL_TYPE (RecessScrubber, recess_scrubber, RECESS, SCRUBBER, GtkScale)

/* Takes @pins, which holds their values in order, as gint64. */
void recess_scrubber_set_pins (RecessScrubber *self, GArray *pins);

G_END_DECLS

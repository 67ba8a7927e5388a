/* A stage's three stars. CSS gives their size. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RECESS_TYPE_STARS (recess_stars_get_type ())

G_DECLARE_FINAL_TYPE (RecessStars, recess_stars, RECESS, STARS, GtkBox)

/* Hides them for STARS_NONE. */
void recess_stars_set_count (RecessStars *self, int count);

/* "2 of 3 stars" */
char *stars_describe (int count, int most);

G_END_DECLS

/* A short shower of paper, laid over a board that was just won. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RECESS_TYPE_CONFETTI (recess_confetti_get_type ())

G_DECLARE_FINAL_TYPE (RecessConfetti, recess_confetti, RECESS, CONFETTI, GtkWidget)

/* Does nothing when the system's animations are off. */
void recess_confetti_throw (RecessConfetti *self);
void recess_confetti_stop (RecessConfetti *self);

G_END_DECLS

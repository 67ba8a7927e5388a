/* A number over its name. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RECESS_TYPE_FIGURE (recess_figure_get_type ())

G_DECLARE_FINAL_TYPE (RecessFigure, recess_figure, RECESS, FIGURE, GtkBox)

RecessFigure *recess_figure_new (void);

/* Where the height does not matter: a long name then wraps, and is not cut. */
void recess_figure_allow_wrapping (RecessFigure *self);

/* Hides it when @value is NULL. */
void recess_figure_show (RecessFigure *self, const char *name, const char *value);

G_END_DECLS

/* Sets its children side by side where there is room, and one under another where there is not. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RECESS_TYPE_COLUMNS (recess_columns_get_type ())

G_DECLARE_FINAL_TYPE (RecessColumns, recess_columns, RECESS, COLUMNS, GtkWidget)

G_END_DECLS

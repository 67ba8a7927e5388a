/* Lays its children out in rows of equal columns, as many as there is room for. Where one row holds
 * them all, a child whose own "hexpand" is set leaves the others only their least width. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RECESS_TYPE_FLOW (recess_flow_get_type ())

/* Properties:
 *   centered      a child is centred in its row, or near the top of a tall one
 *   column-width  the least that a column should have
 *   max-columns
 *   spread        a few children share the whole width, and leave no column empty
 *   spacing */
G_DECLARE_FINAL_TYPE (RecessFlow, recess_flow, RECESS, FLOW, GtkWidget)

GtkWidget *recess_flow_new (int column_width, int max_columns);
void recess_flow_append (RecessFlow *self, GtkWidget *child);

G_END_DECLS

/* The session, for a window that has no room for it beside the board. */
#include "ui/compat.h"
#include "ui/dialogs/dialogs.h"
#include "ui/pages/scores/session-panel.h"

#include <glib/gi18n-lib.h>

void
session_dialog_show (GtkWidget *parent, RecessStore *store, const Options *level)
{
  GtkWidget *content = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  GtkWidget *panel = recess_session_panel_new ();

  recess_session_panel_set_level (RECESS_SESSION_PANEL (panel), store, level);
  gtk_accessible_update_property (GTK_ACCESSIBLE (content), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Session"), -1);
  gtk_widget_set_vexpand (panel, TRUE);
  gtk_box_append (GTK_BOX (content), adw_header_bar_new ());
  gtk_box_append (GTK_BOX (content), panel);

  compat_dialog_present (parent, content, _ ("Session"), 360, 480);
}

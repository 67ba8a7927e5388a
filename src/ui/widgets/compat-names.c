/* Before 4.12, GTK calls a widget that has no name by its class, as in “GtkImage Back”, and tells
 * neither what a drop-down shows nor whether a toggle is on. */
#include "ui/widgets/compat-names.h"

#include "ui/board/speech.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

static void
set_name (gpointer accessible, const char *name)
{
  gtk_accessible_update_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name != NULL ? name : "", -1);
}

/* The focus goes to the button inside. */
static void
name_choice (GtkWidget *drop_down)
{
  GtkStringObject *item = gtk_drop_down_get_selected_item (GTK_DROP_DOWN (drop_down));

  if (GTK_IS_STRING_OBJECT (item))
    set_name (gtk_widget_get_first_child (drop_down), gtk_string_object_get_string (item));
}

static void
describe_toggle (GtkWidget *toggle)
{
  /* Translators: for screen readers, of a button that is switched on or chosen. */
  recess_speech_describe (toggle, gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (toggle))
                                    ? C_ ("button", "Selected")
                                    : "");
}

/* Calls @update now, and whenever @signal is emitted. */
static void
keep_updated (GtkWidget *widget, const char *signal, void (*update) (GtkWidget *))
{
  g_signal_handlers_disconnect_by_func (widget, update, NULL);
  g_signal_connect (widget, signal, G_CALLBACK (update), NULL);
  update (widget);
}

static void
name_list (GtkWidget *list)
{
  GtkWidget *group = gtk_widget_get_ancestor (list, ADW_TYPE_PREFERENCES_GROUP);

  if (group != NULL)
    set_name (list, adw_preferences_group_get_title (ADW_PREFERENCES_GROUP (group)));
}

static gboolean
on_realize (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  GtkWidget *widget = g_value_get_object (&values[0]);
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (GTK_BUTTON (widget)) != NULL)
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);

  if (GTK_IS_STACK (parent))
    set_name (gtk_stack_get_page (GTK_STACK (parent), widget), NULL);

  if (GTK_IS_TOGGLE_BUTTON (widget) &&
      gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)) != NULL)
    keep_updated (widget, "toggled", describe_toggle);
  else if (GTK_IS_DROP_DOWN (widget))
    keep_updated (widget, "notify::selected", name_choice);
  else if (GTK_IS_LIST_BOX (widget))
    name_list (widget);

  return G_SOURCE_CONTINUE;
}

void
compat_mend_names (void)
{
  if (gtk_check_version (4, 12, 0) == NULL)
    return;

  /* A signal exists only once its class does. */
  g_type_class_ref (GTK_TYPE_WIDGET);
  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, on_realize, NULL,
                              NULL);
}

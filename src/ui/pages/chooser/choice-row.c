#include "ui/pages/chooser/choice-row.h"

#include "ui/widgets/flow.h"
#include "ui/widgets/labels.h"

#include <glib/gi18n-lib.h>

#define TOGGLE_WIDTH 90
#define MAX_COLUMNS 8

struct _RecessChoiceRow {
  GtkBox parent_instance;

  int value;
};

G_DEFINE_FINAL_TYPE (RecessChoiceRow, recess_choice_row, GTK_TYPE_BOX)

enum {
  PROP_VALUE = 1,
};

int
recess_choice_row_get_value (RecessChoiceRow *self)
{
  return self->value;
}

static void
add_toggle (RecessFlow *toggles, const char *text, int value)
{
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);
  GtkWidget *toggle =
    g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", label, "action-target",
                  g_variant_new_int32 (value), "action-name", "choice.value", NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (toggle), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  recess_flow_append (toggles, toggle);
}

static void
add_choices (GtkBox *self, const OptionSpec *spec)
{
  RecessFlow *toggles = g_object_new (RECESS_TYPE_FLOW, "column-width", TOGGLE_WIDTH, "max-columns",
                                      MAX_COLUMNS, "spacing", 3, "spread", TRUE, NULL);

  for (int i = 0; i < option_count_choices (spec); i++)
    add_toggle (toggles, _ (spec->choices ()[i].label), i);

  gtk_widget_add_css_class (GTK_WIDGET (toggles), "toggles");
  gtk_accessible_update_property (GTK_ACCESSIBLE (toggles), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (spec->label), -1);
  gtk_box_append (self, label_new_wrapped (_ (spec->label), "caption-heading"));
  gtk_box_append (self, GTK_WIDGET (toggles));
}

static void
add_switch (GtkBox *self, const OptionSpec *spec)
{
  GtkWidget *check =
    g_object_new (GTK_TYPE_CHECK_BUTTON, "child", label_new_wrapped (_ (spec->label), NULL), NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (check), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (spec->label), -1);
  g_object_bind_property (self, "value", check, "active",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  gtk_box_append (self, check);
}

GtkWidget *
recess_choice_row_new (const OptionSpec *spec, int value)
{
  GtkBox *self = g_object_new (RECESS_TYPE_CHOICE_ROW, "value", MAX (value, 0), NULL);

  if (spec->kind == OPTION_SWITCH)
    add_switch (self, spec);
  else
    add_choices (self, spec);

  return GTK_WIDGET (self);
}

static void
recess_choice_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_VALUE)
    g_value_set_int (value, RECESS_CHOICE_ROW (object)->value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
recess_choice_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_VALUE)
    RECESS_CHOICE_ROW (object)->value = g_value_get_int (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
recess_choice_row_class_init (RecessChoiceRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = recess_choice_row_get_property;
  object_class->set_property = recess_choice_row_set_property;

  g_object_class_install_property (object_class, PROP_VALUE,
                                   g_param_spec_int ("value", NULL, NULL, 0, G_MAXINT, 0,
                                                     G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_install_property_action (GTK_WIDGET_CLASS (klass), "choice.value", "value");
}

static void
recess_choice_row_init (RecessChoiceRow *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
}

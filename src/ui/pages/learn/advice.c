#include "ui/pages/learn/learn.h"
#include "ui/pages/learn/practice-page.h"
#include "ui/widgets/labels.h"

#include <glib/gi18n.h>

static gboolean
is_given (GBinding *binding, const GValue *text, GValue *visible, gpointer unused)
{
  g_value_set_boolean (visible, g_value_get_string (text) != NULL);
  return TRUE;
}

static GtkWidget *
show_with_advice (GtkWidget *widget, RecessTutor *tutor)
{
  g_object_bind_property_full (tutor, "advice", widget, "visible", G_BINDING_SYNC_CREATE, is_given,
                               NULL, NULL, NULL);
  return widget;
}

GtkWidget *
recess_learn_advice_new (RecessShelf *shelf)
{
  RecessTutor *tutor = recess_tutor_for_shelf (shelf);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *label = label_new_wrapped (NULL, NULL);

  gtk_widget_set_hexpand (label, TRUE);
  g_object_bind_property (tutor, "advice", label, "label", G_BINDING_SYNC_CREATE);
  gtk_box_append (GTK_BOX (box), label);
  return show_with_advice (box, tutor);
}

GtkWidget *
recess_learn_practice_button_new (RecessShelf *shelf)
{
  RecessTutor *tutor = recess_tutor_for_shelf (shelf);
  GtkWidget *button = gtk_button_new_with_mnemonic (C_ ("verb", "Prac_tice"));

  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  g_signal_connect_object (button, "clicked", G_CALLBACK (recess_practice_page_push_puzzles), tutor,
                           G_CONNECT_DEFAULT);
  return show_with_advice (button, tutor);
}

bool
recess_learn_take_first_offer (RecessShelf *shelf)
{
  return recess_tutor_take_first_offer (recess_tutor_for_shelf (shelf));
}

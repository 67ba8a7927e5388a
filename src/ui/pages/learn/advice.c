#include "ui/pages/learn/learn.h"
#include "ui/pages/learn/practice-page.h"

#include <glib/gi18n.h>

static gboolean
is_given (GBinding *binding, const GValue *text, GValue *visible, gpointer unused)
{
  g_value_set_boolean (visible, g_value_get_string (text) != NULL);
  return TRUE;
}

GtkWidget *
recess_learn_advice_new (RecessShelf *shelf)
{
  RecessTutor *tutor = recess_tutor_for_shelf (shelf);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                   "xalign", 0.0F, "hexpand", TRUE, NULL);
  GtkWidget *button = gtk_button_new_with_mnemonic (C_ ("verb", "Pr_actice"));

  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (box), label);
  gtk_box_append (GTK_BOX (box), button);

  g_object_bind_property (tutor, "advice", label, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property_full (tutor, "advice", box, "visible", G_BINDING_SYNC_CREATE, is_given,
                               NULL, NULL, NULL);
  g_signal_connect_object (button, "clicked", G_CALLBACK (recess_practice_page_push_puzzles), tutor,
                           G_CONNECT_DEFAULT);
  return box;
}

bool
recess_learn_take_first_offer (RecessShelf *shelf)
{
  return recess_tutor_take_first_offer (recess_tutor_for_shelf (shelf));
}

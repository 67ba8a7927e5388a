#include "ui/pages/game/notice.h"

#include <glib/gi18n-lib.h>

/* The board's offers, and a verdict's way back. */
#define N_BUTTONS (RECESS_MAX_OFFERS + 1)

struct _RecessNotice {
  GtkBox parent_instance;

  GtkWidget *label;
  GtkWidget *offers;
  GtkWidget *buttons[N_BUTTONS];
};

G_DEFINE_FINAL_TYPE (RecessNotice, recess_notice, GTK_TYPE_BOX)

static void
show_offer (GtkWidget *button, const RecessOffer *offer)
{
  gtk_widget_set_visible (button, offer != NULL);

  if (offer != NULL) {
    gtk_label_set_text_with_mnemonic (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                                      offer->label);
    gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), offer->action);
  }
}

void
recess_notice_update (RecessNotice *self, RecessBoard *board)
{
  RecessController *controller = recess_board_get_controller (board);
  const Hint *hint = recess_controller_get_hint (controller);
  const Coach *coach = recess_board_get_state (board)->options.game->coach;
  const RecessOffer go_back = { _ ("Go _Back"), "win.go-back" };
  const bool can_go_back = hint != NULL && hint->step >= 0;
  const RecessOffer *offers = NULL;
  int n_offers = 0;
  const char *notice = recess_board_get_notice (board, &offers, &n_offers);
  g_autofree char *text = NULL;

  if (recess_controller_get_autoplay (controller)) {
    text = g_strdup (_ ("The computer is playing. Press any key to take over."));
    n_offers = 0;
  } else {
    text = hint != NULL ? coach->explain (hint) : g_strdup (notice);
  }

  /* A hint would tell about a board that the pause covers. */
  if (text == NULL || recess_controller_get_phase (controller) == RECESS_PHASE_PAUSED) {
    gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
    return;
  }

  gtk_label_set_label (GTK_LABEL (self->label), text);
  show_offer (self->buttons[0], can_go_back ? &go_back : NULL);
  for (int i = 0; i < RECESS_MAX_OFFERS; i++)
    show_offer (self->buttons[i + 1], i < n_offers ? &offers[i] : NULL);

  gtk_widget_set_visible (self->offers, can_go_back || n_offers > 0);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

static void
recess_notice_class_init (RecessNoticeClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "notice");
}

static void
recess_notice_init (RecessNotice *self)
{
  self->label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER,
                              "vexpand", TRUE, NULL);
  self->offers = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER, NULL);

  for (int i = 0; i < N_BUTTONS; i++) {
    GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

    self->buttons[i] =
      g_object_new (GTK_TYPE_BUTTON, "child", label, "focus-on-click", FALSE, NULL);
    gtk_label_set_mnemonic_widget (GTK_LABEL (label), self->buttons[i]);
    gtk_box_append (GTK_BOX (self->offers), self->buttons[i]);
  }

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, "vexpand", FALSE,
                NULL);
  gtk_box_append (GTK_BOX (self), self->label);
  gtk_box_append (GTK_BOX (self), self->offers);
}

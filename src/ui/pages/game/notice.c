#include "ui/pages/game/notice.h"

#include "ui/widgets/labels.h"

#include <glib/gi18n-lib.h>

struct _RecessNotice {
  GtkBox parent_instance;

  GtkLabel *label;
  GtkWidget *offers;
  GtkWidget *buttons[NOTICE_MAX_OFFERS]; /* each is made when it is first needed */
  guint timer;
};

G_DEFINE_FINAL_TYPE (RecessNotice, recess_notice, GTK_TYPE_BOX)

static GtkWidget *
add_button (RecessNotice *self)
{
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", label, "focus-on-click", FALSE, NULL);

  gtk_label_set_mnemonic_widget (GTK_LABEL (label), button);
  gtk_box_append (GTK_BOX (self->offers), button);

  return button;
}

/* GTK warns if a button has an action and the wrong target, even for a moment. */
static void
set_action (GtkActionable *button, const char *detailed_name)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_action_parse_detailed_name (detailed_name, &name, &target, NULL);
  if (g_strcmp0 (gtk_actionable_get_action_name (button), name) != 0)
    gtk_actionable_set_action_name (button, NULL);
  gtk_actionable_set_action_target_value (button, target);
  gtk_actionable_set_action_name (button, name);
}

void
recess_notice_show (RecessNotice *self, const char *text, const RecessOffer *offers, int n_offers)
{
  g_return_if_fail (n_offers <= NOTICE_MAX_OFFERS);

  g_clear_handle_id (&self->timer, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL);
  if (text == NULL)
    return;

  for (int i = 0; i < n_offers; i++) {
    if (self->buttons[i] == NULL)
      self->buttons[i] = add_button (self);

    gtk_label_set_text_with_mnemonic (
      GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->buttons[i]))), offers[i].label);
    set_action (GTK_ACTIONABLE (self->buttons[i]), offers[i].action);
  }

  for (int i = 0; i < NOTICE_MAX_OFFERS && self->buttons[i] != NULL; i++)
    gtk_widget_set_visible (self->buttons[i], i < n_offers);

  gtk_label_set_label (self->label, text);
  container_set_visible (self->offers, n_offers > 0);
}

void
recess_notice_hide (RecessNotice *self)
{
  recess_notice_show (self, NULL, NULL, 0);
}

static void
on_time_up (gpointer data)
{
  RecessNotice *self = data;

  self->timer = 0;
  recess_notice_hide (self);
}

void
recess_notice_flash (RecessNotice *self, const char *text, const RecessOffer *offer, guint seconds)
{
  recess_notice_show (self, text, offer, offer != NULL ? 1 : 0);
  self->timer = g_timeout_add_once (seconds * 1000, on_time_up, self);
}

void
recess_notice_show_advice (RecessNotice *self, RecessMatch *match, RecessBoard *board)
{
  RecessAdvisor *advisor = recess_match_get_advisor (match);
  const Hint *hint = recess_advisor_get_hint (advisor);
  const Coach *coach = round_get_game (recess_match_get_round (match))->coach;
  const RecessOffer *own = NULL;
  int n_own = 0;
  const char *sentence = recess_board_get_notice (board, &own, &n_own);
  g_autofree char *explanation = hint != NULL ? coach->explain (hint) : NULL;
  RecessOffer offers[NOTICE_MAX_OFFERS];
  int n_offers = 0;

  if (hint != NULL && hint->next != NULL)
    offers[n_offers++] = (RecessOffer){ _ ("_More"), "win.hint" };
  /* After an ending, the page has this beside Play Again. */
  if (recess_advisor_can_go_back (advisor) && !recess_match_is_over (match))
    offers[n_offers++] = (RecessOffer){ _ ("Go _Back"), "win.go-back" };
  for (int i = 0; i < n_own; i++)
    offers[n_offers++] = own[i];

  /* A hint would tell about a board that the pause covers. */
  if (recess_court_get_phase (recess_match_get_court (match)) == RECESS_PHASE_PAUSED)
    recess_notice_hide (self);
  else if (recess_advisor_get_autoplay (advisor))
    recess_notice_show (self, _ ("The computer is playing. Press any key to take over."), NULL, 0);
  else
    recess_notice_show (self, explanation != NULL ? explanation : sentence, offers, n_offers);
}

static void
recess_notice_dispose (GObject *object)
{
  g_clear_handle_id (&RECESS_NOTICE (object)->timer, g_source_remove);

  G_OBJECT_CLASS (recess_notice_parent_class)->dispose (object);
}

static void
recess_notice_class_init (RecessNoticeClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = recess_notice_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "notice");
}

static void
recess_notice_init (RecessNotice *self)
{
  self->label = GTK_LABEL (label_new_wrapped (NULL, NULL));
  self->offers = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER, "valign",
                               GTK_ALIGN_CENTER, NULL);

  g_object_set (self->label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, "visible", FALSE,
                NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->label));
  gtk_box_append (GTK_BOX (self), self->offers);
}

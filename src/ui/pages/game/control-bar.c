#include "ui/pages/game/control-bar.h"

#include "core/level.h"
#include "ui/pages/learn/learn.h"
#include "ui/signals.h"
#include "ui/widgets/buttons.h"

#include <glib/gi18n-lib.h>

struct _RecessControlBar {
  GtkBox parent_instance;

  RecessShelf *shelf;
  RecessMatch *match;

  GtkWidget *redo_button;
  GtkWidget *pause_button;
  GtkWidget *play_controls;
  GtkSpinner *spinner;
  GtkWidget *hint_button;
  GtkWidget *end_controls;
  AdwBin *practice_place;
  GtkWidget *back_button;
  GtkWidget *retry_button;
  GtkActionable *again_button;
  GtkLabel *again_label;
};

G_DEFINE_FINAL_TYPE (RecessControlBar, recess_control_bar, GTK_TYPE_BOX)

enum {
  PROP_OFFERS_PRACTICE = 1,
};

static void
update_help (RecessControlBar *self)
{
  RecessAdvisor *advisor = recess_match_get_advisor (self->match);
  const bool is_busy =
    recess_advisor_is_thinking (advisor) && !recess_advisor_get_autoplay (advisor);

  gtk_widget_set_visible (self->hint_button, recess_advisor_is_available (advisor));
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), recess_advisor_is_available (advisor));
  gtk_widget_set_visible (self->back_button, recess_advisor_can_go_back (advisor));
  gtk_spinner_set_spinning (self->spinner, is_busy);

  /* GTK 4.24 may go on drawing a spinner that has stopped. */
  gtk_widget_set_opacity (GTK_WIDGET (self->spinner), is_busy);
}

static void
update_pause (RecessControlBar *self)
{
  const bool is_paused = recess_clock_is_paused (recess_match_get_clock (self->match));

  button_set_playing (self->pause_button, !is_paused, is_paused ? _ ("Resume") : _ ("Pause"));
}

static void
offer_what_comes_next (RecessControlBar *self, const Outcome *outcome)
{
  const int stage =
    level_get_stage (&round_get_start (recess_match_get_round (self->match))->options);
  const bool is_cleared = outcome->stars != STARS_NONE;
  const bool is_last = is_cleared && outcome->next_stage == 0;

  gtk_widget_set_visible (self->retry_button, is_cleared);
  gtk_actionable_set_action_name (self->again_button, is_last ? "win.stages" : "win.play-again");
  gtk_label_set_label (self->again_label, is_last      ? _ ("_All Stages")
                                          : is_cleared ? _ ("Ne_xt Stage")
                                          : stage > 0  ? _ ("_Retry")
                                                       : _ ("Play _Again"));
}

static void
update (RecessControlBar *self)
{
  const Outcome *outcome = recess_shelf_get_outcome (self->shelf);

  if (outcome != NULL)
    offer_what_comes_next (self, outcome);

  gtk_widget_set_visible (self->redo_button, outcome == NULL);
  gtk_widget_set_visible (self->pause_button, outcome == NULL);
  gtk_widget_set_visible (self->play_controls, outcome == NULL);
  gtk_widget_set_visible (self->end_controls, outcome != NULL);
  update_pause (self);
  update_help (self);
}

void
recess_control_bar_follow (RecessControlBar *self, RecessShelf *shelf, RecessBoard *board)
{
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (board);

  g_return_if_fail (self->shelf == NULL);

  self->shelf = g_object_ref (shelf);
  self->match = recess_shelf_get_match (shelf);

  if (klass->create_controls != NULL) {
    GtkWidget *controls = klass->create_controls (board);

    gtk_widget_add_css_class (controls, "toolbar");
    gtk_box_insert_child_after (GTK_BOX (self->play_controls), controls,
                                GTK_WIDGET (self->spinner));
  }

  if (recess_shelf_get_game (shelf)->course != NULL) {
    GtkWidget *button = recess_learn_practice_button_new (shelf);

    gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                             PANGO_ELLIPSIZE_END);
    adw_bin_set_child (self->practice_place, button);
  }

  connect_swapped (shelf, "notify::outcome", update, self);
  connect_swapped (self->match, "loaded", update, self);
  connect_swapped (recess_match_get_court (self->match), "notify::phase", update, self);
  connect_swapped (recess_match_get_advisor (self->match), "notify", update_help, self);
  update (self);
}

void
recess_control_bar_go_on (RecessControlBar *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self),
                              gtk_actionable_get_action_name (self->again_button), NULL);
}

static void
recess_control_bar_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_OFFERS_PRACTICE)
    gtk_widget_set_visible (GTK_WIDGET (RECESS_CONTROL_BAR (object)->practice_place),
                            g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
recess_control_bar_dispose (GObject *object)
{
  g_clear_object (&RECESS_CONTROL_BAR (object)->shelf);

  G_OBJECT_CLASS (recess_control_bar_parent_class)->dispose (object);
}

static void
recess_control_bar_class_init (RecessControlBarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = recess_control_bar_dispose;
  object_class->set_property = recess_control_bar_set_property;

  g_object_class_install_property (
    object_class, PROP_OFFERS_PRACTICE,
    g_param_spec_boolean ("offers-practice", NULL, NULL, TRUE,
                          G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class, "/recess/ui/control-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, RecessControlBar, redo_button);
  gtk_widget_class_bind_template_child (widget_class, RecessControlBar, pause_button);
  gtk_widget_class_bind_template_child (widget_class, RecessControlBar, play_controls);
  gtk_widget_class_bind_template_child (widget_class, RecessControlBar, spinner);
  gtk_widget_class_bind_template_child (widget_class, RecessControlBar, hint_button);
  gtk_widget_class_bind_template_child (widget_class, RecessControlBar, end_controls);
  gtk_widget_class_bind_template_child (widget_class, RecessControlBar, practice_place);
  gtk_widget_class_bind_template_child (widget_class, RecessControlBar, back_button);
  gtk_widget_class_bind_template_child (widget_class, RecessControlBar, retry_button);
  gtk_widget_class_bind_template_child (widget_class, RecessControlBar, again_button);
  gtk_widget_class_bind_template_child (widget_class, RecessControlBar, again_label);
}

static void
recess_control_bar_init (RecessControlBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

#include "ui/pages/replay/replay-page.h"

#include "core/level.h"
#include "formats/challenge.h"
#include "formats/format.h"
#include "play/task.h"
#include "store/settings.h"
#include "ui/pages/replay/figures.h"
#include "ui/pages/replay/review-bar.h"
#include "ui/pages/replay/screens.h"
#include "ui/pages/replay/timeline.h"
#include "ui/pages/scores/export.h"
#include "ui/signals.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"
#include "ui/window.h"

#include <glib/gi18n-lib.h>

static const double speeds[] = { 0.25, 0.5, 1, 2, 4, 8, 16 };

#define NORMAL_SPEED 2

struct _RecessReplayPage {
  AdwBin parent_instance;

  AdwWindowTitle *title;
  GtkMenuButton *menu_button;
  AdwBin *toggle;
  AdwBin *stage;
  GtkWidget *expert_box;
  GtkLabel *figures;
  GtkButton *hesitation;
  RecessReviewBar *review_bar;
  RecessTimeline *timeline;
  GtkWidget *transport;
  GtkWidget *play_button;
  GtkDropDown *speed;

  GSettings *settings;
  RecessMatch *match;
  RecessScreens *screens;
  GCancellable *reviewing;
  bool is_reviewed;
  int hesitation_cursor;
};

G_DEFINE_FINAL_TYPE (RecessReplayPage, recess_replay_page, ADW_TYPE_BIN)

static guint play_from_signal;

static const Round *
get_round (RecessReplayPage *self)
{
  return recess_match_get_round (self->match);
}

static RecessClock *
get_clock (RecessReplayPage *self)
{
  return recess_match_get_clock (self->match);
}

static bool
is_playing (RecessReplayPage *self)
{
  return recess_clock_is_running (get_clock (self));
}

static void
on_time_moved (RecessReplayPage *self)
{
  recess_screens_update (self->screens);
}

static void
show_position (RecessReplayPage *self)
{
  const Round *round = get_round (self);
  const bool is_on = round_get_state (round)->status == STATUS_PLAYING;
  RecessAdvisor *advisor = recess_match_get_advisor (self->match);
  const Hint *hint =
    recess_review_bar_follow (self->review_bar, round_get_cursor (round), is_playing (self));
  g_autofree char *status = figures_describe_status (round);

  if (gtk_widget_get_visible (self->expert_box)) {
    g_autofree char *figures = figures_describe_expert (round, round_get_cursor_time (round));

    gtk_label_set_label (self->figures, figures);
  }
  adw_window_title_set_subtitle (self->title, status);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "replay.play-from", is_on);
  if (hint != recess_advisor_get_hint (advisor))
    recess_advisor_show_hint (advisor, hint);
  recess_timeline_update (self->timeline);
}

static void
on_running_changed (RecessReplayPage *self)
{
  button_set_playing (self->play_button, is_playing (self),
                      is_playing (self) ? C_ ("replay", "Pause") : C_ ("replay", "Play"));
  show_position (self);
}

/* @review may be NULL. */
static void
show_review (RecessReplayPage *self, GPtrArray *review)
{
  self->is_reviewed = review != NULL;
  recess_review_bar_set_review (self->review_bar, round_get_game (get_round (self))->coach, review);
  recess_timeline_set_review (self->timeline, review);
  show_position (self);
}

static gpointer
run_review (gpointer round, const Work *work, GError **error)
{
  round_seek (round, round_get_length (round));
  return round_get_game (round)->coach->review (round, work);
}

static void
on_reviewed (GObject *source, GAsyncResult *result, gpointer self)
{
  if (task_is_cancelled (result))
    return;

  g_autoptr (GPtrArray) review = g_task_propagate_pointer (G_TASK (result), NULL);

  show_review (self, review);
}

static void
start_review (RecessReplayPage *self)
{
  const Game *game = round_get_game (get_round (self));

  if (self->is_reviewed || game->coach == NULL || game->coach->review == NULL)
    return;

  g_autoptr (GTask) task =
    g_task_new (NULL, cancellable_renew (&self->reviewing), on_reviewed, self);

  g_task_set_task_data (task, round_copy (get_round (self)), (GDestroyNotify) round_free);
  task_run_work (task, game, run_review, (GDestroyNotify) g_ptr_array_unref);
}

static void
follow_sight (RecessReplayPage *self)
{
  bool is_seen = gtk_widget_get_mapped (GTK_WIDGET (self));

  if (self->match == NULL)
    return;

  recess_clock_set_seen (get_clock (self), self, is_seen);
  if (!is_seen) {
    cancellable_stop (&self->reviewing);
    return;
  }

  start_review (self);

  /* A page is mapped twice on its way in, and its clock pauses in between. */
  if (round_get_cursor (get_round (self)) == 0)
    recess_clock_resume (get_clock (self));
}

static void
forget_round (RecessReplayPage *self)
{
  cancellable_stop (&self->reviewing);
  if (self->match == NULL)
    return;

  g_signal_handlers_disconnect_by_data (get_clock (self), self);
  g_signal_handlers_disconnect_by_data (recess_match_get_court (self->match), self);
  recess_clock_set_seen (get_clock (self), self, false);
  recess_timeline_set_match (self->timeline, NULL);
  g_clear_object (&self->match);
}

static void
show_title (RecessReplayPage *self)
{
  const Round *round = get_round (self);
  g_autofree char *level = level_get_title (&round_get_start (round)->options);
  g_autofree char *title = g_strjoin (" · ", _ (round_get_game (round)->name), level,
                                      round_get_extra (round, EXTRA_PLAYER), NULL);

  adw_window_title_set_title (self->title, title);
}

static void
show_hesitation (RecessReplayPage *self)
{
  gint64 length;

  self->hesitation_cursor = figures_find_hesitation (get_round (self), &length);

  g_autofree char *time = duration_format (length, true);
  g_autofree char *label = g_strdup_printf (_ ("%s: %s"), _ ("Longest Hesitation"), time);

  gtk_button_set_label (self->hesitation, label);
  gtk_widget_set_visible (GTK_WIDGET (self->hesitation), self->hesitation_cursor >= 0);
}

/* A race needs one player, who finished, and real times. */
static bool
can_be_raced (const Round *round)
{
  g_autoptr (Round) whole = round_copy (round);

  round_seek (whole, round_get_length (whole));
  return round_get_state (whole)->status != STATUS_PLAYING &&
         round_get_game (round)->coach != NULL && round_get_extra (round, EXTRA_UNTIMED) == NULL;
}

static void
build_menu (GtkMenuButton *button, gpointer self)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenuModel) exports =
    export_create_menu (round_get_game (get_round (self)), "replay.export");

  if (can_be_raced (get_round (self)))
    g_menu_append (menu, C_ ("replay", "_Race"), "replay.race");
  g_menu_append_section (menu, NULL, exports);
  gtk_menu_button_set_popover (button, gtk_popover_menu_new_from_model (G_MENU_MODEL (menu)));
}

static void
show_boards (RecessReplayPage *self)
{
  self->screens = recess_screens_new (self->match);

  RecessBoard *board = recess_screens_get_board (self->screens);
  const RecessToggle *toggle = &RECESS_BOARD_GET_CLASS (board)->replay_toggle;
  GtkWidget *button = NULL;

  if (toggle->action != NULL) {
    g_autofree char *action = g_strconcat ("board.", toggle->action, NULL);

    button = button_new_with_icon (GTK_TYPE_TOGGLE_BUTTON, toggle->icon_name, _ (toggle->title));
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  }
  gtk_widget_insert_action_group (GTK_WIDGET (self), "board",
                                  G_ACTION_GROUP (recess_board_get_actions (board)));
  adw_bin_set_child (self->toggle, button);
  adw_bin_set_child (self->stage, GTK_WIDGET (self->screens));
}

void
recess_replay_page_show (RecessReplayPage *self, const Round *round)
{
  g_return_if_fail (RECESS_IS_REPLAY_PAGE (self));

  Round *copy = round_copy (round);

  forget_round (self);
  gtk_menu_button_set_popover (self->menu_button, NULL);
  gtk_drop_down_set_selected (self->speed, NORMAL_SPEED);
  round_seek (copy, 0);
  self->match = recess_match_new_replay (copy, NULL);

  /* A long think is worth watching where the pointer's path shows it. */
  recess_match_set_skips_waits (self->match, round_get_extra (round, EXTRA_PATH) == NULL);
  show_boards (self);
  recess_timeline_set_match (self->timeline, self->match);
  show_title (self);
  show_hesitation (self);
  show_review (self, NULL);
  connect_swapped (recess_match_get_court (self->match), "notify::round", show_position, self);
  connect_swapped (get_clock (self), "notify::running", on_running_changed, self);

  follow_sight (self);
  on_running_changed (self);
}

static void
on_speed_selected (RecessReplayPage *self)
{
  if (self->match != NULL)
    recess_clock_set_speed (get_clock (self), speeds[gtk_drop_down_get_selected (self->speed)]);
}

static void
on_jump (RecessReplayPage *self, int cursor)
{
  recess_clock_pause (get_clock (self));
  recess_court_seek (recess_match_get_court (self->match), cursor);
  show_position (self);
}

static void
on_hesitation_clicked (RecessReplayPage *self)
{
  on_jump (self, self->hesitation_cursor);
}

static void
toggle_playing (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecessReplayPage *self = RECESS_REPLAY_PAGE (widget);

  if (is_playing (self))
    recess_clock_pause (get_clock (self));
  else
    recess_clock_resume (get_clock (self));
}

static void
step_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecessReplayPage *self = RECESS_REPLAY_PAGE (widget);

  on_jump (self, round_get_cursor (get_round (self)) - 1);
}

static void
step_forward (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecessReplayPage *self = RECESS_REPLAY_PAGE (widget);

  recess_clock_pause (get_clock (self));
  recess_court_advance (recess_match_get_court (self->match));
}

static void
play_from_here (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecessReplayPage *self = RECESS_REPLAY_PAGE (widget);
  g_autoptr (Round) fork = round_fork (get_round (self));

  recess_clock_pause (get_clock (self));
  g_signal_emit (self, play_from_signal, 0, fork);
}

static void
race (GtkWidget *widget, const char *action, GVariant *parameter)
{
  recess_window_race (RECESS_WINDOW (gtk_widget_get_root (widget)),
                      round_copy (get_round (RECESS_REPLAY_PAGE (widget))));
}

static void
on_export (GtkWidget *widget, const char *action, GVariant *format)
{
  RecessReplayPage *self = RECESS_REPLAY_PAGE (widget);

  recess_clock_pause (get_clock (self));
  export_round (GTK_WIDGET (self->stage), get_round (self), g_variant_get_string (format, NULL));
}

GtkWidget *
recess_replay_page_new (void)
{
  return g_object_new (RECESS_TYPE_REPLAY_PAGE, NULL);
}

static gboolean
recess_replay_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (RECESS_REPLAY_PAGE (widget)->play_button);
}

/* GTK's own would grab the focus again, and Shift+Tab could never leave. */
static gboolean
recess_replay_page_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (widget)), direction);
}

static void
recess_replay_page_dispose (GObject *object)
{
  forget_round (RECESS_REPLAY_PAGE (object));
  g_clear_object (&RECESS_REPLAY_PAGE (object)->settings);

  G_OBJECT_CLASS (recess_replay_page_parent_class)->dispose (object);
}

static void
install_action (GtkWidgetClass *widget_class, const char *name,
                GtkWidgetActionActivateFunc activate, guint key, GdkModifierType modifiers)
{
  gtk_widget_class_install_action (widget_class, name, NULL, activate);
  gtk_widget_class_add_binding_action (widget_class, key, modifiers, name, NULL);
}

static void
recess_replay_page_class_init (RecessReplayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recess_replay_page_dispose;
  widget_class->focus = recess_replay_page_focus;
  widget_class->grab_focus = recess_replay_page_grab_focus;

  play_from_signal = g_signal_new ("play-from", RECESS_TYPE_REPLAY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  install_action (widget_class, "replay.toggle", toggle_playing, GDK_KEY_space, 0);
  install_action (widget_class, "replay.step-back", step_back, GDK_KEY_Left, 0);
  install_action (widget_class, "replay.step-forward", step_forward, GDK_KEY_Right, 0);
  gtk_widget_class_install_action (widget_class, "replay.export", "s", on_export);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "replay.export",
                                       "s", "recess");
  gtk_widget_class_install_action (widget_class, "replay.race", NULL, race);
  gtk_widget_class_install_action (widget_class, "replay.play-from", NULL, play_from_here);

  g_type_ensure (RECESS_TYPE_REVIEW_BAR);
  g_type_ensure (RECESS_TYPE_TIMELINE);
  gtk_widget_class_set_template_from_resource (widget_class, "/recess/ui/replay-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RecessReplayPage, title);
  gtk_widget_class_bind_template_child (widget_class, RecessReplayPage, toggle);
  gtk_widget_class_bind_template_child (widget_class, RecessReplayPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, RecessReplayPage, stage);
  gtk_widget_class_bind_template_child (widget_class, RecessReplayPage, expert_box);
  gtk_widget_class_bind_template_child (widget_class, RecessReplayPage, figures);
  gtk_widget_class_bind_template_child (widget_class, RecessReplayPage, hesitation);
  gtk_widget_class_bind_template_child (widget_class, RecessReplayPage, review_bar);
  gtk_widget_class_bind_template_child (widget_class, RecessReplayPage, timeline);
  gtk_widget_class_bind_template_child (widget_class, RecessReplayPage, transport);
  gtk_widget_class_bind_template_child (widget_class, RecessReplayPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, RecessReplayPage, speed);
  gtk_widget_class_bind_template_callback (widget_class, on_jump);
  gtk_widget_class_bind_template_callback (widget_class, on_hesitation_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_time_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_speed_selected);
}

static void
recess_replay_page_init (RecessReplayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, build_menu, self, NULL);

  /* Playback runs that way in every language, as it does in media players. */
  widget_keep_left_to_right (GTK_WIDGET (self->timeline));
  widget_keep_left_to_right (self->transport);

  for (gsize i = 0; i < G_N_ELEMENTS (speeds); i++)
    gtk_string_list_take (GTK_STRING_LIST (gtk_drop_down_get_model (self->speed)),
                          g_strdup_printf ("%g×", speeds[i]));

  self->settings = recess_settings_new (NULL);
  g_settings_bind (self->settings, "expert-figures", self->expert_box, "visible",
                   G_SETTINGS_BIND_GET);
  g_signal_connect_after (self, "map", G_CALLBACK (follow_sight), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (follow_sight), NULL);
}

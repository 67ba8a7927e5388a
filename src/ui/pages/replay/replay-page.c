#include "ui/pages/replay/replay-page.h"

#include "core/level.h"
#include "formats/record.h"
#include "ui/compat.h"
#include "ui/games/boards.h"
#include "ui/pages/replay/playback.h"
#include "ui/pages/replay/review-bar.h"
#include "ui/pages/replay/scrubber.h"
#include "ui/pages/scores/export.h"
#include "ui/widgets/buttons.h"
#include "ui/worker.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

static const double speeds[] = { 0.25, 0.5, 1, 2, 4, 8, 16 };

#define NORMAL_SPEED 2

struct _RecessReplayPage {
  AdwBin parent_instance;

  AdwWindowTitle *title;
  GtkScrolledWindow *scroller;
  RecessReviewBar *review_bar;
  GtkWidget *timeline;
  GtkLabel *elapsed;
  GtkRange *scrubber;
  GtkLabel *duration;
  GtkWidget *transport;
  GtkWidget *play_button;
  GtkDropDown *speed;

  RecessController *viewer;
  Playback *playback;
  GCancellable *reviewing;
  bool is_reviewed;
  bool is_unseen; /* it starts to play when it comes on screen */
};

G_DEFINE_FINAL_TYPE (RecessReplayPage, recess_replay_page, ADW_TYPE_BIN)

static guint play_from_signal;

static const Round *
get_round (RecessReplayPage *self)
{
  return recess_controller_get_round (self->viewer);
}

/* What the scoreboard showed at the cursor, but for a running clock, which the timeline has. */
static char *
describe_status (const Round *round)
{
  const Game *game = round_get_game (round);
  const bool ended = round_get_state (round)->status != STATUS_PLAYING;
  GString *text = g_string_new (NULL);

  for (int i = 0; i < game->n_metrics; i++) {
    const MetricSpec *spec = &game->metrics[i];
    g_autofree char *shown = NULL;
    gint64 value;

    if ((spec->flags & (ended ? METRIC_IN_RESULT : METRIC_IN_STATUS)) == 0 ||
        (spec->unit == UNIT_MILLISECONDS && !ended) ||
        !game->measure (round_get_state (round), i, round_get_cursor_time (round), &value))
      continue;

    shown = metric_format (spec, value, ended);
    g_string_append (text, text->len > 0 ? " · " : "");
    g_string_append_printf (text, _ ("%s: %s"), _ (spec->label), shown);
  }

  return g_string_free (text, FALSE);
}

static void
show_position (gpointer owner)
{
  RecessReplayPage *self = owner;
  const Round *round = get_round (self);
  int cursor = round_get_cursor (round);
  bool is_playing = playback_is_playing (self->playback);
  const Hint *hint = recess_review_bar_follow (self->review_bar, cursor, is_playing);
  g_autofree char *elapsed = duration_format (round_get_cursor_time (round), false);
  g_autofree char *status = describe_status (round);

  adw_window_title_set_subtitle (self->title, status);
  gtk_label_set_text (self->elapsed, elapsed);
  gtk_range_set_value (self->scrubber, cursor);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "replay.play-from",
                                 round_get_state (round)->status == STATUS_PLAYING);
  if (hint != recess_controller_get_hint (self->viewer))
    recess_controller_show_hint (self->viewer, hint);
}

static void
on_playback_changed (gpointer owner)
{
  RecessReplayPage *self = owner;
  bool is_playing = playback_is_playing (self->playback);
  const char *label = is_playing ? C_ ("replay", "Pause") : C_ ("replay", "Play");

  button_set_playing (self->play_button, is_playing, label);
  show_position (self);
}

static gpointer
run_review (gpointer round, const Work *work, GError **error)
{
  round_seek (round, round_get_length (round));
  return round_get_game (round)->coach->review (round, work);
}

/* Takes @review. */
static void
show_review (gpointer owner, gpointer round, gpointer review, const GError *error)
{
  RecessReplayPage *self = owner;

  self->is_reviewed = review != NULL;
  recess_review_bar_set_review (self->review_bar, round_get_game (round)->coach, review);
  recess_scrubber_set_review (RECESS_SCRUBBER (self->scrubber), review);
  show_position (self);
  g_clear_pointer (&review, g_ptr_array_unref);
}

static void
start_review (RecessReplayPage *self)
{
  const Game *game = round_get_game (get_round (self));

  if (self->is_reviewed || game->coach->review == NULL)
    return;

  worker_start (&(WorkerJob){ .game = game,
                              .run = run_review,
                              .input = round_copy (get_round (self)),
                              .free_input = (GDestroyNotify) round_free,
                              .free_answer = (GDestroyNotify) g_ptr_array_unref,
                              .done = show_review,
                              .owner = self },
                worker_renew (&self->reviewing));
}

static void
on_map (RecessReplayPage *self)
{
  if (self->viewer == NULL)
    return;

  start_review (self);
  if (self->is_unseen)
    playback_play (self->playback);
  self->is_unseen = false;
}

static void
on_unmap (RecessReplayPage *self)
{
  worker_cancel (&self->reviewing);
  if (self->playback != NULL)
    playback_pause (self->playback);
}

static void
forget_round (RecessReplayPage *self)
{
  worker_cancel (&self->reviewing);
  g_clear_pointer (&self->playback, playback_free);
  if (self->viewer != NULL)
    g_signal_handlers_disconnect_by_data (self->viewer, self);
  g_clear_object (&self->viewer);
}

static void
show_extent (RecessReplayPage *self, const Round *round)
{
  int length = round_get_length (round);
  g_autofree char *level = level_get_title (&round_get_start (round)->options);
  g_autofree char *title = g_strjoin (" · ", _ (round_get_game (round)->name), level, NULL);
  g_autofree char *duration =
    duration_format (length > 0 ? round_get_step (round, length - 1).time : 0, false);

  adw_window_title_set_title (self->title, title);
  gtk_label_set_text (self->duration, duration);
  gtk_label_set_width_chars (self->elapsed, (int) strlen (duration));
  gtk_adjustment_configure (gtk_range_get_adjustment (self->scrubber), 0, 0, length, 1,
                            MAX (length / 10, 1), 0);
}

void
recess_replay_page_show (RecessReplayPage *self, const Round *round)
{
  Round *copy = round_copy (round);

  forget_round (self);
  show_extent (self, copy);
  gtk_drop_down_set_selected (self->speed, NORMAL_SPEED);

  round_seek (copy, 0);
  self->viewer = recess_controller_new_viewer (copy);
  self->playback = playback_new (self->viewer, on_playback_changed, self);
  self->is_unseen = true;
  gtk_scrolled_window_set_child (self->scroller, GTK_WIDGET (recess_board_new (self->viewer)));
  g_signal_connect_swapped (self->viewer, "changed", G_CALLBACK (show_position), self);
  show_review (self, copy, NULL, NULL);

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    on_map (self);
}

static void
on_scrubbed (RecessReplayPage *self)
{
  int cursor = (int) lround (gtk_range_get_value (self->scrubber));

  if (self->playback != NULL && cursor != round_get_cursor (get_round (self)))
    playback_seek (self->playback, cursor);
}

static void
on_speed_selected (RecessReplayPage *self)
{
  if (self->playback != NULL)
    playback_set_speed (self->playback, speeds[gtk_drop_down_get_selected (self->speed)]);
}

static void
on_jump (RecessReplayPage *self, int cursor)
{
  playback_pause (self->playback);
  playback_seek (self->playback, cursor);
}

static void
toggle_playing (GtkWidget *widget, const char *action, GVariant *parameter)
{
  Playback *playback = RECESS_REPLAY_PAGE (widget)->playback;

  if (playback_is_playing (playback))
    playback_pause (playback);
  else
    playback_play (playback);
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

  playback_pause (self->playback);
  recess_controller_advance (self->viewer);
}

static void
play_from_here (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecessReplayPage *self = RECESS_REPLAY_PAGE (widget);
  g_autoptr (Round) fork = round_fork (get_round (self));

  playback_pause (self->playback);
  g_signal_emit (self, play_from_signal, 0, fork);
}

static void
on_save_file_chosen (gpointer owner, GFile *file)
{
  export_replay (GTK_WIDGET (RECESS_REPLAY_PAGE (owner)->scroller), file, get_round (owner));
}

static void
save_replay (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecessReplayPage *self = RECESS_REPLAY_PAGE (widget);
  const Options *options = &round_get_start (get_round (self))->options;
  g_autofree char *name =
    g_strdup_printf ("%s-%dx%d" RECORD_SUFFIX, options->game->id, options->width, options->height);

  playback_pause (self->playback);
  compat_save_file (widget, _ ("Save Replay"), name, on_save_file_chosen, self);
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

static void
recess_replay_page_dispose (GObject *object)
{
  forget_round (RECESS_REPLAY_PAGE (object));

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
  widget_class->grab_focus = recess_replay_page_grab_focus;

  play_from_signal = g_signal_new ("play-from", RECESS_TYPE_REPLAY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  install_action (widget_class, "replay.toggle", toggle_playing, GDK_KEY_space, 0);
  install_action (widget_class, "replay.step-back", step_back, GDK_KEY_Left, 0);
  install_action (widget_class, "replay.step-forward", step_forward, GDK_KEY_Right, 0);
  install_action (widget_class, "replay.save", save_replay, GDK_KEY_s, GDK_CONTROL_MASK);
  gtk_widget_class_install_action (widget_class, "replay.play-from", NULL, play_from_here);

  g_type_ensure (RECESS_TYPE_REVIEW_BAR);
  g_type_ensure (RECESS_TYPE_SCRUBBER);
  gtk_widget_class_set_template_from_resource (widget_class, "/recess/ui/replay-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RecessReplayPage, title);
  gtk_widget_class_bind_template_child (widget_class, RecessReplayPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, RecessReplayPage, review_bar);
  gtk_widget_class_bind_template_child (widget_class, RecessReplayPage, timeline);
  gtk_widget_class_bind_template_child (widget_class, RecessReplayPage, elapsed);
  gtk_widget_class_bind_template_child (widget_class, RecessReplayPage, scrubber);
  gtk_widget_class_bind_template_child (widget_class, RecessReplayPage, duration);
  gtk_widget_class_bind_template_child (widget_class, RecessReplayPage, transport);
  gtk_widget_class_bind_template_child (widget_class, RecessReplayPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, RecessReplayPage, speed);
  gtk_widget_class_bind_template_callback (widget_class, on_jump);
  gtk_widget_class_bind_template_callback (widget_class, on_scrubbed);
  gtk_widget_class_bind_template_callback (widget_class, on_speed_selected);
}

static void
recess_replay_page_init (RecessReplayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  keep_left_to_right (self->timeline);
  keep_left_to_right (self->transport);

  for (gsize i = 0; i < G_N_ELEMENTS (speeds); i++)
    gtk_string_list_take (GTK_STRING_LIST (gtk_drop_down_get_model (self->speed)),
                          g_strdup_printf ("%g×", speeds[i]));

  g_signal_connect_after (self, "map", G_CALLBACK (on_map), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (on_unmap), NULL);
}

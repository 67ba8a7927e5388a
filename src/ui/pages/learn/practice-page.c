#include "ui/pages/learn/practice-page.h"

#include "ui/board/frame.h"
#include "ui/board/speech.h"
#include "ui/signals.h"
#include "ui/widgets/labels.h"
#include "ui/window.h"

#include <glib/gi18n.h>

struct _RecessPracticePage {
  AdwBin parent_instance;

  RecessTutor *tutor;
  RecessPractice *practice;
  RecessBoard *board;
  GSignalGroup *window_signals;

  AdwWindowTitle *title;
  GtkLabel *idea;
  GtkLabel *task;
  AdwBin *board_place;
  GtkLabel *message;
  GtkWidget *hint_button;
  GtkWidget *drill_button;
  GtkButton *main_button;
};

G_DEFINE_FINAL_TYPE (RecessPracticePage, recess_practice_page, ADW_TYPE_BIN)

static const Course *
get_course (RecessPracticePage *self)
{
  return recess_tutor_get_game (self->tutor)->course;
}

/* The topic to go on to from a lesson that has just been learnt, or -1. */
static int
find_next_lesson (RecessPracticePage *self)
{
  if (recess_practice_get_state (self->practice) != RECESS_PRACTICE_SOLVED ||
      recess_practice_get_step (self->practice) != LESSON_ALONE)
    return -1;

  return notebook_find_next_topic (recess_tutor_get_notebook (self->tutor));
}

static const char *
get_subtitle (RecessPracticePage *self)
{
  static const char *const steps[] = {
    [LESSON_WATCH] = N_ ("Step 1 of 4: watch"),
    [LESSON_FOLLOW] = N_ ("Step 2 of 4: follow the hints"),
    [LESSON_FIND] = N_ ("Step 3 of 4: find the move"),
    [LESSON_ALONE] = N_ ("Step 4 of 4: on your own"),
    [LESSON_LEARNT] = N_ ("Drills"),
  };

  if (recess_practice_is_of_puzzles (self->practice))
    return _ ("From your games");
  return _ (steps[recess_practice_get_step (self->practice)]);
}

/* NULL while there is nothing to do but play. */
static const char *
get_main_label (RecessPracticePage *self)
{
  switch (recess_practice_get_state (self->practice)) {
  case RECESS_PRACTICE_WATCHING:
    return _ ("_Show Me");
  case RECESS_PRACTICE_SOLVED:
    return find_next_lesson (self) >= 0 ? _ ("_Next Lesson") : _ ("_Next");
  case RECESS_PRACTICE_FAILED:
    return _ ("_Try Again");
  case RECESS_PRACTICE_FINISHED:
    return _ ("_Done");
  default:
    return NULL;
  }
}

static void
update_seen (RecessPracticePage *self)
{
  RecessMatch *match = recess_practice_get_match (self->practice);
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));
  bool is_seen =
    gtk_widget_get_mapped (GTK_WIDGET (self)) && recess_window_is_attended (RECESS_WINDOW (window));

  if (match == NULL)
    return;

  /* A drill is not timed, so there is nothing to hide and no reason to stay paused. */
  recess_clock_set_seen (recess_match_get_clock (match), self, is_seen);
  if (is_seen)
    recess_clock_resume (recess_match_get_clock (match));
}

/* The board has its own words for a move that the rules refuse, which no drill gets to judge. */
static void
on_notice_changed (RecessPracticePage *self)
{
  const RecessOffer *offers;
  int n_offers;
  const char *notice = recess_board_get_notice (self->board, &offers, &n_offers);

  if (recess_practice_get_state (self->practice) == RECESS_PRACTICE_TRYING)
    gtk_label_set_text (self->message,
                        notice != NULL ? notice : recess_practice_get_message (self->practice));
}

static void
show_drill (RecessPracticePage *self)
{
  const Topic *topic = &get_course (self)->topics[recess_practice_get_topic (self->practice)];
  LessonStep step = recess_practice_get_step (self->practice);

  if (self->board == NULL) {
    RecessMatch *match = recess_practice_get_match (self->practice);
    GtkWidget *frame =
      recess_board_frame_new (recess_match_get_court (match), recess_match_get_advisor (match));

    adw_bin_set_child (self->board_place, frame);
    self->board = recess_board_frame_get_board (RECESS_BOARD_FRAME (frame));
    connect_swapped (self->board, "notice-changed", on_notice_changed, self);
  }

  adw_window_title_set_title (self->title, _ (topic->title));
  adw_window_title_set_subtitle (self->title, get_subtitle (self));
  gtk_label_set_text (self->idea, _ (topic->lesson));
  gtk_widget_set_visible (GTK_WIDGET (self->idea), step <= LESSON_FOLLOW);
  gtk_label_set_text (self->task, recess_practice_get_task (self->practice));
  update_seen (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));

  recess_speak (GTK_WIDGET (self), get_subtitle (self));
  if (step == LESSON_WATCH)
    recess_speak (GTK_WIDGET (self), _ (topic->lesson));
  recess_speak (GTK_WIDGET (self), recess_practice_get_task (self->practice));
}

static void
update_hint_button (RecessPracticePage *self)
{
  RecessPracticeState state = recess_practice_get_state (self->practice);
  bool has_more =
    state != RECESS_PRACTICE_WATCHING && recess_practice_has_more_to_say (self->practice);

  gtk_button_set_label (GTK_BUTTON (self->hint_button), has_more ? _ ("_More") : _ ("_Hint"));
  gtk_widget_set_visible (self->hint_button, has_more || state == RECESS_PRACTICE_TRYING);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "practice.hint",
                                 has_more || state == RECESS_PRACTICE_TRYING);
}

static void
on_state_changed (RecessPracticePage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  RecessPracticeState state = recess_practice_get_state (self->practice);
  bool is_under_way = state == RECESS_PRACTICE_WATCHING || state == RECESS_PRACTICE_TRYING;
  const char *label = get_main_label (self);

  gtk_widget_action_set_enabled (widget, "practice.start-over", is_under_way);
  gtk_widget_action_set_enabled (widget, "practice.accept", label != NULL);
  update_hint_button (self);
  gtk_widget_set_visible (self->drill_button, find_next_lesson (self) >= 0);
  gtk_widget_set_visible (GTK_WIDGET (self->main_button), label != NULL);
  if (label != NULL)
    gtk_button_set_label (self->main_button, label);

  widget_set_css_class (GTK_WIDGET (self->message), "success", state == RECESS_PRACTICE_SOLVED);
  widget_set_css_class (GTK_WIDGET (self->message), "title-4", state == RECESS_PRACTICE_SOLVED);

  if (is_under_way)
    show_drill (self);
}

static void
on_message_changed (RecessPracticePage *self)
{
  const char *message = recess_practice_get_message (self->practice);

  gtk_label_set_text (self->message, message);
  update_hint_button (self);

  /* The board speaks its hints itself. */
  if (message != NULL && (self->board == NULL || recess_board_get_hint (self->board) == NULL))
    recess_speak (GTK_WIDGET (self), message);
}

/* Takes @practice. */
static void
set_practice (RecessPracticePage *self, RecessPractice *practice)
{
  self->board = NULL;
  adw_bin_set_child (self->board_place, NULL);
  g_clear_object (&self->practice);

  self->practice = practice;
  connect_swapped (practice, "notify::state", on_state_changed, self);
  connect_swapped (practice, "notify::message", on_message_changed, self);
  on_state_changed (self);
  on_message_changed (self);
}

static RecessPractice *
start_lesson (RecessTutor *tutor, int topic, LessonStep step)
{
  return recess_practice_new (tutor, topic, step, g_random_int ());
}

static void
accept (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecessPracticePage *self = RECESS_PRACTICE_PAGE (widget);
  const Notebook *notebook = recess_tutor_get_notebook (self->tutor);
  int next = find_next_lesson (self);

  if (next >= 0)
    set_practice (self, start_lesson (self->tutor, next, notebook_get_step (notebook, next)));
  else if (recess_practice_get_state (self->practice) == RECESS_PRACTICE_FINISHED)
    gtk_widget_activate_action (widget, "win.back", NULL);
  else
    recess_practice_go_on (self->practice);
}

static void
go_on (GtkWidget *widget, const char *action, GVariant *parameter)
{
  recess_practice_go_on (RECESS_PRACTICE_PAGE (widget)->practice);
}

static void
ask_for_help (GtkWidget *widget, const char *action, GVariant *parameter)
{
  recess_practice_ask_for_help (RECESS_PRACTICE_PAGE (widget)->practice);
}

static void
start_over (GtkWidget *widget, const char *action, GVariant *parameter)
{
  recess_practice_start_over (RECESS_PRACTICE_PAGE (widget)->practice);
}

/* Enter presses the button under the board. It makes no move, so that pressing it once too often
 * cannot spoil the next drill. */
static gboolean
on_enter (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  RecessPracticePage *self = RECESS_PRACTICE_PAGE (widget);

  if (GTK_IS_BUTTON (gtk_root_get_focus (gtk_widget_get_root (widget))))
    return FALSE;

  gtk_widget_activate_action (
    widget, get_main_label (self) != NULL ? "practice.accept" : "practice.hint", NULL);
  return TRUE;
}

static gboolean
recess_practice_page_grab_focus (GtkWidget *widget)
{
  RecessPracticePage *self = RECESS_PRACTICE_PAGE (widget);

  return self->board != NULL && gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

/* GTK's own would grab the focus again, and Tab could never reach the header bar. */
static gboolean
recess_practice_page_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (widget)), direction);
}

static void
recess_practice_page_map (GtkWidget *widget)
{
  RecessPracticePage *self = RECESS_PRACTICE_PAGE (widget);

  GTK_WIDGET_CLASS (recess_practice_page_parent_class)->map (widget);
  g_signal_group_set_target (self->window_signals, gtk_widget_get_root (widget));
  update_seen (self);
}

static void
recess_practice_page_unmap (GtkWidget *widget)
{
  RecessPracticePage *self = RECESS_PRACTICE_PAGE (widget);

  GTK_WIDGET_CLASS (recess_practice_page_parent_class)->unmap (widget);
  g_signal_group_set_target (self->window_signals, NULL);
  update_seen (self);
}

static void
recess_practice_page_dispose (GObject *object)
{
  RecessPracticePage *self = RECESS_PRACTICE_PAGE (object);

  g_clear_object (&self->window_signals);
  g_clear_object (&self->practice);
  g_clear_object (&self->tutor);

  G_OBJECT_CLASS (recess_practice_page_parent_class)->dispose (object);
}

static void
recess_practice_page_class_init (RecessPracticePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recess_practice_page_dispose;
  widget_class->focus = recess_practice_page_focus;
  widget_class->grab_focus = recess_practice_page_grab_focus;
  widget_class->map = recess_practice_page_map;
  widget_class->unmap = recess_practice_page_unmap;

  gtk_widget_class_set_template_from_resource (widget_class, "/recess/ui/practice-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RecessPracticePage, title);
  gtk_widget_class_bind_template_child (widget_class, RecessPracticePage, idea);
  gtk_widget_class_bind_template_child (widget_class, RecessPracticePage, task);
  gtk_widget_class_bind_template_child (widget_class, RecessPracticePage, board_place);
  gtk_widget_class_bind_template_child (widget_class, RecessPracticePage, message);
  gtk_widget_class_bind_template_child (widget_class, RecessPracticePage, hint_button);
  gtk_widget_class_bind_template_child (widget_class, RecessPracticePage, drill_button);
  gtk_widget_class_bind_template_child (widget_class, RecessPracticePage, main_button);

  gtk_widget_class_install_action (widget_class, "practice.accept", NULL, accept);
  gtk_widget_class_install_action (widget_class, "practice.go-on", NULL, go_on);
  gtk_widget_class_install_action (widget_class, "practice.hint", NULL, ask_for_help);
  gtk_widget_class_install_action (widget_class, "practice.start-over", NULL, start_over);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_h, GDK_CONTROL_MASK, "practice.hint",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_r, GDK_CONTROL_MASK,
                                       "practice.start-over", NULL);
}

static void
recess_practice_page_init (RecessPracticePage *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (keys),
    gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Return|KP_Enter"),
                      gtk_callback_action_new (on_enter, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  self->window_signals = g_signal_group_new (RECESS_TYPE_WINDOW);
  g_signal_group_connect_swapped (self->window_signals, "notify::attended",
                                  G_CALLBACK (update_seen), self);
}

/* Takes @practice. */
static void
push (GtkWidget *widget, RecessTutor *tutor, RecessPractice *practice)
{
  RecessPracticePage *self = g_object_new (RECESS_TYPE_PRACTICE_PAGE, NULL);

  self->tutor = g_object_ref (tutor);
  adw_window_title_set_title (self->title, _ ("Practice"));
  set_practice (self, practice);
  recess_window_push (RECESS_WINDOW (gtk_widget_get_root (widget)), GTK_WIDGET (self),
                      _ ("Practice"));
}

void
recess_practice_page_push_lesson (GtkWidget *widget, RecessTutor *tutor, int topic, LessonStep step)
{
  push (widget, tutor, start_lesson (tutor, topic, step));
}

void
recess_practice_page_push_puzzles (GtkWidget *widget, RecessTutor *tutor)
{
  push (widget, tutor, recess_practice_new_for_puzzles (tutor));
}

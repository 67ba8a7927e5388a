#include "ui/games/boards.h"
#include "ui/pages/learn/learn.h"
#include "ui/pages/learn/practice-page.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/page.h"

#include <glib/gi18n.h>

#define MAX_WEAKNESSES 3

#define RECESS_TYPE_LEARN_PAGE (recess_learn_page_get_type ())
G_DECLARE_FINAL_TYPE (RecessLearnPage, recess_learn_page, RECESS, LEARN_PAGE, RecessPage)

struct _RecessLearnPage {
  RecessPage parent_instance;

  RecessTutor *tutor;

  AdwBin *picture;
  GtkLabel *next_title;
  GtkLabel *progress;
  GtkButton *next_button;
  GtkLabel *problem;
  GtkWidget *mistakes_group;
  GtkListBox *mistakes;
  GtkListBox *lessons;
};

G_DEFINE_FINAL_TYPE (RecessLearnPage, recess_learn_page, RECESS_TYPE_PAGE)

static const Course *
get_course (RecessLearnPage *self)
{
  return recess_tutor_get_game (self->tutor)->course;
}

static const Notebook *
get_notebook (RecessLearnPage *self)
{
  return recess_tutor_get_notebook (self->tutor);
}

static void
empty_list (GtkListBox *list)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

/* A row that leads on. @badge, which may be NULL, stands before its arrow. */
static AdwActionRow *
add_row (GtkListBox *list, const char *title, const char *subtitle, GtkWidget *badge)
{
  AdwActionRow *row =
    g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_set_subtitle (row, subtitle);
  if (badge != NULL)
    adw_action_row_add_suffix (row, badge);
  adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                                NULL));
  gtk_list_box_append (list, GTK_WIDGET (row));
  return row;
}

static void
lead_to_topic (gpointer actionable, const char *action, int topic)
{
  gtk_actionable_set_action_target (actionable, "i", topic);
  gtk_actionable_set_action_name (actionable, action);
}

static char *
describe_progress (RecessLearnPage *self, int topic)
{
  LessonStep step = notebook_get_step (get_notebook (self), topic);
  int n_drills = notebook_count_drills (get_notebook (self), topic);

  if (step == LESSON_WATCH)
    return g_strdup ("");
  if (step < LESSON_LEARNT)
    return g_strdup_printf (_ ("Step %d of %d"), (int) step + 1, (int) LESSON_LEARNT);
  if (n_drills == 0)
    return g_strdup (_ ("Learned, and ready for drills"));
  return g_strdup_printf (g_dngettext (NULL, "%d drill solved", "%d drills solved", n_drills),
                          n_drills);
}

static void
add_lesson (RecessLearnPage *self, int topic)
{
  g_autofree char *progress = describe_progress (self, topic);
  g_autofree char *number = g_strdup_printf ("%d", topic + 1);
  bool is_learnt = notebook_get_step (get_notebook (self), topic) == LESSON_LEARNT;
  GtkWidget *mark =
    is_learnt ? gtk_image_new_from_icon_name ("object-select-symbolic") : gtk_label_new (number);
  GtkWidget *again = NULL;

  if (is_learnt) {
    again = button_new_with_icon (GTK_TYPE_BUTTON, "view-refresh-symbolic", _ ("Repeat Lesson"));
    gtk_widget_set_valign (again, GTK_ALIGN_CENTER);
    gtk_widget_add_css_class (again, "flat");
    lead_to_topic (again, "learn.repeat", topic);
  }

  AdwActionRow *row =
    add_row (self->lessons, _ (get_course (self)->topics[topic].title), progress, again);

  gtk_widget_set_size_request (mark, 24, -1);
  gtk_widget_add_css_class (mark, is_learnt ? "success" : "dim-label");
  adw_action_row_add_prefix (row, mark);
  lead_to_topic (row, "learn.topic", topic);
}

static GtkWidget *
create_trend (Trend trend)
{
  static const struct {
    const char *label;
    const char *style;
  } trends[] = {
    /* Translators: these three say how much a kind of mistake has cost the player of late. */
    [TREND_FALLING] = { NC_ ("cost", "Falling"), "success" },
    [TREND_STEADY] = { NC_ ("cost", "Steady"), "dim-label" },
    [TREND_RISING] = { NC_ ("cost", "Rising"), "warning" },
  };

  if (trend == TREND_UNKNOWN)
    return NULL;

  GtkWidget *label = gtk_label_new (g_dpgettext2 (NULL, "cost", trends[trend].label));

  gtk_widget_add_css_class (label, trends[trend].style);
  return label;
}

static void
update_mistakes (RecessLearnPage *self)
{
  g_autoptr (GArray) weaknesses = notebook_list_weaknesses (get_notebook (self));
  g_autoptr (GArray) puzzles = recess_tutor_list_puzzles (self->tutor);
  int n_games = notebook_count_games (get_notebook (self));

  empty_list (self->mistakes);
  gtk_widget_set_visible (self->mistakes_group, weaknesses->len + puzzles->len > 0);

  for (guint i = 0; i < MIN (weaknesses->len, MAX_WEAKNESSES); i++) {
    const Weakness *weakness = &g_array_index (weaknesses, Weakness, i);
    g_autofree char *subtitle = g_strdup_printf (
      g_dngettext (NULL, "In %d of %d recent game", "In %d of %d recent games", n_games),
      weakness->n_games, n_games);

    lead_to_topic (add_row (self->mistakes, _ (get_course (self)->topics[weakness->topic].title),
                            subtitle, create_trend (weakness->trend)),
                   "learn.topic", weakness->topic);
  }

  if (puzzles->len > 0) {
    g_autofree char *subtitle = g_strdup_printf (
      g_dngettext (NULL, "%u puzzle for today", "%u puzzles for today", puzzles->len),
      puzzles->len);
    AdwActionRow *row = add_row (self->mistakes, _ ("Practice Your Mistakes"), subtitle, NULL);

    gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "learn.puzzles");
  }
}

static char *
describe_course (RecessTutor *tutor)
{
  int n_topics = recess_tutor_get_game (tutor)->course->n_topics;
  int n_learnt = 0;

  for (int topic = 0; topic < n_topics; topic++)
    n_learnt += notebook_get_step (recess_tutor_get_notebook (tutor), topic) == LESSON_LEARNT;

  return g_strdup_printf (
    g_dngettext (NULL, "%d of %d topic learned", "%d of %d topics learned", n_topics), n_learnt,
    n_topics);
}

static void
update (RecessLearnPage *self)
{
  const Course *course = get_course (self);
  const char *problem = recess_tutor_get_problem (self->tutor);
  int next = notebook_find_next_topic (get_notebook (self));

  empty_list (self->lessons);
  for (int topic = 0; topic < course->n_topics; topic++)
    add_lesson (self, topic);

  g_autofree char *progress = describe_course (self->tutor);
  bool is_new = next == 0 && notebook_get_step (get_notebook (self), 0) == LESSON_WATCH;

  gtk_label_set_text (self->next_title,
                      next >= 0 ? _ (course->topics[next].title) : _ ("Course Complete"));
  gtk_label_set_text (self->progress, progress);
  gtk_button_set_label (self->next_button, is_new ? _ ("_Start") : _ ("_Continue"));
  gtk_widget_set_visible (GTK_WIDGET (self->next_button), next >= 0);
  recess_page_set_first_focus (RECESS_PAGE (self),
                               next >= 0 ? GTK_WIDGET (self->next_button) : NULL);
  label_show (self->problem, problem);
  update_mistakes (self);
}

static void
open_topic (RecessLearnPage *self, int topic)
{
  recess_practice_page_push_lesson (GTK_WIDGET (self), self->tutor, topic,
                                    notebook_get_step (get_notebook (self), topic));
}

static void
on_next (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecessLearnPage *self = RECESS_LEARN_PAGE (widget);

  open_topic (self, notebook_find_next_topic (get_notebook (self)));
}

static void
on_topic (GtkWidget *widget, const char *action, GVariant *topic)
{
  open_topic (RECESS_LEARN_PAGE (widget), g_variant_get_int32 (topic));
}

static void
on_repeat (GtkWidget *widget, const char *action, GVariant *topic)
{
  recess_practice_page_push_lesson (widget, RECESS_LEARN_PAGE (widget)->tutor,
                                    g_variant_get_int32 (topic), LESSON_WATCH);
}

static void
on_puzzles (GtkWidget *widget, const char *action, GVariant *parameter)
{
  recess_practice_page_push_puzzles (widget, RECESS_LEARN_PAGE (widget)->tutor);
}

/* The notebook changes only on other pages, so it is read whenever this one comes back. */
static void
recess_learn_page_map (GtkWidget *widget)
{
  update (RECESS_LEARN_PAGE (widget));
  GTK_WIDGET_CLASS (recess_learn_page_parent_class)->map (widget);
}

static void
recess_learn_page_dispose (GObject *object)
{
  g_clear_object (&RECESS_LEARN_PAGE (object)->tutor);

  G_OBJECT_CLASS (recess_learn_page_parent_class)->dispose (object);
}

static void
recess_learn_page_class_init (RecessLearnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recess_learn_page_dispose;
  widget_class->map = recess_learn_page_map;

  gtk_widget_class_set_template_from_resource (widget_class, "/recess/ui/learn-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RecessLearnPage, picture);
  gtk_widget_class_bind_template_child (widget_class, RecessLearnPage, next_title);
  gtk_widget_class_bind_template_child (widget_class, RecessLearnPage, progress);
  gtk_widget_class_bind_template_child (widget_class, RecessLearnPage, next_button);
  gtk_widget_class_bind_template_child (widget_class, RecessLearnPage, problem);
  gtk_widget_class_bind_template_child (widget_class, RecessLearnPage, mistakes_group);
  gtk_widget_class_bind_template_child (widget_class, RecessLearnPage, mistakes);
  gtk_widget_class_bind_template_child (widget_class, RecessLearnPage, lessons);

  gtk_widget_class_install_action (widget_class, "learn.next", NULL, on_next);
  gtk_widget_class_install_action (widget_class, "learn.topic", "i", on_topic);
  gtk_widget_class_install_action (widget_class, "learn.repeat", "i", on_repeat);
  gtk_widget_class_install_action (widget_class, "learn.puzzles", NULL, on_puzzles);
}

static void
recess_learn_page_init (RecessLearnPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
recess_learn_page_new (RecessShelf *shelf)
{
  RecessLearnPage *self = g_object_new (RECESS_TYPE_LEARN_PAGE, NULL);
  const Game *game = recess_shelf_get_game (shelf);

  self->tutor = g_object_ref (recess_tutor_for_shelf (shelf));
  recess_page_set_title (RECESS_PAGE (self), _ ("Learn"), _ (game->name));
  adw_bin_set_child (self->picture,
                     recess_board_new_for_scene (game, &recess_board_class_for_game (game)->card));
  return GTK_WIDGET (self);
}

char *
recess_learn_describe_progress (RecessShelf *shelf)
{
  return describe_course (recess_tutor_for_shelf (shelf));
}

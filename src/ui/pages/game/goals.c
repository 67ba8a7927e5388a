#include "ui/pages/game/goals.h"

#include "core/standing.h"
#include "formats/challenge.h"
#include "store/daily-deal.h"
#include "ui/widgets/labels.h"
#include "ui/words.h"

#include <glib/gi18n-lib.h>

/* A stage's, a daily's and a challenge's. */
#define MAX_LINES (STAGE_MAX_GOALS + 2)

typedef struct {
  GtkWidget *box;
  GtkImage *icon;
  GtkLabel *condition;
  GtkLabel *progress;
} Line;

struct _RecessGoals {
  GtkBox parent_instance;

  Line lines[MAX_LINES]; /* each is made when it is first needed */
  int n_shown;
};

G_DEFINE_FINAL_TYPE (RecessGoals, recess_goals, GTK_TYPE_BOX)

static void
build_line (RecessGoals *self, Line *line)
{
  line->box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  line->icon =
    g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  line->condition = GTK_LABEL (label_new_wrapped (NULL, NULL));
  line->progress = GTK_LABEL (gtk_label_new (NULL));

  gtk_widget_set_hexpand (GTK_WIDGET (line->condition), TRUE);
  gtk_widget_set_css_classes (GTK_WIDGET (line->progress),
                              (const char *[]){ "numeric", "dim-label", NULL });
  gtk_box_append (GTK_BOX (line->box), GTK_WIDGET (line->icon));
  gtk_box_append (GTK_BOX (line->box), GTK_WIDGET (line->condition));
  gtk_box_append (GTK_BOX (line->box), GTK_WIDGET (line->progress));
  gtk_box_append (GTK_BOX (self), line->box);
}

/* Clears @goal. */
static void
add_goal (RecessGoals *self, const char *icon_name, Goal *goal)
{
  Line *line = &self->lines[self->n_shown++];

  if (line->box == NULL)
    build_line (self, line);

  if (goal->status == GOAL_MISSED)
    icon_name = "window-close-symbolic";
  if (g_strcmp0 (gtk_image_get_icon_name (line->icon), icon_name) != 0)
    gtk_image_set_from_icon_name (line->icon, icon_name);

  gtk_label_set_label (line->condition, goal->condition);
  label_show (line->progress, goal->progress);
  widget_set_css_class (line->box, "met", goal->status == GOAL_MET);
  widget_set_css_class (line->box, "missed", goal->status == GOAL_MISSED);
  goal_clear (goal);
}

static void
add_stage_goals (RecessGoals *self, const Round *round)
{
  const Game *game = round_get_game (round);
  const int n_lit = standing_limit_stars (standing_of_round (round));
  Goal goals[STAGE_MAX_GOALS] = { 0 };
  const int n_goals = game->list_goals != NULL
                        ? game->list_goals (round_get_state (round), round_get_clock (round), goals)
                        : 0;

  for (int i = 0; i < n_goals; i++) {
    /* A star stays dark until the stage is won, and afterwards if help has forfeited it. */
    if (goals[i].status == GOAL_MET && i >= n_lit)
      goals[i].status = GOAL_OPEN;

    add_goal (self, "recess-star-symbolic", &goals[i]);
  }
}

static bool
has_reached (const Round *round, const Twist *twist)
{
  const GameState *state = round_get_state (round);
  gint64 score = 0;

  if (state->status != STATUS_PLAYING && round_get_origin (round) == ORIGIN_DAILY)
    return daily_goal_is_met (round);
  if (twist->target == 0)
    return state->status == STATUS_WON;

  return round_measure (round, round_get_game (round)->ranking (&state->options).metrics[0],
                        &score) &&
         score >= twist->target;
}

static void
add_daily_goal (RecessGoals *self, const Round *round, const Twist *twist)
{
  g_autofree char *condition = words_describe_goal (twist);
  Goal goal = { g_strjoin (" · ", _ (twist->title), condition, NULL) };

  if (has_reached (round, twist))
    goal.status = GOAL_MET;
  else if (round_get_state (round)->status != STATUS_PLAYING)
    goal.status = GOAL_MISSED;

  add_goal (self, "recess-calendar-symbolic", &goal);
}

void
recess_goals_show (RecessGoals *self, const Round *round)
{
  const char *day_text = round_get_extra (round, EXTRA_DAY);
  const Day day = day_text != NULL ? day_parse (day_text) : 0;
  Goal challenge = { round_get_state (round)->status == STATUS_PLAYING ? challenge_describe (round)
                                                                       : NULL };

  self->n_shown = 0;
  add_stage_goals (self, round);
  if (day != 0)
    add_daily_goal (self, round, daily_get_twist (round_get_game (round), day));
  if (challenge.condition != NULL)
    add_goal (self, "recess-race-symbolic", &challenge);

  for (int i = 0; i < MAX_LINES && self->lines[i].box != NULL; i++)
    gtk_widget_set_visible (self->lines[i].box, i < self->n_shown);
  container_set_visible (GTK_WIDGET (self), self->n_shown > 0);
  gtk_widget_set_halign (GTK_WIDGET (self), self->n_shown > 1 ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER);
}

void
recess_goals_describe_missed (RecessGoals *self, GString *text)
{
  for (int i = 0; i < self->n_shown; i++) {
    if (gtk_widget_has_css_class (self->lines[i].box, "missed")) {
      g_string_append_c (text, '\n');
      /* Translators: %s is what a star asks for, such as “Win in 30 moves”. */
      g_string_append_printf (text, _ ("Missed: %s"),
                              gtk_label_get_label (self->lines[i].condition));
    }
  }
}

static void
recess_goals_class_init (RecessGoalsClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "goals");
}

static void
recess_goals_init (RecessGoals *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
}

#include "ui/pages/game/result-card.h"

#include "core/level.h"
#include "formats/challenge.h"
#include "formats/format.h"
#include "ui/pages/campaign/campaign-progress.h"
#include "ui/pages/game/figure.h"
#include "ui/pages/game/goals.h"
#include "ui/pages/learn/learn.h"
#include "ui/signals.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/stars.h"
#include "ui/words.h"

#include <glib/gi18n-lib.h>

/* In milliseconds. Filing a result and laying out its card are too much for one frame. */
#define ENTRANCE_DELAY 40

struct _RecessResultCard {
  AdwBin parent_instance;

  RecessShelf *shelf;
  bool shows_expert_figures;
  guint entrance_timer;
  GtkWidget *practice_place; /* NULL for a game with no course */

  GtkLabel *heading;
  RecessStars *stars;
  GtkWidget *standing_box;
  RecessFigure *score;
  GtkWidget *rank_button;
  GtkLabel *rank;
  GtkWidget *answer_button;
  GtkLabel *verdict;
  GtkLabel *standing;
  GtkWidget *details;
  RecessNotice *notice;
  RecessGoals *goals;
  GtkBox *comparison;
  GtkBox *parts;
  GtkBox *extras;
  RecessFlow *figures;
  GtkWidget *copy_button;
  GtkWidget *copies; /* a button for each format that is copied */
};

G_DEFINE_FINAL_TYPE (RecessResultCard, recess_result_card, ADW_TYPE_BIN)

enum {
  PROP_EXPERT_FIGURES = 1,
  PROP_OFFERS_PRACTICE,
};

static const Round *
get_round (RecessResultCard *self)
{
  return recess_match_get_round (recess_shelf_get_match (self->shelf));
}

/* False where the score means nothing, as the time of a lost game does. */
static bool
measure_score (const Round *round, gint64 *score)
{
  const Options *level = &round_get_start (round)->options;
  const Ranking ranking = level->game->ranking (level);

  return ranking.n_metrics > 0 &&
         (round_get_state (round)->status == STATUS_WON || ranking.losses_count) &&
         round_measure (round, ranking.metrics[0], score);
}

static bool
is_finale (const Round *round, const Outcome *outcome)
{
  const int stage = level_get_stage (&round_get_start (round)->options);

  return stage > 0 && stage == campaign_count_stages (round_get_game (round)) &&
         outcome->stars != STARS_NONE && standing_is_celebrated (outcome->standing);
}

/* The ranking that the badge tells of: the first with a record, or else the first that lists the
 * result. -1 when none does. */
static int
choose_ranking (const Placing *placing)
{
  for (int i = 0; i < MAX_RANKINGS; i++) {
    if (placing->is_record ? placing->ranks[i] == 1 : placing->ranks[i] > 0)
      return i;
  }

  return -1;
}

/* The badge stands under the score, so it names any other ranking that it means. */
static char *
describe_placing (const Options *level, const Outcome *outcome)
{
  const int index = choose_ranking (&outcome->placing);
  const bool is_assisted = outcome->standing.aid != AID_NONE;
  g_autofree char *place = NULL;
  const MetricSpec *spec;

  if (index < 0)
    return NULL;

  if (outcome->placing.is_record)
    place = g_strdup (_ ("New Record"));
  else
    /* Translators: a place in the table of high scores. */
    place = g_strdup_printf (is_assisted ? _ ("Rank %d, Assisted") : _ ("Rank %d"),
                             outcome->placing.ranks[index]);

  spec = &level->game->metrics[level->game->ranking (level).metrics[index]];
  return index == 0 ? g_steal_pointer (&place)
                    : g_strdup_printf (_ ("%s: %s"), _ (spec->label), place);
}

static const char *
explain_standing (const Round *round, const Outcome *outcome)
{
  if (round_get_game (round)->coach == NULL || rival_of_round (round).kind == RIVAL_PERSON)
    return NULL;
  if (outcome->placing.is_outdone)
    return _ ("This game had ended before, and that result is the one that counts.");
  if (outcome->standing.aid == AID_COMPUTER)
    return _ ("The computer finished this game, so it earns nothing.");
  if (outcome->standing.aid == AID_HELP && outcome->stars != STARS_NONE)
    return _ ("With help, a stage earns one star.");
  if (outcome->standing.aid == AID_HELP && outcome->standing.origin == ORIGIN_DAILY)
    return _ ("With help, a daily goal does not count.");
  if (!standing_is_counted (outcome->standing))
    return _ ("This deal was known, so it does not rank.");

  return NULL;
}

static const char *
name_race_result (const Rival *rival, RaceResult result)
{
  if (result == RACE_DRAWN)
    return _ ("It is a draw");
  if (rival->kind == RIVAL_PERSON)
    return result == RACE_WON ? _ ("Player 1 Wins") : _ ("Player 2 Wins");

  return result == RACE_WON ? _ ("You won the race") : _ ("You lost the race");
}

static char *
describe_race (const Rival *rival, const Outcome *outcome)
{
  const bool is_person = rival->kind == RIVAL_PERSON;
  /* Translators: a player's races against one rival; %s is “You” or “Player 1”. */
  g_autofree char *tally =
    g_strdup_printf (_ ("%s: %d won, %d lost"), is_person ? _ ("Player 1") : _ ("You"),
                     outcome->tally.won, outcome->tally.lost);

  return is_person ? g_steal_pointer (&tally)
                   : g_strjoin ("\n", name_race_result (rival, outcome->race), tally, NULL);
}

static char *
describe_heading (const Round *round, const Outcome *outcome)
{
  const Rival rival = rival_of_round (round);

  if (is_finale (round, outcome))
    return g_strdup (_ ("Every Stage Cleared!"));
  /* The ending's own words would congratulate. */
  if (outcome->standing.aid == AID_COMPUTER && outcome->standing.status == STATUS_WON)
    return words_name_round (round);
  if (rival.kind == RIVAL_PERSON || round_get_state (round)->status == STATUS_PLAYING)
    return g_strdup (name_race_result (&rival, outcome->race));

  return round_get_game (round)->describe_ending (round_get_state (round));
}

/* What the game was played for beyond its score, if anything. */
static char *
describe_verdict (RecessResultCard *self, const Round *round, const Outcome *outcome)
{
  const Rival rival = rival_of_round (round);

  if (is_finale (round, outcome)) {
    const CampaignProgress progress = campaign_progress_get (self->shelf);

    return campaign_progress_describe_stars (&progress);
  }

  if (outcome->race != RACE_OPEN)
    return describe_race (&rival, outcome);
  if (outcome->meets_daily_goal)
    return g_strdup (_ ("Today’s goal is met"));

  return challenge_describe_outcome (round);
}

static void
show_headline (RecessResultCard *self, const Round *round, const Outcome *outcome)
{
  const Options *level = &round_get_start (round)->options;
  g_autofree char *heading = describe_heading (round, outcome);
  g_autofree char *rank = describe_placing (level, outcome);
  g_autofree char *verdict = describe_verdict (self, round, outcome);
  g_autofree char *challenge = challenge_describe (round);
  g_autofree char *score = NULL;
  gint64 value = 0;

  if (measure_score (round, &value))
    score = metric_format (words_get_score_spec (level), value, true);

  gtk_label_set_label (self->heading, heading);
  recess_stars_set_count (self->stars,
                          level_get_stage (level) > 0 ? MAX (outcome->stars, 0) : STARS_NONE);
  recess_figure_show (self->score, _ (words_get_score_spec (level)->label), score);
  gtk_widget_set_visible (self->standing_box, score != NULL || rank != NULL || challenge != NULL);
  gtk_widget_set_hexpand (self->details, !gtk_widget_get_visible (self->standing_box));
  label_show (self->rank, rank);
  label_show (self->verdict, verdict);
  label_show (self->standing, explain_standing (round, outcome));
  gtk_widget_set_visible (self->rank_button, rank != NULL);
  gtk_widget_set_visible (self->answer_button, challenge != NULL);
  gtk_widget_set_visible (self->copy_button, challenge == NULL);
  widget_set_css_class (self->rank_button, "record", outcome->placing.is_record);
  widget_set_css_class (GTK_WIDGET (self), "won", standing_is_celebrated (outcome->standing));
  widget_set_css_class (GTK_WIDGET (self), "finale", is_finale (round, outcome));
}

static void
add_number (GtkWidget *line, const char *text, const char *style)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_set_direction (label, GTK_TEXT_DIR_LTR);
  gtk_widget_set_css_classes (label, (const char *[]){ "numeric", style, NULL });
  gtk_box_append (GTK_BOX (line), label);
}

static GtkWidget *
add_line (GtkBox *lines, const char *name)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *label = label_new_wrapped (name, "dim-label");

  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (GTK_BOX (line), label);
  gtk_box_append (lines, line);
  container_set_visible (GTK_WIDGET (lines), TRUE);

  return line;
}

static void
clear_lines (GtkBox *lines)
{
  widget_remove_children (GTK_WIDGET (lines));
  gtk_widget_set_visible (GTK_WIDGET (lines), FALSE);
}

/* @score is NULL when there is none to set against @other. */
static void
compare (RecessResultCard *self, const char *name, const MetricSpec *spec, const gint64 *score,
         gint64 other)
{
  GtkWidget *line = add_line (self->comparison, name);
  g_autofree char *text = metric_format (spec, other, true);

  if (score != NULL && *score != other) {
    g_autofree char *gap = metric_format (spec, ABS (*score - other), true);
    g_autofree char *difference = g_strconcat (*score > other ? "+" : "−", gap, NULL);

    add_number (line, difference, metric_is_better (spec, *score, other) ? "better" : "worse");
  }

  add_number (line, text, NULL);
}

/* The best has a line already, and a rival who did not finish may have no score. */
static void
compare_with_rival (RecessResultCard *self, const MetricSpec *spec, const gint64 *score)
{
  RecessMatch *match = recess_shelf_get_match (self->shelf);
  const Rival rival = recess_match_get_rival (match);
  gint64 value = 0;

  if (rival.kind != RIVAL_NONE && rival.kind != RIVAL_BEST &&
      measure_score (recess_match_get_rival_round (match), &value)) {
    g_autofree char *title = rival_get_title (&rival);

    compare (self, title, spec, score, value);
  }
}

/* The clock settles a race that both have won, whatever the level ranks by. */
static void
compare_race_times (RecessResultCard *self, const Round *round)
{
  static const MetricSpec spec = { .unit = UNIT_MILLISECONDS };
  RecessMatch *match = recess_shelf_get_match (self->shelf);
  const Rival rival = recess_match_get_rival (match);
  const Round *other = rival.kind != RIVAL_NONE ? recess_match_get_rival_round (match) : NULL;
  const gint64 time = round_get_clock (round);

  if (other != NULL && round_get_state (other)->status == STATUS_WON &&
      round_get_state (round)->status == STATUS_WON) {
    g_autofree char *title = rival_get_title (&rival);
    g_autofree char *name = g_strdup_printf (_ ("%s: %s"), title, _ ("Time"));

    compare (self, name, &spec, &time, round_get_clock (other));
  }
}

static void
show_comparison (RecessResultCard *self, const Round *round, const Outcome *outcome)
{
  const MetricSpec *spec = words_get_score_spec (&round_get_start (round)->options);
  const Statistics *statistics =
    outcome->has_best ? recess_shelf_get_statistics (self->shelf) : NULL;
  const bool beats_best = outcome->placing.is_record && outcome->placing.ranks[0] == 1;
  gint64 value = 0;
  const gint64 *score =
    outcome->standing.aid != AID_COMPUTER && measure_score (round, &value) ? &value : NULL;

  clear_lines (self->comparison);
  compare_with_rival (self, spec, score);
  if (score != NULL && spec->unit != UNIT_MILLISECONDS)
    compare_race_times (self, round);
  if (outcome->has_best)
    compare (self, beats_best ? _ ("Previous Best") : _ ("Your Best"), spec, score, outcome->best);
  if (statistics != NULL && statistics->series[0].samples->len > 1)
    compare (self, _ ("Average"), spec, score, statistics->series[0].mean);
}

static void
show_parts (RecessResultCard *self, const Round *round)
{
  const Game *game = round_get_game (round);
  ScorePart parts[MAX_SCORE_PARTS];
  const int n_parts =
    game->list_score_parts != NULL ? game->list_score_parts (round_get_state (round), parts) : 0;

  clear_lines (self->parts);
  for (int i = 0; i < n_parts; i++) {
    g_autofree char *points = g_strdup_printf ("%'" G_GINT64_FORMAT, parts[i].points);

    add_number (add_line (self->parts, _ (parts[i].label)), points, NULL);
  }
}

/* Leaves out the score and the stars, which are in the headline. */
static void
show_figures (RecessResultCard *self, const Round *round)
{
  const Options *level = &round_get_start (round)->options;

  widget_remove_children (GTK_WIDGET (self->figures));

  for (int i = 0; i < level->game->n_metrics; i++) {
    const MetricSpec *spec = &level->game->metrics[i];
    const MetricFlags wanted = (spec->flags & METRIC_EXPERT) != 0
                                 ? (self->shows_expert_figures ? METRIC_EXPERT : 0)
                                 : METRIC_IN_RESULT;
    gint64 value = 0;

    if ((spec->flags & wanted) != 0 && spec->unit != UNIT_STARS &&
        spec != words_get_score_spec (level) && round_measure (round, i, &value)) {
      g_autofree char *text = metric_format (spec, value, true);
      RecessFigure *figure = recess_figure_new ();

      recess_figure_allow_wrapping (figure);
      recess_figure_show (figure, _ (spec->label), text);
      recess_flow_append (self->figures, GTK_WIDGET (figure));
    }
  }
}

/* A column with nothing in it gives its room to the others. */
static void
update_details (RecessResultCard *self)
{
  GtkWidget *child = gtk_widget_get_first_child (self->details);

  while (child != NULL && !gtk_widget_get_visible (child))
    child = gtk_widget_get_next_sibling (child);

  gtk_widget_set_visible (self->details, child != NULL);
}

static void
enter (gpointer data)
{
  RECESS_RESULT_CARD (data)->entrance_timer = 0;
  gtk_widget_set_visible (data, TRUE);
}

static void
update (RecessResultCard *self)
{
  const Outcome *outcome = recess_shelf_get_outcome (self->shelf);
  bool is_alone;

  if (outcome == NULL) {
    g_clear_handle_id (&self->entrance_timer, g_source_remove);
    gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
    return;
  }

  if (!gtk_widget_get_visible (GTK_WIDGET (self)) && self->entrance_timer == 0)
    self->entrance_timer = g_timeout_add_once (ENTRANCE_DELAY, enter, self);

  show_headline (self, get_round (self), outcome);
  recess_goals_show (self->goals, get_round (self));
  show_comparison (self, get_round (self), outcome);
  show_parts (self, get_round (self));
  show_figures (self, get_round (self));

  /* After a race between two people, these would tell of Player 1 alone. */
  is_alone = rival_of_round (get_round (self)).kind != RIVAL_PERSON;
  container_set_visible (GTK_WIDGET (self->figures), is_alone);
  container_set_visible (self->copies,
                         is_alone && gtk_widget_get_first_child (self->copies) != NULL);
  update_details (self);
}

/* A format that is read as lines is copied, and not saved: a scramble with its solution, say. */
static void
add_copy_buttons (RecessResultCard *self, const Game *game)
{
  for (const Format *format = game->formats; format != NULL && format->id != NULL; format++) {
    if (format->write != NULL && format->read_line != NULL) {
      GtkWidget *button = gtk_button_new_with_mnemonic (_ (format->label));

      g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);
      g_object_set (button, "has-frame", FALSE, "focus-on-click", FALSE, "halign", GTK_ALIGN_CENTER,
                    "action-target", g_variant_new_string (format->id), "action-name", "win.export",
                    NULL);
      gtk_widget_add_css_class (button, "copy");
      gtk_box_append (GTK_BOX (self->copies), button);
    }
  }
}

/* It comes last, so that no button moves when it appears a moment after the rest. */
static void
add_advice (RecessResultCard *self)
{
  GtkWidget *advice = recess_learn_advice_new (self->shelf);

  self->practice_place =
    g_object_new (ADW_TYPE_BIN, "child", recess_learn_practice_button_new (self->shelf), NULL);
  gtk_box_append (GTK_BOX (advice), self->practice_place);
  gtk_box_append (self->extras, advice);
}

RecessResultCard *
recess_result_card_new (RecessShelf *shelf)
{
  RecessResultCard *self = g_object_new (RECESS_TYPE_RESULT_CARD, NULL);

  self->shelf = g_object_ref (shelf);
  add_copy_buttons (self, recess_shelf_get_game (shelf));
  if (recess_shelf_get_game (shelf)->course != NULL)
    add_advice (self);

  connect_swapped (shelf, "notify::outcome", update, self);
  connect_swapped (shelf, "notify::statistics", update, self);
  update (self);

  return self;
}

RecessNotice *
recess_result_card_get_notice (RecessResultCard *self)
{
  return self->notice;
}

static void
append_label (GString *text, GtkLabel *label)
{
  if (gtk_widget_get_visible (GTK_WIDGET (label)))
    g_string_append_printf (text, "\n%s", gtk_label_get_label (label));
}

char *
recess_result_card_describe (RecessResultCard *self)
{
  const Outcome *outcome = recess_shelf_get_outcome (self->shelf);
  const MetricSpec *spec = words_get_score_spec (&round_get_start (get_round (self))->options);
  GString *text = g_string_new (NULL);
  gint64 value = 0;

  /* The board has spoken its own ending already. */
  if (is_finale (get_round (self), outcome) ||
      rival_of_round (get_round (self)).kind == RIVAL_PERSON)
    append_label (text, self->heading);
  append_label (text, self->rank);
  if (measure_score (get_round (self), &value)) {
    g_autofree char *score = metric_format (spec, value, true);

    g_string_append_printf (text, "\n%s %s", _ (spec->label), score);
  }

  if (outcome->stars != STARS_NONE) {
    g_autofree char *stars = stars_describe (outcome->stars, STAGE_MAX_GOALS);

    g_string_append_printf (text, "\n%s", stars);
  }

  recess_goals_describe_missed (self->goals, text);
  append_label (text, self->verdict);
  append_label (text, self->standing);

  return g_strchug (g_string_free (text, FALSE));
}

static void
recess_result_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RecessResultCard *self = RECESS_RESULT_CARD (object);

  if (id == PROP_EXPERT_FIGURES) {
    self->shows_expert_figures = g_value_get_boolean (value);
    update (self);
  } else if (id == PROP_OFFERS_PRACTICE) {
    if (self->practice_place != NULL)
      gtk_widget_set_visible (self->practice_place, g_value_get_boolean (value));
  } else {
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
recess_result_card_dispose (GObject *object)
{
  g_clear_handle_id (&RECESS_RESULT_CARD (object)->entrance_timer, g_source_remove);
  g_clear_object (&RECESS_RESULT_CARD (object)->shelf);

  G_OBJECT_CLASS (recess_result_card_parent_class)->dispose (object);
}

static void
recess_result_card_class_init (RecessResultCardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = recess_result_card_dispose;
  object_class->set_property = recess_result_card_set_property;

  g_object_class_install_property (
    object_class, PROP_EXPERT_FIGURES,
    g_param_spec_boolean ("expert-figures", NULL, NULL, FALSE,
                          G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
    object_class, PROP_OFFERS_PRACTICE,
    g_param_spec_boolean ("offers-practice", NULL, NULL, TRUE,
                          G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (RECESS_TYPE_FIGURE);
  g_type_ensure (RECESS_TYPE_FLOW);
  g_type_ensure (RECESS_TYPE_GOALS);
  g_type_ensure (RECESS_TYPE_NOTICE);
  g_type_ensure (RECESS_TYPE_STARS);

  gtk_widget_class_set_template_from_resource (widget_class, "/recess/ui/result-card.ui");
  gtk_widget_class_bind_template_child (widget_class, RecessResultCard, heading);
  gtk_widget_class_bind_template_child (widget_class, RecessResultCard, stars);
  gtk_widget_class_bind_template_child (widget_class, RecessResultCard, standing_box);
  gtk_widget_class_bind_template_child (widget_class, RecessResultCard, score);
  gtk_widget_class_bind_template_child (widget_class, RecessResultCard, details);
  gtk_widget_class_bind_template_child (widget_class, RecessResultCard, rank_button);
  gtk_widget_class_bind_template_child (widget_class, RecessResultCard, rank);
  gtk_widget_class_bind_template_child (widget_class, RecessResultCard, answer_button);
  gtk_widget_class_bind_template_child (widget_class, RecessResultCard, verdict);
  gtk_widget_class_bind_template_child (widget_class, RecessResultCard, standing);
  gtk_widget_class_bind_template_child (widget_class, RecessResultCard, notice);
  gtk_widget_class_bind_template_child (widget_class, RecessResultCard, goals);
  gtk_widget_class_bind_template_child (widget_class, RecessResultCard, comparison);
  gtk_widget_class_bind_template_child (widget_class, RecessResultCard, parts);
  gtk_widget_class_bind_template_child (widget_class, RecessResultCard, extras);
  gtk_widget_class_bind_template_child (widget_class, RecessResultCard, figures);
  gtk_widget_class_bind_template_child (widget_class, RecessResultCard, copy_button);
  gtk_widget_class_bind_template_child (widget_class, RecessResultCard, copies);
  gtk_widget_class_bind_template_callback (widget_class, update_details);
}

static void
recess_result_card_init (RecessResultCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

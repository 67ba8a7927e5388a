#include "ui/pages/game/scoreboard.h"

#include "ui/pages/game/figure.h"
#include "ui/signals.h"
#include "ui/widgets/labels.h"
#include "ui/words.h"

#include <glib/gi18n-lib.h>

/* The share of a time limit at which its bar turns to a warning. */
#define TIME_IS_SHORT 0.2

/* Beside a board, the best takes a line of its own when there are more figures than this. */
#define MAX_FIGURES_BESIDE 2

struct _RecessScoreboard {
  GtkBox parent_instance;

  RecessShelf *shelf;
  RecessCourt *court;
  bool shows_clock;
  bool is_beside;
  gint64 time_limit; /* the latest that the round had, or 0 */

  GtkBox *figures; /* one for each of the game's metrics, and then the best */
  RecessFigure *best;
  GtkLabel *best_line;
  GtkWidget *time_bar;
};

G_DEFINE_FINAL_TYPE (RecessScoreboard, recess_scoreboard, GTK_TYPE_BOX)

enum {
  PROP_SHOW_CLOCK = 1,
  PROP_BESIDE,
};

static gint64
get_time_left (RecessScoreboard *self, const Round *round)
{
  return MAX (self->time_limit - round_get_clock (round), 0);
}

/* How many there are to be in all, such as the rounds of a match, or 0. */
static int
find_total (const MetricSpec *spec, const Options *level)
{
  for (int i = 0; i < level->game->n_options; i++) {
    if (g_strcmp0 (level->game->options[i].id, spec->total_option) == 0)
      return level->values[i];
  }

  return 0;
}

/* What the level ranks by always is, as the best is given in it. */
static bool
is_shown_in_play (const Options *level, int metric)
{
  const Ranking ranking = level->game->ranking (level);

  return (level->game->metrics[metric].flags & METRIC_IN_STATUS) != 0 ||
         (ranking.n_metrics > 0 && ranking.metrics[0] == metric);
}

static void
show_metric (RecessScoreboard *self, RecessFigure *figure, const Round *round, int metric)
{
  const MetricSpec *spec = &round_get_game (round)->metrics[metric];
  const bool is_clock = spec->unit == UNIT_MILLISECONDS;
  const int total = find_total (spec, &round_get_start (round)->options);
  g_autofree char *text = NULL;
  gint64 value = 0;

  /* Two people share the clock, and the other figures would be Player 1's alone. */
  if (!is_shown_in_play (&round_get_start (round)->options, metric) ||
      (!is_clock && rival_of_round (round).kind == RIVAL_PERSON) ||
      !round_measure (round, metric, &value)) {
    recess_figure_show (figure, NULL, NULL);
  } else if (is_clock && self->time_limit > 0) {
    /* Rounded up, so that it reads zero only when the time is up. */
    text = duration_format (get_time_left (self, round) + 999, false);
    recess_figure_show (figure, _ ("Time Left"), text);
  } else if (total > 0 && value <= total) {
    text = g_strdup_printf (_ ("%d of %d"), (int) value, total);
    recess_figure_show (figure, _ (spec->label), text);
  } else {
    text = !is_clock || self->shows_clock ? metric_format (spec, value, false) : NULL;
    recess_figure_show (figure, _ (spec->label), text);
  }
}

static void
update (RecessScoreboard *self)
{
  const Round *round = recess_court_get_round (self->court);
  const gint64 limit = game_state_get_time_limit (round_get_state (round), NULL);
  GtkWidget *figure = gtk_widget_get_first_child (GTK_WIDGET (self->figures));

  if (limit > 0)
    self->time_limit = limit;

  for (int i = 0; i < round_get_game (round)->n_metrics; i++) {
    show_metric (self, RECESS_FIGURE (figure), round, i);
    figure = gtk_widget_get_next_sibling (figure);
  }

  if (self->time_limit > 0) {
    const gint64 full = game_state_get_time_limit (round_get_start (round), NULL);
    const double share = MIN (1, (double) get_time_left (self, round) / (double) MAX (full, 1));

    gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->time_bar), share);
    widget_set_css_class (self->time_bar, "short", share < TIME_IS_SHORT);
  }
}

static bool
has_room_for_best (RecessScoreboard *self)
{
  int n_figures = 0;

  for (GtkWidget *figure = gtk_widget_get_prev_sibling (GTK_WIDGET (self->best)); figure != NULL;
       figure = gtk_widget_get_prev_sibling (figure))
    n_figures += gtk_widget_get_visible (figure);

  return !self->is_beside || n_figures <= MAX_FIGURES_BESIDE;
}

static void
update_best (RecessScoreboard *self)
{
  const Round *round = recess_court_get_round (self->court);
  const Options *level = &round_get_start (round)->options;
  g_autofree char *best = rival_of_round (round).kind != RIVAL_PERSON
                            ? words_describe_best (recess_shelf_get_store (self->shelf), level)
                            : NULL;
  g_autofree char *line = best != NULL && !has_room_for_best (self)
                            ? g_strdup_printf (_ ("%s: %s"), _ ("Your Best"), best)
                            : NULL;

  recess_figure_show (self->best, _ ("Your Best"), line == NULL ? best : NULL);
  label_show (self->best_line, line);
}

static void
on_loaded (RecessScoreboard *self)
{
  const Round *round = recess_court_get_round (self->court);

  self->time_limit = game_state_get_time_limit (round_get_start (round), NULL);
  gtk_widget_set_visible (self->time_bar, self->time_limit > 0);
  update (self);
  update_best (self);
}

void
recess_scoreboard_set_shelf (RecessScoreboard *self, RecessShelf *shelf)
{
  RecessMatch *match = recess_shelf_get_match (shelf);

  g_return_if_fail (self->shelf == NULL);

  self->shelf = g_object_ref (shelf);
  self->court = recess_match_get_court (match);
  for (int i = 0; i < recess_shelf_get_game (shelf)->n_metrics; i++)
    gtk_box_prepend (self->figures, GTK_WIDGET (recess_figure_new ()));

  connect_swapped (match, "loaded", on_loaded, self);
  connect_swapped (self->court, "notify::round", update, self);
  connect_swapped (recess_match_get_clock (match), "notify::seconds", update, self);
  connect_swapped (recess_shelf_get_store (shelf), "changed", update_best, self);
  on_loaded (self);
}

static void
recess_scoreboard_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RecessScoreboard *self = RECESS_SCOREBOARD (object);

  if (id == PROP_SHOW_CLOCK)
    self->shows_clock = g_value_get_boolean (value);
  else if (id == PROP_BESIDE)
    self->is_beside = g_value_get_boolean (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);

  if (self->shelf != NULL) {
    update (self);
    update_best (self);
  }
}

static void
recess_scoreboard_dispose (GObject *object)
{
  g_clear_object (&RECESS_SCOREBOARD (object)->shelf);

  G_OBJECT_CLASS (recess_scoreboard_parent_class)->dispose (object);
}

static void
recess_scoreboard_class_init (RecessScoreboardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = recess_scoreboard_dispose;
  object_class->set_property = recess_scoreboard_set_property;

  g_object_class_install_property (
    object_class, PROP_SHOW_CLOCK,
    g_param_spec_boolean ("show-clock", NULL, NULL, TRUE,
                          G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
    object_class, PROP_BESIDE,
    g_param_spec_boolean ("beside", NULL, NULL, FALSE, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (RECESS_TYPE_FIGURE);

  gtk_widget_class_set_css_name (widget_class, "scoreboard");
  gtk_widget_class_set_template_from_resource (widget_class, "/recess/ui/scoreboard.ui");
  gtk_widget_class_bind_template_child (widget_class, RecessScoreboard, figures);
  gtk_widget_class_bind_template_child (widget_class, RecessScoreboard, best);
  gtk_widget_class_bind_template_child (widget_class, RecessScoreboard, best_line);
  gtk_widget_class_bind_template_child (widget_class, RecessScoreboard, time_bar);
}

static void
recess_scoreboard_init (RecessScoreboard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

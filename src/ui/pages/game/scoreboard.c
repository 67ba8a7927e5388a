#include "ui/pages/game/scoreboard.h"

#include <glib/gi18n-lib.h>

/* The share of a time limit at which its bar turns to a warning. */
#define TIME_IS_SHORT 0.2

struct _RecessScoreboard {
  AdwBin parent_instance;

  GtkWidget *result;
  GtkLabel *heading;
  GtkWidget *rank_button;
  AdwButtonContent *rank;
  GtkBox *tiles; /* one for each of the game's metrics */
  GtkWidget *time_bar;
};

G_DEFINE_FINAL_TYPE (RecessScoreboard, recess_scoreboard, ADW_TYPE_BIN)

static void
set_css_class (GtkWidget *widget, const char *name, bool present)
{
  if (present)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

static GtkWidget *
append_tile (RecessScoreboard *self, const MetricSpec *spec)
{
  GtkWidget *tile = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *value = gtk_label_new (NULL);
  GtkWidget *caption = gtk_label_new (_ (spec->label));

  gtk_widget_set_direction (value, GTK_TEXT_DIR_LTR);
  gtk_widget_add_css_class (value, spec->unit == UNIT_STARS ? "stars" : "numeric");
  gtk_widget_add_css_class (value, "value");
  gtk_widget_add_css_class (caption, "caption");
  gtk_widget_add_css_class (caption, "dim-label");
  gtk_label_set_ellipsize (GTK_LABEL (caption), PANGO_ELLIPSIZE_END);

  gtk_box_append (GTK_BOX (tile), value);
  gtk_box_append (GTK_BOX (tile), caption);
  gtk_box_append (self->tiles, tile);

  return tile;
}

static void
show_metrics (RecessScoreboard *self, const Round *round, MetricFlags wanted, bool with_clock)
{
  const Game *game = round_get_game (round);
  GtkWidget *tile = gtk_widget_get_first_child (GTK_WIDGET (self->tiles));

  for (int i = 0; i < game->n_metrics; i++, tile = gtk_widget_get_next_sibling (tile)) {
    const MetricSpec *spec = &game->metrics[i];
    gint64 value = 0;
    const bool shown = (spec->flags & wanted) != 0 &&
                       (with_clock || spec->unit != UNIT_MILLISECONDS) &&
                       round_measure (round, i, &value);

    if (tile == NULL)
      tile = append_tile (self, spec);

    gtk_widget_set_visible (tile, shown);
    if (shown) {
      g_autofree char *text = metric_format (spec, value, wanted == METRIC_IN_RESULT);

      gtk_label_set_label (GTK_LABEL (gtk_widget_get_first_child (tile)), text);
    }
  }
}

static void
show_time_left (RecessScoreboard *self, const Round *round)
{
  const gint64 limit = game_state_get_time_limit (round_get_state (round), NULL);

  gtk_widget_set_visible (self->time_bar, limit > 0);

  if (limit > 0) {
    const double left = MAX (0, 1 - (double) round_get_clock (round) / (double) limit);

    gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->time_bar), left);
    set_css_class (self->time_bar, "short", left < TIME_IS_SHORT);
  }
}

void
recess_scoreboard_show_status (RecessScoreboard *self, const Round *round, bool with_clock)
{
  gtk_widget_set_visible (self->result, FALSE);
  show_metrics (self, round, METRIC_IN_STATUS, with_clock);
  show_time_left (self, round);
}

/* NULL when the result is in no table. */
static char *
describe_placing (const Round *round, Placing placing)
{
  int best = 0;

  for (int i = 0; i < MAX_RANKINGS; i++) {
    if (placing.ranks[i] > 0 && (best == 0 || placing.ranks[i] < best))
      best = placing.ranks[i];
  }

  if (placing.is_record)
    return g_strdup (_ ("New Record"));
  if (best == 0)
    return NULL;

  /* Translators: a place in the table of high scores. */
  return g_strdup_printf (round_is_assisted (round) ? _ ("Rank %d, Assisted") : _ ("Rank %d"),
                          best);
}

void
recess_scoreboard_show_result (RecessScoreboard *self, const Round *round, Placing placing)
{
  g_autofree char *heading = round_get_game (round)->describe_ending (round_get_state (round));
  g_autofree char *rank = describe_placing (round, placing);

  gtk_label_set_label (self->heading, heading);
  adw_button_content_set_label (self->rank, rank != NULL ? rank : "");
  gtk_widget_set_visible (self->rank_button, rank != NULL);
  set_css_class (self->rank_button, "record", placing.is_record);

  gtk_widget_set_visible (self->result, TRUE);
  gtk_widget_set_visible (self->time_bar, FALSE);
  show_metrics (self, round, METRIC_IN_RESULT, true);
}

char *
recess_scoreboard_describe_result (RecessScoreboard *self)
{
  GString *text = g_string_new (adw_button_content_get_label (self->rank));

  for (GtkWidget *tile = gtk_widget_get_first_child (GTK_WIDGET (self->tiles)); tile != NULL;
       tile = gtk_widget_get_next_sibling (tile)) {
    if (gtk_widget_get_visible (tile)) {
      g_string_append_printf (text, "%s%s %s", text->len > 0 ? "\n" : "",
                              gtk_label_get_label (GTK_LABEL (gtk_widget_get_last_child (tile))),
                              gtk_label_get_label (GTK_LABEL (gtk_widget_get_first_child (tile))));
    }
  }

  return g_string_free (text, FALSE);
}

static void
recess_scoreboard_class_init (RecessScoreboardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "scoreboard");
  gtk_widget_class_set_template_from_resource (widget_class, "/recess/ui/scoreboard.ui");
  gtk_widget_class_bind_template_child (widget_class, RecessScoreboard, result);
  gtk_widget_class_bind_template_child (widget_class, RecessScoreboard, heading);
  gtk_widget_class_bind_template_child (widget_class, RecessScoreboard, rank_button);
  gtk_widget_class_bind_template_child (widget_class, RecessScoreboard, rank);
  gtk_widget_class_bind_template_child (widget_class, RecessScoreboard, tiles);
  gtk_widget_class_bind_template_child (widget_class, RecessScoreboard, time_bar);
}

static void
recess_scoreboard_init (RecessScoreboard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

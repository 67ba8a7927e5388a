#include "ui/pages/scores/result-row.h"

#include "core/level.h"
#include "ui/words.h"

#include <glib/gi18n-lib.h>

#define SEPARATOR " · "

struct _RecessResultRow {
  GtkListBoxRow parent_instance;

  GtkLabel *rank;
  GtkLabel *title;
  GtkWidget *daily_tag;
  GtkWidget *new_tag;
  GtkLabel *details;
  GtkMenuButton *rename_button;
  GtkLabel *value;

  char *id;
};

G_DEFINE_FINAL_TYPE (RecessResultRow, recess_result_row, GTK_TYPE_LIST_BOX_ROW)

char *
date_format (gint64 date, bool with_time)
{
  g_autoptr (GDateTime) local = g_date_time_new_from_unix_local (date);

  return g_date_time_format (local, with_time ? "%x %X" : "%x");
}

static char *
format_metric (const Result *result, const MetricSpec *spec)
{
  gint64 value;

  return result_get_value (result, spec->id, &value) ? metric_format (spec, value, true) : NULL;
}

static void
add_detail (GString *details, const char *detail)
{
  if (detail != NULL)
    g_string_append_printf (details, "%s%s", details->len > 0 ? SEPARATOR : "", detail);
}

static char *
list_details (const Result *result, const Game *game, bool with_time, bool for_expert)
{
  g_autofree char *date = date_format (result->date, with_time);
  GString *details = g_string_new (NULL);

  if (!result_is_ranked (result))
    /* Translators: a game that enters no score table. */
    add_detail (details, _ ("Unranked"));
  else if (result->assisted)
    /* Translators: a game in which undo or a hint was used. */
    add_detail (details, _ ("Assisted"));
  add_detail (details, date);

  for (int i = 0; i < game->n_metrics && result->status == STATUS_WON; i++) {
    const MetricSpec *spec = &game->metrics[i];
    g_autofree char *value = format_metric (result, spec);

    if (spec->unit == UNIT_STARS) {
      add_detail (details, value);
    } else if (value != NULL && for_expert && (spec->flags & METRIC_IN_ROW) != 0) {
      g_autofree char *figure = g_strdup_printf ("%s\u00A0%s", _ (spec->label), value);

      add_detail (details, figure);
    }
  }

  return g_string_free (details, FALSE);
}

/* Every metric of the result, one a line. */
static char *
list_metrics (const Result *result, const Game *game)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < game->n_metrics; i++) {
    g_autofree char *value = format_metric (result, &game->metrics[i]);

    if (value == NULL)
      continue;

    if (text->len > 0)
      g_string_append_c (text, '\n');
    /* Translators: a measure and its value, as in “Moves: 112”. */
    g_string_append_printf (text, _ ("%s: %s"), _ (game->metrics[i].label), value);
  }

  return g_string_free (text, FALSE);
}

static void
show_result (RecessResultRow *self, const Result *result, const Game *game, const char *title,
             const char *value, bool for_expert)
{
  bool is_ranked = gtk_widget_get_visible (GTK_WIDGET (self->rank));
  g_autofree char *details = list_details (result, game, !is_ranked, for_expert);
  g_autofree char *metrics = list_metrics (result, game);
  g_autoptr (GString) spoken = g_string_new (is_ranked ? gtk_label_get_text (self->rank) : NULL);

  g_free (self->id);
  self->id = g_strdup (result->id);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->details, details);
  gtk_label_set_text (self->value, value != NULL ? value : "");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->value), metrics);

  add_detail (spoken, title);
  add_detail (spoken, value);
  add_detail (spoken, details);
  gtk_widget_set_visible (self->daily_tag, result->origin == ORIGIN_DAILY);
  if (result->origin == ORIGIN_DAILY)
    add_detail (spoken, _ ("Daily Deal"));
  if (gtk_widget_get_visible (self->new_tag))
    add_detail (spoken, gtk_label_get_text (GTK_LABEL (self->new_tag)));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken->str,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, _ ("Watch Replay"), -1);
}

void
recess_result_row_show_ranked (RecessResultRow *self, const Result *result, const Options *level,
                               int metric, int rank, RowFlags flags)
{
  static const char *const medals[] = { "gold", "silver", "bronze" };
  const Game *game = level->game;
  g_autofree char *value = format_metric (result, &game->metrics[metric]);
  const bool is_marked = (flags & ROW_MARKED) != 0;
  g_autofree char *number = g_strdup_printf ("%d", rank);
  bool has_medal = rank <= (int) G_N_ELEMENTS (medals) && !result->assisted;

  gtk_label_set_text (self->rank, number);
  gtk_widget_set_css_classes (
    GTK_WIDGET (self->rank), (const char *[]){ "rank", has_medal ? medals[rank - 1] : NULL, NULL });
  gtk_widget_set_visible (GTK_WIDGET (self->rank), TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->rename_button), TRUE);
  gtk_widget_set_visible (self->new_tag, is_marked);
  if (is_marked)
    gtk_widget_add_css_class (GTK_WIDGET (self), "marked");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "marked");

  show_result (self, result, game, result->name, value, (flags & ROW_FOR_EXPERT) != 0);
}

void
recess_result_row_show_recent (RecessResultRow *self, const Result *result, const Game *game,
                               const Options *level, RowFlags flags)
{
  const bool is_arena = words_get_host (game) != game;
  g_autofree char *title =
    level != NULL && !is_arena ? level_get_title (level) : g_strdup (_ (game->name));
  Ranking ranking = level != NULL ? game->ranking (level) : (Ranking){ .n_metrics = 0 };
  g_autofree char *value = NULL;

  /* In an arena, one person's loss may be another's win. */
  if (result->status != STATUS_WON && !ranking.losses_count && !is_arena)
    /* Translators: the outcome of one game. */
    value = g_strdup (C_ ("result", "Lost"));
  else if (ranking.n_metrics > 0)
    value = format_metric (result, &game->metrics[ranking.metrics[0]]);

  show_result (self, result, game, title, value, (flags & ROW_FOR_EXPERT) != 0);
}

const char *
recess_result_row_get_id (RecessResultRow *self)
{
  return self->id;
}

static void
on_name_entered (RecessResultRow *self, GtkEditable *entry)
{
  gtk_menu_button_popdown (self->rename_button);
  gtk_widget_activate_action (GTK_WIDGET (self), "scores.rename", "(ss)", self->id,
                              gtk_editable_get_text (entry));
}

/* Made on demand, as most rows are never renamed. */
static void
prepare_popover (GtkMenuButton *button, gpointer data)
{
  RecessResultRow *self = data;
  GtkWidget *entry;

  if (gtk_menu_button_get_popover (button) == NULL) {
    entry = g_object_new (GTK_TYPE_ENTRY, "max-length", RESULT_MAX_NAME_LENGTH, "input-purpose",
                          GTK_INPUT_PURPOSE_NAME, NULL);
    gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    _ ("Change Name"), -1);
    g_signal_connect_swapped (entry, "activate", G_CALLBACK (on_name_entered), self);
    gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", entry, NULL));
  }

  entry = gtk_popover_get_child (gtk_menu_button_get_popover (button));
  gtk_editable_set_text (GTK_EDITABLE (entry), gtk_label_get_text (self->title));
}

static void
recess_result_row_finalize (GObject *object)
{
  g_free (RECESS_RESULT_ROW (object)->id);

  G_OBJECT_CLASS (recess_result_row_parent_class)->finalize (object);
}

static void
recess_result_row_class_init (RecessResultRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recess_result_row_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/recess/ui/result-row.ui");
  gtk_widget_class_bind_template_child (widget_class, RecessResultRow, rank);
  gtk_widget_class_bind_template_child (widget_class, RecessResultRow, title);
  gtk_widget_class_bind_template_child (widget_class, RecessResultRow, daily_tag);
  gtk_widget_class_bind_template_child (widget_class, RecessResultRow, new_tag);
  gtk_widget_class_bind_template_child (widget_class, RecessResultRow, details);
  gtk_widget_class_bind_template_child (widget_class, RecessResultRow, rename_button);
  gtk_widget_class_bind_template_child (widget_class, RecessResultRow, value);
}

static void
recess_result_row_init (RecessResultRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->rename_button, prepare_popover, self, NULL);
}

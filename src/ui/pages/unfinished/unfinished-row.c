#include "ui/pages/unfinished/unfinished-row.h"

#include "core/level.h"
#include "ui/signals.h"
#include "ui/widgets/thumbnail.h"
#include "ui/words.h"

#include <glib/gi18n-lib.h>

struct _RecessUnfinishedRow {
  GtkBox parent_instance;

  RecessUnfinished *item;

  RecessThumbnail *thumbnail;
  GtkLabel *title;
  GtkLabel *caption;
  GtkProgressBar *bar;
};

G_DEFINE_FINAL_TYPE (RecessUnfinishedRow, recess_unfinished_row, GTK_TYPE_BOX)

static guint resume_signal;
static guint delete_signal;

static char *
name_round (const Round *round)
{
  const char *text = round_get_extra (round, EXTRA_DAY);
  const Day day = text != NULL ? day_parse (text) : 0;
  g_autofree char *name = words_name_round (round);
  g_autofree char *date = day != 0 ? words_name_day (day) : NULL;
  g_autofree char *level = level_get_title (&round_get_start (round)->options);

  return date != NULL ? g_strjoin (" · ", name, date, level, NULL) : g_steal_pointer (&name);
}

static void
update (RecessUnfinishedRow *self)
{
  const Round *round = recess_unfinished_get_round (self->item);
  const char *problem = recess_unfinished_get_problem (self->item);
  g_autoptr (GDateTime) time =
    g_date_time_new_from_unix_local (recess_unfinished_get_date (self->item));
  /* Translators: a date and a time, as g_date_time_format() spells them. */
  g_autofree char *date = time != NULL ? g_date_time_format (time, _ ("%b %-d, %H:%M")) : NULL;
  g_autofree char *clock = duration_format (recess_unfinished_get_clock (self->item), false);
  g_autofree char *caption = g_strjoin (" · ", clock, date, NULL);
  g_autofree char *title =
    round != NULL ? name_round (round) : g_strdup (problem != NULL ? problem : "…");

  gtk_label_set_label (self->title, title);
  gtk_label_set_label (self->caption, caption);

  if (round != NULL) {
    recess_thumbnail_show_round (self->thumbnail, round);
    gtk_progress_bar_set_fraction (self->bar, round_get_game (round)->progress (
                                                round_get_state (round), round_get_start (round)));
  }
}

GtkWidget *
recess_unfinished_row_new (RecessUnfinished *item)
{
  RecessUnfinishedRow *self = g_object_new (RECESS_TYPE_UNFINISHED_ROW, NULL);

  self->item = g_object_ref (item);
  connect_swapped (item, "notify", update, self);
  update (self);

  return GTK_WIDGET (self);
}

static void
on_resume (RecessUnfinishedRow *self)
{
  g_autoptr (RecessUnfinished) item = g_object_ref (self->item);

  g_signal_emit (self, resume_signal, 0, item);
}

static void
on_delete (RecessUnfinishedRow *self)
{
  g_autoptr (RecessUnfinished) item = g_object_ref (self->item);

  g_signal_emit (self, delete_signal, 0, item);
}

static void
recess_unfinished_row_dispose (GObject *object)
{
  g_clear_object (&RECESS_UNFINISHED_ROW (object)->item);

  G_OBJECT_CLASS (recess_unfinished_row_parent_class)->dispose (object);
}

static void
recess_unfinished_row_class_init (RecessUnfinishedRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recess_unfinished_row_dispose;

  resume_signal = g_signal_new ("resume", RECESS_TYPE_UNFINISHED_ROW, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, RECESS_TYPE_UNFINISHED);
  delete_signal = g_signal_new ("delete", RECESS_TYPE_UNFINISHED_ROW, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, RECESS_TYPE_UNFINISHED);

  g_type_ensure (RECESS_TYPE_THUMBNAIL);

  gtk_widget_class_set_template_from_resource (widget_class, "/recess/ui/unfinished-row.ui");
  gtk_widget_class_bind_template_child (widget_class, RecessUnfinishedRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, RecessUnfinishedRow, title);
  gtk_widget_class_bind_template_child (widget_class, RecessUnfinishedRow, caption);
  gtk_widget_class_bind_template_child (widget_class, RecessUnfinishedRow, bar);
  gtk_widget_class_bind_template_callback (widget_class, on_resume);
  gtk_widget_class_bind_template_callback (widget_class, on_delete);
}

static void
recess_unfinished_row_init (RecessUnfinishedRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

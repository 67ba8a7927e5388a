#include "ui/pages/daily/calendar-page.h"

#include "games/games.h"
#include "ui/pages/daily/daily-card.h"
#include "ui/signals.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/labels.h"
#include "ui/words.h"

#include <glib/gi18n-lib.h>
#include <langinfo.h>

#define DAYS_IN_A_WEEK 7

struct _RecessCalendarPage {
  RecessPage parent_instance;

  RecessLibrary *library;
  GDate month; /* its first day */
  Day day;     /* the one chosen */

  GtkLabel *month_title;
  GtkGrid *days;
  GtkLabel *day_title;
  GtkBox *cards;
  GtkWidget *remark;
};

G_DEFINE_FINAL_TYPE (RecessCalendarPage, recess_calendar_page, RECESS_TYPE_PAGE)

enum {
  PROP_DAY = 1,
};

static void
on_play (GtkWidget *widget, const char *action, GVariant *id)
{
  RecessCalendarPage *self = RECESS_CALENDAR_PAGE (widget);
  const Game *game = game_find (games_list (), g_variant_get_string (id, NULL));

  recess_shelf_deal_daily (recess_library_get_shelf (self->library, game), self->day);
  gtk_widget_activate_action (widget, "win.play", "s", game->id);
}

static void
show_day (RecessCalendarPage *self)
{
  g_autofree char *title = words_name_day (self->day);

  gtk_label_set_label (self->day_title, title);
  gtk_widget_set_visible (self->remark, self->day != recess_library_get_today (self->library));
  widget_remove_children (GTK_WIDGET (self->cards));

  for (const Game *const *game = games_list (); *game != NULL; game++) {
    RecessSignpost *card = recess_signpost_new ("calendar.play", (*game)->id);

    daily_card_show (card, _ ((*game)->name), self->library, *game, self->day);
    gtk_box_append (self->cards, GTK_WIDGET (card));
  }
}

/* Adds a dot for each game, and names those whose goal was met. */
static void
add_dots (RecessCalendarPage *self, GtkBox *dots, Day day, GString *label)
{
  for (const Game *const *game = games_list (); *game != NULL; game++) {
    GtkWidget *dot = adw_bin_new ();
    gint64 score;
    const DailyProgress progress =
      recess_store_get_day (recess_library_get_store (self->library), *game, day, &score);

    gtk_widget_add_css_class (dot, "dot");
    widget_set_game_colors (dot, (*game)->id);
    widget_set_css_class (dot, "done", progress == DAILY_DONE);
    gtk_box_append (dots, dot);

    if (progress == DAILY_DONE)
      g_string_append_printf (label, ", %s: %s", _ ((*game)->name), C_ ("daily deal", "Done"));
  }
}

static GtkWidget *
create_day (RecessCalendarPage *self, Day day, int number)
{
  const Day today = recess_library_get_today (self->library);
  g_autofree char *text = g_strdup_printf ("%d", number);
  g_autofree char *name = words_name_day (day);
  g_autoptr (GString) label = g_string_new (name);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                              "valign", GTK_ALIGN_CENTER, NULL);
  GtkBox *dots = g_object_new (GTK_TYPE_BOX, "spacing", 2, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE,
                                    "sensitive", day <= today, NULL);

  add_dots (self, dots, day, label);
  gtk_box_append (box, gtk_label_new (text));
  gtk_box_append (box, GTK_WIDGET (dots));
  gtk_widget_add_css_class (button, "day");
  widget_set_css_class (button, "today", day == today);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  label->str, -1);

  if (day <= today) {
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", day);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "calendar.day");
  }
  if (day == self->day)
    recess_page_set_first_focus (RECESS_PAGE (self), button);

  return button;
}

/* The locale numbers the day that starts its week from 1, which is Sunday. */
static int
find_column (const GDate *date)
{
  const int first = *nl_langinfo (_NL_TIME_FIRST_WEEKDAY) - 1;

  return ((int) g_date_get_weekday (date) - first + DAYS_IN_A_WEEK) % DAYS_IN_A_WEEK;
}

static void
show_month (RecessCalendarPage *self)
{
  const GDateYear year = g_date_get_year (&self->month);
  const GDateMonth month = g_date_get_month (&self->month);
  const int n_days = g_date_get_days_in_month (month, year);
  const int offset = find_column (&self->month);
  const Day first = g_date_get_julian (&self->month);
  g_autoptr (GDateTime) start = g_date_time_new_utc (year, (int) month, 1, 0, 0, 0);
  /* Translators: a month and a year, as g_date_time_format() spells them. */
  g_autofree char *title = g_date_time_format (start, _ ("%OB %Y"));

  gtk_label_set_label (self->month_title, title);
  widget_remove_children (GTK_WIDGET (self->days));

  for (int column = 0; column < DAYS_IN_A_WEEK; column++) {
    g_autoptr (GDateTime) time = g_date_time_add_days (start, column - offset);
    g_autofree char *name = g_date_time_format (time, "%a");
    GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

    gtk_widget_set_css_classes (label, (const char *[]){ "caption", "dim-label", NULL });
    gtk_grid_attach (self->days, label, column, 0, 1, 1);
  }

  for (int i = 0; i < n_days; i++) {
    gtk_grid_attach (self->days, create_day (self, first + i, i + 1), (offset + i) % DAYS_IN_A_WEEK,
                     1 + (offset + i) / DAYS_IN_A_WEEK, 1, 1);
  }

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "calendar.next",
                                 first + n_days <= recess_library_get_today (self->library));
}

static void
on_previous (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_date_subtract_months (&RECESS_CALENDAR_PAGE (widget)->month, 1);
  show_month (RECESS_CALENDAR_PAGE (widget));
}

static void
on_next (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_date_add_months (&RECESS_CALENDAR_PAGE (widget)->month, 1);
  show_month (RECESS_CALENDAR_PAGE (widget));
}

GtkWidget *
recess_calendar_page_new (RecessLibrary *library)
{
  RecessCalendarPage *self = g_object_new (RECESS_TYPE_CALENDAR_PAGE, NULL);
  g_autofree char *streak = daily_card_describe_streak (library, _ ("The same for everyone today"));

  self->library = g_object_ref (library);
  g_date_set_julian (&self->month, recess_library_get_today (library));
  g_date_set_day (&self->month, 1);

  recess_page_set_title (RECESS_PAGE (self), _ ("Daily Deals"), streak);
  g_object_set (self, "day", recess_library_get_today (library), NULL);
  show_month (self);

  return GTK_WIDGET (self);
}

static void
recess_calendar_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_DAY)
    g_value_set_uint (value, RECESS_CALENDAR_PAGE (object)->day);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
recess_calendar_page_set_property (GObject *object, guint id, const GValue *value,
                                   GParamSpec *pspec)
{
  RecessCalendarPage *self = RECESS_CALENDAR_PAGE (object);

  if (id == PROP_DAY) {
    self->day = g_value_get_uint (value);
    show_day (self);
  } else {
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
recess_calendar_page_dispose (GObject *object)
{
  g_clear_object (&RECESS_CALENDAR_PAGE (object)->library);

  G_OBJECT_CLASS (recess_calendar_page_parent_class)->dispose (object);
}

static void
recess_calendar_page_class_init (RecessCalendarPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = recess_calendar_page_dispose;
  object_class->get_property = recess_calendar_page_get_property;
  object_class->set_property = recess_calendar_page_set_property;

  g_object_class_install_property (object_class, PROP_DAY,
                                   g_param_spec_uint ("day", NULL, NULL, 0, G_MAXUINT32, 0,
                                                      G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_install_property_action (widget_class, "calendar.day", "day");
  gtk_widget_class_install_action (widget_class, "calendar.play", "s", on_play);
  gtk_widget_class_install_action (widget_class, "calendar.previous", NULL, on_previous);
  gtk_widget_class_install_action (widget_class, "calendar.next", NULL, on_next);

  g_type_ensure (RECESS_TYPE_FLOW);

  gtk_widget_class_set_template_from_resource (widget_class, "/recess/ui/calendar-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RecessCalendarPage, month_title);
  gtk_widget_class_bind_template_child (widget_class, RecessCalendarPage, days);
  gtk_widget_class_bind_template_child (widget_class, RecessCalendarPage, day_title);
  gtk_widget_class_bind_template_child (widget_class, RecessCalendarPage, cards);
  gtk_widget_class_bind_template_child (widget_class, RecessCalendarPage, remark);
}

static void
recess_calendar_page_init (RecessCalendarPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_date_clear (&self->month, 1);
}

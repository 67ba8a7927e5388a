#include "ui/pages/home/home-page.h"

#include "games/games.h"
#include "ui/pages/daily/daily-card.h"
#include "ui/pages/home/game-card.h"
#include "ui/signals.h"
#include "ui/widgets/flow.h"

#include <glib/gi18n-lib.h>

#define SECONDS_IN_A_DAY (24 * 60 * 60)

struct _RecessHomePage {
  GtkBox parent_instance;

  RecessLibrary *library;
  guint midnight_timer;

  GtkWidget *cards; /* both list the games in order */
  GtkWidget *dailies;
  GtkLabel *streak;
};

G_DEFINE_FINAL_TYPE (RecessHomePage, recess_home_page, GTK_TYPE_BOX)

static void update (RecessHomePage *self);

static gboolean
on_midnight (gpointer data)
{
  update (data);
  return G_SOURCE_REMOVE;
}

static int
count_seconds_to_midnight (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return SECONDS_IN_A_DAY - g_date_time_get_hour (now) * 3600 - g_date_time_get_minute (now) * 60 -
         g_date_time_get_second (now);
}

static void
update (RecessHomePage *self)
{
  GtkWidget *card = gtk_widget_get_first_child (self->cards);
  GtkWidget *daily = gtk_widget_get_first_child (self->dailies);
  g_autofree char *streak = NULL;

  g_clear_handle_id (&self->midnight_timer, g_source_remove);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  for (const Game *const *game = games_list (); *game != NULL; game++) {
    recess_game_card_update (RECESS_GAME_CARD (card));
    daily_card_show (RECESS_SIGNPOST (daily), _ ((*game)->name), self->library, *game,
                     recess_library_get_today (self->library));
    card = gtk_widget_get_next_sibling (card);
    daily = gtk_widget_get_next_sibling (daily);
  }

  streak = daily_card_describe_streak (self->library, _ ("The same for everyone today"));
  gtk_label_set_label (self->streak, streak);
  self->midnight_timer =
    g_timeout_add_seconds (count_seconds_to_midnight () + 1, on_midnight, self);
}

RecessHomePage *
recess_home_page_new (RecessLibrary *library)
{
  RecessHomePage *self = g_object_new (RECESS_TYPE_HOME_PAGE, NULL);

  self->library = g_object_ref (library);

  for (const Game *const *game = games_list (); *game != NULL; game++) {
    RecessGameCard *card = recess_game_card_new (recess_library_get_shelf (library, *game));
    RecessSignpost *daily = recess_signpost_new ("win.daily", (*game)->id);

    recess_flow_append (RECESS_FLOW (self->cards), GTK_WIDGET (card));
    recess_flow_append (RECESS_FLOW (self->dailies), GTK_WIDGET (daily));
  }

  connect_swapped (recess_library_get_store (library), "changed", update, self);
  return self;
}

/* The timer sleeps through a suspend, so the date is also checked when the player comes back. */
static void
recess_home_page_state_flags_changed (GtkWidget *widget, GtkStateFlags before)
{
  GTK_WIDGET_CLASS (recess_home_page_parent_class)->state_flags_changed (widget, before);

  if ((before & ~gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_BACKDROP) != 0 &&
      gtk_widget_get_mapped (widget))
    update (RECESS_HOME_PAGE (widget));
}

static void
recess_home_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (recess_home_page_parent_class)->map (widget);
  update (RECESS_HOME_PAGE (widget));
}

static gboolean
on_first_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  if (gtk_widget_get_mapped (widget) && gtk_widget_get_width (widget) == 0)
    return G_SOURCE_CONTINUE;

  if (gtk_widget_get_mapped (widget))
    gtk_widget_grab_focus (widget);

  return G_SOURCE_REMOVE;
}

/* Orca never speaks of what had the focus while the window was opening, so a card waits. */
static gboolean
recess_home_page_grab_focus (GtkWidget *widget)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (gtk_widget_get_root (widget))))
    return gtk_widget_grab_focus (gtk_widget_get_first_child (RECESS_HOME_PAGE (widget)->cards));

  gtk_widget_add_tick_callback (widget, on_first_frame, NULL, NULL);
  return TRUE;
}

static void
recess_home_page_dispose (GObject *object)
{
  RecessHomePage *self = RECESS_HOME_PAGE (object);

  g_clear_handle_id (&self->midnight_timer, g_source_remove);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (recess_home_page_parent_class)->dispose (object);
}

static void
recess_home_page_class_init (RecessHomePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recess_home_page_dispose;
  widget_class->grab_focus = recess_home_page_grab_focus;
  widget_class->map = recess_home_page_map;
  widget_class->state_flags_changed = recess_home_page_state_flags_changed;

  g_type_ensure (RECESS_TYPE_FLOW);

  gtk_widget_class_set_template_from_resource (widget_class, "/recess/ui/home-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RecessHomePage, cards);
  gtk_widget_class_bind_template_child (widget_class, RecessHomePage, dailies);
  gtk_widget_class_bind_template_child (widget_class, RecessHomePage, streak);
}

static void
recess_home_page_init (RecessHomePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

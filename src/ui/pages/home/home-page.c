#include "ui/pages/home/home-page.h"

#include "games/games.h"
#include "ui/pages/game/game-menus.h"
#include "ui/pages/home/game-card.h"
#include "ui/signals.h"

#include <glib/gi18n-lib.h>

#define SECONDS_IN_A_DAY (24 * 60 * 60)

struct _RecessHomePage {
  GtkBox parent_instance;

  RecessStore *store;
  guint midnight_timer;

  GtkFlowBox *cards;
  GtkFlowBox *dailies;
  GtkLabel *streak;
};

G_DEFINE_FINAL_TYPE (RecessHomePage, recess_home_page, GTK_TYPE_BOX)

/* Both boxes list the games in order. */
static GtkWidget *
get_item (GtkFlowBox *box, const Game *game)
{
  int index = 0;

  while (games_list ()[index] != game)
    index++;

  return gtk_flow_box_child_get_child (gtk_flow_box_get_child_at_index (box, index));
}

/* The button takes the focus, so its holder must not. */
static void
append_item (GtkFlowBox *box, GtkWidget *button)
{
  gtk_flow_box_append (box, button);
  gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
}

void
recess_home_page_show_progress (RecessHomePage *self, const Game *game, const Round *round)
{
  recess_game_card_show_progress (RECESS_GAME_CARD (get_item (self->cards, game)), game, round);
}

void
recess_home_page_show_best (RecessHomePage *self, const Options *level)
{
  recess_game_card_show_best (RECESS_GAME_CARD (get_item (self->cards, level->game)), level,
                              self->store);
}

static void
show_daily (GtkWidget *button, const Game *game, DailyProgress progress)
{
  static const char *const words[] = {
    [DAILY_OPEN] = NC_ ("daily deal", "Not played yet"),
    [DAILY_STARTED] = NC_ ("daily deal", "Started"),
    [DAILY_TRIED] = NC_ ("daily deal", "Tried"),
    [DAILY_DONE] = NC_ ("daily deal", "Done"),
  };
  const char *state = g_dpgettext2 (GETTEXT_PACKAGE, "daily deal", words[progress]);
  g_autofree char *icon_name = game_menus_get_icon_name (game);
  g_autofree char *label = g_strjoin (", ", _ ("Daily Deal"), _ (game->name), state, NULL);
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 10, NULL);
  GtkWidget *icon =
    gtk_image_new_from_icon_name (progress == DAILY_DONE ? "object-select-symbolic" : icon_name);
  GtkWidget *name = g_object_new (GTK_TYPE_LABEL, "label", _ (game->name), "xalign", 0.0,
                                  "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *caption = g_object_new (GTK_TYPE_LABEL, "label", state, "xalign", 0.0, "wrap", TRUE,
                                     "max-width-chars", 14, NULL);

  gtk_widget_set_valign (grid, GTK_ALIGN_CENTER);
  gtk_widget_set_valign (icon, GTK_ALIGN_CENTER);
  gtk_widget_set_css_classes (icon,
                              (const char *[]){ progress == DAILY_DONE ? "done" : NULL, NULL });
  gtk_widget_set_css_classes (caption, (const char *[]){ "caption", "dim-label", NULL });
  gtk_grid_attach (GTK_GRID (grid), icon, 0, 0, 1, 2);
  gtk_grid_attach (GTK_GRID (grid), name, 1, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (grid), caption, 1, 1, 1, 1);

  gtk_button_set_child (GTK_BUTTON (button), grid);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

static void update_dailies (RecessHomePage *self);

static gboolean
on_midnight (gpointer data)
{
  RecessHomePage *self = data;

  self->midnight_timer = 0;
  update_dailies (self);

  return G_SOURCE_REMOVE;
}

static void
update_dailies (RecessHomePage *self)
{
  g_clear_handle_id (&self->midnight_timer, g_source_remove);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  const int elapsed = g_date_time_get_hour (now) * 3600 + g_date_time_get_minute (now) * 60 +
                      g_date_time_get_second (now);
  const int n_days = recess_store_get_daily_streak (self->store, now);
  g_autofree char *streak = g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "%d-day streak", "%d-day streak", n_days), n_days);

  for (const Game *const *game = games_list (); *game != NULL; game++)
    show_daily (get_item (self->dailies, *game), *game,
                recess_store_get_daily (self->store, *game, now));

  gtk_label_set_label (self->streak, n_days > 0 ? streak : _ ("The same for everyone today"));
  self->midnight_timer = g_timeout_add_seconds (SECONDS_IN_A_DAY - elapsed + 1, on_midnight, self);
}

RecessHomePage *
recess_home_page_new (RecessStore *store)
{
  RecessHomePage *self = g_object_new (RECESS_TYPE_HOME_PAGE, NULL);

  self->store = g_object_ref (store);

  for (const Game *const *game = games_list (); *game != NULL; game++) {
    GtkWidget *daily = gtk_button_new ();

    gtk_widget_set_css_classes (daily, (const char *[]){ "card", "daily", NULL });
    gtk_actionable_set_action_target (GTK_ACTIONABLE (daily), "s", (*game)->id);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (daily), "win.daily");

    append_item (self->cards, GTK_WIDGET (recess_game_card_new (*game)));
    append_item (self->dailies, daily);
  }

  connect_swapped (store, "changed", update_dailies, self);
  return self;
}

/* The timer sleeps through a suspend, so the date is also checked when the player comes back. */
static void
recess_home_page_state_flags_changed (GtkWidget *widget, GtkStateFlags before)
{
  GTK_WIDGET_CLASS (recess_home_page_parent_class)->state_flags_changed (widget, before);

  if ((before & ~gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_BACKDROP) != 0 &&
      gtk_widget_get_mapped (widget))
    update_dailies (RECESS_HOME_PAGE (widget));
}

static void
recess_home_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (recess_home_page_parent_class)->map (widget);
  update_dailies (RECESS_HOME_PAGE (widget));
}

static gboolean
recess_home_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (get_item (RECESS_HOME_PAGE (widget)->cards, games_list ()[0]));
}

static void
recess_home_page_dispose (GObject *object)
{
  RecessHomePage *self = RECESS_HOME_PAGE (object);

  g_clear_handle_id (&self->midnight_timer, g_source_remove);
  g_clear_object (&self->store);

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

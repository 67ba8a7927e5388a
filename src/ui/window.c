#include "ui/window.h"

#include "games/games.h"
#include "ui/compat.h"
#include "ui/focus-keeper.h"
#include "ui/pages/home/home-page.h"
#include "ui/pages/replay/replay-page.h"
#include "ui/pages/scores/scores-page.h"
#include "ui/shortcuts.h"
#include "ui/signals.h"
#include "ui/widgets/toast.h"
#include "ui/window-actions.h"
#include "ui/window-open.h"
#include "ui/words.h"

#include <glib/gi18n-lib.h>

/* On X11, a window loses the focus for an instant when a menu opens or closes. */
#define FOCUS_FLICKER 20

struct _RecessWindow {
  AdwApplicationWindow parent_instance;

  GSettings *settings;
  RecessLibrary *library;
  const Game *game; /* of the first page; NULL for the home page */
  RecessHomePage *home;
  GHashTable *game_pages; /* from a Game to its RecessGamePage */
  RecessFocusKeeper *focus_keeper;
  GActionGroup *page_actions; /* those of the game in front, which the window offers as its own */
  bool is_in_sight;
  bool is_attended;
  guint attention_timer;

  AdwToastOverlay *toasts;
  GtkWidget *navigation;
};

G_DEFINE_FINAL_TYPE (RecessWindow, recess_window, ADW_TYPE_APPLICATION_WINDOW)

enum {
  PROP_IN_SIGHT = 1,
  PROP_ATTENDED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static gpointer
get_page (RecessWindow *self)
{
  return self->navigation != NULL ? compat_navigation_get_page (self->navigation) : NULL;
}

RecessGamePage *
recess_window_get_game_page (RecessWindow *self)
{
  return RECESS_IS_GAME_PAGE (get_page (self)) ? get_page (self) : NULL;
}

RecessLibrary *
recess_window_get_library (RecessWindow *self)
{
  return self->library;
}

const Game *
recess_window_get_game (RecessWindow *self)
{
  return self->game != NULL ? words_get_host (self->game) : NULL;
}

static void
offer_page_actions (RecessWindow *self, GActionGroup *actions)
{
  if (self->page_actions == actions)
    return;

  if (self->page_actions != NULL) {
    g_auto (GStrv) names = g_action_group_list_actions (self->page_actions);

    for (char **name = names; *name != NULL; name++)
      g_action_map_remove_action (G_ACTION_MAP (self), *name);
  }

  if (actions != NULL) {
    g_auto (GStrv) names = g_action_group_list_actions (actions);

    for (char **name = names; *name != NULL; name++)
      g_action_map_add_action (G_ACTION_MAP (self),
                               g_action_map_lookup_action (G_ACTION_MAP (actions), *name));
  }

  self->page_actions = actions;
}

/* A dialog inside the window shares its keys, which must not reach what lies beneath. */
static void
update_actions (RecessWindow *self)
{
  const bool is_free = compat_get_dialog (ADW_APPLICATION_WINDOW (self)) == NULL;
  RecessGamePage *page = is_free ? recess_window_get_game_page (self) : NULL;
  GActionMap *board_actions =
    page != NULL ? recess_board_get_actions (recess_game_page_get_board (page)) : NULL;

  gtk_widget_insert_action_group (GTK_WIDGET (self), "board", G_ACTION_GROUP (board_actions));
  offer_page_actions (self, page != NULL ? recess_game_page_get_actions (page) : NULL);
  window_actions_enable (self, is_free);
}

static void
on_page_changed (gpointer owner)
{
  GtkWidget *page = get_page (owner);

  if (page == NULL)
    return;

  update_actions (owner);
  if (compat_get_dialog (owner) == NULL && !gtk_widget_grab_focus (page))
    gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
}

void
recess_window_push (RecessWindow *self, GtkWidget *page, const char *title)
{
  g_return_if_fail (RECESS_IS_WINDOW (self));
  g_return_if_fail (GTK_IS_WIDGET (page));

  compat_navigation_push (self->navigation, page, title);
}

static void
set_game (RecessWindow *self, const Game *game)
{
  g_autofree char *last = g_settings_get_string (self->settings, "last-game");

  self->game = game;
  if (game != NULL && !g_str_equal (last, game->id))
    g_settings_set_string (self->settings, "last-game", game->id);
}

void
recess_window_show_home (RecessWindow *self)
{
  if (self->home == NULL)
    self->home = recess_home_page_new (self->library);

  set_game (self, NULL);
  compat_navigation_start_at (self->navigation, GTK_WIDGET (self->home), _ ("All Games"));
}

RecessGamePage *
recess_window_show_game (RecessWindow *self, const Game *game)
{
  RecessGamePage *page = g_hash_table_lookup (self->game_pages, game);

  if (page == NULL) {
    page = recess_game_page_new (recess_library_get_shelf (self->library, game), self->settings);
    g_hash_table_insert (self->game_pages, (gpointer) game, page);
  }

  set_game (self, game);
  compat_navigation_start_at (self->navigation, GTK_WIDGET (page), _ (game->name));

  return page;
}

void
recess_window_play (RecessWindow *self, Round *round)
{
  RecessGamePage *page = recess_window_show_game (self, round_get_game (round));

  recess_shelf_play (recess_game_page_get_shelf (page), round);
}

void
recess_window_race (RecessWindow *self, Round *replay)
{
  RecessGamePage *page = recess_window_show_game (self, round_get_game (replay));

  recess_shelf_race_replay (recess_game_page_get_shelf (page), replay);
}

static const Game *
get_last_game (RecessWindow *self)
{
  g_autofree char *id = g_settings_get_string (self->settings, "last-game");

  return game_find (games_list (), id);
}

static void
show_game_or_home (RecessWindow *self, const Game *game)
{
  if (game != NULL)
    recess_window_show_game (self, game);
  else
    recess_window_show_home (self);
}

void
recess_window_ensure_page (RecessWindow *self)
{
  if (get_page (self) == NULL)
    show_game_or_home (self, get_last_game (self));
}

void
recess_window_show_scores (RecessWindow *self)
{
  const Game *game = self->game != NULL ? self->game : get_last_game (self);
  RecessShelf *shelf = recess_library_get_shelf (self->library, game != NULL ? words_get_host (game)
                                                                             : games_list ()[0]);
  const Round *round = recess_shelf_peek_round (shelf);
  const Outcome *outcome = recess_shelf_get_outcome (shelf);
  const Options level =
    outcome != NULL ? round_get_start (round)->options : recess_shelf_recall_level (shelf);
  const char *marked_id = outcome != NULL ? outcome->id : NULL;
  GtkWidget *scores;

  if (RECESS_IS_SCORES_PAGE (get_page (self)))
    return;

  scores = recess_scores_page_new (recess_library_get_store (self->library));
  connect_swapped (scores, "watch", recess_window_show_replay, self);
  recess_scores_page_show (RECESS_SCORES_PAGE (scores), &level, marked_id);
  recess_window_push (self, scores, _ ("High Scores"));
}

static void
on_play_from (RecessWindow *self, const Round *round)
{
  RecessShelf *shelf = recess_library_get_shelf (self->library, round_get_game (round));

  recess_window_play (self, round_copy (round));
  recess_clock_resume (recess_match_get_clock (recess_shelf_get_match (shelf)));
}

void
recess_window_show_replay (RecessWindow *self, const Round *round)
{
  GtkWidget *page = get_page (self);

  if (RECESS_IS_REPLAY_PAGE (page)) {
    recess_replay_page_show (RECESS_REPLAY_PAGE (page), round);
    return;
  }

  page = recess_replay_page_new ();
  connect_swapped (page, "play-from", on_play_from, self);
  recess_replay_page_show (RECESS_REPLAY_PAGE (page), round);
  recess_window_push (self, page, _ ("Replay"));
}

bool
recess_window_can_go_back (RecessWindow *self)
{
  gpointer page = get_page (self);

  return page != NULL && !RECESS_IS_HOME_PAGE (page) && !RECESS_IS_GAME_PAGE (page);
}

void
recess_window_go_back (RecessWindow *self)
{
  compat_navigation_pop (self->navigation);
}

void
recess_window_toast (RecessWindow *self, const char *text)
{
  toast_show (GTK_WIDGET (self->toasts), text);
}

bool
recess_window_save (RecessWindow *self)
{
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set (self->settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (self->settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));

  return recess_library_flush (self->library);
}

bool
recess_window_is_in_sight (RecessWindow *self)
{
  return self->is_in_sight;
}

bool
recess_window_is_attended (RecessWindow *self)
{
  return self->is_attended;
}

static gboolean
check_attention (gpointer data)
{
  RecessWindow *self = data;
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (self));
  const bool is_in_sight =
    compat_get_dialog (ADW_APPLICATION_WINDOW (self)) == NULL && surface != NULL &&
    (gdk_toplevel_get_state (GDK_TOPLEVEL (surface)) & GDK_TOPLEVEL_STATE_MINIMIZED) == 0;
  const bool is_attended = is_in_sight && gtk_window_is_active (GTK_WINDOW (self));

  self->attention_timer = 0;
  if (self->is_in_sight != is_in_sight) {
    self->is_in_sight = is_in_sight;
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_IN_SIGHT]);
  }

  if (self->is_attended != is_attended) {
    self->is_attended = is_attended;
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ATTENDED]);
  }

  return G_SOURCE_REMOVE;
}

static void
on_attention_changed (RecessWindow *self)
{
  if (self->attention_timer == 0 && self->navigation != NULL)
    self->attention_timer = g_timeout_add (FOCUS_FLICKER, check_attention, self);
}

/* A dialog is no flicker, so clocks stop at once. */
static void
on_dialog_changed (RecessWindow *self)
{
  update_actions (self);
  g_clear_handle_id (&self->attention_timer, g_source_remove);
  check_attention (self);
}

static void
on_problem (RecessWindow *self, const char *message)
{
  toast_show_problem (GTK_WIDGET (self->toasts), message);
}

RecessWindow *
recess_window_new (GtkApplication *application, GSettings *settings, RecessLibrary *library)
{
  RecessWindow *self = g_object_new (RECESS_TYPE_WINDOW, "application", application, NULL);
  int width, height;

  self->settings = g_object_ref (settings);
  self->library = g_object_ref (library);
  connect_swapped (recess_library_get_store (library), "problem", on_problem, self);

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), CLAMP (width, 1, G_MAXINT16),
                               CLAMP (height, 1, G_MAXINT16));
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));

  return self;
}

static void
recess_window_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (recess_window_parent_class)->realize (widget);

  connect_swapped (gtk_native_get_surface (GTK_NATIVE (widget)), "notify::state",
                   on_attention_changed, widget);
}

static gboolean
recess_window_close_request (GtkWindow *window)
{
  if (!recess_window_save (RECESS_WINDOW (window))) {
    compat_alert (
      GTK_WIDGET (window), _ ("Quit Without Saving?"),
      _ (
        "Your latest play could not be written to the disk, and will be lost. Make room there, and Recess will save it."),
      _ ("_Quit"), (CompatAcceptFunc) g_application_quit, g_application_get_default ());
    return GDK_EVENT_STOP;
  }

  return GTK_WINDOW_CLASS (recess_window_parent_class)->close_request (window);
}

static void
recess_window_dispose (GObject *object)
{
  RecessWindow *self = RECESS_WINDOW (object);

  /* The pages are about to go, and must no longer be found. */
  self->navigation = NULL;
  g_clear_pointer (&self->game_pages, g_hash_table_unref);
  g_clear_object (&self->focus_keeper);
  g_clear_handle_id (&self->attention_timer, g_source_remove);
  g_clear_object (&self->settings);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (recess_window_parent_class)->dispose (object);
}

static void
recess_window_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_IN_SIGHT)
    g_value_set_boolean (value, RECESS_WINDOW (object)->is_in_sight);
  else if (id == PROP_ATTENDED)
    g_value_set_boolean (value, RECESS_WINDOW (object)->is_attended);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
recess_window_class_init (RecessWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recess_window_dispose;
  G_OBJECT_CLASS (klass)->get_property = recess_window_get_property;
  widget_class->realize = recess_window_realize;
  GTK_WINDOW_CLASS (klass)->close_request = recess_window_close_request;

  properties[PROP_IN_SIGHT] =
    g_param_spec_boolean ("in-sight", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_ATTENDED] =
    g_param_spec_boolean ("attended", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  gtk_widget_class_set_template_from_resource (widget_class, "/recess/ui/window.ui");
  gtk_widget_class_bind_template_child (widget_class, RecessWindow, toasts);
}

static void
recess_window_init (RecessWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->game_pages = g_hash_table_new (NULL, NULL);
  self->focus_keeper = recess_focus_keeper_new (ADW_APPLICATION_WINDOW (self));
  self->navigation = compat_navigation_new (on_page_changed, self);
  adw_toast_overlay_set_child (self->toasts, self->navigation);

  window_actions_install (self);
  window_open_accept_drops (self);
  shortcuts_bind_late (GTK_WIDGET (self));

  connect_swapped (self, "notify::is-active", on_attention_changed, self);
  connect_swapped (self->focus_keeper, "dialog-changed", on_dialog_changed, self);
}

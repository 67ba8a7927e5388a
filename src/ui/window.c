#include "ui/window.h"

#include "games/games.h"
#include "ui/compat.h"
#include "ui/pages/home/home-page.h"
#include "ui/pages/replay/replay-page.h"
#include "ui/pages/scores/scores-page.h"
#include "ui/shortcuts.h"
#include "ui/signals.h"
#include "ui/widgets/toast.h"
#include "ui/window-actions.h"
#include "ui/window-open.h"

/* A game's page is named by its id. */
#define HOME "home"
#define SCORES "scores"
#define REPLAY "replay"

/* On X11, a window loses the focus for an instant when a menu opens or closes. */
#define FOCUS_FLICKER 20

struct _RecessWindow {
  AdwApplicationWindow parent_instance;

  GSettings *settings;
  RecessStore *store;
  const Game *game;        /* the page under the scores and the replay; NULL for the home page */
  bool replay_from_scores; /* going back from the replay leads to the scores */
  guint attention_timer;

  GtkWidget *toasts;
  GtkStack *pages;
};

G_DEFINE_FINAL_TYPE (RecessWindow, recess_window, ADW_TYPE_APPLICATION_WINDOW)

static gpointer
find_page (RecessWindow *self, const char *name)
{
  return gtk_stack_get_child_by_name (self->pages, name);
}

static bool
is_showing (RecessWindow *self, const char *name)
{
  return g_strcmp0 (gtk_stack_get_visible_child_name (self->pages), name) == 0;
}

RecessGamePage *
recess_window_get_game_page (RecessWindow *self)
{
  return self->game != NULL && is_showing (self, self->game->id) ? find_page (self, self->game->id)
                                                                 : NULL;
}

static void
show_page (RecessWindow *self, gpointer page)
{
  GActionMap *board_actions = RECESS_IS_GAME_PAGE (page)
                                ? recess_board_get_actions (recess_game_page_get_board (page))
                                : NULL;

  gtk_stack_set_visible_child (self->pages, page);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "board", G_ACTION_GROUP (board_actions));
  window_actions_update (self);

  if (!gtk_widget_grab_focus (page))
    gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
}

static void
set_game (RecessWindow *self, const Game *game)
{
  g_autofree char *last = g_settings_get_string (self->settings, "last-game");

  self->game = game;
  if (game != NULL && !g_str_equal (last, game->id))
    g_settings_set_string (self->settings, "last-game", game->id);
}

/* The save of a game that has not been opened cannot change, and is read only once. */
static void
update_card (RecessWindow *self, RecessHomePage *home, const Game *game, bool is_new)
{
  RecessGamePage *page = find_page (self, game->id);
  const Options level = recess_session_recall_level (game, self->settings);

  if (page != NULL) {
    recess_home_page_show_progress (
      home, game, recess_controller_get_round (recess_game_page_get_controller (page)));
  } else if (is_new) {
    g_autoptr (Round) saved = recess_store_load_game (self->store, game);

    recess_home_page_show_progress (home, game, saved);
  }

  recess_home_page_show_best (home, &level);
}

void
recess_window_show_home (RecessWindow *self)
{
  RecessHomePage *home = find_page (self, HOME);
  const bool is_new = home == NULL;

  if (is_new) {
    home = recess_home_page_new (self->store);
    gtk_stack_add_named (self->pages, GTK_WIDGET (home), HOME);
  }

  for (const Game *const *game = games_list (); *game != NULL; game++)
    update_card (self, home, *game, is_new);

  set_game (self, NULL);
  show_page (self, home);
}

RecessGamePage *
recess_window_show_game (RecessWindow *self, const Game *game)
{
  RecessGamePage *page = find_page (self, game->id);

  if (page == NULL) {
    page = recess_game_page_new (game, self->store, self->settings);
    gtk_stack_add_named (self->pages, GTK_WIDGET (page), game->id);
    connect_swapped (recess_game_page_get_controller (page), "changed", window_actions_update,
                     self);
    connect_swapped (recess_game_page_get_session (page), "put-aside", window_actions_update, self);
  }

  set_game (self, game);
  show_page (self, page);

  return page;
}

void
recess_window_play (RecessWindow *self, Round *round)
{
  RecessGamePage *page = recess_window_show_game (self, round_get_game (round));

  recess_session_play (recess_game_page_get_session (page), round);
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
  if (gtk_stack_get_visible_child (self->pages) == NULL)
    show_game_or_home (self, get_last_game (self));
}

void
recess_window_show_scores (RecessWindow *self)
{
  const Game *game = self->game != NULL ? self->game : get_last_game (self);
  Options level =
    recess_session_recall_level (game != NULL ? game : games_list ()[0], self->settings);
  const char *marked_id = NULL;

  if (find_page (self, SCORES) == NULL) {
    GtkWidget *page = recess_scores_page_new (self->store);

    gtk_stack_add_named (self->pages, page, SCORES);
    connect_swapped (page, "watch", recess_window_show_replay, self);
  }

  if (self->game != NULL) {
    RecessGamePage *page = find_page (self, self->game->id);

    level = recess_session_get_level (recess_game_page_get_session (page));
    marked_id = recess_session_get_last_result (recess_game_page_get_session (page));
  }

  recess_scores_page_show (find_page (self, SCORES), &level, marked_id);
  show_page (self, find_page (self, SCORES));
}

static void
on_play_from (RecessWindow *self, const Round *round)
{
  recess_window_play (self, round_copy (round));
  recess_controller_resume (recess_game_page_get_controller (recess_window_get_game_page (self)));
}

void
recess_window_show_replay (RecessWindow *self, const Round *round)
{
  if (!is_showing (self, REPLAY))
    self->replay_from_scores = is_showing (self, SCORES);

  if (find_page (self, REPLAY) == NULL) {
    GtkWidget *page = recess_replay_page_new ();

    gtk_stack_add_named (self->pages, page, REPLAY);
    connect_swapped (page, "play-from", on_play_from, self);
  }

  recess_replay_page_show (find_page (self, REPLAY), round);
  show_page (self, find_page (self, REPLAY));
}

bool
recess_window_can_go_back (RecessWindow *self)
{
  return is_showing (self, SCORES) || is_showing (self, REPLAY);
}

void
recess_window_go_back (RecessWindow *self)
{
  if (is_showing (self, REPLAY) && self->replay_from_scores)
    show_page (self, find_page (self, SCORES));
  else
    show_game_or_home (self, self->game);
}

void
recess_window_toast (RecessWindow *self, const char *text)
{
  RecessGamePage *page = recess_window_get_game_page (self);

  if (page != NULL)
    recess_game_page_toast (page, text);
  else
    toast_show (self->toasts, text);
}

void
recess_window_save (RecessWindow *self)
{
  int width, height;

  for (const Game *const *game = games_list (); *game != NULL; game++) {
    RecessGamePage *page = find_page (self, (*game)->id);

    if (page != NULL) {
      recess_controller_pause (recess_game_page_get_controller (page));
      recess_session_save (recess_game_page_get_session (page));
    }
  }

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set (self->settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (self->settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
}

static gboolean
check_attention (gpointer data)
{
  RecessWindow *self = data;
  RecessGamePage *page = recess_window_get_game_page (self);

  self->attention_timer = 0;
  if (page != NULL && (!gtk_window_is_active (GTK_WINDOW (self)) ||
                       compat_has_dialog (ADW_APPLICATION_WINDOW (self))))
    recess_game_page_look_away (page);

  return G_SOURCE_REMOVE;
}

static void
on_attention_changed (gpointer owner)
{
  RecessWindow *self = owner;

  if (self->attention_timer == 0 && self->game != NULL)
    self->attention_timer = g_timeout_add (FOCUS_FLICKER, check_attention, self);

  window_actions_update (self);
}

/* Nobody watches a window that is minimized. */
static void
on_surface_state_changed (RecessWindow *self, GParamSpec *pspec, GdkToplevel *surface)
{
  RecessGamePage *page = recess_window_get_game_page (self);

  if (page != NULL && (gdk_toplevel_get_state (surface) & GDK_TOPLEVEL_STATE_MINIMIZED) != 0)
    recess_controller_pause (recess_game_page_get_controller (page));
}

static void
on_problem (RecessWindow *self, const char *message)
{
  toast_show_problem (self->toasts, message);
}

RecessWindow *
recess_window_new (GtkApplication *application, GSettings *settings, RecessStore *store)
{
  RecessWindow *self = g_object_new (RECESS_TYPE_WINDOW, "application", application, NULL);
  int width, height;

  self->settings = g_object_ref (settings);
  self->store = g_object_ref (store);
  connect_swapped (store, "problem", on_problem, self);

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
                   on_surface_state_changed, widget);
}

static gboolean
recess_window_close_request (GtkWindow *window)
{
  recess_window_save (RECESS_WINDOW (window));

  return GTK_WINDOW_CLASS (recess_window_parent_class)->close_request (window);
}

static void
recess_window_dispose (GObject *object)
{
  RecessWindow *self = RECESS_WINDOW (object);

  /* The pages are about to go, and must no longer be found. */
  self->game = NULL;
  g_clear_handle_id (&self->attention_timer, g_source_remove);
  g_clear_object (&self->settings);
  g_clear_object (&self->store);

  G_OBJECT_CLASS (recess_window_parent_class)->dispose (object);
}

static void
recess_window_class_init (RecessWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recess_window_dispose;
  widget_class->realize = recess_window_realize;
  GTK_WINDOW_CLASS (klass)->close_request = recess_window_close_request;

  gtk_widget_class_set_template_from_resource (widget_class, "/recess/ui/window.ui");
  gtk_widget_class_bind_template_child (widget_class, RecessWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, RecessWindow, pages);
}

static void
recess_window_init (RecessWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  window_actions_install (self);
  window_open_accept_drops (self);
  shortcuts_bind_late (GTK_WIDGET (self));

  connect_swapped (self, "notify::is-active", on_attention_changed, self);
  compat_watch_dialogs (ADW_APPLICATION_WINDOW (self), on_attention_changed, self);
}

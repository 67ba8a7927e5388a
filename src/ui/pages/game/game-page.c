#include "ui/pages/game/game-page.h"

#include "core/level.h"
#include "ui/compat.h"
#include "ui/games/boards.h"
#include "ui/pages/game/game-menus.h"
#include "ui/pages/game/notice.h"
#include "ui/pages/game/scoreboard.h"
#include "ui/signals.h"
#include "ui/sound.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/confetti.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/spare-room.h"
#include "ui/widgets/toast.h"

#include <glib/gi18n-lib.h>

/* Keys that were meant for the game must not start the next one, so they have to rest first. */
#define KEY_REST (600 * G_TIME_SPAN_MILLISECOND)

struct _RecessGamePage {
  GtkBox parent_instance;

  GSettings *settings;
  RecessSession *session;
  RecessController *controller;
  RecessBoard *board;
  gint64 busy_at; /* the ending, or the last Space or Enter since */
  bool paused_by_menu;

  GtkBox *switcher;
  GtkMenuButton *level_button;
  GtkMenuButton *menu_button;
  AdwWindowTitle *title;
  GtkWidget *toasts;
  RecessScoreboard *scoreboard;
  GtkScrolledWindow *scroller;
  RecessConfetti *confetti;
  RecessNotice *notice;
  GtkWidget *pause_button;
  GtkWidget *play_controls;
  GtkSpinner *spinner;
  GtkWidget *end_controls;
  GtkLabel *again_label;
};

G_DEFINE_FINAL_TYPE (RecessGamePage, recess_game_page, GTK_TYPE_BOX)

RecessSession *
recess_game_page_get_session (RecessGamePage *self)
{
  return self->session;
}

RecessController *
recess_game_page_get_controller (RecessGamePage *self)
{
  return self->controller;
}

RecessBoard *
recess_game_page_get_board (RecessGamePage *self)
{
  return self->board;
}

static RecessPhase
get_phase (RecessGamePage *self)
{
  return recess_controller_get_phase (self->controller);
}

static void
update_subtitle (RecessGamePage *self)
{
  const Round *round = recess_controller_get_round (self->controller);
  const bool is_daily = round_get_extra (round, EXTRA_DAY) != NULL;
  g_autofree char *level =
    is_daily ? g_strdup (_ ("Daily Deal")) : level_get_title (&round_get_start (round)->options);
  const char *standing = round_is_assisted (round) ? _ ("Assisted")
                         : round_is_ranked (round) ? NULL
                                                   : _ ("Unranked");
  g_autofree char *subtitle = g_strjoin (" · ", level, standing, NULL);

  adw_window_title_set_subtitle (self->title, subtitle);
}

static void
update_scoreboard (RecessGamePage *self)
{
  const Round *round = recess_controller_get_round (self->controller);

  if (get_phase (self) == RECESS_PHASE_ENDED)
    recess_scoreboard_show_result (self->scoreboard, round,
                                   recess_session_get_placing (self->session));
  else
    recess_scoreboard_show_status (self->scoreboard, round,
                                   g_settings_get_boolean (self->settings, "show-clock"));
}

static void
update_buttons (RecessGamePage *self)
{
  const bool ended = get_phase (self) == RECESS_PHASE_ENDED;
  const bool paused = get_phase (self) == RECESS_PHASE_PAUSED;

  button_set_playing (self->pause_button, !paused, paused ? _ ("Resume") : _ ("Pause"));
  gtk_spinner_set_spinning (self->spinner, recess_controller_is_thinking (self->controller) &&
                                             !recess_controller_get_autoplay (self->controller));
  gtk_widget_set_visible (self->pause_button, !ended);
  gtk_widget_set_visible (self->play_controls, !ended);
  gtk_widget_set_visible (self->end_controls, ended);

  if (ended) {
    gtk_label_set_label (self->again_label, recess_session_get_next_stage (self->session) > 0
                                              ? _ ("Ne_xt Stage")
                                              : _ ("Play _Again"));
  }
}

static void
update_notice (RecessGamePage *self)
{
  recess_notice_update (self->notice, self->board);
}

static void
update (RecessGamePage *self)
{
  update_subtitle (self);
  update_scoreboard (self);
  update_buttons (self);
  update_notice (self);
}

static void
on_reset (RecessGamePage *self)
{
  recess_confetti_stop (self->confetti);
  toast_dismiss (self->toasts);

  /* The button that asked for this may be about to go away, and take the focus with it. */
  if (gtk_widget_get_focus_child (gtk_widget_get_parent (self->end_controls)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_ended (RecessGamePage *self)
{
  const bool won = recess_controller_get_state (self->controller)->status == STATUS_WON;
  g_autofree char *result = NULL;

  self->busy_at = g_get_monotonic_time ();
  gtk_widget_grab_focus (GTK_WIDGET (self));
  toast_dismiss (self->toasts);
  update_scoreboard (self);

  result = recess_scoreboard_describe_result (self->scoreboard);
  recess_board_announce (self->board, result);
  recess_sound_play (won ? RECESS_SOUND_WIN : RECESS_SOUND_LOSE);
  if (won)
    recess_confetti_throw (self->confetti);
}

static void
on_consent_needed (RecessGamePage *self)
{
  compat_alert (GTK_WIDGET (self), _ ("Play with Help?"),
                _ ("Undo, hints and other help mark a game as assisted. Its result is kept, but "
                   "ranks below every result without help. You will not be asked again."),
                _ ("C_ontinue"), (CompatAcceptFunc) recess_session_consent, self->session);
}

void
recess_game_page_toast (RecessGamePage *self, const char *text)
{
  toast_show (self->toasts, text);
}

static void
on_failed (RecessGamePage *self, const char *message)
{
  compat_alert (GTK_WIDGET (self), _ ("Cannot Make This Move"), message, NULL, NULL, NULL);
}

static void
on_put_aside (RecessGamePage *self)
{
  AdwToast *toast = compat_toast_new (_ ("Unfinished game put aside"));

  adw_toast_set_button_label (toast, _ ("Bring Bac_k"));
  adw_toast_set_action_name (toast, "win.bring-back");
  toast_add (self->toasts, toast);
}

void
recess_game_page_look_away (RecessGamePage *self)
{
  self->paused_by_menu = false;

  if (!recess_controller_get_autoplay (self->controller))
    recess_controller_pause (self->controller);
}

/* A puzzle goes on when the menu closes. A game that plays itself on a beat waits to be asked. */
static void
on_menu_toggled (RecessGamePage *self, GParamSpec *pspec, GtkWidget *popover)
{
  if (gtk_widget_get_visible (popover)) {
    const bool was_running = get_phase (self) == RECESS_PHASE_RUNNING;

    recess_game_page_look_away (self);
    self->paused_by_menu = was_running && recess_session_get_game (self->session)->beat == NULL;
    return;
  }

  if (self->paused_by_menu)
    recess_controller_resume (self->controller);

  self->paused_by_menu = false;
}

/* A menu takes longer to build than the rest of the page, so that waits until it is opened. */
static void
build_menu (GtkMenuButton *button, gpointer data)
{
  RecessGamePage *self = data;
  g_autoptr (GMenuModel) menu = NULL;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  menu = button == self->level_button
           ? game_menus_create_levels (recess_session_get_game (self->session))
           : game_menus_create_main (self->board);
  gtk_menu_button_set_popover (button, gtk_popover_menu_new_from_model (menu));
  connect_swapped (gtk_menu_button_get_popover (button), "notify::visible", on_menu_toggled, self);
}

static gboolean
on_board_key (RecessGamePage *self, guint keyval)
{
  const gint64 rest = g_get_monotonic_time () - self->busy_at;

  if (get_phase (self) != RECESS_PHASE_ENDED ||
      (keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter && keyval != GDK_KEY_space))
    return GDK_EVENT_PROPAGATE;

  self->busy_at += rest;
  if (rest > KEY_REST)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.play-again", NULL);

  return GDK_EVENT_STOP;
}

static void
add_board (RecessGamePage *self, const Game *game)
{
  const RecessBoardClass *klass = recess_board_class_for_game (game);

  self->board = recess_board_new (self->controller);
  gtk_scrolled_window_set_child (self->scroller, GTK_WIDGET (self->board));

  if (klass->create_controls != NULL) {
    GtkWidget *controls = klass->create_controls (self->board);

    gtk_widget_add_css_class (controls, "toolbar");
    gtk_box_insert_child_after (GTK_BOX (self->play_controls), controls,
                                GTK_WIDGET (self->spinner));
  }

  adw_window_title_set_title (self->title, _ (game->name));
  gtk_menu_button_set_create_popup_func (self->level_button, build_menu, self, NULL);
  gtk_menu_button_set_create_popup_func (self->menu_button, build_menu, self, NULL);
  game_menus_fill_switcher (self->switcher, game);
}

RecessGamePage *
recess_game_page_new (const Game *game, RecessStore *store, GSettings *settings)
{
  RecessGamePage *self = g_object_new (RECESS_TYPE_GAME_PAGE, NULL);

  self->settings = g_object_ref (settings);
  self->session = recess_session_new (game, store, settings);
  self->controller = recess_session_get_controller (self->session);
  add_board (self, game);

  connect_swapped (self->controller, "reset", on_reset, self);
  connect_swapped (self->controller, "changed", update, self);
  connect_swapped (self->controller, "second", update_scoreboard, self);
  connect_swapped (self->controller, "ended", on_ended, self);
  connect_swapped (self->controller, "consent-needed", on_consent_needed, self);
  connect_swapped (self->controller, "failed", on_failed, self);
  connect_swapped (self->board, "toast", recess_game_page_toast, self);
  connect_swapped (self->board, "notice-changed", update_notice, self);
  connect_swapped (self->session, "put-aside", on_put_aside, self);
  connect_swapped (settings, "changed::show-clock", update_scoreboard, self);
  update (self);

  return self;
}

static gboolean
recess_game_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (RECESS_GAME_PAGE (widget)->board));
}

static void
recess_game_page_unmap (GtkWidget *widget)
{
  RecessGamePage *self = RECESS_GAME_PAGE (widget);

  recess_controller_pause (self->controller);
  toast_dismiss (self->toasts);

  GTK_WIDGET_CLASS (recess_game_page_parent_class)->unmap (widget);
}

static void
recess_game_page_dispose (GObject *object)
{
  RecessGamePage *self = RECESS_GAME_PAGE (object);

  g_clear_object (&self->session);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (recess_game_page_parent_class)->dispose (object);
}

static void
recess_game_page_class_init (RecessGamePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recess_game_page_dispose;
  widget_class->grab_focus = recess_game_page_grab_focus;
  widget_class->unmap = recess_game_page_unmap;

  g_type_ensure (RECESS_TYPE_CONFETTI);
  g_type_ensure (RECESS_TYPE_FOOTER);
  g_type_ensure (RECESS_TYPE_NOTICE);
  g_type_ensure (RECESS_TYPE_SCOREBOARD);
  g_type_ensure (RECESS_TYPE_SPARE_ROOM);

  gtk_widget_class_set_template_from_resource (widget_class, "/recess/ui/game-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RecessGamePage, switcher);
  gtk_widget_class_bind_template_child (widget_class, RecessGamePage, level_button);
  gtk_widget_class_bind_template_child (widget_class, RecessGamePage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, RecessGamePage, title);
  gtk_widget_class_bind_template_child (widget_class, RecessGamePage, toasts);
  gtk_widget_class_bind_template_child (widget_class, RecessGamePage, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, RecessGamePage, scroller);
  gtk_widget_class_bind_template_child (widget_class, RecessGamePage, confetti);
  gtk_widget_class_bind_template_child (widget_class, RecessGamePage, notice);
  gtk_widget_class_bind_template_child (widget_class, RecessGamePage, pause_button);
  gtk_widget_class_bind_template_child (widget_class, RecessGamePage, play_controls);
  gtk_widget_class_bind_template_child (widget_class, RecessGamePage, spinner);
  gtk_widget_class_bind_template_child (widget_class, RecessGamePage, end_controls);
  gtk_widget_class_bind_template_child (widget_class, RecessGamePage, again_label);
  gtk_widget_class_bind_template_callback (widget_class, on_board_key);
}

static void
recess_game_page_init (RecessGamePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  compat_toast_overlay_allow_wrapping (GTK_WIDGET (self->toasts));
}

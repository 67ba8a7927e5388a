#include "ui/pages/game/game-page.h"

#include "core/level.h"
#include "ui/board/speech.h"
#include "ui/compat.h"
#include "ui/pages/game/control-bar.h"
#include "ui/pages/game/game-actions.h"
#include "ui/pages/game/game-menus.h"
#include "ui/pages/game/goals.h"
#include "ui/pages/game/play-layout.h"
#include "ui/pages/game/podium.h"
#include "ui/pages/game/race-bars.h"
#include "ui/pages/game/result-card.h"
#include "ui/pages/game/scoreboard.h"
#include "ui/pages/learn/learn.h"
#include "ui/pages/scores/session-panel.h"
#include "ui/pages/together/split-screen.h"
#include "ui/signals.h"
#include "ui/sound.h"
#include "ui/widgets/confetti.h"
#include "ui/widgets/spare-room.h"
#include "ui/widgets/toast.h"
#include "ui/window.h"
#include "ui/words.h"

#include <glib/gi18n-lib.h>

#define TOAST_SECONDS 6

/* Whoever loses a race between two people is still pressing keys for about this long. */
#define RACE_REST (2 * G_TIME_SPAN_SECOND)

struct _RecessGamePage {
  GtkBox parent_instance;

  GSettings *settings;
  RecessShelf *shelf;
  RecessMatch *match;
  GSimpleActionGroup *actions;
  RecessBoard *board;
  RecessResultCard *result; /* made once play has begun */
  bool paused_by_menu;
  bool offers_lesson; /* in the toast */
  guint result_idle;
  gint64 ended_at;

  AdwHeaderBar *header;
  GtkBox *switcher;
  GtkMenuButton *menu_button;
  GtkAccessible *level_button;
  AdwWindowTitle *title;
  RecessPlayLayout *layout;
  RecessScoreboard *scoreboard;
  RecessRaceBars *race_bars;
  GtkOverlay *stage;
  RecessConfetti *confetti;
  GtkScrolledWindow *panel_scroller;
  GtkBox *panel;
  RecessNotice *problem; /* apart from the toast, which a new game or an ending takes away */
  RecessNotice *toast;
  RecessNotice *notice;
  GtkWidget *goals_holder;
  RecessGoals *goals;
  AdwBin *aside;
  RecessControlBar *control_bar;
};

G_DEFINE_FINAL_TYPE (RecessGamePage, recess_game_page, GTK_TYPE_BOX)

RecessShelf *
recess_game_page_get_shelf (RecessGamePage *self)
{
  return self->shelf;
}

RecessBoard *
recess_game_page_get_board (RecessGamePage *self)
{
  return self->board;
}

GActionGroup *
recess_game_page_get_actions (RecessGamePage *self)
{
  return G_ACTION_GROUP (self->actions);
}

static bool
has_ended (RecessGamePage *self)
{
  return recess_shelf_get_outcome (self->shelf) != NULL;
}

static void
scroll_panel_to_top (RecessGamePage *self)
{
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->panel_scroller), 0);
}

static void
dismiss_toast (RecessGamePage *self)
{
  recess_notice_hide (self->toast);
}

/* The first lesson is offered only once. On a player's way in, the page may be hidden again for a
 * moment, or get a new deal. */
static void
dismiss_stale_toast (RecessGamePage *self)
{
  if (!self->offers_lesson)
    dismiss_toast (self);
}

static void
flash (RecessGamePage *self, RecessNotice *notice, const char *text, const RecessOffer *offer,
       guint seconds)
{
  self->offers_lesson &= notice != self->toast;
  recess_notice_flash (notice, text, offer, seconds);
  scroll_panel_to_top (self);
  recess_speak (GTK_WIDGET (self), text);
}

void
recess_game_page_toast (RecessGamePage *self, const char *text)
{
  flash (self, self->toast, text, NULL, TOAST_SECONDS);
}

/* @label has a mnemonic. */
static void
offer (RecessGamePage *self, const char *text, const char *label, const char *action)
{
  flash (self, self->toast, text, &(RecessOffer){ label, action }, 2 * TOAST_SECONDS);
}

static void
show_window_toast (GtkWidget *page, const char *text, bool is_problem)
{
  RecessGamePage *self = RECESS_GAME_PAGE (page);

  if (is_problem)
    flash (self, self->problem, text, NULL, 2 * TOAST_SECONDS);
  else
    recess_game_page_toast (self, text);
}

static void
update_round (RecessGamePage *self)
{
  const Round *round = recess_match_get_round (self->match);
  const int stage = level_get_stage (&round_get_start (round)->options);
  g_autofree char *level = words_name_round (round);
  const char *name = stage > 0 ? campaign_get_stage_name (round_get_game (round), stage) : NULL;
  const char *standing = round_is_assisted (round) ? _ ("Assisted")
                         : round_is_ranked (round) ? NULL
                                                   : _ ("Unranked");
  /* The standing comes first, since a narrow window cuts the end. */
  g_autofree char *subtitle = standing != NULL ? g_strjoin (" · ", standing, level, NULL)
                                               : g_strjoin (" · ", level, name, NULL);

  if (!g_str_equal (subtitle, adw_window_title_get_subtitle (self->title))) {
    adw_window_title_set_subtitle (self->title, subtitle);
    gtk_accessible_update_property (self->level_button, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    subtitle, -1);
  }
  recess_goals_show (self->goals, round);
}

static void
update_advice (RecessGamePage *self)
{
  RecessNotice *notice = self->result != NULL && has_ended (self)
                           ? recess_result_card_get_notice (self->result)
                           : self->notice;

  if (notice != self->notice)
    recess_notice_hide (self->notice);
  recess_notice_show_advice (notice, self->match, self->board);
}

/* A hint that was asked for matters more than a message. */
static void
on_hint (RecessGamePage *self)
{
  if (recess_advisor_get_hint (recess_match_get_advisor (self->match)) != NULL)
    dismiss_toast (self);
}

static void
ensure_result (gpointer data)
{
  RecessGamePage *self = data;

  g_clear_handle_id (&self->result_idle, g_source_remove);
  if (self->result != NULL)
    return;

  self->result = recess_result_card_new (self->shelf);
  g_settings_bind (self->settings, "expert-figures", self->result, "expert-figures",
                   G_SETTINGS_BIND_GET);
  g_object_bind_property (self->layout, "beside", self->result, "offers-practice",
                          G_BINDING_SYNC_CREATE);
  gtk_box_insert_child_after (self->panel, GTK_WIDGET (self->result), GTK_WIDGET (self->notice));
}

/* Building the card would slow the launch, or the frame in which a game is won. */
static void
prepare_result (RecessGamePage *self)
{
  if (self->result == NULL && self->result_idle == 0)
    self->result_idle = g_idle_add_once (ensure_result, self);
}

static void
update_outcome (RecessGamePage *self)
{
  if (has_ended (self))
    ensure_result (self);
  else
    recess_confetti_stop (self->confetti);

  gtk_widget_set_visible (self->goals_holder, !has_ended (self));
  scroll_panel_to_top (self);
  update_advice (self);
}

/* A panel beside the board has room left for the session or the high scores. */
static void
update_aside (RecessGamePage *self)
{
  const Options *level = &round_get_start (recess_match_get_round (self->match))->options;
  const bool wants_session =
    g_action_group_get_action_enabled (G_ACTION_GROUP (self->actions), "session");
  GtkWidget *child = adw_bin_get_child (self->aside);

  if (!gtk_widget_get_visible (GTK_WIDGET (self->aside)))
    return;

  if (child == NULL || RECESS_IS_SESSION_PANEL (child) != wants_session) {
    child = wants_session ? recess_session_panel_new () : recess_podium_new (self->shelf);
    adw_bin_set_child (self->aside, child);
  }

  if (wants_session)
    recess_session_panel_set_level (RECESS_SESSION_PANEL (child),
                                    recess_shelf_get_store (self->shelf), level);
}

static void
on_loaded (RecessGamePage *self)
{
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (self->board);
  const Options *options = &round_get_start (recess_match_get_round (self->match))->options;
  const BoardShape shape = {
    .width = options->width,
    .height = options->height,
    .margin = klass->margin,
    .min_cell_size = 1,
    .max_cell_size = G_MAXINT16,
    .can_turn = klass->can_turn != NULL && klass->can_turn (self->board),
    .padded = true,
    .zoom = 1,
  };

  recess_play_layout_set_shape (
    self->layout, recess_match_get_rival (self->match).kind != RIVAL_PERSON ? &shape : NULL);
  dismiss_stale_toast (self);
  update_round (self);
  update_aside (self);
  update_outcome (self);
}

static void
on_ended (RecessGamePage *self)
{
  const Outcome *outcome = recess_shelf_get_outcome (self->shelf);
  g_autofree char *result = NULL;

  if (outcome == NULL)
    return;

  self->ended_at = g_get_monotonic_time ();
  gtk_widget_grab_focus (GTK_WIDGET (self));
  dismiss_toast (self);
  result = recess_result_card_describe (self->result);
  if (*result != '\0')
    recess_speak (GTK_WIDGET (self), result);

  if (standing_is_celebrated (outcome->standing) || outcome->placing.is_record) {
    recess_sound_play (RECESS_SOUND_WIN);
    recess_confetti_throw (self->confetti);
  } else if (outcome->standing.status == STATUS_LOST) {
    recess_sound_play (RECESS_SOUND_LOSE);
  }
}

static void
on_consent_needed (RecessGamePage *self, RecessAdvisor *advisor)
{
  const char *cost =
    round_get_origin (recess_match_get_round (self->match)) == ORIGIN_DAILY
      ? _ ("With help, a daily goal does not count.")
      : _ ("Undo, hints and other help mark a game as assisted. Its result is kept, but "
           "ranks below every result without help. You will not be asked again.");

  compat_alert (GTK_WIDGET (self), _ ("Play with Help?"), cost, _ ("C_ontinue"),
                (CompatAcceptFunc) recess_advisor_consent, advisor);
}

static void
on_move_failed (RecessGamePage *self, const char *message)
{
  compat_alert (GTK_WIDGET (self), _ ("Cannot Make This Move"), message, NULL, NULL, NULL);
}

static void
on_shelf_failed (RecessGamePage *self, const char *message)
{
  compat_alert (GTK_WIDGET (self), _ ("Cannot Open This Game"), message, NULL, NULL, NULL);
}

static void
on_put_aside (RecessGamePage *self)
{
  offer (self, _ ("Unfinished game put aside"), _ ("Bring Bac_k"), "win.bring-back");
}

/* A person's clock needs the window to have the focus. The computer only needs it to be in sight.
 */
static void
update_seen (RecessGamePage *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  const bool is_watched = recess_advisor_get_autoplay (recess_match_get_advisor (self->match));
  const bool is_seen = gtk_widget_get_mapped (GTK_WIDGET (self)) &&
                       (is_watched ? recess_window_is_in_sight (RECESS_WINDOW (root))
                                   : recess_window_is_attended (RECESS_WINDOW (root)));

  if (!is_seen)
    self->paused_by_menu = false;

  recess_clock_set_seen (recess_match_get_clock (self->match), self, is_seen);
}

/* An open menu pauses the game. Closing it resumes a puzzle, but not a game that moves by itself,
 * where the player needs a moment to get ready. */
static void
on_menu_toggled (RecessGamePage *self, GParamSpec *pspec, GtkWidget *popover)
{
  RecessClock *clock = recess_match_get_clock (self->match);

  if (!gtk_widget_get_visible (popover)) {
    if (self->paused_by_menu)
      recess_clock_resume (clock);
    self->paused_by_menu = false;
  } else if (!recess_advisor_get_autoplay (recess_match_get_advisor (self->match))) {
    self->paused_by_menu =
      recess_clock_is_running (clock) && recess_shelf_get_game (self->shelf)->beat == NULL;
    recess_clock_pause (clock);
  }
}

/* A menu takes longer to build than the rest of the page, so that waits until it is opened. */
static void
build_menu (GtkMenuButton *button, gpointer data)
{
  RecessGamePage *self = data;
  g_autoptr (GMenuModel) menu = NULL;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  menu = game_menus_create_main (self->board);
  gtk_menu_button_set_popover (button, gtk_popover_menu_new_from_model (menu));
  connect_swapped (gtk_menu_button_get_popover (button), "notify::visible", on_menu_toggled, self);
}

/* Space or Enter goes on after an ending. The board holds back the repeats of a key. */
static gboolean
on_key_pressed (RecessGamePage *self, guint keyval)
{
  if (!has_ended (self) ||
      (keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter && keyval != GDK_KEY_space))
    return GDK_EVENT_PROPAGATE;

  if (recess_match_get_rival (self->match).kind != RIVAL_PERSON ||
      g_get_monotonic_time () - self->ended_at > RACE_REST)
    recess_control_bar_go_on (self->control_bar);
  return GDK_EVENT_STOP;
}

static void
add_board (RecessGamePage *self)
{
  RecessSplitScreen *screen = recess_split_screen_new (self->match, GTK_WIDGET (self));

  self->board = recess_split_screen_get_board (screen);
  gtk_overlay_set_child (self->stage, GTK_WIDGET (screen));
  connect_swapped (self->board, "toast", recess_game_page_toast, self);
  connect_swapped (self->board, "notice-changed", update_advice, self);
}

static void
fill_header (RecessGamePage *self, const Game *game)
{
  adw_window_title_set_title (self->title, _ (game->name));
  gtk_menu_button_set_create_popup_func (self->menu_button, build_menu, self, NULL);
  compat_header_favor_title (self->header);
  game_menus_fill_switcher (self->switcher, words_get_host (game));
}

static void
follow_match (RecessGamePage *self)
{
  RecessCourt *court = recess_match_get_court (self->match);
  RecessAdvisor *advisor = recess_match_get_advisor (self->match);
  RecessClock *clock = recess_match_get_clock (self->match);

  connect_swapped (self->aside, "notify::visible", update_aside, self);
  connect_swapped (self->match, "loaded", on_loaded, self);
  connect_swapped (self->match, "ended", on_ended, self);
  connect_swapped (court, "notify::round", update_round, self);
  connect_swapped (court, "notify::phase", update_advice, self);
  connect_swapped (court, "failed", on_move_failed, self);
  connect_swapped (clock, "notify::running", prepare_result, self);
  connect_swapped (clock, "notify::seconds", update_round, self);
  connect_swapped (advisor, "notify", update_advice, self);
  connect_swapped (advisor, "notify::hint", on_hint, self);
  connect_swapped (advisor, "notify::autoplay", update_seen, self);
  connect_swapped (advisor, "consent-needed", on_consent_needed, self);
  connect_swapped (self->shelf, "notify::outcome", update_outcome, self);
  connect_swapped (self->shelf, "put-aside", on_put_aside, self);
  connect_swapped (self->shelf, "failed", on_shelf_failed, self);
}

RecessGamePage *
recess_game_page_new (RecessShelf *shelf, GSettings *settings)
{
  RecessGamePage *self = g_object_new (RECESS_TYPE_GAME_PAGE, NULL);

  self->settings = g_object_ref (settings);
  self->shelf = g_object_ref (shelf);
  self->match = recess_shelf_get_match (shelf);

  game_actions_add (self, settings);
  connect_swapped (self->actions, "action-enabled-changed::session", update_aside, self);
  fill_header (self, recess_shelf_get_game (shelf));
  add_board (self);
  g_settings_bind (settings, "show-clock", self->scoreboard, "show-clock", G_SETTINGS_BIND_GET);
  recess_scoreboard_set_shelf (self->scoreboard, shelf);
  recess_race_bars_set_match (self->race_bars, self->match);
  recess_control_bar_follow (self->control_bar, shelf, self->board);
  follow_match (self);
  on_loaded (self);

  return self;
}

static gboolean
recess_game_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (RECESS_GAME_PAGE (widget)->board));
}

static void
offer_first_lesson (RecessGamePage *self)
{
  const Game *game = recess_shelf_get_game (self->shelf);
  g_autofree char *action = g_strconcat ("win.learn::", game->id, NULL);

  if (game->course != NULL && recess_learn_take_first_offer (self->shelf)) {
    offer (self, _ ("New to this game?"), _ ("_Learn"), action);
    self->offers_lesson = true;
  }
}

static void
recess_game_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (recess_game_page_parent_class)->map (widget);

  connect_swapped (gtk_widget_get_root (widget), "notify::attended", update_seen, widget);
  connect_swapped (gtk_widget_get_root (widget), "notify::in-sight", update_seen, widget);
  update_seen (RECESS_GAME_PAGE (widget));
  toast_divert (widget, show_window_toast);
  offer_first_lesson (RECESS_GAME_PAGE (widget));
}

static void
recess_game_page_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (recess_game_page_parent_class)->unmap (widget);

  g_signal_handlers_disconnect_by_func (gtk_widget_get_root (widget), update_seen, widget);
  update_seen (RECESS_GAME_PAGE (widget));
  toast_stop_diverting (widget);
  dismiss_stale_toast (RECESS_GAME_PAGE (widget));
}

static void
recess_game_page_dispose (GObject *object)
{
  RecessGamePage *self = RECESS_GAME_PAGE (object);

  g_clear_handle_id (&self->result_idle, g_source_remove);
  g_clear_object (&self->actions);
  g_clear_object (&self->shelf);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (recess_game_page_parent_class)->dispose (object);
}

static void
recess_game_page_class_init (RecessGamePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recess_game_page_dispose;
  widget_class->grab_focus = recess_game_page_grab_focus;
  widget_class->map = recess_game_page_map;
  widget_class->unmap = recess_game_page_unmap;

  g_type_ensure (RECESS_TYPE_CONFETTI);
  g_type_ensure (RECESS_TYPE_CONTROL_BAR);
  g_type_ensure (RECESS_TYPE_GOALS);
  g_type_ensure (RECESS_TYPE_NOTICE);
  g_type_ensure (RECESS_TYPE_PLAY_LAYOUT);
  g_type_ensure (RECESS_TYPE_RACE_BARS);
  g_type_ensure (RECESS_TYPE_SCOREBOARD);
  g_type_ensure (RECESS_TYPE_SPARE_ROOM);

  gtk_widget_class_set_template_from_resource (widget_class, "/recess/ui/game-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RecessGamePage, header);
  gtk_widget_class_bind_template_child (widget_class, RecessGamePage, switcher);
  gtk_widget_class_bind_template_child (widget_class, RecessGamePage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, RecessGamePage, level_button);
  gtk_widget_class_bind_template_child (widget_class, RecessGamePage, title);
  gtk_widget_class_bind_template_child (widget_class, RecessGamePage, layout);
  gtk_widget_class_bind_template_child (widget_class, RecessGamePage, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, RecessGamePage, race_bars);
  gtk_widget_class_bind_template_child (widget_class, RecessGamePage, stage);
  gtk_widget_class_bind_template_child (widget_class, RecessGamePage, confetti);
  gtk_widget_class_bind_template_child (widget_class, RecessGamePage, panel_scroller);
  gtk_widget_class_bind_template_child (widget_class, RecessGamePage, panel);
  gtk_widget_class_bind_template_child (widget_class, RecessGamePage, problem);
  gtk_widget_class_bind_template_child (widget_class, RecessGamePage, toast);
  gtk_widget_class_bind_template_child (widget_class, RecessGamePage, notice);
  gtk_widget_class_bind_template_child (widget_class, RecessGamePage, goals_holder);
  gtk_widget_class_bind_template_child (widget_class, RecessGamePage, goals);
  gtk_widget_class_bind_template_child (widget_class, RecessGamePage, aside);
  gtk_widget_class_bind_template_child (widget_class, RecessGamePage, control_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
recess_game_page_init (RecessGamePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = g_simple_action_group_new ();
}

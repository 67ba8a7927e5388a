#include "ui/window-actions.h"

#include "core/level.h"
#include "formats/code.h"
#include "games/games.h"
#include "ui/compat.h"
#include "ui/dialogs/dialogs.h"
#include "ui/window-open.h"

#include <glib/gi18n-lib.h>

/* These two serve actions that are enabled only while a game is showing. */

static RecessSession *
get_session (RecessWindow *window)
{
  return recess_game_page_get_session (recess_window_get_game_page (window));
}

static RecessController *
get_controller (RecessWindow *window)
{
  return recess_session_get_controller (get_session (window));
}

static void
on_new_game (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const Options level = recess_session_get_level (get_session (window));

  recess_session_deal (get_session (window), &level);
}

static void
on_play_again (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const int next_stage = recess_session_get_next_stage (get_session (window));
  Options level = recess_session_get_level (get_session (window));

  if (next_stage > 0)
    level = campaign_get_stage_options (level.game, next_stage, &level);

  recess_session_deal (get_session (window), &level);
}

static void
on_level (GSimpleAction *action, GVariant *text, gpointer window)
{
  g_autoptr (GError) error = NULL;
  Options level;

  if (options_parse (recess_session_get_game (get_session (window)),
                     g_variant_get_string (text, NULL), &level, &error))
    recess_session_deal (get_session (window), &level);
  else
    recess_window_toast (window, error->message);
}

static void
on_custom (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  custom_dialog_show (window, get_session (window));
}

static void
on_stages (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  stages_dialog_show (window, get_session (window));
}

static void
on_restart (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  recess_session_play (get_session (window),
                       round_restart (recess_controller_get_round (get_controller (window))));
}

static void
on_bring_back (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  recess_session_bring_back (get_session (window));
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  recess_controller_undo (get_controller (window));
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  recess_controller_redo (get_controller (window));
}

static void
on_go_back (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  RecessController *controller = get_controller (window);

  recess_controller_go_back (controller, recess_controller_get_hint (controller)->step);
}

static void
on_pause (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  RecessController *controller = get_controller (window);

  if (recess_controller_get_phase (controller) == RECESS_PHASE_PAUSED)
    recess_controller_resume (controller);
  else
    recess_controller_pause (controller);
}

static void
on_hint (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  recess_controller_request_hint (get_controller (window), 0);
}

static void
on_autoplay (GSimpleAction *action, GVariant *state, gpointer window)
{
  recess_controller_set_autoplay (get_controller (window), g_variant_get_boolean (state));
}

static void
on_copy_code (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autofree char *code =
    code_write (&recess_controller_get_state (get_controller (window))->options);
  /* Translators: %s is a game code, such as MINES-19923-V7C4T. */
  g_autofree char *message = g_strdup_printf (_ ("Copied %s"), code);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), code);
  recess_window_toast (window, message);
}

static void
on_watch_replay (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  recess_window_show_replay (window, recess_controller_get_round (get_controller (window)));
}

static void
on_daily (GSimpleAction *action, GVariant *id, gpointer window)
{
  const Game *game = game_find (games_list (), g_variant_get_string (id, NULL));

  if (game != NULL)
    recess_session_deal_daily (
      recess_game_page_get_session (recess_window_show_game (window, game)));
}

static void
on_play (GSimpleAction *action, GVariant *id, gpointer window)
{
  const Game *game = game_find (games_list (), g_variant_get_string (id, NULL));

  if (game != NULL)
    recess_window_show_game (window, game);
}

static void
on_home (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  recess_window_show_home (window);
}

static void
on_scores (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  recess_window_show_scores (window);
}

static void
on_back (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  recess_window_go_back (window);
}

static void
on_help (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const bool in_game = recess_window_get_game_page (window) != NULL;

  help_dialog_show (window, in_game ? recess_session_get_game (get_session (window)) : NULL);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  window_open_choose_file (window);
}

static void
on_paste (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  window_open_clipboard (window);
}

static void
on_show_problem (GSimpleAction *action, GVariant *text, gpointer window)
{
  compat_alert (window, _ ("Something Went Wrong"), g_variant_get_string (text, NULL), NULL, NULL,
                NULL);
}

static const GActionEntry game_entries[] = {
  { "new-game", on_new_game },
  { "play-again", on_play_again },
  { "level", on_level, "s", "''" },
  { "custom", on_custom },
  { "stages", on_stages },
  { "restart", on_restart },
  { "bring-back", on_bring_back },
  { "undo", on_undo },
  { "redo", on_redo },
  { "go-back", on_go_back },
  { "pause", on_pause },
  { "hint", on_hint },
  { "autoplay", NULL, NULL, "false", on_autoplay },
  { "copy-code", on_copy_code },
  { "watch-replay", on_watch_replay },
};

static const GActionEntry window_entries[] = {
  { "play", on_play, "s" }, { "daily", on_daily, "s" }, { "home", on_home },
  { "scores", on_scores },  { "back", on_back },        { "help", on_help },
  { "open", on_open },      { "paste", on_paste },      { "show-problem", on_show_problem, "s" },
};

void
window_actions_install (RecessWindow *window)
{
  g_action_map_add_action_entries (G_ACTION_MAP (window), game_entries, G_N_ELEMENTS (game_entries),
                                   window);
  g_action_map_add_action_entries (G_ACTION_MAP (window), window_entries,
                                   G_N_ELEMENTS (window_entries), window);
  window_actions_update (window);
}

static GSimpleAction *
find_action (RecessWindow *window, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), name));
}

static bool
is_possible (RecessSession *session, const char *action)
{
  RecessController *controller = recess_session_get_controller (session);
  const Round *round = recess_controller_get_round (controller);
  const RecessPhase phase = recess_controller_get_phase (controller);
  const Hint *hint = recess_controller_get_hint (controller);
  const struct {
    const char *action;
    bool holds;
  } conditions[] = {
    { "stages", round_get_game (round)->campaign != NULL },
    { "restart", round_get_length (round) > 0 },
    { "bring-back", recess_session_can_bring_back (session) },
    { "undo", round_can_undo (round) },
    { "redo", round_can_redo (round) },
    { "go-back", hint != NULL && hint->step >= 0 },
    { "pause", phase != RECESS_PHASE_READY && phase != RECESS_PHASE_ENDED },
    { "hint", phase != RECESS_PHASE_ENDED },
    { "autoplay", phase != RECESS_PHASE_ENDED },
    { "copy-code", round_get_state (round)->options.generator != 0 },
    { "watch-replay", phase == RECESS_PHASE_ENDED },
  };

  for (guint i = 0; i < G_N_ELEMENTS (conditions); i++) {
    if (g_str_equal (conditions[i].action, action))
      return conditions[i].holds;
  }

  return true;
}

static void
update_states (RecessWindow *window, RecessController *controller)
{
  const Round *round = recess_controller_get_round (controller);
  g_autofree char *level = options_to_level_key (&round_get_start (round)->options);

  g_simple_action_set_state (find_action (window, "level"), g_variant_new_string (level));
  g_simple_action_set_state (find_action (window, "autoplay"),
                             g_variant_new_boolean (recess_controller_get_autoplay (controller)));
}

void
window_actions_update (RecessWindow *window)
{
  /* A dialog inside the window shares its keys, which must not reach what lies beneath. */
  const bool is_free = compat_get_dialog (ADW_APPLICATION_WINDOW (window)) == NULL;
  const bool in_game = recess_window_get_game_page (window) != NULL;

  for (guint i = 0; i < G_N_ELEMENTS (game_entries); i++) {
    const char *name = game_entries[i].name;

    g_simple_action_set_enabled (find_action (window, name),
                                 is_free && in_game && is_possible (get_session (window), name));
  }

  for (guint i = 0; i < G_N_ELEMENTS (window_entries); i++) {
    const char *name = window_entries[i].name;

    g_simple_action_set_enabled (
      find_action (window, name),
      is_free && (!g_str_equal (name, "back") || recess_window_can_go_back (window)));
  }

  if (in_game)
    update_states (window, get_controller (window));
}

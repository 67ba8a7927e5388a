#include "ui/pages/game/game-actions.h"

#include "core/level.h"
#include "formats/challenge.h"
#include "formats/code.h"
#include "ui/dialogs/dialogs.h"
#include "ui/pages/scores/export.h"
#include "ui/signals.h"
#include "ui/window.h"
#include "ui/words.h"

#include <glib/gi18n-lib.h>

static RecessMatch *
get_match (RecessGamePage *page)
{
  return recess_shelf_get_match (recess_game_page_get_shelf (page));
}

static RecessAdvisor *
get_advisor (RecessGamePage *page)
{
  return recess_match_get_advisor (get_match (page));
}

static RecessStore *
get_store (RecessGamePage *page)
{
  return recess_shelf_get_store (recess_game_page_get_shelf (page));
}

static void
on_new_game (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  const Options level = recess_shelf_get_level (recess_game_page_get_shelf (page));

  recess_shelf_deal (recess_game_page_get_shelf (page), &level);
}

static void
on_play_again (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  recess_shelf_play_again (recess_game_page_get_shelf (page));
}

static void
on_level (GSimpleAction *action, GVariant *text, gpointer page)
{
  RecessShelf *shelf = recess_game_page_get_shelf (page);
  g_autoptr (GError) error = NULL;
  Options level;

  if (options_parse (recess_shelf_get_game (shelf), g_variant_get_string (text, NULL), &level,
                     &error))
    recess_shelf_deal (shelf, &level);
  else
    recess_game_page_toast (page, error->message);
}

static void
on_custom (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  custom_dialog_show (page, recess_game_page_get_shelf (page));
}

static void
on_levels (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  gtk_widget_activate_action (page, "win.choose", "s",
                              recess_shelf_get_game (recess_game_page_get_shelf (page))->id);
}

static void
on_stages (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  gtk_widget_activate_action (page, "win.campaign", "s",
                              recess_shelf_get_game (recess_game_page_get_shelf (page))->id);
}

static void
on_race_best (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  const Options level = recess_shelf_get_level (recess_game_page_get_shelf (page));

  recess_shelf_race_best (recess_game_page_get_shelf (page), &level);
}

static void
on_restart (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  recess_shelf_restart (recess_game_page_get_shelf (page));
}

static void
on_bring_back (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  recess_shelf_bring_back (recess_game_page_get_shelf (page));
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  recess_advisor_undo (get_advisor (page));
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  recess_advisor_redo (get_advisor (page));
}

static void
on_go_back (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  recess_advisor_go_back (get_advisor (page));
}

static void
on_pause (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  RecessClock *clock = recess_match_get_clock (get_match (page));

  if (recess_clock_is_paused (clock))
    recess_clock_resume (clock);
  else
    recess_clock_pause (clock);
}

static void
on_hint (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  recess_advisor_request_hint (get_advisor (page), 0);
}

static void
on_autoplay (GSimpleAction *action, GVariant *state, gpointer page)
{
  recess_advisor_set_autoplay (get_advisor (page), g_variant_get_boolean (state));
}

static void
on_copy_code (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  RecessCourt *court = recess_match_get_court (get_match (page));
  g_autofree char *code = NULL;
  g_autofree char *message = NULL;

  recess_court_fix_deal (court);
  code = code_write (&recess_court_get_state (court)->options);
  /* Translators: %s is a game code, such as MINES-19923-V7C4T. */
  message = g_strdup_printf (_ ("Copied %s"), code);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (page), code);
  recess_game_page_toast (page, message);
}

static void
on_copy_result (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  const Round *round = recess_match_get_round (get_match (page));
  g_autofree char *line = challenge_write (round, recess_store_get_name (get_store (page)));
  g_autofree char *challenge = challenge_describe (round);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (page), line);
  recess_game_page_toast (
    page, challenge != NULL ? _ ("Copied. Send it back to your friend as your answer.")
                            : _ ("Copied. A friend can paste it into Recess to play against you."));
}

static void
on_keep (GSimpleAction *action, GVariant *state, gpointer page)
{
  const Outcome *outcome = recess_shelf_get_outcome (recess_game_page_get_shelf (page));

  recess_store_set_kept (get_store (page), outcome->id, g_variant_get_boolean (state));
  g_simple_action_set_state (action, state);
}

static void
on_watch_replay (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  g_autoptr (Round) round = recess_match_copy_round (get_match (page));

  recess_window_show_replay (RECESS_WINDOW (gtk_widget_get_root (page)), round);
}

static void
on_export (GSimpleAction *action, GVariant *format, gpointer page)
{
  g_autoptr (Round) round = recess_match_copy_round (get_match (page));

  export_round (page, round, g_variant_get_string (format, NULL));
}

static void
on_session (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  session_dialog_show (page, get_store (page),
                       &round_get_start (recess_match_get_round (get_match (page)))->options);
}

static GSimpleAction *
find (RecessGamePage *page, const char *name)
{
  return G_SIMPLE_ACTION (
    g_action_map_lookup_action (G_ACTION_MAP (recess_game_page_get_actions (page)), name));
}

static void
follow_court (RecessGamePage *page)
{
  RecessCourt *court = recess_match_get_court (get_match (page));
  const Round *round = recess_court_get_round (court);
  const RecessPhase phase = recess_court_get_phase (court);
  const bool may_help = recess_advisor_is_available (get_advisor (page));
  const Hint *hint = recess_advisor_get_hint (get_advisor (page));
  const bool is_on = phase != RECESS_PHASE_ENDED;

  g_simple_action_set_enabled (find (page, "restart"), round_get_length (round) > 0);
  g_simple_action_set_enabled (find (page, "undo"), may_help && recess_court_can_undo (court));
  g_simple_action_set_enabled (find (page, "redo"), may_help && recess_court_can_redo (court));
  g_simple_action_set_enabled (find (page, "pause"), is_on && phase != RECESS_PHASE_READY);
  g_simple_action_set_enabled (find (page, "hint"),
                               (is_on && may_help) || (hint != NULL && hint->next != NULL));
  g_simple_action_set_enabled (find (page, "autoplay"), is_on && may_help);
  g_simple_action_set_enabled (find (page, "copy-code"),
                               round_get_state (round)->options.generator != 0);
}

static void
follow_advisor (RecessGamePage *page)
{
  RecessAdvisor *advisor = get_advisor (page);

  g_simple_action_set_enabled (find (page, "go-back"), recess_advisor_can_go_back (advisor));
  g_simple_action_set_state (find (page, "autoplay"),
                             g_variant_new_boolean (recess_advisor_get_autoplay (advisor)));
  follow_court (page);
}

static void
follow_shelf (RecessGamePage *page)
{
  RecessShelf *shelf = recess_game_page_get_shelf (page);
  const Outcome *outcome = recess_shelf_get_outcome (shelf);
  const Options level = recess_shelf_get_level (shelf);
  g_autofree char *key =
    options_to_level_key (&round_get_start (recess_match_get_round (get_match (page)))->options);
  g_autofree char *best = words_describe_best (get_store (page), &level);

  g_simple_action_set_enabled (find (page, "stages"), level.game->campaign != NULL);
  g_simple_action_set_enabled (find (page, "bring-back"),
                               recess_shelf_count_unfinished (shelf) > 0);
  g_simple_action_set_enabled (find (page, "race-best"), best != NULL);
  g_simple_action_set_enabled (find (page, "watch-replay"), outcome != NULL);
  g_simple_action_set_enabled (find (page, "export"), outcome != NULL);
  g_simple_action_set_enabled (find (page, "copy-result"),
                               outcome != NULL && level.game->ranking (&level).n_metrics > 0 &&
                                 outcome->standing.status != STATUS_PLAYING);
  g_simple_action_set_enabled (find (page, "keep"), outcome != NULL && outcome->id != NULL);

  g_simple_action_set_state (find (page, "level"), g_variant_new_string (key));
  g_simple_action_set_state (
    find (page, "keep"),
    g_variant_new_boolean (outcome != NULL && outcome->id != NULL &&
                           recess_store_is_kept (get_store (page), outcome->id)));
}

void
game_actions_add (RecessGamePage *page, GSettings *settings)
{
  static const GActionEntry entries[] = {
    { "new-game", on_new_game },
    { "play-again", on_play_again },
    { "level", on_level, "s", "''" },
    { "custom", on_custom },
    { "levels", on_levels },
    { "stages", on_stages },
    { "race-best", on_race_best },
    { "restart", on_restart },
    { "bring-back", on_bring_back },
    { "undo", on_undo },
    { "redo", on_redo },
    { "go-back", on_go_back },
    { "pause", on_pause },
    { "hint", on_hint },
    { "autoplay", NULL, NULL, "false", on_autoplay },
    { "copy-code", on_copy_code },
    { "copy-result", on_copy_result },
    { "keep", NULL, NULL, "false", on_keep },
    { "watch-replay", on_watch_replay },
    { "export", on_export, "s" },
    { "session", on_session },
  };
  RecessMatch *match = get_match (page);

  g_action_map_add_action_entries (G_ACTION_MAP (recess_game_page_get_actions (page)), entries,
                                   G_N_ELEMENTS (entries), page);

  connect_swapped (recess_match_get_court (match), "notify", follow_court, page);
  connect_swapped (get_advisor (page), "notify", follow_advisor, page);
  connect_swapped (recess_game_page_get_shelf (page), "notify", follow_shelf, page);
  connect_swapped (match, "loaded", follow_shelf, page);
  connect_swapped (get_store (page), "changed", follow_shelf, page);
  follow_advisor (page);
  follow_shelf (page);

  /* An arena has no scores. */
  if (round_get_game (recess_match_get_round (match))->coach != NULL)
    g_settings_bind (settings, "expert-figures", find (page, "session"), "enabled",
                     G_SETTINGS_BIND_GET);
  else
    g_simple_action_set_enabled (find (page, "session"), FALSE);
}

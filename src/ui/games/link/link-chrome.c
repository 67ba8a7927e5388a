#include "ui/games/link/link-chrome.h"

#include "games/link/rules.h"
#include "games/link/words.h"
#include "ui/games/link/link-preferences.h"
#include "ui/signals.h"
#include "ui/widgets/buttons.h"

#include <glib/gi18n-lib.h>

/* Shows a number beside the button's icon, or none if @count is negative. */
static void
set_count (GtkWidget *button, int count)
{
  GtkWidget *label = gtk_widget_get_last_child (gtk_button_get_child (GTK_BUTTON (button)));
  g_autofree char *text = g_strdup_printf ("%d", count);

  gtk_widget_set_visible (label, count >= 0);
  gtk_label_set_text (GTK_LABEL (label), text);
}

static void
set_up_button (GtkWidget *button, const char *icon, const char *action)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *label = gtk_label_new (NULL);

  gtk_widget_add_css_class (label, "numeric");
  gtk_widget_set_halign (box, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (box), gtk_image_new_from_icon_name (icon));
  gtk_box_append (GTK_BOX (box), label);

  gtk_button_set_child (GTK_BUTTON (button), box);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_widget_add_css_class (button, "flat");
  gtk_widget_add_css_class (button, "image-button");
}

/* -1 where there is no limit. */
static int
count_shuffles_left (const GameState *state)
{
  const LinkStage *stage = link_options_get_stage (&state->options);

  return stage != NULL ? stage->n_shuffles - link_state (state)->n_shuffles : -1;
}

/* Wherever a shuffle is offered, it says what it costs. */
static char *
name_shuffle (const GameState *state)
{
  int n_left = count_shuffles_left (state);

  if (n_left >= 0)
    return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "Shuffle (%d Left)", "Shuffle (%d Left)", n_left), n_left);

  /* Translators: a shuffle adds that many seconds to the time. */
  return g_strdup_printf (_ ("Shuffle (+%d s)"), link_get_shuffle_seconds (state));
}

static void
update_shuffle_button (RecessCourt *court, GParamSpec *unused, GtkWidget *button)
{
  const GameState *state = recess_court_get_state (court);
  g_autofree char *name = name_shuffle (state);

  button_set_name (button, name);
  set_count (button, count_shuffles_left (state));
}

static void
update_pairs_button (RecessCourt *court, GParamSpec *unused, GtkWidget *button)
{
  bool is_shown = gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button));

  set_count (button, is_shown ? link_state (recess_court_get_state (court))->n_open_pairs : -1);
}

GtkWidget *
link_chrome_create_controls (RecessBoard *board)
{
  RecessCourt *court = recess_board_get_court (board);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *pairs = gtk_toggle_button_new ();
  GtkWidget *shuffle = gtk_button_new ();

  set_up_button (pairs, "recess-pairs-symbolic", "board." LINK_KEY_SHOW_OPEN_PAIRS);
  button_set_name (pairs, _ ("Count Open Pairs"));
  g_signal_connect_object (court, "notify::round", G_CALLBACK (update_pairs_button), pairs, 0);
  connect_swapped (pairs, "notify::active", update_pairs_button, court);
  update_pairs_button (court, NULL, pairs);

  set_up_button (shuffle, "media-playlist-shuffle-symbolic", "board.shuffle");
  g_signal_connect_object (court, "notify::round", G_CALLBACK (update_shuffle_button), shuffle, 0);
  update_shuffle_button (court, NULL, shuffle);

  gtk_box_append (GTK_BOX (box), pairs);
  gtk_box_append (GTK_BOX (box), shuffle);
  return box;
}

void
link_chrome_update_notice (RecessBoard *board, const char *refusal)
{
  const GameState *state = recess_board_get_state (board);
  const Hint *hint = recess_board_get_hint (board);
  bool is_on = recess_board_is_live (board) && state->status == STATUS_PLAYING;
  g_autofree char *shuffle = name_shuffle (state);
  const RecessOffer offers[] = { { shuffle, "board.shuffle" }, { _ ("_Undo"), "win.undo" } };
  g_autofree char *text = NULL;

  /* A drill's page offers to try again, and the page adds Go Back to a hint about a dead end. */
  if (recess_board_is_drill (board)) {
    recess_board_set_notice (board, refusal, NULL, 0);
  } else if (is_on && hint != NULL && hint->dead_end && link_can_shuffle (state)) {
    text = link_words_explain (hint);
    recess_board_set_notice (board, text, offers, 1);
  } else if (is_on && link_state_is_stuck (link_state (state))) {
    text = link_words_count_open_pairs (0);
    recess_board_set_notice (board, text, offers, 2);
  } else {
    recess_board_set_notice (board, is_on ? refusal : NULL, NULL, 0);
  }
}

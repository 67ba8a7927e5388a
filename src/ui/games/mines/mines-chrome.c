/* The board's notices, buttons and preferences. */
#include "games/mines/rules.h"
#include "ui/games/mines/mines-board-private.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/rows.h"

#include <glib/gi18n-lib.h>

void
mines_chrome_update_notice (RecessMinesBoard *self)
{
  RecessBoard *board = RECESS_BOARD (self);
  const MinesState *state = mines_board_get_state (self);
  /* Translators: opens every square that has no flag. */
  const RecessOffer finish = { _ ("_Finish"), "board.finish" };
  const char *text = NULL;

  if (!recess_board_is_live (board) || state->base.status != STATUS_PLAYING)
    text = NULL;
  else if (mines_can_finish (state))
    text = _ ("Every flag is placed. Finishing opens the rest, and a wrong flag loses.");
  else if (state->n_open == 0 && !cell_equal (mines_get_start (state), CELL_NONE))
    text = _ ("This board starts at the marked square.");
  else if (self->overlay != NULL && !self->overlay->exact)
    text = _ ("There are too many possibilities to count, so these odds are estimates.");
  else if (self->shows_odds)
    text = _ ("Each covered square shows its percent chance of a mine.");

  recess_board_set_notice (board, text, &finish, text != NULL && mines_can_finish (state));
}

static GtkWidget *
create_toggle (const char *icon_name, const char *name, const char *action)
{
  GtkWidget *button = button_new_with_icon (GTK_TYPE_TOGGLE_BUTTON, icon_name, name);

  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  return button;
}

static GtkWidget *
create_controls (RecessBoard *board)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));

  gtk_box_append (box, create_toggle ("mines-flag-symbolic", _ ("Flag Mode"), "board.flag-mode"));
  gtk_box_append (box, create_toggle ("mines-odds-symbolic", _ ("Show Odds"), "board.odds"));
  return GTK_WIDGET (box);
}

static gboolean
look_to_switch (GValue *value, GVariant *look, gpointer unused)
{
  g_value_set_boolean (value, g_str_equal (g_variant_get_string (look, NULL), "classic"));
  return TRUE;
}

static GVariant *
switch_to_look (const GValue *value, const GVariantType *type, gpointer unused)
{
  return g_variant_new_string (g_value_get_boolean (value) ? "classic" : "modern");
}

static void
add_preferences (AdwPreferencesGroup *group, GSettings *settings)
{
  GtkWidget *look = rows_add_switch (group, _ ("Classic Look"), _ ("Gray, beveled squares"));

  g_settings_bind_with_mapping (settings, "look", look, "active", G_SETTINGS_BIND_DEFAULT,
                                look_to_switch, switch_to_look, NULL, NULL);
  rows_add_setting_switch (group, settings, "left-click-chords", _ ("Left Click Opens Neighbors"),
                           _ ("On a number that has all of its flags"));
  rows_add_setting_switch (group, settings, "question-marks", _ ("Question Marks"),
                           _ ("A right click on a flag leaves a question mark"));
}

void
mines_chrome_class_init (RecessBoardClass *klass)
{
  klass->create_controls = create_controls;
  klass->add_preferences = add_preferences;
}

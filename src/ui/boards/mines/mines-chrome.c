/* What the window shows around the board: its card, lessons, controls and preferences. */
#include "games/mines/rules.h"
#include "ui/boards/mines/mines-board-private.h"

#include <glib/gi18n-lib.h>

/* clang-format off */
static const RecessScene card = {
  "mines 9x6 start=0,0\n"
  ".....*..*\n"
  "......*..\n"
  ".....*...\n"
  ".....*.*.\n"
  "*..*.....\n"
  ".*..*..*.\n",
  "o0,0 f5,2 f5,3 f3,4 f5,0 o5,1",
};

static const RecessLesson lessons[] = {
  { N_("Read the Numbers"),
    N_("Open every square that has no mine. A number says how many of the eight squares around it have one. The first click is always safe."),
    { "mines 5x3\n001*.\n0012.\n0001*\n", NULL, "e2,1 d3,0" } },
  { N_("Flag the Mines"),
    N_("Right-click or hold a square to flag it. Flags are only a help: you can win without any."),
    { "mines 5x3\n001F.\n0012.\n0001*\n" } },
  { N_("Open Several at Once"),
    N_("When a number has all of its flags, click it with both buttons, or tap it, to open its other neighbors. A wrong flag makes this fatal."),
    { "mines 5x3\n*...*\n..1..\n.1F..\n", NULL, "e2,1 t1,0 t2,0 t3,0 t1,1 t3,1 t3,2" } },
  { N_("Compare Two Numbers"),
    N_("The first 1 has its mine in a square that the second 1 touches too, so the marked square is safe. When you are stuck, a hint shows the next step and says why."),
    { "mines 5x3\n.*.*.\n11211\n00000\n", NULL, "e0,1 e1,1 t2,0" } },
  { NULL },
};

static const RecessShortcut shortcuts[] = {
  { "space Return", N_("Open a square, or the neighbors of a number") },
  { "f", N_("Place or remove a flag") },
  { "m", N_("Flag Mode"), "board.flag-mode" },
  { "o", N_("Show Odds"), "board.odds" },
  { "<Control>Return", N_("Finish, once every flag is placed"), "board.finish" },
  { NULL },
};
/* clang-format on */

void
mines_board_update_notice (RecessMinesBoard *self)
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
create_toggle (const char *icon, const char *label, const char *action)
{
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", icon, "tooltip-text",
                                    label, "action-name", action, "focus-on-click", FALSE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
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

static GtkWidget *
add_switch (AdwPreferencesGroup *group, const char *title, const char *subtitle)
{
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                    "activatable-widget", toggle, NULL);

  adw_action_row_add_suffix (row, toggle);
  adw_preferences_group_add (group, GTK_WIDGET (row));
  return toggle;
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

static AdwPreferencesGroup *
create_preferences (GSettings *settings)
{
  AdwPreferencesGroup *group =
    g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (mines_game.name), NULL);
  GtkWidget *look = add_switch (group, _ ("Classic Look"), _ ("Gray, beveled squares"));
  GtkWidget *chords = add_switch (group, _ ("Left Click Opens Neighbors"),
                                  _ ("On a number that has all of its flags"));
  GtkWidget *marks =
    add_switch (group, _ ("Question Marks"), _ ("A right click on a flag leaves a question mark"));

  g_settings_bind_with_mapping (settings, "look", look, "active", G_SETTINGS_BIND_DEFAULT,
                                look_to_switch, switch_to_look, NULL, NULL);
  g_settings_bind (settings, "left-click-chords", chords, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "question-marks", marks, "active", G_SETTINGS_BIND_DEFAULT);
  return group;
}

void
mines_board_install_chrome (RecessBoardClass *klass)
{
  klass->card = card;
  klass->lessons = lessons;
  klass->shortcuts = shortcuts;
  klass->create_controls = create_controls;
  klass->create_preferences = create_preferences;
}

/* What the window shows about Snake: its card, How to Play, its shortcuts and its preferences. */
#include "ui/boards/snake/snake-board-private.h"

#include <glib/gi18n-lib.h>

static const char card[] = "snake 9x6\n"
                           ".........\n"
                           ".RRD.....\n"
                           ".U.D.R@.*\n"
                           ".U.D.U...\n"
                           "RU.RRU...\n"
                           ".........\n";

static const RecessLesson lessons[] = {
  { N_ ("Eat and Grow"),
    N_ (
      "Steer with the arrow keys, with W, A, S and D, or with a swipe or a click. Each fruit gives a point and makes the snake longer. Fill the board to win."),
    { "snake 7x4\n"
      ".......\n"
      "..RR@.*\n"
      "RRU....\n"
      ".......\n" } },
  { N_ ("Do Not Crash"),
    N_ (
      "A wall or the snake’s own body ends the run, but the cell that the tail is leaving is safe. Quick turns are remembered, and Undo rewinds the last seconds."),
    { "snake 7x4\n"
      "......*\n"
      "RRRRRD.\n"
      "...@.D.\n"
      "...ULL.\n",
      "U" } },
  { N_ ("Mazes and Stages"),
    N_ (
      "Each stage of the campaign asks for a number of fruits. A star gives five points, but does not stay for long. Where the board has no frame, the snake wraps around."),
    { "snake 7x4 wrap=on\n"
      "...#..*\n"
      "RD.#.RR\n"
      ".@...U.\n"
      "...$...\n" } },
  { N_ ("Take Your Time"),
    N_ (
      "At the Step by Step pace, the snake moves only when you do. Hint draws a route to the food, and Autopilot takes over until you press a key."),
    { "snake 7x4\n"
      "...#...\n"
      "RR@#.*.\n"
      "U..#...\n"
      ".......\n",
      NULL, "r2,1 r2,2 r2,3 r3,3 r4,3 r5,3 r5,2 r5,1" } },
  { NULL },
};

static const RecessShortcut shortcuts[] = {
  { "Up Left Down Right", N_ ("Steer") },
  { "w a s d", N_ ("Steer with the left hand") },
  { "space", N_ ("Pause, or read what is ahead when going step by step") },
  { NULL },
};

static GtkWidget *
create_grid_row (GSettings *settings)
{
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ ("Show Grid"), NULL);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row), toggle);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), toggle);
  g_settings_bind (settings, "show-grid", toggle, "active", G_SETTINGS_BIND_DEFAULT);
  return row;
}

static void
on_color_selected (AdwComboRow *row, GParamSpec *spec, GSettings *settings)
{
  g_settings_set_enum (settings, "color", (int) adw_combo_row_get_selected (row));
}

static GtkWidget *
create_color_row (GSettings *settings)
{
  const char *const names[] = { _ ("Green"), _ ("Blue"), _ ("Orange"), _ ("Purple"), NULL };
  g_autoptr (GtkStringList) model = gtk_string_list_new (names);
  GtkWidget *row = g_object_new (ADW_TYPE_COMBO_ROW, "title", _ ("Color"), "model", model, NULL);

  adw_combo_row_set_selected (ADW_COMBO_ROW (row), (guint) g_settings_get_enum (settings, "color"));
  g_object_set_data_full (G_OBJECT (row), "settings", g_object_ref (settings), g_object_unref);
  g_signal_connect (row, "notify::selected", G_CALLBACK (on_color_selected), settings);
  return row;
}

static AdwPreferencesGroup *
create_preferences (GSettings *settings)
{
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());

  adw_preferences_group_add (group, create_color_row (settings));
  adw_preferences_group_add (group, create_grid_row (settings));
  return group;
}

void
snake_guide_install (RecessBoardClass *klass)
{
  klass->card = (RecessScene){ card };
  klass->lessons = lessons;
  klass->shortcuts = shortcuts;
  klass->create_preferences = create_preferences;
}

/* The board's buttons, menu items and preferences. */
#include "ui/boards/fifteen/fifteen-board-private.h"
#include "ui/boards/fifteen/painting.h"

#include <glib/gi18n-lib.h>

static void
append_picture (GMenu *menu, const char *label, const char *id)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, "board.picture", "s", id);
  g_menu_append_item (menu, item);
}

static GMenuModel *
create_picture_menu (void)
{
  g_autoptr (GMenu) pictures = g_menu_new ();
  g_autoptr (GMenu) options = g_menu_new ();
  GMenu *menu = g_menu_new ();

  append_picture (pictures, _ ("No Picture"), "");
  for (const FifteenPainting *painting = fifteen_paintings; painting->id != NULL; painting++)
    append_picture (pictures, _ (painting->title), painting->id);
  g_menu_append (pictures, _ ("Choose a _Photo…"), "board.photo");
  g_menu_append (options, _ ("_Numbers on Pictures"), "board.picture-numbers");

  g_menu_append_section (menu, NULL, G_MENU_MODEL (pictures));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (options));
  return G_MENU_MODEL (menu);
}

static void
add_control (GtkWidget *box, GtkWidget *button, const char *icon, const char *title)
{
  g_object_set (button, "icon-name", icon, "tooltip-text", title, "focus-on-click", FALSE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  -1);
  gtk_widget_add_css_class (button, "flat");
  gtk_box_append (GTK_BOX (box), button);
}

/* An open menu takes the focus, which pauses the game and would hide the chosen picture. */
static void
on_menu_closed (RecessBoard *board)
{
  recess_controller_resume (recess_board_get_controller (board));
  gtk_widget_grab_focus (GTK_WIDGET (board));
}

static GtkWidget *
create_controls (RecessBoard *board)
{
  g_autoptr (GMenuModel) menu = create_picture_menu ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *picture = gtk_menu_button_new ();
  GtkWidget *goal = gtk_toggle_button_new ();

  gtk_menu_button_set_menu_model (GTK_MENU_BUTTON (picture), menu);
  gtk_menu_button_set_direction (GTK_MENU_BUTTON (picture), GTK_ARROW_UP);
  g_signal_connect_object (gtk_menu_button_get_popover (GTK_MENU_BUTTON (picture)), "closed",
                           G_CALLBACK (on_menu_closed), board, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (goal), "board.goal");
  add_control (box, picture, "image-x-generic-symbolic", _ ("Picture"));
  add_control (box, goal, "view-reveal-symbolic", _ ("Show the Goal"));
  return box;
}

static GMenuModel *
create_menu (RecessBoard *board)
{
  GMenu *menu = g_menu_new ();

  /* Translators: starts a lesson in how people solve the sliding puzzle. */
  g_menu_append (menu, _ ("_Teach Me the Method"), "board.teach");
  return G_MENU_MODEL (menu);
}

static void
add_switch (AdwPreferencesGroup *group, GSettings *settings, const char *key, const char *title,
            const char *subtitle)
{
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                    "activatable-widget", toggle, NULL);

  adw_action_row_add_suffix (row, toggle);
  g_settings_bind (settings, key, toggle, "active", G_SETTINGS_BIND_DEFAULT);
  adw_preferences_group_add (group, GTK_WIDGET (row));
}

static void
on_coloring_selected (AdwComboRow *row, GParamSpec *spec, GSettings *settings)
{
  g_settings_set_enum (settings, "coloring", (int) adw_combo_row_get_selected (row));
}

static void
add_coloring (AdwPreferencesGroup *group, GSettings *settings)
{
  const char *const labels[] = {
    /* Translators: tiles share a color with the rest of their L-shaped layer of the board. */
    [FIFTEEN_COLOR_BY_FRINGE] = _ ("By Fringe"),
    [FIFTEEN_COLOR_BY_ROW] = _ ("By Row"),
    /* Translators: all tiles have the same color. */
    [FIFTEEN_COLOR_PLAIN] = C_ ("tile colors", "Plain"),
    NULL,
  };
  g_autoptr (GtkStringList) model = gtk_string_list_new (labels);
  AdwComboRow *row =
    g_object_new (ADW_TYPE_COMBO_ROW, "title", _ ("Tile Colors"), "model", model, NULL);

  adw_combo_row_set_selected (row, (guint) g_settings_get_enum (settings, "coloring"));
  g_signal_connect_object (row, "notify::selected", G_CALLBACK (on_coloring_selected), settings, 0);
  adw_preferences_group_add (group, GTK_WIDGET (row));
}

static AdwPreferencesGroup *
create_preferences (GSettings *settings)
{
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());

  add_coloring (group, settings);
  add_switch (group, settings, "hover-control", _ ("Hover Control"),
              _ ("The gap follows the pointer, unless Ctrl is held"));
  add_switch (group, settings, "arrows-move-gap", _ ("Arrow Keys Move the Gap"), "");
  add_switch (group, settings, "animate", _ ("Animate Tiles"), "");
  return group;
}

void
fifteen_chrome_class_init (RecessBoardClass *klass)
{
  klass->create_controls = create_controls;
  klass->create_menu = create_menu;
  klass->create_preferences = create_preferences;
}

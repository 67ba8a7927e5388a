/* The board's buttons, menu items and preferences. */
#include "ui/games/fifteen/fifteen-board-private.h"
#include "ui/games/fifteen/fifteen-painting.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/rows.h"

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
  GtkWidget *picture =
    button_new_with_icon (GTK_TYPE_MENU_BUTTON, "image-x-generic-symbolic", _ ("Picture"));
  GtkWidget *goal =
    button_new_with_icon (GTK_TYPE_TOGGLE_BUTTON, "view-reveal-symbolic", _ ("Show the Goal"));

  gtk_menu_button_set_menu_model (GTK_MENU_BUTTON (picture), menu);
  gtk_menu_button_set_direction (GTK_MENU_BUTTON (picture), GTK_ARROW_UP);
  g_signal_connect_object (gtk_menu_button_get_popover (GTK_MENU_BUTTON (picture)), "closed",
                           G_CALLBACK (on_menu_closed), board, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (goal), "board.goal");
  gtk_box_append (GTK_BOX (box), picture);
  gtk_box_append (GTK_BOX (box), goal);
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
add_preferences (AdwPreferencesGroup *group, GSettings *settings)
{
  const char *const colorings[] = {
    /* Translators: tiles share a color with the rest of their L-shaped layer of the board. */
    [FIFTEEN_COLOR_BY_FRINGE] = _ ("By Fringe"),
    [FIFTEEN_COLOR_BY_ROW] = _ ("By Row"),
    /* Translators: all tiles have the same color. */
    [FIFTEEN_COLOR_PLAIN] = C_ ("tile colors", "Plain"),
    NULL,
  };

  rows_add_setting_choice (group, settings, "coloring", _ ("Tile Colors"), colorings);
  rows_add_setting_switch (group, settings, "hover-control", _ ("Hover Control"),
                           _ ("The gap follows the pointer, unless Ctrl is held"));
  rows_add_setting_switch (group, settings, "arrows-move-gap", _ ("Arrow Keys Move the Gap"), NULL);
  rows_add_setting_switch (group, settings, "animate", _ ("Animate Tiles"), NULL);
}

void
fifteen_chrome_class_init (RecessBoardClass *klass)
{
  klass->create_controls = create_controls;
  klass->create_menu = create_menu;
  klass->add_preferences = add_preferences;
}

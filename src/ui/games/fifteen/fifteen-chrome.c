#include "ui/games/fifteen/fifteen-chrome.h"

#include "ui/board/picker.h"
#include "ui/games/fifteen/fifteen-art.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/rows.h"

#include <glib/gi18n-lib.h>

#define THUMBNAIL_SIDE 96
#define THUMBNAIL_CORNER 6
#define SAMPLE_SIDE 4

/* A solved board, in a square of that many pixels. */
static void
draw_sample (cairo_t *cr, double side, const RecessPalette *palette, const FifteenColors *colors,
             FifteenColoring coloring)
{
  const FifteenArt art = {
    .palette = palette,
    .size = (int) side / 2,
    .width = SAMPLE_SIDE,
    .height = SAMPLE_SIDE,
    .colors = colors,
    .coloring = coloring,
    .shows_numbers = true,
  };

  cairo_scale (cr, side, side);
  fifteen_art_draw_sample (&art, cr);
}

static const FifteenColors *
get_chosen_colors (GSettings *settings)
{
  g_autofree char *id = g_settings_get_string (settings, "colors");

  return fifteen_colors_find (id);
}

static void
draw_painting (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer painting)
{
  paint_rounded_rectangle (cr, 0, 0, THUMBNAIL_SIDE, THUMBNAIL_SIDE, THUMBNAIL_CORNER);
  cairo_clip (cr);
  fifteen_painting_draw (painting, cr, THUMBNAIL_SIDE);
}

static void
draw_no_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer settings)
{
  RecessPalette palette = palette_for_widget (GTK_WIDGET (area));

  draw_sample (cr, THUMBNAIL_SIDE, &palette, get_chosen_colors (settings),
               g_settings_get_enum (settings, "coloring"));
}

static void
add_thumbnail (GtkGrid *grid, int index, const char *id, const char *title,
               GtkDrawingAreaDrawFunc draw, gpointer data)
{
  GtkWidget *button = gtk_toggle_button_new ();
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", THUMBNAIL_SIDE,
                                  "content-height", THUMBNAIL_SIDE, "halign", GTK_ALIGN_CENTER,
                                  "margin-top", 5, "margin-bottom", 5, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, data, NULL);
  gtk_button_set_child (GTK_BUTTON (button), area);
  gtk_button_set_has_frame (GTK_BUTTON (button), FALSE);
  button_set_name (button, title);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "board.picture");
  gtk_grid_attach (grid, button, index % 2, index / 2, 1, 1);
}

/* An open popover takes the focus, which pauses the game and would hide the chosen picture. */
static void
on_gallery_closed (RecessBoard *board)
{
  recess_clock_resume (recess_board_get_clock (board));
}

static void
create_gallery (GtkMenuButton *button, gpointer board)
{
  GtkWidget *popover;
  GtkWidget *box;
  GtkWidget *photo;
  GtkWidget *numbers;
  GtkGrid *grid;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  popover = gtk_popover_new ();
  grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
  add_thumbnail (grid, 0, "", _ ("No Picture"), draw_no_picture, recess_board_get_settings (board));
  for (int i = 0; fifteen_paintings[i].id != NULL; i++)
    add_thumbnail (grid, i + 1, fifteen_paintings[i].id, _ (fifteen_paintings[i].title),
                   draw_painting, (gpointer) &fifteen_paintings[i]);
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (grid)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    g_signal_connect_swapped (child, "clicked", G_CALLBACK (gtk_popover_popdown), popover);

  photo = gtk_button_new_with_mnemonic (_ ("Choose a _Photo…"));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (photo), "board.photo");
  g_signal_connect_swapped (photo, "clicked", G_CALLBACK (gtk_popover_popdown), popover);
  numbers = gtk_check_button_new_with_mnemonic (_ ("_Numbers on Pictures"));
  g_settings_bind (recess_board_get_settings (board), "picture-numbers", numbers, "active",
                   G_SETTINGS_BIND_DEFAULT);

  box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (grid));
  gtk_box_append (GTK_BOX (box), photo);
  gtk_box_append (GTK_BOX (box), numbers);
  gtk_popover_set_child (GTK_POPOVER (popover), box);
  g_signal_connect_object (popover, "closed", G_CALLBACK (on_gallery_closed), board,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_menu_button_set_popover (button, popover);
}

GtkWidget *
fifteen_create_controls (RecessBoard *board)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *picture =
    button_new_with_icon (GTK_TYPE_MENU_BUTTON, "image-x-generic-symbolic", _ ("Picture"));
  GtkWidget *goal =
    button_new_with_icon (GTK_TYPE_TOGGLE_BUTTON, "view-reveal-symbolic", _ ("Show the Goal"));

  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (picture), create_gallery, board, NULL);
  gtk_menu_button_set_direction (GTK_MENU_BUTTON (picture), GTK_ARROW_UP);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (goal), "board.goal");
  gtk_box_append (GTK_BOX (box), picture);
  gtk_box_append (GTK_BOX (box), goal);
  return box;
}

GMenuModel *
fifteen_create_menu (RecessBoard *board)
{
  g_autoptr (GMenuItem) splits = g_menu_item_new (_ ("Spl_its"), "board.splits");
  GMenu *menu = g_menu_new ();

  /* Translators: names each step of the way that people solve the sliding puzzle. */
  g_menu_append (menu, _ ("_Teach Me the Method"), "board.teach");
  g_menu_item_set_attribute (splits, "hidden-when", "s", "action-disabled");
  g_menu_append_item (menu, splits);
  return G_MENU_MODEL (menu);
}

static const struct {
  const char *id;
  const char *title;
} colorings[] = {
  /* Translators: tiles share a color with those that are solved along with them. */
  [FIFTEEN_COLOR_BY_METHOD] = { "method", N_ ("By Method") },
  [FIFTEEN_COLOR_BY_ROW] = { "row", N_ ("By Row") },
  /* Translators: tiles share a color with the rest of their L-shaped layer of the board. */
  [FIFTEEN_COLOR_BY_FRINGE] = { "fringe", N_ ("By Fringe") },
  /* Translators: all tiles have the same color. */
  [FIFTEEN_COLOR_PLAIN] = { "plain", N_ ("One Color") },
};

static void
draw_preview (cairo_t *cr, const RecessPalette *palette, const FifteenColors *colors,
              FifteenColoring coloring)
{
  cairo_translate (cr, (RECESS_PREVIEW_WIDTH - RECESS_PREVIEW_HEIGHT) / 2.0, 0);
  draw_sample (cr, RECESS_PREVIEW_HEIGHT, palette, colors, coloring);
}

static void
preview_colors (cairo_t *cr, const char *id, const RecessPalette *palette, GSettings *settings)
{
  draw_preview (cr, palette, fifteen_colors_find (id), g_settings_get_enum (settings, "coloring"));
}

static void
preview_coloring (cairo_t *cr, const char *id, const RecessPalette *palette, GSettings *settings)
{
  for (FifteenColoring coloring = 0; coloring < G_N_ELEMENTS (colorings); coloring++) {
    if (g_str_equal (colorings[coloring].id, id))
      draw_preview (cr, palette, get_chosen_colors (settings), coloring);
  }
}

void
fifteen_add_preferences (AdwPreferencesGroup *group, GSettings *settings)
{
  RecessPicker *sets = recess_picker_new (_ ("Colors"), settings, "colors", preview_colors);
  /* Translators: which tiles of the sliding puzzle share a color. */
  RecessPicker *patterns =
    recess_picker_new (_ ("Pattern"), settings, "coloring", preview_coloring);

  for (const FifteenColors *colors = fifteen_color_sets; colors->id != NULL; colors++)
    recess_picker_add (sets, colors->id, _ (colors->title));
  for (gsize i = 0; i < G_N_ELEMENTS (colorings); i++)
    recess_picker_add (patterns, colorings[i].id, _ (colorings[i].title));

  adw_preferences_group_add (group, GTK_WIDGET (sets));
  adw_preferences_group_add (group, GTK_WIDGET (patterns));
  rows_add_setting_switch (group, settings, "hover-control", _ ("Hover Control"),
                           _ ("The gap follows the pointer, unless Ctrl is held"));
  rows_add_setting_switch (group, settings, "arrows-move-gap", _ ("Arrow Keys Move the Gap"), NULL);
  rows_add_setting_switch (group, settings, "animate", _ ("Animate Tiles"), NULL);
}

#include "ui/games/mines/mines-preferences.h"

#include "ui/board/picker.h"
#include "ui/games/mines/mines-art.h"
#include "ui/widgets/rows.h"

#include <glib/gi18n-lib.h>

/* The range of the key "square-size". */
#define MIN_SQUARE_SIZE 16
#define MAX_SQUARE_SIZE 96

static void
draw_preview (cairo_t *cr, const char *id, const RecessPalette *palette, GSettings *settings)
{
  static const char *const rows[] = { "1F..", "13..", "01.." };
  const MinesTheme *theme = mines_theme_find (id);
  const int size = 20;

  mines_art_paint_ground (cr, theme, palette);
  for (int i = 0; i < 4 * 3; i++) {
    const Cell cell = cell_from_index (i, 4);
    const char square = rows[cell.y][cell.x];
    MinesLook look = { 0 };

    look.face = square == '.' ? FACE_COVERED : square == 'F' ? FACE_FLAG : FACE_NUMBER;
    look.value = MAX (g_ascii_digit_value (square), 0);
    look.odd = (cell.x + cell.y) % 2;

    cairo_save (cr);
    cairo_translate (cr, RECESS_PREVIEW_WIDTH / 2.0 + (cell.x - 2) * size,
                     RECESS_PREVIEW_HEIGHT / 2.0 + (cell.y - 1.5) * size);
    cairo_scale (cr, size, size);
    mines_art_draw (cr, look, size, theme, palette);
    cairo_restore (cr);
  }
}

static void
add_size_rows (AdwPreferencesGroup *group, GSettings *settings)
{
  GtkWidget *size;

  rows_add_setting_switch (group, settings, "fixed-size", _ ("Fixed Square Size"),
                           _ ("The same on every level, whatever the window"));
  size = rows_add_spin (group, _ ("Square Size"), MIN_SQUARE_SIZE, MAX_SQUARE_SIZE);
  g_settings_bind (settings, "square-size", size, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "fixed-size", gtk_widget_get_ancestor (size, GTK_TYPE_LIST_BOX_ROW),
                   "visible", G_SETTINGS_BIND_GET);
}

void
mines_add_preferences (AdwPreferencesGroup *group, GSettings *settings)
{
  RecessPicker *picker = recess_picker_new (_ ("Colors"), settings, "look", draw_preview);

  for (const MinesTheme *theme = mines_themes; theme->id != NULL; theme++)
    recess_picker_add (picker, theme->id, _ (theme->name));
  adw_preferences_group_add (group, GTK_WIDGET (picker));

  add_size_rows (group, settings);
  rows_add_setting_switch (group, settings, "left-click-chords", _ ("Left Click Opens Neighbors"),
                           _ ("On a number that has all of its flags"));
  rows_add_setting_switch (group, settings, "number-flags", _ ("Numbers Flag Their Mines"),
                           _ ("Click a number whose covered neighbors must all be mines"));
  rows_add_setting_switch (group, settings, "question-marks", _ ("Question Marks"),
                           _ ("A right click on a flag leaves a question mark"));
  rows_add_setting_switch (group, settings, "click-plays-again", _ ("Click to Play Again"),
                           _ ("A click on a finished board deals the next"));
}

#include "ui/games/link/link-preferences.h"

#include "ui/board/picker.h"
#include "ui/games/link/link-art.h"
#include "ui/widgets/rows.h"

#include <glib/gi18n-lib.h>

#define PREVIEW_TILE 26
#define PREVIEW_CORNER 6

static void
draw_table (cairo_t *cr, const LinkTheme *table, const RecessPalette *palette)
{
  link_art_draw_table (cr, table, RECESS_PREVIEW_WIDTH, RECESS_PREVIEW_HEIGHT, PREVIEW_CORNER,
                       palette);
}

static void
preview_table (cairo_t *cr, const char *id, const RecessPalette *palette, GSettings *settings)
{
  draw_table (cr, link_themes_get (LINK_THEME_TABLE, id), palette);
}

/* Six faces from all over the set, on the chosen table. */
static void
preview_faces (cairo_t *cr, const char *id, const RecessPalette *palette, GSettings *settings)
{
  static const int faces[] = { 1, 14, 32, 21, 5, 10 };

  draw_table (cr, link_themes_get_chosen (LINK_THEME_TABLE, settings), palette);
  cairo_translate (cr, RECESS_PREVIEW_WIDTH / 2.0, RECESS_PREVIEW_HEIGHT / 2.0);
  cairo_scale (cr, PREVIEW_TILE, PREVIEW_TILE);

  for (int i = 0; i < (int) G_N_ELEMENTS (faces); i++) {
    Cell cell = cell_from_index (i, 3);

    cairo_save (cr);
    cairo_translate (cr, cell.x - 1.5, cell.y - 1);
    link_art_draw_tile (cr, link_themes_get (LINK_THEME_FACES, id), faces[i], PREVIEW_TILE,
                        palette);
    cairo_restore (cr);
  }
}

static void
add_picker (AdwPreferencesGroup *group, GSettings *settings, const char *kind, const char *title,
            RecessPreviewFunc preview)
{
  RecessPicker *picker = recess_picker_new (title, settings, kind, preview);
  g_auto (GStrv) ids = link_themes_list (kind);

  for (char **id = ids; *id != NULL; id++)
    recess_picker_add (picker, *id, _ (link_themes_get (kind, *id)->titles[0]));
  adw_preferences_group_add (group, GTK_WIDGET (picker));
}

void
link_preferences_add (AdwPreferencesGroup *group, GSettings *settings)
{
  /* Translators: the choice between sets of pictures for Link’s tiles. */
  add_picker (group, settings, LINK_THEME_FACES, _ ("Tile Set"), preview_faces);
  /* Translators: what Link’s tiles lie on. */
  add_picker (group, settings, LINK_THEME_TABLE, _ ("Backdrop"), preview_table);
  rows_add_setting_switch (group, settings, LINK_KEY_SHOW_OPEN_PAIRS, _ ("Count Open Pairs"), NULL);
  rows_add_setting_switch (group, settings, LINK_KEY_LIGHT_TWINS,
                           _ ("Light Tiles Like the Picked One"), NULL);
}

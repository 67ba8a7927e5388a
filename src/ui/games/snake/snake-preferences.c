#include "ui/games/snake/snake-preferences.h"

#include "games/snake/arena/words.h"
#include "ui/board/picker.h"
#include "ui/games/snake/snake-swatch.h"
#include "ui/games/snake/snake-world.h"
#include "ui/widgets/rows.h"

#include <glib/gi18n-lib.h>

/* A preview is a corner of a field. */
#define COLUMNS 4
#define ROWS 3
#define CELL_SIZE 22

static void
draw_cell (cairo_t *cr, const SnakeWorld *world, const RecessPalette *palette, Cell cell)
{
  cairo_save (cr);
  cairo_translate (cr, cell.x, cell.y);
  if (cell.y == 0)
    snake_world_draw_wall (world, cr, palette);
  else
    snake_world_draw_ground (world, cr, palette, (cell.x + cell.y) % 2 != 0,
                             cell.y == ROWS - 1 ? cell.x % (SNAKE_N_DECORS + 1) : 0);
  if (cell.y == 1 && cell.x == COLUMNS - 1) {
    cairo_translate (cr, -0.3, 0);
    snake_world_draw_food (world, cr, palette);
  }
  cairo_restore (cr);
}

/* With a NULL @world, each column shows a different one. */
static void
draw_preview (cairo_t *cr, const SnakeWorld *world, SnakePattern pattern,
              const RecessPalette *palette)
{
  const SnakeSkin skin = snake_skin_new (pattern, palette);

  cairo_scale (cr, CELL_SIZE, CELL_SIZE);
  for (int i = 0; i < COLUMNS * ROWS; i++)
    draw_cell (cr, world != NULL ? world : &snake_worlds[i % COLUMNS], palette,
               cell_from_index (i, COLUMNS));
  cairo_translate (cr, -0.6, 1);
  snake_swatch_draw (cr, &skin, COLUMNS - 1);
}

static void
draw_world (cairo_t *cr, const char *id, const RecessPalette *palette, GSettings *settings)
{
  draw_preview (cr, *id != '\0' ? snake_world_choose (id, NULL) : NULL,
                (SnakePattern) g_settings_get_enum (settings, "color"), palette);
}

/* The arena's seats are named for the colours, in the same order. */
static const char *
get_color_id (int pattern)
{
  return arena_game.options[ARENA_OPTION_SEAT + pattern].id;
}

static void
draw_color (cairo_t *cr, const char *id, const RecessPalette *palette, GSettings *settings)
{
  g_autofree char *world = g_settings_get_string (settings, "world");

  for (int pattern = 0; pattern < SNAKE_N_PATTERNS; pattern++)
    if (g_str_equal (id, get_color_id (pattern)))
      draw_preview (cr, snake_world_choose (world, NULL), (SnakePattern) pattern, palette);
}

void
snake_add_preferences (AdwPreferencesGroup *group, GSettings *settings)
{
  /* Translators: the ground, walls and food that Snake is drawn with. */
  RecessPicker *worlds = recess_picker_new (_ ("World"), settings, "world", draw_world);
  RecessPicker *colors = recess_picker_new (_ ("Color"), settings, "color", draw_color);

  /* Translators: lets each level of Snake choose its own world. */
  recess_picker_add (worlds, "", _ ("By Level"));
  for (const SnakeWorld *world = snake_worlds; world->id != NULL; world++)
    recess_picker_add (worlds, world->id, _ (world->title));
  for (int pattern = 0; pattern < SNAKE_N_PATTERNS; pattern++)
    recess_picker_add (colors, get_color_id (pattern), arena_get_seat_name (pattern));

  adw_preferences_group_add (group, GTK_WIDGET (worlds));
  adw_preferences_group_add (group, GTK_WIDGET (colors));
  rows_add_setting_switch (group, settings, "show-grid", _ ("Show Grid"), NULL);
}

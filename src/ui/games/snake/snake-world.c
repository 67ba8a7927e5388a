#include "ui/games/snake/snake-world.h"

#include "games/snake/campaign.h"
#include "ui/board/svg.h"

#include <glib/gi18n-lib.h>

#define UNIT_SQUARE GRAPHENE_RECT_INIT (0, 0, 1, 1)

const SnakeWorld snake_worlds[] = {
  { "meadow", N_ ("Meadow") },
  { "beach", N_ ("Beach") },
  { "winter", N_ ("Winter") },
  { "candy", N_ ("Candy") },
  { NULL },
};

static const SnakeWorld *
find_world (const char *id)
{
  for (const SnakeWorld *world = snake_worlds; world->id != NULL; world++)
    if (g_strcmp0 (world->id, id) == 0)
      return world;
  return NULL;
}

const SnakeWorld *
snake_world_choose (const char *chosen, const Round *round)
{
  const SnakeWorld *world = find_world (chosen);
  const Options *options;

  if (world == NULL && round != NULL)
    world = find_world (round_get_extra (round, EXTRA_PICTURE));
  if (world != NULL || round == NULL)
    return world != NULL ? world : snake_worlds;

  options = &round_get_start (round)->options;
  if (options->game == &snake_game && snake_get_chapter (options) >= 0)
    return &snake_worlds[snake_get_chapter (options)];
  return &snake_worlds[MAX (0, options->values[SNAKE_OPTION_MAZE] - 1) %
                       (G_N_ELEMENTS (snake_worlds) - 1)];
}

static const char *
get_css (const RecessPalette *palette)
{
  if (!palette->high_contrast)
    return NULL;
  return palette->dark ? ".edge { stroke: #fff; stroke-width: 3.5 }"
                       : ".edge { stroke: #000; stroke-width: 3.5 }";
}

static void
draw_part (const SnakeWorld *world, cairo_t *cr, const RecessPalette *palette, const char *id)
{
  g_autofree char *file = g_strdup_printf ("snake/worlds/%s.svg", world->id);

  svg_draw (cr, file, id, get_css (palette), UNIT_SQUARE);
}

static void
draw_styled_part (const SnakeWorld *world, cairo_t *cr, const RecessPalette *palette,
                  const char *name)
{
  g_autofree char *id = g_strconcat (name, palette->dark ? "-dark" : "-light", NULL);

  draw_part (world, cr, palette, id);
}

void
snake_world_draw_ground (const SnakeWorld *world, cairo_t *cr, const RecessPalette *palette,
                         bool is_odd, int decor)
{
  static const char *const decors[SNAKE_N_DECORS] = { "decor-1", "decor-2", "decor-3" };

  draw_styled_part (world, cr, palette, is_odd ? "other-ground" : "ground");
  if (decor > 0 && !palette->high_contrast)
    draw_styled_part (world, cr, palette, decors[decor - 1]);
}

/* In high contrast, a light ground gets the dark style's walls, and the other way round. */
void
snake_world_draw_wall (const SnakeWorld *world, cairo_t *cr, const RecessPalette *palette)
{
  draw_part (world, cr, palette,
             palette->dark != palette->high_contrast ? "wall-dark" : "wall-light");
}

void
snake_world_draw_food (const SnakeWorld *world, cairo_t *cr, const RecessPalette *palette)
{
  draw_part (world, cr, palette, "food");
}

void
snake_thing_draw (const char *id, cairo_t *cr, const RecessPalette *palette)
{
  svg_draw (cr, "snake/things.svg", id, get_css (palette), UNIT_SQUARE);
}

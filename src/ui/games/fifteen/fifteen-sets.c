#include "ui/games/fifteen/fifteen-sets.h"

#include "ui/board/svg.h"

#include <glib/gi18n-lib.h>

/* clang-format off */
const FifteenColors fifteen_color_sets[] = {
  /* Translators: this and the next three are sets of colors for tiles. */
  { "candy",  N_ ("Candy"),  { 0xffb066, 0xf9dc6b, 0x8fdca4, 0x8cc2f5, 0xcba6ee, 0xf7a8c9 }, 0xf3e6cd, 0x5e5676 },
  { "ocean",  N_ ("Ocean"),  { 0x6fb1f2, 0xbfe9fb, 0x4fcfc4, 0xf6e7bd, 0xaab0f5, 0xb5eccb }, 0xbfe3f7, 0x2f6a8f },
  { "wood",   N_ ("Wood"),   { 0xd9995b, 0xf7e6c4, 0xe6b95f, 0xc9a58a, 0xf0cf9c, 0xb9b276 }, 0xefd3a1, 0x8a5a36 },
  { "garden", N_ ("Garden"), { 0x86cc6c, 0xf5ee9a, 0xf4a9c0, 0xc6e8d2, 0xf7bd7a, 0xc9b4ec }, 0xd5ecb4, 0x3f7553 },
  { NULL },
};
/* clang-format on */

const FifteenPainting fifteen_paintings[] = {
  /* Translators: this and the next two are the titles of pictures. */
  { "sunset", N_ ("Sunset") },
  { "balloons", N_ ("Balloons") },
  { "reef", N_ ("Coral Reef") },
  { NULL },
};

const FifteenColors *
fifteen_colors_find (const char *id)
{
  for (const FifteenColors *colors = fifteen_color_sets; colors->id != NULL; colors++) {
    if (g_str_equal (colors->id, id))
      return colors;
  }
  return fifteen_color_sets;
}

const FifteenPainting *
fifteen_painting_find (const char *id)
{
  for (const FifteenPainting *painting = fifteen_paintings; painting->id != NULL; painting++) {
    if (g_str_equal (painting->id, id))
      return painting;
  }
  return NULL;
}

void
fifteen_painting_draw (const FifteenPainting *painting, cairo_t *cr, int side)
{
  g_autofree char *file = g_strdup_printf ("fifteen/%s.svg", painting->id);

  svg_draw (cr, file, NULL, NULL, GRAPHENE_RECT_INIT (0, 0, (float) side, (float) side));
}

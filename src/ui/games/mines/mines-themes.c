#include "ui/games/mines/mines-themes.h"

#include <glib/gi18n-lib.h>

/* A cover must stand apart from the floor in lightness, and from the yellow of a flagged square. */
/* clang-format off */
const MinesTheme mines_themes[] = {
  /* Translators: this and the next four name the colors of a Mines board. */
  { "modern", N_("Sky"),
    { 0xffffff, 0xeef1f6, 0x5b9bea, 0x1a5fb4, 0x4cc583 },
    { 0x1b1c21, 0x2b2d35, 0x4479c6, 0x4a8ae0, 0x2f9e66 } },
  { "meadow", N_("Meadow"),
    { 0xfffdf5, 0xf4ecd6, 0x6fb04a, 0x2f6b1c, 0xec7fa9 },
    { 0x1c1b16, 0x302c22, 0x4c8a38, 0x58a340, 0xc25c88 } },
  { "lavender", N_("Lavender"),
    { 0xffffff, 0xf3eff8, 0x9f82dd, 0x613fae, 0x4cc583 },
    { 0x1c1a22, 0x2e2a39, 0x7a5cc0, 0x9878e0, 0x2f9e66 } },
  { "clay", N_("Clay"),
    { 0xfffcf8, 0xf8f0e6, 0xd0815c, 0x93421c, 0x4cc583 },
    { 0x1f1a18, 0x332a26, 0xa85f3e, 0xcc7448, 0x2f9e66 } },
  { "slate", N_("Slate"),
    { 0xffffff, 0xf0f2f3, 0x788896, 0x414e5a, 0x4cc583 },
    { 0x17191b, 0x26292c, 0x606d7a, 0x8493a1, 0x2f9e66 } },
  { "classic", N_("Classic"), .is_classic = true },
  { NULL },
};
/* clang-format on */

const MinesTheme *
mines_theme_find (const char *id)
{
  for (const MinesTheme *theme = mines_themes; theme->id != NULL; theme++)
    if (g_str_equal (theme->id, id))
      return theme;
  return &mines_themes[0];
}

#include "ui/games/snake/snake-colors.h"

#include "ui/board/paint.h"

SnakeColors
snake_colors_new (const RecessPalette *palette, SnakeSkin skin)
{
  static const guint32 skins[] = {
    [SNAKE_SKIN_GREEN] = 0x35b35c,
    [SNAKE_SKIN_BLUE] = 0x4a90e8,
    [SNAKE_SKIN_ORANGE] = 0xf58b2a,
    [SNAKE_SKIN_PURPLE] = 0xa865d0,
  };
  bool dark = palette->dark;
  GdkRGBA black = paint_rgb (0x000000);
  GdkRGBA white = paint_rgb (0xffffff);
  SnakeColors colors = {
    .high_contrast = palette->high_contrast,
    .ground = paint_rgb (dark ? 0x2c372e : 0xedf5da),
    .other_ground = paint_rgb (dark ? 0x252e27 : 0xe4efcb),
    .wall = paint_rgb (dark ? 0x7d6e5e : 0xb39474),
    .mortar = paint_rgb (dark ? 0x5f5346 : 0x977a5c),
    .skin = paint_rgb (skins[skin]),
    .ink = dark ? white : black,
    .route = paint_mix (palette->accent, dark ? white : black, dark ? 0.35 : 0.1),
  };

  colors.rim = paint_mix (colors.skin, black, 0.32);
  colors.stripe = paint_mix (colors.skin, paint_rgb (0xffffd0), 0.38);

  if (palette->high_contrast) {
    colors.ground = dark ? black : white;
    colors.other_ground = paint_mix (colors.ground, colors.ink, 0.1);
    colors.wall = paint_mix (colors.ground, colors.ink, 0.78);
    colors.mortar = colors.ground;
    colors.rim = colors.ink;
    colors.route = colors.ink;
  }
  return colors;
}

#include "ui/games/snake/snake-skin.h"

#include "ui/board/paint.h"

SnakeSkin
snake_skin_new (SnakePattern pattern, const RecessPalette *palette)
{
  static const struct {
    guint32 skin;
    guint32 marking;
  } colors[SNAKE_N_PATTERNS] = {
    [SNAKE_PATTERN_STRIPE] = { 0x35b35c, 0x94dc8c },
    [SNAKE_PATTERN_DOTS] = { 0x3f88e8, 0xd2e9ff },
    [SNAKE_PATTERN_BANDS] = { 0xf58b2a, 0x8f400c },
    [SNAKE_PATTERN_DIAMONDS] = { 0x9d5bd0, 0xf0d6ff },
    [SNAKE_PATTERN_ZIGZAG] = { 0xf3cf2f, 0x6b5210 },
    [SNAKE_PATTERN_TWIN_LINES] = { 0xf0659f, 0xffe3ef },
  };
  const GdkRGBA skin = paint_rgb (colors[pattern].skin);

  return (SnakeSkin){
    .pattern = pattern,
    .high_contrast = palette->high_contrast,
    .rim = palette->high_contrast ? paint_rgb (palette->dark ? 0xffffff : 0x000000)
                                  : paint_mix (skin, paint_rgb (0x000000), 0.36),
    .skin = skin,
    .marking = paint_rgb (colors[pattern].marking),
  };
}

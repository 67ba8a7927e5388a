#include "ui/games/mines/mines-art.h"

MinesFace
mines_art_get_face (MinesSquare square, Status status)
{
  static const MinesFace faces[] = {
    [MINES_COVERED] = FACE_COVERED,
    [MINES_FLAGGED] = FACE_FLAG,
    [MINES_QUESTIONED] = FACE_QUESTION,
  };

  if (square.cover == MINES_OPEN)
    return square.mine ? FACE_EXPLODED : FACE_NUMBER;
  if (status == STATUS_WON)
    return FACE_CLEARED;
  if (status == STATUS_LOST && square.cover == MINES_FLAGGED)
    return square.mine ? FACE_RIGHT_FLAG : FACE_WRONG_FLAG;
  return status == STATUS_LOST && square.mine ? FACE_MINE : faces[square.cover];
}

void
mines_art_draw (cairo_t *cr, MinesLook look, int size, const MinesTheme *theme,
                const RecessPalette *palette)
{
  if (theme->is_classic)
    mines_art_draw_classic (cr, look, size, palette);
  else
    mines_art_draw_modern (cr, look, size, theme, palette);
}

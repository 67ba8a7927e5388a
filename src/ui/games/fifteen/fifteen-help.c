#include "ui/games/fifteen/fifteen-help.h"

#include <glib/gi18n-lib.h>

const RecessLesson fifteen_lessons[] = {
  {
    N_ ("Put the Tiles in Order"),
    N_ (
      "Arrange the numbers row by row, with the gap last. A dot marks a tile that is in place. Every deal can be solved."),
    { "1 2 3\n4 5 6\n7 8 0" },
  },
  {
    N_ ("Slide Toward the Gap"),
    N_ (
      "Click a tile in line with the gap, and it slides along with all the tiles between. Arrow keys and swipes work too, and Shift with an arrow slides a whole line."),
    { "1 2 3\n0 4 5\n7 8 6", NULL, "t2,1" },
  },
  {
    N_ ("Finish a Row with a Turn"),
    N_ (
      "Work from the top. A row’s last two tiles go in together: park the first in the corner, bring the second under it, then turn both in."),
    { "1 0 2\n7 5 3\n8 4 6", NULL, "t2,0 e2,1" },
  },
  {
    N_ ("End with Two Rows"),
    N_ (
      "Solve the last two rows from the left, a column at a time, with the same turn on its side."),
    { "1 2 3\n0 8 5\n4 7 6", NULL, "t0,2 e1,2" },
  },
  { NULL },
};

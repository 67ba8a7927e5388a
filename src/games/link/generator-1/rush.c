#include "games/link/generator-1/rush.h"

#include "games/link/generator-1/layout.h"

/* clang-format off */
const LinkRushBoard link_rush_boards[LINK_RUSH_N_BOARDS] = {
  { LINK_SHIFT_NONE, LINK_EASY, .n_faces = 6,
    .rows = "............\n"
            "............\n"
            "...OOOOOO...\n"
            "...OOOOOO...\n"
            "...OOOOOO...\n"
            "...OOOOOO...\n"
            "............\n"
            "............\n" },
  { LINK_SHIFT_NONE, LINK_EASY, .n_faces = 8,
    .rows = "............\n"
            "............\n"
            "..OOOOOOOO..\n"
            "..OOOOOOOO..\n"
            "..OOOOOOOO..\n"
            "..OOOOOOOO..\n"
            "............\n"
            "............\n" },
  { LINK_SHIFT_DOWN, LINK_EASY, .n_faces = 10,
    .rows = "............\n"
            "............\n"
            "............\n"
            "..OOOOOOOO..\n"
            "..OOOOOOOO..\n"
            "..OOOOOOOO..\n"
            "..OOOOOOOO..\n"
            "..OOOOOOOO..\n" },
  { LINK_SHIFT_NONE, LINK_NORMAL, .n_faces = 12,
    .rows = "............\n"
            "..OOOOOOOO..\n"
            "..OOOOOOOO..\n"
            "..OOOOOOOO..\n"
            "..OOOOOOOO..\n"
            "..OOOOOOOO..\n"
            "..OOOOOOOO..\n"
            "............\n" },
  { LINK_SHIFT_JOIN_Y, LINK_NORMAL, .n_faces = 15,
    .rows = "............\n"
            ".OOOOOOOOOO.\n"
            ".OOOOOOOOOO.\n"
            ".OOOOOOOOOO.\n"
            ".OOOOOOOOOO.\n"
            ".OOOOOOOOOO.\n"
            ".OOOOOOOOOO.\n"
            "............\n" },
  { LINK_SHIFT_NONE, LINK_HARD, .n_faces = 17,
    .rows = "....OOOO....\n"
            "..OOOOOOOO..\n"
            ".OOOOOOOOOO.\n"
            "OOOOOOOOOOOO\n"
            "OOOOOOOOOOOO\n"
            ".OOOOOOOOOO.\n"
            "..OOOOOOOO..\n"
            "....OOOO....\n" },
  { LINK_SHIFT_UP, LINK_NORMAL, .n_faces = 18,
    .rows = "OOOOOOOOOOOO\n"
            "OOOOOOOOOOOO\n"
            "OOOOOOOOOOOO\n"
            "OOOOOOOOOOOO\n"
            "OOOOOOOOOOOO\n"
            "OOOOOOOOOOOO\n"
            "............\n"
            "............\n" },
  { LINK_SHIFT_NONE, LINK_HARD, .n_faces = 20,
    .rows = ".OOOOOOOOOO.\n"
            "OOOOOOOOOOOO\n"
            "OO##OOOO##OO\n"
            "OOOOO..OOOOO\n"
            "OOOOO..OOOOO\n"
            "OO##OOOO##OO\n"
            "OOOOOOOOOOOO\n"
            ".OOOOOOOOOO.\n" },
  { LINK_SHIFT_SPLIT_Y, LINK_HARD, .n_faces = 22,
    .rows = "OOOOOOOOOOOO\n"
            "OOOOOOOOOOOO\n"
            "OOOOOOOOOOOO\n"
            "OOOO....OOOO\n"
            "OOOO....OOOO\n"
            "OOOOOOOOOOOO\n"
            "OOOOOOOOOOOO\n"
            "OOOOOOOOOOOO\n" },
  { LINK_SHIFT_DOWN, LINK_HARD, .n_faces = 24,
    .rows = "OOOOOOOOOOOO\n"
            "OOOOOOOOOOOO\n"
            "OOOOOOOOOOOO\n"
            "OOOOOOOOOOOO\n"
            "OOOOOOOOOOOO\n"
            "OOOOOOOOOOOO\n"
            "OOOOOOOOOOOO\n"
            "OOOOOOOOOOOO\n" },
};
/* clang-format on */

LinkBoard
link_rush_lay_out (int index)
{
  return link_layout_from_rows (link_rush_boards[index].rows, link_rush_boards[index].shift);
}

int
link_rush_count_pairs (void)
{
  int n_pairs = 0;

  for (int i = 0; i < LINK_RUSH_N_BOARDS; i++)
    n_pairs += link_rush_lay_out (i).n_tiles / 2;
  return n_pairs;
}

#include "games/link/generator-1/stages.h"

/* clang-format off */
const LinkStage link_stages[LINK_N_STAGES] = {
  /* 1 */
  { LINK_SHIFT_NONE, LINK_EASY, .n_faces = 6, .seconds = 120, .n_hints = 3, .n_shuffles = 3,
    .rows = "OOOOOO\n"
            "OOOOOO\n"
            "OOOOOO\n"
            "OOOOOO\n" },
  /* 2 */
  { LINK_SHIFT_NONE, LINK_EASY, .n_faces = 9, .seconds = 165, .n_hints = 3, .n_shuffles = 3,
    .rows = ".OOOOOO.\n"
            "OOOOOOOO\n"
            "OO....OO\n"
            "OO....OO\n"
            "OOOOOOOO\n"
            ".OOOOOO.\n" },
  /* 3 */
  { LINK_SHIFT_DOWN, LINK_EASY, .n_faces = 10, .seconds = 180, .n_hints = 3, .n_shuffles = 3,
    .rows = "OOOOOOOO\n"
            "OOOOOOOO\n"
            "OOOOOOOO\n"
            "OOOOOOOO\n"
            "OOOOOOOO\n" },
  /* 4 */
  { LINK_SHIFT_NONE, LINK_NORMAL, .n_faces = 11, .seconds = 210, .n_hints = 3, .n_shuffles = 3,
    .rows = ".OOO..OOO.\n"
            "OOOOOOOOOO\n"
            "OOOOOOOOOO\n"
            ".OOOOOOOO.\n"
            "..OOOOOO..\n"
            "...OOOO...\n"
            "....OO....\n" },
  /* 5 */
  { LINK_SHIFT_UP, LINK_EASY, .n_faces = 12, .seconds = 210, .n_hints = 3, .n_shuffles = 3,
    .rows = "OOOOOOOO\n"
            "OOOOOOOO\n"
            "OOOOOOOO\n"
            "OOOOOOOO\n"
            "OOOOOOOO\n"
            "OOOOOOOO\n" },
  /* 6 */
  { LINK_SHIFT_NONE, LINK_NORMAL, .n_faces = 14, .seconds = 240, .n_hints = 3, .n_shuffles = 3,
    .rows = "OOOOOOOOOO\n"
            "OO#OOOO#OO\n"
            "OOOOOOOOOO\n"
            "OOOOOOOOOO\n"
            "OO#OOOO#OO\n"
            "OOOOOOOOOO\n" },
  /* 7 */
  { LINK_SHIFT_DOWN, LINK_NORMAL, .n_faces = 13, .seconds = 225, .n_hints = 3, .n_shuffles = 3,
    .rows = ".....OO.....\n"
            "....OOOO....\n"
            "...OOOOOO...\n"
            "..OOOOOOOO..\n"
            ".OOOOOOOOOO.\n"
            "OOOOOOOOOOOO\n"
            "OOOOOOOOOOOO\n" },
  /* 8 */
  { LINK_SHIFT_LEFT, LINK_EASY, .n_faces = 15, .seconds = 270, .n_hints = 3, .n_shuffles = 4,
    .rows = "OOOOOOOOOO\n"
            "OOOOOOOOOO\n"
            "OOOOOOOOOO\n"
            "OOOOOOOOOO\n"
            "OOOOOOOOOO\n"
            "OOOOOOOOOO\n" },
  /* 9 */
  { LINK_SHIFT_NONE, LINK_NORMAL, .n_faces = 17, .seconds = 285, .n_hints = 3, .n_shuffles = 3,
    .rows = "....OOOO....\n"
            "..OOOOOOOO..\n"
            ".OOOOOOOOOO.\n"
            "OOOOOOOOOOOO\n"
            "OOOOOOOOOOOO\n"
            ".OOOOOOOOOO.\n"
            "..OOOOOOOO..\n"
            "....OOOO....\n" },
  /* 10 */
  { LINK_SHIFT_RIGHT, LINK_EASY, .n_faces = 15, .seconds = 270, .n_hints = 3, .n_shuffles = 4,
    .rows = "..OOOOOOOOO\n"
            ".OOOOOOOOOO\n"
            "OOOOOOOOOOO\n"
            "OOOOOOOOOOO\n"
            ".OOOOOOOOOO\n"
            "..OOOOOOOOO\n" },
  /* 11 */
  { LINK_SHIFT_SPLIT_Y, LINK_NORMAL, .n_faces = 18, .seconds = 285, .n_hints = 3, .n_shuffles = 3,
    .rows = "OOOOOOOOOOOO\n"
            "OOOOOOOOOOOO\n"
            "OOOOOOOOOOOO\n"
            "OOOOOOOOOOOO\n"
            "OOOOOOOOOOOO\n"
            "OOOOOOOOOOOO\n" },
  /* 12 */
  { LINK_SHIFT_NONE, LINK_HARD, .n_faces = 16, .seconds = 255, .n_hints = 3, .n_shuffles = 3,
    .rows = "..OOOOOOOO..\n"
            ".OOOOOOOOOO.\n"
            "OOOO....OOOO\n"
            "OOO......OOO\n"
            "OOO......OOO\n"
            "OOOO....OOOO\n"
            ".OOOOOOOOOO.\n"
            "..OOOOOOOO..\n" },
  /* 13 */
  { LINK_SHIFT_SPLIT_X, LINK_NORMAL, .n_faces = 21, .seconds = 330, .n_hints = 3, .n_shuffles = 2,
    .rows = "OOOOOOOOOOOO\n"
            "OOOOOOOOOOOO\n"
            "OOOOO..OOOOO\n"
            "OOOO....OOOO\n"
            "OOOO....OOOO\n"
            "OOOOO..OOOOO\n"
            "OOOOOOOOOOOO\n"
            "OOOOOOOOOOOO\n" },
  /* 14 */
  { LINK_SHIFT_DOWN, LINK_NORMAL, .n_faces = 20, .seconds = 315, .n_hints = 3, .n_shuffles = 2,
    .rows = "OOOOOOOOOOOO\n"
            "OOOOOOOOOOOO\n"
            "OOOOOOOOOOOO\n"
            "O##OOOOOO##O\n"
            "OOOOOOOOOOOO\n"
            "OOOOOOOOOOOO\n"
            "OOOOOOOOOOOO\n" },
  /* 15 */
  { LINK_SHIFT_JOIN_Y, LINK_NORMAL, .n_faces = 22, .seconds = 330, .n_hints = 3, .n_shuffles = 2,
    .rows = "....OOOOOO....\n"
            "..OOOOOOOOOO..\n"
            "OOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOO\n"
            "..OOOOOOOOOO..\n"
            "....OOOOOO....\n" },
  /* 16 */
  { LINK_SHIFT_NONE, LINK_HARD, .n_faces = 22, .seconds = 330, .n_hints = 3, .n_shuffles = 2,
    .rows = "...OOOOO.....O\n"
            ".OOOOOOOOO..OO\n"
            "OOOOOOOOOOOOOO\n"
            "OO#OOOOOOOOOO.\n"
            "OOOOOOOOOOOOO.\n"
            "OOOOOOOOOOOOOO\n"
            ".OOOOOOOOO..OO\n"
            "...OOOOOO....O\n" },
  /* 17 */
  { LINK_SHIFT_JOIN_X, LINK_EASY, .n_faces = 22, .seconds = 360, .n_hints = 3, .n_shuffles = 3,
    .rows = "OOOOOOOOOOOOOO\n"
            ".OOOOOOOOOOOO.\n"
            "..OOOOOOOOOO..\n"
            "...OOOOOOOO...\n"
            "...OOOOOOOO...\n"
            "..OOOOOOOOOO..\n"
            ".OOOOOOOOOOOO.\n"
            "OOOOOOOOOOOOOO\n" },
  /* 18 */
  { LINK_SHIFT_UP, LINK_NORMAL, .n_faces = 24, .seconds = 360, .n_hints = 3, .n_shuffles = 2,
    .rows = "OOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOO\n"
            "OOO.OOOOOO.OOO\n"
            ".OO.OOOOOO.OO.\n"
            ".O...O..O...O.\n" },
  /* 19 */
  { LINK_SHIFT_NONE, LINK_HARD, .n_faces = 25, .seconds = 360, .n_hints = 3, .n_shuffles = 2,
    .rows = "OOOO..O..O..OOOO\n"
            "OOOOO..OO..OOOOO\n"
            "OOOOOOOOOOOOOOOO\n"
            ".OOOOOOOOOOOOOO.\n"
            "..OOOOOOOOOOOO..\n"
            ".OOOOOOOOOOOOOO.\n"
            "OOOOOO.OO.OOOOOO\n"
            ".OOO...OO...OOO.\n" },
  /* 20 */
  { LINK_SHIFT_DOWN, LINK_NORMAL, .n_faces = 23, .seconds = 345, .n_hints = 3, .n_shuffles = 2,
    .rows = "O.O...OO...O.O\n"
            "OOO.O.OO.O.OOO\n"
            "OOOOOOOOOOOOOO\n"
            "O#OOOOOOOOOO#O\n"
            "OOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOO\n"
            "OOOOOO##OOOOOO\n"
            "OOOOOO##OOOOOO\n" },
  /* 21 */
  { LINK_SHIFT_LEFT, LINK_EASY, .n_faces = 25, .seconds = 405, .n_hints = 3, .n_shuffles = 3,
    .rows = "OOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOO.\n"
            "OOOOOOOOOOOO...\n"
            "OOOOOOOOOO.....\n"
            "OOOOOOOOOO.....\n"
            "OOOOOOOOOOOO...\n"
            "OOOOOOOOOOOOOO.\n"
            "OOOOOOOOOOOOOOO\n" },
  /* 22 */
  { LINK_SHIFT_NONE, LINK_HARD, .n_faces = 28, .seconds = 390, .n_hints = 3, .n_shuffles = 2,
    .rows = "OOOOOOO##OOOOOOO\n"
            "OOOOOOO##OOOOOOO\n"
            "OOOOOOOOOOOOOOOO\n"
            "##OOOOOOOOOOOO##\n"
            "##OOOOOOOOOOOO##\n"
            "OOOOOOOOOOOOOOOO\n"
            "OOOOOOO##OOOOOOO\n"
            "OOOOOOO##OOOOOOO\n" },
  /* 23 */
  { LINK_SHIFT_SPLIT_X, LINK_HARD, .n_faces = 29, .seconds = 405, .n_hints = 3, .n_shuffles = 2,
    .rows = "OOOOOOOOOOOOOOOO\n"
            "OOO#OOOOOOOO#OOO\n"
            "OOOOOOOOOOOOOOOO\n"
            "OOOOOO....OOOOOO\n"
            "OOOOOO....OOOOOO\n"
            "OOOOOOOOOOOOOOOO\n"
            "OOO#OOOOOOOO#OOO\n"
            "OOOOOOOOOOOOOOOO\n" },
  /* 24 */
  { LINK_SHIFT_RIGHT, LINK_NORMAL, .n_faces = 28, .seconds = 420, .n_hints = 3, .n_shuffles = 3,
    .rows = "OOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOO\n" },
  /* 25 */
  { LINK_SHIFT_JOIN_Y, LINK_HARD, .n_faces = 29, .seconds = 390, .n_hints = 2, .n_shuffles = 2,
    .rows = "..OOOOOOOOOOOO..\n"
            "OOOOOOOOOOOOOOOO\n"
            "OOOO#OOOOOO#OOOO\n"
            "OOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOO\n"
            "OOOO#OOOOOO#OOOO\n"
            "OOOOOOOOOOOOOOOO\n"
            "..OOOOOOOOOOOO..\n" },
  /* 26 */
  { LINK_SHIFT_NONE, LINK_HARD, .n_faces = 32, .seconds = 420, .n_hints = 2, .n_shuffles = 2,
    .rows = "OOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOO\n" },
  /* 27 */
  { LINK_SHIFT_SPLIT_Y, LINK_HARD, .n_faces = 32, .seconds = 420, .n_hints = 2, .n_shuffles = 2,
    .rows = "OOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOO\n"
            "OO#OOOOOOOOOO#OO\n"
            "OOOOOO....OOOOOO\n"
            "OOO..........OOO\n"
            "OOO..........OOO\n"
            "OOOOOO....OOOOOO\n"
            "OO#OOOOOOOOOO#OO\n"
            "OOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOO\n" },
  /* 28 */
  { LINK_SHIFT_JOIN_X, LINK_NORMAL, .n_faces = 32, .seconds = 465, .n_hints = 2, .n_shuffles = 3,
    .rows = "OOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOO\n" },
  /* 29 */
  { LINK_SHIFT_DOWN, LINK_HARD, .n_faces = 33, .seconds = 420, .n_hints = 2, .n_shuffles = 2,
    .rows = "OOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOO\n"
            "OOOOOO####OOOOOO\n"
            "OOOOOOOOOOOOOOOO\n"
            "OOO##OOOOOO##OOO\n"
            "OOOOOOOOOOOOOOOO\n"
            "##OOOOOOOOOOOO##\n"
            "OOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOO\n" },
  /* 30 */
  { LINK_SHIFT_NONE, LINK_HARD, .n_faces = 36, .seconds = 465, .n_hints = 2, .n_shuffles = 2,
    .rows = "OOOOOOOOOOOOOOOOOO\n"
            "O###OOO#OO#OOO###O\n"
            "O#OOOOOOOOOOOOOO#O\n"
            "OOOOO##OOOO##OOOOO\n"
            "OOOOOOOO..OOOOOOOO\n"
            "OOOOOOOO..OOOOOOOO\n"
            "OOOOO##OOOO##OOOOO\n"
            "O#OOOOOOOOOOOOOO#O\n"
            "O###OOO#OO#OOO###O\n"
            "OOOOOOOOOOOOOOOOOO\n" },
  /* 31 */
  { LINK_SHIFT_LEFT, LINK_NORMAL, .n_faces = 35, .seconds = 480, .n_hints = 2, .n_shuffles = 3,
    .rows = "OOOOOOOOOOOOOOOOOO\n"
            "OOOOO#OOOOOO#OOOOO\n"
            "OOOOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOOOO\n"
            "OOOOO#OOOOOO#OOOOO\n"
            "OOOOOOOOOOOOOOOOOO\n" },
  /* 32 */
  { LINK_SHIFT_UP, LINK_HARD, .n_faces = 36, .seconds = 435, .n_hints = 2, .n_shuffles = 2,
    .rows = "OOOOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOOOO\n" },
  /* 33 */
  { LINK_SHIFT_JOIN_Y, LINK_HARD, .n_faces = 36, .seconds = 480, .n_hints = 2, .n_shuffles = 2,
    .rows = ".....OOOOOOOOOO.....\n"
            "..OOOOOOOOOOOOOOOO..\n"
            ".OOOOOOOOOOOOOOOOOO.\n"
            "OOOOOOOOOOOOOOOOOOOO\n"
            "OOOOOOOOO##OOOOOOOOO\n"
            "OOOOOOOOO##OOOOOOOOO\n"
            "OOOOOOOOOOOOOOOOOOOO\n"
            ".OOOOOOOOOOOOOOOOOO.\n"
            "..OOOOOOOOOOOOOOOO..\n"
            ".....OOOOOOOOOO.....\n" },
  /* 34 */
  { LINK_SHIFT_DOWN, LINK_HARD, .n_faces = 36, .seconds = 465, .n_hints = 2, .n_shuffles = 2,
    .rows = "........OOOO........\n"
            ".....OOOOOOOOOO.....\n"
            "..OOOOOOOOOOOOOOOO..\n"
            "OOOOOOOOOOOOOOOOOOOO\n"
            "OO#OO#OOOOOOOO#OO#OO\n"
            "OOOOOOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOOOOOO\n"
            "OO#OO#OO#OO#OO#OO#OO\n"
            "OOOOOOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOOOOOO\n" },
  /* 35 */
  { LINK_SHIFT_JOIN_X, LINK_HARD, .n_faces = 36, .seconds = 540, .n_hints = 2, .n_shuffles = 3,
    .rows = "..OOOOOOOOOOOOOO..\n"
            ".OOOOOOOOOOOOOOOO.\n"
            "OOOOOOOOOOOOOOOOOO\n"
            "OOOO#OOOOOOOO#OOOO\n"
            "OOOOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOOOO\n"
            "OOOO#OOOOOOOO#OOOO\n"
            "OOOOOOOOOOOOOOOOOO\n"
            ".OOOOOOOOOOOOOOOO.\n"
            "..OOOOOOOOOOOOOO..\n" },
  /* 36 */
  { LINK_SHIFT_SPLIT_X, LINK_HARD, .n_faces = 36, .seconds = 540, .n_hints = 2, .n_shuffles = 2,
    .rows = "OOOOOOOOOOOOOOOOOOOO\n"
            "OOO#OOOOOOOOOOOO#OOO\n"
            "OOOOOOO#OOOO#OOOOOOO\n"
            "OOOOOOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOOOOOO\n"
            "OOOOOOOOOOOOOOOOOOOO\n"
            "OOOOOOO#OOOO#OOOOOOO\n"
            "OOO#OOOOOOOOOOOO#OOO\n"
            "OOOOOOOOOOOOOOOOOOOO\n" },
};
/* clang-format on */

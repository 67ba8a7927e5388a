#include "ui/games/snake/snake-help.h"

#include <glib/gi18n-lib.h>

const char snake_card[] = "snake 9x6\n"
                          ".........\n"
                          ".RRD.....\n"
                          ".U.D.R@.*\n"
                          ".U.D.U...\n"
                          "RU.RRU...\n"
                          ".........\n";

const RecessLesson snake_lessons[] = {
  { N_ ("Eat and Grow"),
    N_ (
      "Steer with the arrow keys, with W, A, S and D, or with a swipe or a click. Each fruit gives a point and makes the snake longer. Fill the board to win."),
    { "snake 7x4\n"
      ".......\n"
      "..RR@.*\n"
      "RRU....\n"
      ".......\n" } },
  { N_ ("Do Not Crash"),
    N_ (
      "A wall or the snake’s own body ends the run, but the cell that the tail is leaving is safe. Quick turns are remembered, and Undo rewinds the last seconds."),
    { "snake 7x4\n"
      "......*\n"
      "RRRRRD.\n"
      "...@.D.\n"
      "...ULL.\n",
      "U" } },
  { N_ ("Mazes and Stages"),
    N_ (
      "Each stage of the campaign asks for a number of fruits. A star gives five points, but does not stay for long. Where the board has no frame, the snake wraps around."),
    { "snake 7x4 wrap=on\n"
      "...#..*\n"
      "RD.#.RR\n"
      ".@...U.\n"
      "...$...\n" } },
  { N_ ("Portals"),
    N_ ("A snake that goes into a portal comes out of the other one, and keeps its direction."),
    { "snake 7x4\n"
      "RRO....\n"
      "U......\n"
      "...OR@*\n"
      ".......\n" } },
  { N_ ("Take Your Time"),
    N_ (
      "At the Step by Step pace, the snake moves only when you do. Hint draws a route to the food, and Autopilot takes over until you press a key."),
    { "snake 7x4\n"
      "...#...\n"
      "RR@#.*.\n"
      "U..#...\n"
      ".......\n",
      NULL, "r2,1 r2,2 r2,3 r3,3 r4,3 r5,3 r5,2 r5,1" } },
  { NULL },
};

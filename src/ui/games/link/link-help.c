#include "ui/games/link/link-help.h"

#include <glib/gi18n-lib.h>

const RecessScene link_card = {
  .board = "link 6x3\n"
           "K0..JL\n"
           "IJ1.KC\n"
           "LCI0.1\n",
  .marks = "r1,0 r3,0 r3,2",
};

const RecessLesson link_lessons[] = {
  {
    .title = N_ ("Link Equal Tiles"),
    .text = N_ (
      "Pick two tiles with the same picture. They go if a line can join them with at most two turns, without crossing a tile or a wall. Clear the board to win."),
    .scene = { "link 5x3\n"
               "F..LD\n"
               "L#.#1\n"
               "D1..F\n",
               .marks = "r0,0 r2,0 r2,2 r4,2" },
  },
  {
    .title = N_ ("Go Around the Outside"),
    .text = N_ (
      "The line may leave the board, so tiles along one edge can always be linked. Right-click or hold a tile to light all that are like it."),
    .scene = { "link 5x2\n"
               "2IAN2\n"
               "ANCIC\n",
               .marks = "r0,0 r0,-1 r4,-1 r4,0" },
  },
  {
    .title = N_ ("Watch the Arrows"),
    .text = N_ (
      "On some boards the tiles move after each pair, the way that the arrows point. Walls hold them back."),
    .scene = { "link 5x3 shift=down\n"
               "G..Q.\n"
               "K.G#.\n"
               "QMK.M\n" },
  },
  {
    .title = N_ ("Mind the Order"),
    .text = N_ (
      "Every deal can be won, but not in every order. A hint always leads to a win. If you are stuck, undo or shuffle; in free play, a shuffle adds 20 seconds."),
    .scene = { "link 2x2\n"
               "01\n"
               "10\n" },
  },
  {
    .title = N_ ("Take the Journey"),
    .text = N_ (
      "A stage gives one star for clearing it, one for having a third of the time left, and one for using no hint or shuffle. Quick pairs in a row earn more points."),
    .scene = { "link 5x3\n"
               ".1.1.\n"
               "SX.XS\n"
               "Z#.#Z\n" },
  },
  {
    .title = N_ ("Race Through a Rush"),
    .text = N_ (
      "A Rush is ten ever harder boards on one clock. Each pair adds two seconds, and each cleared board adds ten. Link the next pair before the meter drains to build a combo."),
    .scene = { "link 5x3\n"
               "4Y..4\n"
               "5.8.Y\n"
               ".8..5\n",
               .marks = "r2,1 r1,1 r1,2" },
  },
  { NULL },
};

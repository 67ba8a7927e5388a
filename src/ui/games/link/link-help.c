/* The home page's card, How to Play and the shortcuts. */
#include "ui/games/link/link-board-private.h"

#include <glib/gi18n-lib.h>

static const RecessScene card = {
  .board = "link 6x3\n"
           "K0..JL\n"
           "IJ1.KC\n"
           "LCI0.1\n",
  .marks = "r1,0 r3,0 r3,2",
};

static const RecessLesson lessons[] = {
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
  { NULL },
};

static const RecessShortcut shortcuts[] = {
  { "space Return", N_ ("Pick the tile") },
  { "j", N_ ("Jump to the next tile like this one") },
  { "<Shift>j", N_ ("Jump to the previous tile like this one") },
  { "l Menu", N_ ("Light all tiles like this one") },
  { "s", N_ ("Shuffle"), "board.shuffle" },
  { "c", N_ ("Count the open pairs"), "board.count-pairs" },
  { NULL },
};

void
link_help_class_init (RecessBoardClass *klass)
{
  klass->card = card;
  klass->lessons = lessons;
  klass->shortcuts = shortcuts;
}

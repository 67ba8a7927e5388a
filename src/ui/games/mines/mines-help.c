/* The home page's card, How to Play and the shortcuts. */
#include "ui/games/mines/mines-board-private.h"

#include <glib/gi18n-lib.h>

/* clang-format off */
static const RecessScene card = {
  "mines 9x6 start=0,0\n"
  ".....*..*\n"
  "......*..\n"
  ".....*...\n"
  ".....*.*.\n"
  "*..*.....\n"
  ".*..*..*.\n",
  "o0,0 f5,2 f5,3 f3,4 f5,0 o5,1",
};

static const RecessLesson lessons[] = {
  { N_("Read the Numbers"),
    N_("Open every square that has no mine. A number says how many of the eight squares around it have one. The first click is always safe."),
    { "mines 5x3\n001*.\n0012.\n0001*\n", NULL, "e2,1 d3,0" } },
  { N_("Flag the Mines"),
    N_("Right-click or hold a square to flag it. Flags are only a help: you can win without any."),
    { "mines 5x3\n001F.\n0012.\n0001*\n" } },
  { N_("Open Several at Once"),
    N_("When a number has all of its flags, click it with both buttons, or tap it, to open its other neighbors. A wrong flag makes this fatal."),
    { "mines 5x3\n*...*\n..1..\n.1F..\n", NULL, "e2,1 t1,0 t2,0 t3,0 t1,1 t3,1 t3,2" } },
  { N_("Compare Two Numbers"),
    N_("The first 1 has its mine in a square that the second 1 touches too, so the marked square is safe. When you are stuck, a hint shows the next step and says why."),
    { "mines 5x3\n.*.*.\n11211\n00000\n", NULL, "e0,1 e1,1 t2,0" } },
  { NULL },
};

static const RecessShortcut shortcuts[] = {
  { "space Return", N_("Open a square, or the neighbors of a number") },
  { "f", N_("Place or remove a flag") },
  { "m", N_("Flag Mode"), "board.flag-mode" },
  { "o", N_("Show Odds"), "board.odds" },
  { "<Control>Return", N_("Finish, once every flag is placed"), "board.finish" },
  { NULL },
};
/* clang-format on */

void
mines_help_class_init (RecessBoardClass *klass)
{
  klass->card = card;
  klass->lessons = lessons;
  klass->shortcuts = shortcuts;
}

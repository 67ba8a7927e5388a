#include "ui/games/mines/mines-help.h"

#include <glib/gi18n-lib.h>

/* clang-format off */
const RecessScene mines_card = {
  "mines 9x6 start=0,0\n"
  ".....*..*\n"
  "......*..\n"
  ".....*...\n"
  ".....*.*.\n"
  "*..*.....\n"
  ".*..*..*.\n",
  "o0,0 f5,2 f5,3 f3,4 f5,0 o5,1",
};

const RecessLesson mines_lessons[] = {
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
    { "mines 5x3\n.*.*.\n11211\n00000\n", NULL, "e0,1 o1,1 s0,0 s1,0 t2,0" } },
  { NULL },
};
/* clang-format on */

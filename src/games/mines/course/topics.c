#include "games/mines/course/topics.h"

#include <glib/gi18n-lib.h>

/* clang-format off */
const Topic mines_topics[MINES_N_TOPICS] = {
  { "find-mines", N_("Finding Mines"),
    N_("A number says how many of the squares around it have a mine. When it touches just that many covered squares, each is a mine. Flag a mine with a right click, a long press or F.") },
  { "find-safe", N_("Finding Safe Squares"),
    N_("Once a number has all of its mines, its other neighbors are safe. Open one with a click, a tap or Space. Its number then tells you more.") },
  /* Translators: opening all the other neighbors of a number with one click on it. */
  { "chord", N_("Chording"),
    N_("When a number has all of its flags, click or tap the number itself, or press Space on it, to open its other neighbors at once. Both mouse buttons together do the same. A wrong flag makes this fatal.") },
  { "1-1", N_("The 1-1 Pattern"),
    N_("A 1 that touches only two covered squares has its mine in one of them. If the next 1 touches both of those, that is its mine too, and its other neighbors are safe.") },
  { "1-2", N_("The 1-2 Pattern"),
    N_("A 2 touches three covered squares, and the 1 beside it touches two of them. Those two hold only one mine, so the third square of the 2 is a mine.") },
  { "1-2-1", N_("The 1-2-1 Pattern"),
    N_("Along a wall, 1-2-1 is the 1-2 pattern from both sides. The squares facing the 1s are mines, and the one facing the 2 is safe.") },
  { "1-2-2-1", N_("The 1-2-2-1 Pattern"),
    N_("Along a wall, 1-2-2-1 is two 1-2 patterns back to back. The squares facing the 2s are mines, and those facing the 1s are safe.") },
  /* Translators: subtracting the known mines from a number. */
  { "reduction", N_("Reduction"),
    N_("Take away from each number the mines that you have found. A 3 with two flags acts as a 1, so the patterns that you know hide among larger numbers.") },
  { "holes", N_("Holes"),
    N_("A number in a hole in a wall touches the squares on both sides of the hole, and so does the number in front of it. If they hold all the mines of the number in the hole, the squares behind it are safe.") },
  { "triangles", N_("Triangles"),
    N_("At a bend, two numbers can share three squares. Treat the three as one group: see how many mines one number puts there, and what that leaves for the other.") },
  { "1-3-1", N_("The 1-3-1 Corner"),
    N_("A 3 at a corner touches five squares, and the 1 on each side allows only one mine in two of them. The third mine must be on the very corner.") },
  { "2-2-2", N_("The 2-2-2 Corner"),
    N_("A 2 at a corner touches five squares, and the 2 on each side needs at least one mine in two of them. That uses up both mines, so the very corner is safe.") },
  { "chains", N_("Chains"),
    N_("One number tells how many mines a few squares hold. Take those away from the next number, and you know how many its other squares hold. Go on until some squares hold none, or are full.") },
  { "mine-count", N_("The Mine Count"),
    N_("Near the end, look at how many mines are left. If numbers that share no square need all of them, every square that those numbers do not touch is safe.") },
  { "best-guess", N_("The Best Guess"),
    N_("A classic deal can force a guess. One mine among four squares is a smaller risk than one among two, and squares that touch no number share the mines that are left over. Take the smallest risk.") },
};

const MinesRecipe mines_recipes[MINES_N_TOPICS] = {
  [MINES_TOPIC_MINES]     = { MINES_TASK_FLAG,  16 },
  [MINES_TOPIC_SAFE]      = { MINES_TASK_OPEN,  18 },
  [MINES_TOPIC_CHORD]     = { MINES_TASK_CHORD, 18 },
  [MINES_TOPIC_1_1]       = { MINES_TASK_OPEN,  20 },
  [MINES_TOPIC_1_2]       = { MINES_TASK_FLAG,  24, "xx*x/oooo/oooo" },
  [MINES_TOPIC_1_2_1]     = { MINES_TASK_OPEN,  28, ".*.*./ooooo/ooooo" },
  [MINES_TOPIC_1_2_2_1]   = { MINES_TASK_OPEN,  28, "..**../oooooo/oooooo" },
  [MINES_TOPIC_REDUCTION] = { MINES_TASK_OPEN,  22 },
  [MINES_TOPIC_HOLE]      = { MINES_TASK_OPEN,  24, ".../*o./ooo/ooo" },
  [MINES_TOPIC_TRIANGLE]  = { MINES_TASK_OPEN,  24, "xx/ox/oo" },
  [MINES_TOPIC_1_3_1]     = { MINES_TASK_FLAG,  30, ".xx*/ooox/ooox/ooo." },
  [MINES_TOPIC_2_2_2]     = { MINES_TASK_OPEN,  30, "*xx./ooox/ooox/ooo*" },
  [MINES_TOPIC_CHAIN]     = { MINES_TASK_OPEN,  24 },
  [MINES_TOPIC_COUNT]     = { MINES_TASK_OPEN,  20 },
  [MINES_TOPIC_GUESS]     = { MINES_TASK_GUESS, 22 },
};
/* clang-format on */

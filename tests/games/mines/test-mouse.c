#include "games/mines/mouse.h"
#include "helpers.h"

#include <string.h>

/* The 1 has its flag. */
#define FIELD   \
  "mines 4x3\n" \
  "F...\n"      \
  ".1.*\n"      \
  "...*\n"

typedef struct {
  MinesHabits habits;
  const char *events; /* a capital presses, a small letter releases; no cell is outside */
  const char *moves;
} Case;

static void
assert_case (const Case *test)
{
  g_autoptr (Round) round = round_from_text (FIELD);
  g_auto (GStrv) events = g_strsplit (test->events, " ", -1);
  g_autoptr (GString) moves = g_string_new (NULL);
  MinesMouse mouse = { 0 };

  for (char **event = events; *event != NULL; event++) {
    static const char buttons[] = "lrms";
    MinesButton button = (MinesButton) (strchr (buttons, g_ascii_tolower (**event)) - buttons);
    Cell cell = CELL_NONE;
    Move move;

    cell_parse (*event + 1, &cell);
    if (!(g_ascii_isupper (**event) ? mines_mouse_press : mines_mouse_release) (
          &mouse, state_of (round), test->habits, button, cell, &move))
      continue;
    g_string_append (moves, moves->len > 0 ? " " : "");
    move_spell (&move, moves);
    round_play (round, &move, 0, NULL);
  }

  g_assert_cmpstr (moves->str, ==, test->moves);
  for (int i = 0; i < 12; i++)
    g_assert_false (
      mines_mouse_depresses (&mouse, state_of (round), test->habits, cell_from_index (i, 4)));
}

static void
test_ranked_rules (void)
{
  static const Case cases[] = {
    { .events = "L3,1 l1,0", "o1,0" },
    { .events = "L1,0 l", "" },
    { .events = "L l1,0", "o1,0" },
    { .events = "R3,1", "f3,1" },
    { .events = "R3,1 r3,2", "f3,1" },
    { .events = "L1,1 R1,1 l1,1 r1,1", "c1,1" },
    { .events = "L1,1 R1,1 r1,1 l3,1", "c1,1" },
    { .events = "R1,1 L1,1 l1,1 r1,1", "c1,1" },
    { .events = "R1,1 L1,1 r1,1 l3,1", "c1,1" },
    { .events = "L3,1 R3,1 r l3,1", "" },
    { .events = "M1,1 m1,1", "c1,1" },
    { .events = "S1,1 l1,1", "c1,1" },
    { .events = "L2,0 l2,0 R3,1 L2,0 l2,0 L1,1 l1,1 r1,1", "o2,0 f3,1 c2,0 c1,1" },
    { .events = "R1,1 r1,1 L1,1 l1,1", ",1,1 .1,1" },
    { .events = "l3,1 r3,1 m1,1", "" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_case (&cases[i]);
}

static void
test_habits (void)
{
  static const Case cases[] = {
    { { .left_chords = true }, "L1,1 l1,1", "c1,1" },
    { { .question_marks = true }, "R0,0 r0,0 R0,0 r0,0 R0,0", "q0,0 q0,0 f0,0" },
    { { .flag_mode = true }, "L3,1 l3,1 L1,1 l1,1", "f3,1 c1,1" },

    /* No click opens a flag. */
    { { 0 }, "L0,0 l0,0 M0,0 m0,0", ".0,0 ;0,0" },
    { { .left_chords = true }, "L0,0 l0,0", ".0,0" },
    { { .flag_mode = true }, "L0,0 l0,0", "f0,0" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_case (&cases[i]);
}

static void
assert_depressed (const MinesMouse *mouse, const Round *round, const char *expected)
{
  char shown[13] = "";

  for (int i = 0; i < 12; i++)
    shown[i] = ".#"[mines_mouse_depresses (mouse, state_of (round), (MinesHabits){ 0 },
                                           cell_from_index (i, 4))];
  g_assert_cmpstr (shown, ==, expected);
}

static void
test_depressed_squares_follow_the_pointer (void)
{
  g_autoptr (Round) round = round_from_text (FIELD);
  MinesHabits habits = { 0 };
  MinesMouse mouse = { 0 };
  Move move;

  mines_mouse_press (&mouse, state_of (round), habits, MINES_BUTTON_LEFT, (Cell){ 3, 0 }, &move);
  assert_depressed (&mouse, round, "...#........");
  mines_mouse_move (&mouse, (Cell){ 0, 1 });
  assert_depressed (&mouse, round, "....#.......");
  mines_mouse_press (&mouse, state_of (round), habits, MINES_BUTTON_RIGHT, (Cell){ 0, 1 }, &move);
  assert_depressed (&mouse, round, ".#..#...##..");
  mines_mouse_move (&mouse, CELL_NONE);
  assert_depressed (&mouse, round, "............");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mines/mouse/ranked-rules", test_ranked_rules);
  g_test_add_func ("/mines/mouse/habits", test_habits);
  g_test_add_func ("/mines/mouse/depressed-squares-follow-the-pointer",
                   test_depressed_squares_follow_the_pointer);
  return g_test_run ();
}

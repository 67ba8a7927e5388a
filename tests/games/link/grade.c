#include "grade.h"

#include "games/link/pairs.h"
#include "games/link/shift.h"

static void
play_out (LinkBoard board, GArray *pairs, Random *random, LinkGrade *grade)
{
  while (board.n_tiles > 0) {
    int n_pairs = link_pairs_find (&board, g_array_set_size (pairs, 0));

    grade->n_positions++;
    grade->n_open_pairs += n_pairs;
    if (n_pairs == 0)
      return;
    link_shift_remove (&board, g_array_index (pairs, LinkPair, random_below (random, n_pairs)),
                       NULL);
  }
  grade->n_wins++;
}

LinkGrade
link_grade (const LinkBoard *board, int n_playouts, Random *random)
{
  g_autoptr (GArray) pairs = link_pairs_new ();
  LinkGrade grade = { 0 };

  for (int i = 0; i < n_playouts; i++)
    play_out (*board, pairs, random, &grade);
  return grade;
}

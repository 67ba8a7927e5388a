/* Damage any one line of a list of boards, and it gives as many answers as before, or none. */
#include "core/random.h"
#include "formats/code.h"
#include "formats/intake.h"
#include "games/games.h"

#include <string.h>

#define N_TRIALS 1500

typedef struct {
  const char *game;
  const char *text;
} List;

static const List lists[] = {
  { "fifteen", "1 2 3 4 0 6 7 5 8\n5 3 8 0 2 4 1 7 6\n1 2 3 4 5 6 7 0 8" },
  { "fifteen", "1 2 3/4 0 6/7 5 8\n3x3:5,3,8,0,2,4,1,7,6\n1,2,3,4,5,6,7,0,8" },
  { "fifteen", "name,tiles\nFirst one,1 2 3 4 0 6 7 5 8\nSecond,5 3 8 0 2 4 1 7 6" },
  { "fifteen", "1. 1 2 3 4 0 6 7 5 8\n2. 5 3 8 0 2 4 1 7 6" },
  { "fifteen", "FIFTEEN-13307-AB\n5 3 8 0 2 4 1 7 6\nFIFTEEN-12203-BR" },
  { "fifteen", "fifteen 2x2\n1 2\n0 3\nfifteen 3x2\n1 2 3\n4 0 5\nfifteen 2x2\n0 1\n3 2" },
  { "link", "link 4x2\nABBA\nCDDC\nSecond board\nlink 2x1\nAA\nlink 4x2 shift=down\nAB#A\nB..." },
  { "mines", "mines 3x2 mines=1\n01.\n01.\nmines 4x2 mines=2\n*...\n...*" },
  { "mines", "5x5:3,4,mfa2f220\n5x5n3:3,4,u1001080\n?b=53&m=g09\nMINES-16455-011MG-276A" },
};

/* -1 for a refusal. */
static int
count_answers (const char *id, const char *text)
{
  const Game *game = game_find (games_list (), id);
  g_autoptr (Document) document = document_new_from_text ("list", text);
  g_autoptr (GPtrArray) items =
    intake_list ((Claim){ games_list (), game, game != NULL }, document, NULL);

  return items != NULL ? (int) items->len : -1;
}

/* A slip, a note, or the loss of up to half of the line. */
static char *
damage (const char *line, Random *random)
{
  static const char *const pieces[] = { "O", "l", "x", "7", "0", " ", ",",          ";",     "-",
                                        ".", "#", "?", "/", ":", "é", " very easy", "Note: " };
  GString *text = g_string_new (line);
  const int length = (int) text->len;
  const int at = random_below (random, length);
  const char *piece = pieces[random_below (random, G_N_ELEMENTS (pieces))];

  switch (random_below (random, 5)) {
  case 0:
    g_string_insert (g_string_erase (text, at, 1), at, piece);
    break;
  case 1:
    g_string_insert (text, at, piece);
    break;
  case 2:
    g_string_erase (text, at, 1);
    break;
  case 3:
    g_string_append (text, piece);
    break;
  default:
    g_string_truncate (text, MAX (at, (length + 1) / 2));
  }
  return g_string_free (text, FALSE);
}

static void
test_no_answer_goes_missing (gconstpointer data)
{
  const List *list = data;
  const int expected = count_answers (list->game, list->text);
  Random random = random_new (15, 0);

  g_assert_cmpint (expected, >, 1);
  for (int trial = 0; trial < N_TRIALS; trial++) {
    g_auto (GStrv) lines = g_strsplit (list->text, "\n", -1);
    char **line = &lines[random_below (&random, (int) g_strv_length (lines))];
    g_autofree char *whole = *line;
    g_autofree char *text = NULL;
    int count;

    *line = damage (whole, &random);
    text = g_strjoinv ("\n", lines);
    count = count_answers (trial % 2 == 0 ? list->game : "", text);
    if (count != -1 && count != expected)
      g_test_fail_printf ("“%s” as “%s” gives %d answers", whole, *line, count);
    if (count != -1 && count != expected)
      g_test_message ("“%s” as “%s” gives %d answers", whole, *line, count);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++) {
    g_autofree char *path =
      g_strdup_printf ("/damage/no-answer-goes-missing/%s-%zu", lists[i].game, i);

    g_test_add_data_func (path, &lists[i], test_no_answer_goes_missing);
  }
  return g_test_run ();
}

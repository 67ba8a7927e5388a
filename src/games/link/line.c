/* Each move is spelled as its rank among the legal pairs, in base 18 from the lowest digit. A digit
 * that has more to follow comes from the second half of the alphabet. Most moves take one. */
#include "games/link/line.h"

#include "games/link/pairs.h"
#include "games/link/shift.h"

#include <string.h>

#define BASE 18
#define MAX_DIGITS 5

static const char digits[] = "0123456789abcdefghijklmnopqrstuvwxyz";

char *
link_line_spell (const LinkBoard *board, const GArray *line)
{
  g_autoptr (GArray) pairs = link_pairs_new ();
  GString *word = g_string_new (NULL);
  LinkBoard position = *board;

  for (guint i = 0; i < line->len; i++) {
    LinkPair pair = g_array_index (line, LinkPair, i);
    int rank = 0;

    link_pairs_find (&position, g_array_set_size (pairs, 0));
    while (!link_pair_equal (g_array_index (pairs, LinkPair, rank), pair))
      rank++;

    for (; rank >= BASE; rank /= BASE)
      g_string_append_c (word, digits[BASE + rank % BASE]);
    g_string_append_c (word, digits[rank]);
    link_shift_remove (&position, pair, NULL);
  }
  return g_string_free (word, FALSE);
}

bool
link_line_is_well_formed (const char *word)
{
  int length = 0;

  while (length < MAX_DIGITS * LINK_MAX_CELLS / 2 && g_ascii_isalnum (word[length]))
    length++;
  return word[length] == '\0';
}

/* -1 when the word ends, or the number does not. */
static int
read_rank (const char **word)
{
  int rank = 0;

  for (int i = 0, weight = 1; i < MAX_DIGITS && **word != '\0'; i++, weight *= BASE) {
    int digit = (int) (strchr (digits, g_ascii_tolower (*(*word)++)) - digits);

    rank += digit % BASE * weight;
    if (digit < BASE)
      return rank;
  }
  return -1;
}

bool
link_line_follow (const char *word, const LinkBoard *start, const LinkBoard *board, GArray *rest)
{
  g_autoptr (GArray) pairs = link_pairs_new ();
  LinkBoard position = *start;

  g_array_set_size (rest, 0);
  while (position.n_tiles > 0) {
    int rank = read_rank (&word);
    LinkPair pair;

    if (position.n_tiles == board->n_tiles && !link_board_equal (&position, board))
      return false;
    if (rank < 0 || rank >= link_pairs_find (&position, g_array_set_size (pairs, 0)))
      return false;

    pair = g_array_index (pairs, LinkPair, rank);
    if (position.n_tiles <= board->n_tiles)
      g_array_append_val (rest, pair);
    link_shift_remove (&position, pair, NULL);
  }
  return (int) rest->len * 2 == board->n_tiles;
}

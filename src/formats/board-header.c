#include "formats/board-header.h"

#include "core/error.h"
#include "formats/board-row.h"
#include "formats/document.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define SEPARATORS " \t\f\v\r;,\"'"
#define MAX_WORDS 100

static const Game *
take_game (const Game *const *games, const char **at)
{
  const char *start = *at + strspn (*at, SEPARATORS);
  gsize length = strcspn (start, SEPARATORS ":");

  for (; length > 0 && *games != NULL; games++) {
    if (g_ascii_strncasecmp (start, (*games)->id, length) == 0 && (*games)->id[length] == '\0') {
      *at = start + length + strspn (start + length, SEPARATORS ":");
      return *games;
    }
  }
  return NULL;
}

/* A side that is too long comes out as just over the limit. */
static bool
take_side (const char **at, int *side)
{
  if (!g_ascii_isdigit (**at))
    return false;
  for (*side = 0; g_ascii_isdigit (**at); (*at)++)
    *side = MIN (*side * 10 + (**at - '0'), GRID_MAX_SIDE + 1);
  return true;
}

static bool
take_size (const char **at, int *width, int *height)
{
  if (!take_side (at, width))
    return false;
  *at += strspn (*at, SEPARATORS);
  if (g_ascii_tolower (**at) != 'x' && **at != '*')
    return false;
  *at += 1 + strspn (*at + 1, SEPARATORS);
  return take_side (at, height) && (**at == '\0' || strchr (SEPARATORS, **at) != NULL);
}

static gsize
measure_word (const char *start)
{
  gsize length = strcspn (start, SEPARATORS);

  while (start[length] == ',' && g_ascii_isdigit (start[length - 1]) &&
         g_ascii_isdigit (start[length + 1]))
    length += 1 + strcspn (start + length + 1, SEPARATORS);
  return length;
}

static bool
is_number (const char *text)
{
  return *text != '\0' && text[strspn (text, G_CSET_DIGITS)] == '\0';
}

/* What joins two words that were typed apart, as in "mines = 2" and "start=3, 4"; or NULL. */
static const char *
find_joint (const char *before, const char *word)
{
  const char *equals = strchr (before, '=');

  if (equals == NULL)
    return word[0] == '=' ? "" : NULL;
  if (equals[1] == '\0')
    return strchr (word, '=') == NULL ? "" : NULL;
  return is_number (equals + 1) && is_number (word) ? "," : NULL;
}

/* Stops at a remark such as “#1”, or one word past the limit. */
static GPtrArray *
split_words (const char *at)
{
  GPtrArray *words = g_ptr_array_new_with_free_func (g_free);

  for (at += strspn (at, SEPARATORS); *at != '\0' && *at != '#' && words->len <= MAX_WORDS;
       at += strspn (at, SEPARATORS)) {
    gsize length = measure_word (at);
    g_autofree char *word = g_strndup (at, length);
    const char *before = words->len > 0 ? words->pdata[words->len - 1] : NULL;
    const char *joint = before != NULL ? find_joint (before, word) : NULL;

    if (joint != NULL) {
      char *joined = g_strconcat (before, joint, word, NULL);

      g_ptr_array_remove_index (words, words->len - 1);
      g_ptr_array_add (words, joined);
    } else {
      g_ptr_array_add (words, g_steal_pointer (&word));
    }
    at += length;
  }
  return words;
}

/* One letter added, dropped or changed, or two swapped. */
static bool
is_slip_for (const char *typed, const char *meant)
{
  for (; *typed != '\0' && *typed == *meant; typed++)
    meant++;
  if (*typed == '\0' || *meant == '\0')
    return strlen (typed) + strlen (meant) == 1;

  return g_str_equal (typed + 1, meant) || g_str_equal (typed, meant + 1) ||
         g_str_equal (typed + 1, meant + 1) ||
         (typed[0] == meant[1] && typed[1] == meant[0] && g_str_equal (typed + 2, meant + 2));
}

/* Games pass over keys that they do not know, so a misspelt option would change the rules. */
static bool
check_spelling (const BoardText *board, const char *key, GError **error)
{
  const Game *game = board->game;
  const char *meant = NULL;

  for (int i = 0; i < game->n_options; i++) {
    if (g_str_equal (key, game->options[i].id))
      return true;
    if (is_slip_for (key, game->options[i].id))
      meant = game->options[i].id;
  }
  return meant == NULL || board_text_fail (board, BOARD_TEXT_HEADER, error,
                                           /* Translators: both are words in a file. */
                                           _ ("“%s” should probably be “%s”"), key, meant);
}

static bool
read_attributes (BoardText *board, const char *text, GError **error)
{
  g_autoptr (GPtrArray) words = split_words (text);

  for (guint i = 0; i < words->len; i++) {
    const char *word = words->pdata[i];
    const char *equals = strchr (word, '=');
    g_autofree char *key = equals != NULL ? g_ascii_strdown (word, equals - word) : NULL;

    if (key == NULL || *key == '\0' || board_text_get (board, key) != NULL || i == MAX_WORDS) {
      g_autofree char *excerpt = text_excerpt (word);

      /* Translators: the header is the first line of a board, as in "mines 5x3 mines=2". */
      return board_text_fail (board, BOARD_TEXT_HEADER, error,
                              _ ("“%s” does not belong in the header, which takes each "
                                 "name=value once"),
                              excerpt);
    }
    if (!check_spelling (board, key, error))
      return false;
    board_text_set (board, key, "%s", equals + 1);
  }
  return true;
}

HeaderKind
header_read (const Game *const *games, const char *plain, const char *source, int line,
             BoardText **board, GError **error)
{
  g_autoptr (BoardText) found = NULL;
  const char *at = plain;
  const Game *game = take_game (games, &at);
  int width;
  int height;

  if (game == NULL)
    return HEADER_NONE;

  if (!take_size (&at, &width, &height)) {
    if (strchr (plain, '=') == NULL)
      return HEADER_NONE;
    /* Translators: the placeholder is a game's id, such as "mines". */
    fail_at (error, source, line, _ ("the header needs a size, as in “%s 9x9”"), game->id);
    return HEADER_DOUBTFUL;
  }
  if (MIN (width, height) < 1 || MAX (width, height) > GRID_MAX_SIDE) {
    fail_board_size (error, source, line);
    return HEADER_FAULTY;
  }

  found = board_text_new (game, width, height);
  board_text_set_source (found, source);
  found->header_line = line;
  if (!read_attributes (found, at, error))
    return HEADER_DOUBTFUL;

  *board = g_steal_pointer (&found);
  return HEADER_FOUND;
}

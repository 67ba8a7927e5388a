/* A code is the game's id and a string of five-bit symbols:
 *
 *   generator, width, height, a count, that many option values plus one, the seed, two checks
 *
 * All but the seed are written four bits at a time, lowest first, with the fifth bit set while
 * more follow. The seed takes the symbols that remain. Options past the count are fallbacks. */
#include "formats/code.h"

#include "core/error.h"
#include "formats/document.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* No I, L or O, which read as digits; and no X, so that no board's header looks like a code. */
static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTUVWYZ";

#define MORE 16U
#define GROUP_LENGTH 5
#define N_CHECKS 2
#define MIN_SYMBOLS (5 + N_CHECKS)
#define MAX_SYMBOLS 128
#define MAX_TEXT 4096

typedef struct {
  guint8 values[MAX_SYMBOLS];
  int length;
} Symbols;

/* A prime modulus catches every wrong symbol and every swap of two neighbours. */
static guint
compute_check (const char *id, const Symbols *symbols, int length)
{
  guint check = 0;

  for (const char *letter = id; *letter != '\0'; letter++)
    check = (check * 37 + (guchar) *letter) % 1021;
  for (int i = 0; i < length; i++)
    check = (check * 37 + symbols->values[i]) % 1021;

  return check;
}

static void
put_number (Symbols *symbols, guint number)
{
  for (; number >= MORE; number /= MORE)
    symbols->values[symbols->length++] = MORE | number % MORE;

  symbols->values[symbols->length++] = number;
}

char *
code_write (const Options *options)
{
  const Game *game = options->game;
  Symbols symbols = { 0 };
  int n_values = game->n_options;
  guint64 seed = options->seed;
  guint check;
  GString *text;

  if (options->generator == 0)
    return NULL;

  while (n_values > 0 && options->values[n_values - 1] == game->options[n_values - 1].fallback)
    n_values--;

  put_number (&symbols, options->generator);
  put_number (&symbols, options->width);
  put_number (&symbols, options->height);
  put_number (&symbols, n_values);
  for (int i = 0; i < n_values; i++)
    put_number (&symbols, options->values[i] + 1);

  do
    symbols.values[symbols.length++] = seed % 32;
  while ((seed /= 32) > 0);

  check = compute_check (game->id, &symbols, symbols.length);
  symbols.values[symbols.length++] = check / 32;
  symbols.values[symbols.length++] = check % 32;

  text = g_string_ascii_up (g_string_new (game->id));
  for (int i = 0; i < symbols.length; i++) {
    if (i % GROUP_LENGTH == 0)
      g_string_append_c (text, '-');
    g_string_append_c (text, alphabet[symbols.values[i]]);
  }

  return g_string_free (text, FALSE);
}

/* Reads symbols, skipping the characters of @skipped, and returns where they end. */
static const char *
scan_symbols (const char *text, const char *skipped, Symbols *symbols)
{
  for (symbols->length = 0; *text != '\0' && symbols->length < MAX_SYMBOLS; text++) {
    const int digit = *text == 'O' ? '0' : *text == 'I' || *text == 'L' ? '1' : *text;
    const char *found = strchr (alphabet, digit);

    if (found != NULL)
      symbols->values[symbols->length++] = (guint8) (found - alphabet);
    else if (strchr (skipped, *text) == NULL)
      break;
  }

  return text;
}

static bool
checks_match (const char *id, const Symbols *symbols)
{
  const int length = symbols->length - N_CHECKS;

  return symbols->length >= MIN_SYMBOLS &&
         compute_check (id, symbols, length) ==
           symbols->values[length] * 32U + symbols->values[length + 1];
}

static bool
take_number (const Symbols *symbols, int *at, int *number)
{
  *number = 0;

  for (int shift = 0; shift < 28 && *at < symbols->length - N_CHECKS; shift += 4) {
    const guint symbol = symbols->values[(*at)++];

    *number |= (int) (symbol % MORE) << shift;
    if (symbol < MORE)
      return true;
  }

  return false;
}

static bool
fail_damaged (GError **error)
{
  return fail (error, RECESS_ERROR_INVALID, _ ("This game code has a wrong or missing character"));
}

static bool
fail_too_new (GError **error)
{
  return fail (error, RECESS_ERROR_TOO_NEW, _ ("this game needs a newer Recess"));
}

static bool
decode (const Game *game, const Symbols *symbols, Options *options, GError **error)
{
  int at = 0;
  int n_values = 0;

  *options = options_new (game);

  if (!take_number (symbols, &at, &options->generator) || options->generator == 0 ||
      !take_number (symbols, &at, &options->width) ||
      !take_number (symbols, &at, &options->height) || !take_number (symbols, &at, &n_values))
    return fail_damaged (error);

  if (options->generator > game->generator || n_values > game->n_options)
    return fail_too_new (error);

  for (int i = 0; i < n_values; i++) {
    if (!take_number (symbols, &at, &options->values[i]))
      return fail_damaged (error);
    options->values[i]--;
    if (game->options[i].kind == OPTION_CHOICE &&
        options->values[i] >= option_count_choices (&game->options[i]))
      return fail_too_new (error);
  }

  for (int i = symbols->length - N_CHECKS - 1; i >= at; i--) {
    if (options->seed > G_MAXUINT64 / 32)
      return fail_damaged (error);
    options->seed = options->seed * 32 + symbols->values[i];
  }

  return options_resolve (options, error);
}

/* Where the symbols begin, if @text begins with the game's id. */
static const char *
skip_id (const char *text, const Game *game)
{
  for (const char *letter = game->id; *letter != '\0'; letter++) {
    text += strspn (text, " \t\r\n");
    if (*text++ != g_ascii_toupper (*letter))
      return NULL;
  }

  return text;
}

/* A code that is all of @text may be spaced in any way. Among other words, it must be as it was
 * written. Sets @damaged when something that was meant as a code fails its checks. */
static bool
find_code (const char *text, const Game *game, Symbols *symbols, bool *damaged)
{
  for (const char *start = text; *start != '\0'; start++) {
    const char *body = skip_id (start, game);
    const char *end;

    if (body == NULL)
      continue;

    if (*scan_symbols (body, "- \t\r\n\"'", symbols) == '\0' && checks_match (game->id, symbols))
      return true;

    end = scan_symbols (body, "-", symbols);
    if (*body == '-' && checks_match (game->id, symbols))
      return true;

    if (*body == '-' && start == text && strchr (end, '\n') == NULL &&
        strpbrk (body, G_CSET_DIGITS) != NULL)
      *damaged = true;
  }

  return false;
}

/* The checks cover the id, so a code is known as one even when its game is from a later release. */
static bool
is_code_of_unknown_game (const char *text)
{
  const gsize length = strspn (text, G_CSET_A_2_Z);
  g_autofree char *id = g_ascii_strdown (text, (gssize) length);
  Symbols symbols = { 0 };

  return length > 0 && text[length] == '-' &&
         *scan_symbols (text + length, "-", &symbols) == '\0' && checks_match (id, &symbols);
}

bool
code_read (const Game *const *games, const char *text, Options *options, GError **error)
{
  bool damaged = false;

  if (strnlen (text, MAX_TEXT) < MAX_TEXT && g_utf8_validate (text, -1, NULL)) {
    g_autofree char *plain = text_to_plain (text);
    g_autofree char *upper = g_strstrip (g_ascii_strup (plain, -1));
    Symbols symbols = { 0 };

    for (; *games != NULL; games++) {
      if (find_code (upper, *games, &symbols, &damaged))
        return decode (*games, &symbols, options, error);
      if ((*games)->arena != NULL && find_code (upper, (*games)->arena, &symbols, &damaged))
        return decode ((*games)->arena, &symbols, options, error);
    }
    if (is_code_of_unknown_game (upper))
      return fail_too_new (error);
  }

  if (damaged)
    return fail_damaged (error);

  return fail (error, RECESS_ERROR_UNRECOGNIZED, _ ("This is not a game code"));
}

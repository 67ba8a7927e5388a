/* Game codes. Their check symbols would stop nearly every input, so an input that starts with a
 * small byte is instead taken as raw options, and spelled as a code that checks. */
#include "fuzz/fuzz.h"

#include "formats/code.h"
#include "games/games.h"

#include <string.h>

/* Larger deals only take longer. */
#define MAX_CELLS_DEALT 100

static void
check_code (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *code = NULL;
  g_autofree char *code_again = NULL;
  Options options;

  if (!code_read (games_list (), text, &options, &error)) {
    fuzz_check_refusal (error);
    return;
  }

  code = code_write (&options);
  g_assert_true (code_read (games_list (), code, &options, NULL));
  code_again = code_write (&options);
  g_assert_cmpstr (code_again, ==, code);

  if (options.width * options.height <= MAX_CELLS_DEALT) {
    g_autoptr (Round) round = round_deal (&options, ORIGIN_CODE);

    fuzz_check_round (round);
  }
}

static char *
forge_code (const Game *game, const uint8_t *data, size_t size)
{
  struct {
    guint8 generator, width, height, seed;
    guint16 values[MAX_OPTIONS];
  } raw = { 0 };
  Options options = options_new (game);

  memcpy (&raw, data, MIN (size, sizeof raw));
  options.generator = 1 + raw.generator / 128;
  options.width = raw.width;
  options.height = raw.height;
  options.seed = raw.seed;
  for (int i = 0; i < game->n_options; i++) {
    if (raw.values[i] > 0)
      options.values[i] = raw.values[i] - 2;
  }
  return code_write (&options);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = NULL;

  for (int i = 0; size > 0 && games_list ()[i] != NULL; i++) {
    if (data[0] == i)
      text = forge_code (games_list ()[i], data + 1, size - 1);
  }
  if (text == NULL)
    text = g_strndup (size > 0 ? (const char *) data : "", size);

  check_code (text);
  return 0;
}

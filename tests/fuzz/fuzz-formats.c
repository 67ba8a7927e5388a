/* Each reader of each game's formats by itself, so that no other takes the input first. Whatever
 * one accepts must also be fit to write in every format, and to read back from it. */
#include "fuzz/fuzz.h"

#include "formats/challenge.h"
#include "formats/format.h"
#include "formats/intake.h"
#include "games/games.h"

static void
check_exports (const Round *round)
{
  const Game *game = round_get_game (round);

  g_free (challenge_describe (round));

  for (const Format *format = game->formats; format != NULL && format->id != NULL; format++) {
    g_autoptr (GBytes) bytes = format->write != NULL ? format->write (round, NULL) : NULL;
    g_autoptr (Document) document = bytes != NULL ? document_new ("export", bytes, NULL) : NULL;
    g_autoptr (GPtrArray) again = NULL;
    g_autoptr (GError) error = NULL;

    if (document == NULL)
      continue;
    again = intake_read (games_list (), game, document, &error);
    g_assert_no_error (error);
    if (round_get_length (again->pdata[0]) > 0)
      g_assert_cmpint (round_get_state (again->pdata[0])->status, ==,
                       round_get_state (round)->status);
  }
}

static void
check (bool was_read, const GPtrArray *rounds, const GError *error)
{
  fuzz_check_rounds (was_read ? rounds : NULL, error);
  if (was_read)
    check_exports (rounds->pdata[rounds->len - 1]);
}

static void
read_with (const Format *format, const Document *document)
{
  g_autoptr (GPtrArray) rounds = rounds_new ();
  g_auto (Lines) lines = lines_new (document->text);
  g_autoptr (GError) error = NULL;

  if (format->read != NULL) {
    const bool was_read = format->read (document, rounds, &error);

    check (was_read, rounds, error);
  }

  for (const char *line; format->read_line != NULL && (line = lines_next (&lines)) != NULL;) {
    g_autofree char *plain = text_to_plain (line);
    const bool was_read = format->read_line (plain, rounds, &error);

    check (was_read, rounds, error);
    g_clear_error (&error);
  }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (Document) document = fuzz_document_new (data, size);
  g_autoptr (Round) challenge = challenge_read (games_list (), document->text, NULL);

  if (challenge != NULL)
    check_exports (challenge);

  for (const Game *const *game = games_list (); *game != NULL; game++) {
    for (const Format *format = (*game)->formats; format != NULL && format->id != NULL; format++)
      read_with (format, document);
  }
  return 0;
}

/* Saves and replays, with every move played through each game's rules. */
#include "fuzz/fuzz.h"

#include "core/error.h"
#include "formats/document.h"
#include "formats/record.h"
#include "games/games.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (Document) document = fuzz_document_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (Round) round = record_read (games_list (), document, &error);

  if (round == NULL)
    fuzz_check_refusal (error);

  if (g_error_matches (error, RECESS_ERROR, RECESS_ERROR_ILLEGAL_MOVE)) {
    round = record_read_legal_part (games_list (), document);
    g_assert_nonnull (round);
  }

  if (round != NULL)
    fuzz_check_round (round);
  return 0;
}

/* Other programs' formats, and the choice between all formats. */
#include "fuzz/fuzz.h"

#include "formats/document.h"
#include "formats/intake.h"
#include "games/games.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (Document) document = fuzz_document_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) rounds = NULL;
  size_t n_games = 0;

  /* The length picks the likely game, or none. */
  while (games_list ()[n_games] != NULL)
    n_games++;
  rounds = intake_read (games_list (), games_list ()[size % (n_games + 1)], document, &error);

  fuzz_check_rounds (rounds, error);
  return 0;
}

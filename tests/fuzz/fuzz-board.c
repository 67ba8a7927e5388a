/* Board text, with a header and without, through each game's readers. */
#include "fuzz/fuzz.h"

#include "cli/reports/reporters.h"
#include "formats/board-reader.h"
#include "formats/intake.h"
#include "games/games.h"

#define MAX_BOARDS_CHECKED 3

/* On larger boards the search is cancelled, which still leaves the reading to be done. */
#define MAX_CELLS_SEARCHED 8

static void
check_reads_back (const BoardText *board)
{
  g_autofree char *text = board_text_format (board);
  g_autoptr (BoardText) again = board_text_from_literal (board->game, text);
  gsize size = sizeof (int) * board->width * board->height;

  g_assert_cmpmem (again->cells, sizeof (int) * again->width * again->height, board->cells, size);
}

static void
check_answer (Answer answer, GError **error)
{
  if (answer == ANSWER_BAD_INPUT)
    fuzz_check_refusal (*error);
  else
    g_assert_no_error (*error);
  g_clear_error (error);
}

static void
check_board (const BoardText *board)
{
  const Reporter *reporter = reporter_for (board->game);
  const Work work = { .cancelled = board->width * board->height > MAX_CELLS_SEARCHED };
  g_autoptr (Report) report = report_new ();
  g_autoptr (GError) error = NULL;
  GameState *state = board->game->read_board (board, NULL, &error);
  g_autoptr (Round) round = state != NULL ? round_new (state, ORIGIN_FILE) : NULL;

  if (round != NULL)
    fuzz_check_round (round);
  check_answer (round != NULL ? ANSWER_DONE : ANSWER_BAD_INPUT, &error);

  check_reads_back (board);
  if (reporter->solve != NULL)
    check_answer (reporter->solve (board, false, &work, report, &error), &error);
  if (reporter->hint != NULL)
    check_answer (reporter->hint (board, &work, report, &error), &error);
}

static void
check_items (const Game *named, const Document *document)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) items =
    intake_list ((Claim){ games_list (), named, named != NULL }, document, &error);

  if (items == NULL)
    fuzz_check_refusal (error);
  for (guint i = 0; items != NULL && i < MIN (items->len, MAX_BOARDS_CHECKED); i++) {
    const Item *item = items->pdata[i];

    if (item->board != NULL)
      check_board (item->board);
  }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (Document) document = fuzz_document_new (data, size);

  for (const Game *const *game = games_list (); *game != NULL; game++) {
    check_items (*game, document);
    if ((*game)->arena != NULL)
      check_items ((*game)->arena, document);
  }
  return 0;
}

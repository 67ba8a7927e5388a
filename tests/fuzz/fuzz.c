#include "fuzz/fuzz.h"

#include "core/level.h"
#include "formats/code.h"
#include "formats/document.h"
#include "formats/record.h"
#include "formats/trail.h"
#include "games/games.h"
#include "play/rival.h"
#include "store/result.h"

#define MAX_ROUNDS_CHECKED 3

Document *
fuzz_document_new (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  Document *document = document_new ("input", bytes, NULL);

  g_assert_true (g_utf8_validate (document->text, -1, NULL));
  return document;
}

void
fuzz_check_refusal (const GError *error)
{
  g_assert_nonnull (error);
  g_assert_cmpstr (error->message, !=, "");
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
}

static void
describe (const Round *round)
{
  const Game *game = round_get_game (round);
  const GameState *state = round_get_state (round);
  const Options *options = &state->options;
  Flaw flaw = { 0 };

  g_free (level_get_title (options));
  g_free (code_write (options));
  g_free (game->describe_cell (state, (Cell){ 0, 0 }));
  g_free (game->describe_cell (state, (Cell){ options->width - 1, options->height - 1 }));

  for (int i = 0; i < game->n_metrics; i++) {
    gint64 value;

    if (round_measure (round, i, &value))
      g_free (metric_format (&game->metrics[i], value, true));
  }

  if (state->status != STATUS_PLAYING) {
    g_free (game->describe_ending (state));
    result_free (result_new (round, true, "", 0));
  }
  if (game->find_flaw != NULL && game->find_flaw (round_get_start (round), &flaw))
    flaw_clear (&flaw);
}

static void
describe_race (const Round *round)
{
  const Rival rival = rival_of_round (round);

  describe (round_get_rival (round));
  if (rival.kind != RIVAL_NONE) {
    g_free (rival_get_title (&rival));
    rival_judge (round, round_get_rival (round));
  }
}

void
fuzz_check_round (const Round *round)
{
  g_autofree char *saved = record_write (round);
  g_autoptr (Document) document = document_new_from_text ("saved", saved);
  g_autoptr (GError) error = NULL;
  g_autoptr (Round) loaded = record_read (games_list (), document, &error);
  g_autoptr (Round) restarted = round_restart (round);
  g_autoptr (Trail) trail = trail_load (round);
  g_autofree char *saved_again = NULL;
  TrailPoint point;

  g_assert_no_error (error);
  saved_again = record_write (loaded);
  g_assert_cmpstr (saved_again, ==, saved);
  g_assert_cmpint (round_get_state (loaded)->status, ==, round_get_state (round)->status);

  trail_find (trail, round_get_clock (round) / 2, &point);
  if (round_get_rival (round) != NULL)
    describe_race (round);

  describe (round);
  describe (restarted);
  if (round_undo (loaded))
    describe (loaded);
}

void
fuzz_check_rounds (const GPtrArray *rounds, const GError *error)
{
  if (rounds == NULL) {
    fuzz_check_refusal (error);
    return;
  }

  g_assert_no_error (error);
  g_assert_cmpuint (rounds->len, >, 0);
  for (guint i = 0; i < MIN (rounds->len, MAX_ROUNDS_CHECKED); i++)
    fuzz_check_round (rounds->pdata[i]);
}

#include "cli/fields.h"
#include "cli/series.h"

#include <glib/gi18n-lib.h>

static Answer
run (char **words, GError **error)
{
  Series series;

  if (!series_read (&series, &deal_command, NULL, words, error))
    return ANSWER_BAD_INPUT;

  for (guint64 i = 0; i < series.count; i++) {
    g_autoptr (Round) round = series_deal (&series, i, error);

    if (round == NULL || !print_deal (round, error))
      return ANSWER_BAD_INPUT;
  }
  return ANSWER_DONE;
}

const Command deal_command = {
  .name = "deal",
  /* Translators: a placeholder in a command line’s usage. */
  .operands = N_ ("GAME"),
  .summary = N_ ("Print new boards, each with its game code"),
  .details = SERIES_DETAILS,
  .run = run,
};

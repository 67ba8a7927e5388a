#include "games/fifteen/options.h"

#include "games/fifteen/stages.h"

#include <glib/gi18n-lib.h>

static const Choice *
list_modes (void)
{
  static const Choice modes[] = {
    /* Translators: the ordinary sliding puzzle, as against a series of boards. */
    [FIFTEEN_MODE_SINGLE] = { "single", N_ ("One Board") },
    /* Translators: ever smaller sliding puzzles, solved on one clock. */
    [FIFTEEN_MODE_RELAY] = { "relay", N_ ("Relay") },
    /* Translators: several sliding puzzles of one size, solved on one clock. */
    [FIFTEEN_MODE_MARATHON] = { "marathon", N_ ("Marathon") },
    /* Translators: a sliding puzzle that is solved from memory. */
    [FIFTEEN_MODE_BLINDFOLD] = { "blindfold", N_ ("Blindfold") },
    { NULL },
  };

  return modes;
}

const OptionSpec fifteen_option_specs[FIFTEEN_N_OPTIONS] = {
  [FIFTEEN_OPTION_MODE] = { "mode", N_ ("Mode"), OPTION_CHOICE, OPTION_IN_CHOOSER,
                            .choices = list_modes },
  [FIFTEEN_OPTION_STAGE] = { "stage", N_ ("Stage"), OPTION_CHOICE, OPTION_NOT_IN_FORM,
                             .choices = fifteen_list_stages },
};

bool
fifteen_resolve_options (Options *options, GError **error)
{
  const FifteenStage *stage = fifteen_get_stage (options);

  if (stage != NULL) {
    options->width = stage->width;
    options->height = stage->height;
    options->values[FIFTEEN_OPTION_MODE] = FIFTEEN_MODE_SINGLE;
  }
  return true;
}

int
fifteen_count_boards (const Options *options)
{
  switch (fifteen_get_mode (options)) {
  case FIFTEEN_MODE_RELAY:
    return MAX (options->width, options->height) - FIFTEEN_MIN_SIDE + 1;
  case FIFTEEN_MODE_MARATHON:
    return FIFTEEN_MARATHON_BOARDS;
  default:
    return 1;
  }
}

Cell
fifteen_get_board_size (const Options *options, int board)
{
  int less = fifteen_get_mode (options) == FIFTEEN_MODE_RELAY ? board : 0;

  return (Cell){ MAX (options->width - less, FIFTEEN_MIN_SIDE),
                 MAX (options->height - less, FIFTEEN_MIN_SIDE) };
}

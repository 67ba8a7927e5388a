/* What a Link deal is made from. */
#pragma once

#include "core/options.h"
#include "games/link/generator-1/layout.h"
#include "games/link/generator-1/rush.h"
#include "games/link/generator-1/stages.h"

/* Game codes hold options by position. */
typedef enum {
  LINK_OPTION_FACES,
  LINK_OPTION_SHIFT,
  LINK_OPTION_DIFFICULTY,
  LINK_OPTION_SHAPE,
  LINK_OPTION_MINUTES,
  LINK_OPTION_STAGE,
  LINK_OPTION_TIME_BAR,
  LINK_OPTION_RUSH,
  LINK_N_OPTIONS,
} LinkOption;

extern const OptionSpec link_option_specs[LINK_N_OPTIONS];

bool link_options_resolve (Options *options, GError **error);

/* The current choice of an option that has choices. */
const Choice *link_options_get_choice (const Options *options, LinkOption option);

/* NULL in free play. */
const LinkStage *link_options_get_stage (const Options *options);

static inline bool
link_options_is_rush (const Options *options)
{
  return options->values[LINK_OPTION_RUSH] != 0;
}

/* For a board that no code deals. */
Options link_options_from_board (const LinkBoard *board);

/* The walls, and an even number of tiles at rest, whose faces mean nothing yet. */
LinkBoard link_options_lay_out (const Options *options);

/* What a deal of Fifteen is made from, beside its size. */
#pragma once

#include "core/game.h"

#define FIFTEEN_MARATHON_BOARDS 5

typedef enum {
  FIFTEEN_OPTION_MODE,
  FIFTEEN_OPTION_STAGE,
  FIFTEEN_N_OPTIONS,
} FifteenOption;

typedef enum {
  FIFTEEN_MODE_SINGLE,
  FIFTEEN_MODE_RELAY,     /* each board is a cell smaller each way, down to 2 × 2 */
  FIFTEEN_MODE_MARATHON,  /* several boards of one size */
  FIFTEEN_MODE_BLINDFOLD, /* the numbers go at the first move, and the player declares the end */
} FifteenMode;

extern const OptionSpec fifteen_option_specs[FIFTEEN_N_OPTIONS];

static inline FifteenMode
fifteen_get_mode (const Options *options)
{
  return (FifteenMode) options->values[FIFTEEN_OPTION_MODE];
}

/* A stage sets the size, and is one board. */
bool fifteen_resolve_options (Options *options, GError **error);

/* The boards that are solved on one clock. */
int fifteen_count_boards (const Options *options);

/* The width and height of one of them, as x and y. */
Cell fifteen_get_board_size (const Options *options, int board);

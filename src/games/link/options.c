#include "games/link/options.h"

#include "core/error.h"
#include "games/link/journey.h"
#include "games/link/link.h"

#include <glib/gi18n-lib.h>

#define TILES_A_FACE 4

static const Choice *
list_shifts (void)
{
  static const Choice choices[LINK_N_SHIFTS + 1] = {
    /* Translators: this and the next eight say how tiles move after each pair. */
    { "none", N_ ("Stay in Place") },
    { "down", N_ ("Fall Down") },
    { "up", N_ ("Float Up") },
    { "left", N_ ("Slide Left") },
    { "right", N_ ("Slide Right") },
    { "split-x", N_ ("Part to the Sides") },
    { "split-y", N_ ("Part Up and Down") },
    { "join-x", N_ ("Meet from the Sides") },
    { "join-y", N_ ("Meet from Above and Below") },
  };

  return choices;
}

static const Choice *
list_difficulties (void)
{
  static const Choice choices[LINK_N_DIFFICULTIES + 1] = {
    { "easy", N_ ("Easy") },
    { "normal", N_ ("Normal") },
    { "hard", N_ ("Hard") },
  };

  return choices;
}

static const Choice *
list_shapes (void)
{
  static const Choice choices[LINK_N_SHAPES + 1] = {
    /* Translators: this and the next three are shapes of the board. */
    { "full", N_ ("Rectangle") },
    { "diamond", N_ ("Diamond") },
    { "ring", N_ ("Ring") },
    { "pillars", N_ ("Pillars") },
  };

  return choices;
}

const OptionSpec link_option_specs[LINK_N_OPTIONS] = {
  /* Translators: how many different pictures the tiles show. */
  [LINK_OPTION_FACES] = { "faces", N_ ("Pictures"), OPTION_INTEGER, .fallback = OPTION_UNSET,
                          .minimum = 1, .maximum = LINK_N_FACES },
  [LINK_OPTION_SHIFT] = { "shift", N_ ("Tile Movement"), OPTION_CHOICE, OPTION_IN_CHOOSER,
                          .choices = list_shifts },
  [LINK_OPTION_DIFFICULTY] = { "difficulty", N_ ("Difficulty"), OPTION_CHOICE,
                               .fallback = LINK_NORMAL, .choices = list_difficulties },
  [LINK_OPTION_SHAPE] = { "shape", N_ ("Shape"), OPTION_CHOICE, .choices = list_shapes },
  [LINK_OPTION_MINUTES] = { "minutes", N_ ("Minutes (0 for No Limit)"), OPTION_INTEGER,
                            .maximum = 99 },
  [LINK_OPTION_STAGE] = { "stage", N_ ("Stage"), OPTION_CHOICE, OPTION_NOT_IN_FORM,
                          .choices = link_journey_list_stages },
  [LINK_OPTION_TIME_BAR] = { "time-bar", N_ ("Time Bar"), OPTION_SWITCH, OPTION_NOT_IN_FORM,
                             .fallback = true },
  /* Translators: a run through ever harder boards of Link, against the clock. */
  [LINK_OPTION_RUSH] = { "rush", N_ ("Rush"), OPTION_SWITCH, OPTION_NOT_IN_FORM },
};

const Choice *
link_options_get_choice (const Options *options, LinkOption option)
{
  return &link_option_specs[option].choices ()[options->values[option]];
}

const LinkStage *
link_options_get_stage (const Options *options)
{
  int number = options->values[LINK_OPTION_STAGE];

  return number > 0 ? &link_stages[number - 1] : NULL;
}

Options
link_options_from_board (const LinkBoard *board)
{
  LinkCensus census = link_board_count (board);
  Options options = options_new (&link_game);

  options.width = board->width;
  options.height = board->height;
  options.generator = 0;
  options.values[LINK_OPTION_SHIFT] = (int) board->shift;
  options.values[LINK_OPTION_FACES] = 0;
  for (int face = 1; face <= LINK_N_FACES; face++)
    options.values[LINK_OPTION_FACES] += census.of[face] > 0;
  return options;
}

LinkBoard
link_options_lay_out (const Options *options)
{
  const LinkStage *stage = link_options_get_stage (options);

  if (stage != NULL)
    return link_layout_from_rows (stage->rows, stage->shift);
  if (link_options_is_rush (options))
    return link_rush_lay_out (0);
  return link_layout_from_shape (options->values[LINK_OPTION_SHAPE], options->width,
                                 options->height, options->values[LINK_OPTION_SHIFT]);
}

/* For a stage or a Rush, which leave the player nothing to choose. */
static void
take_fixed_deal (Options *options, int n_faces, LinkDifficulty difficulty)
{
  LinkBoard layout = link_options_lay_out (options);

  options->width = layout.width;
  options->height = layout.height;
  options->values[LINK_OPTION_FACES] = n_faces;
  options->values[LINK_OPTION_SHIFT] = (int) layout.shift;
  options->values[LINK_OPTION_DIFFICULTY] = (int) difficulty;
  options->values[LINK_OPTION_SHAPE] = LINK_SHAPE_FULL;
  options->values[LINK_OPTION_MINUTES] = 0;
}

bool
link_options_resolve (Options *options, GError **error)
{
  const LinkStage *stage = link_options_get_stage (options);
  int *n_faces = &options->values[LINK_OPTION_FACES];
  int n_pairs;

  if (stage != NULL) {
    options->values[LINK_OPTION_RUSH] = false;
    take_fixed_deal (options, stage->n_faces, stage->difficulty);
    return true;
  }

  options->values[LINK_OPTION_TIME_BAR] = true;
  if (link_options_is_rush (options)) {
    take_fixed_deal (options, link_rush_boards[0].n_faces, link_rush_boards[0].difficulty);
    return true;
  }

  n_pairs = link_options_lay_out (options).n_tiles / 2;
  if (n_pairs == 0)
    return fail (error, RECESS_ERROR_INVALID, _ ("The board needs at least two tiles"));

  if (*n_faces == OPTION_UNSET)
    *n_faces = CLAMP (2 * n_pairs / TILES_A_FACE, 1, LINK_N_FACES);
  if (*n_faces > n_pairs)
    return fail (error, RECESS_ERROR_INVALID,
                 g_dngettext (GETTEXT_PACKAGE, "This board has room for only %d picture",
                              "This board has room for only %d pictures", n_pairs),
                 n_pairs);
  return true;
}

#include "games/link/journey.h"

#include "games/link/options.h"

#include <glib/gi18n-lib.h>

/* Stars are stored under these ids. */
static const Choice stages[1 + LINK_N_STAGES + 1] = {
  { "none" },
  /* Translators: this and the next 35 are stages of Link, named for their shape or their rule. */
  { "1", N_ ("First Steps") },
  { "2", N_ ("A Courtyard") },
  { "3", N_ ("The First Fall") },
  { "4", N_ ("A Heart") },
  { "5", N_ ("Bubbles") },
  { "6", N_ ("Four Pillars") },
  { "7", N_ ("A Pyramid") },
  { "8", N_ ("The West Wind") },
  { "9", N_ ("A Diamond") },
  { "10", N_ ("The East Wind") },
  { "11", N_ ("The Parting") },
  { "12", N_ ("A Ring") },
  { "13", N_ ("Curtains") },
  { "14", N_ ("Shelves") },
  { "15", N_ ("A Lens") },
  { "16", N_ ("A Fish") },
  { "17", N_ ("An Hourglass") },
  { "18", N_ ("Icicles") },
  { "19", N_ ("A Butterfly") },
  { "20", N_ ("A Castle") },
  { "21", N_ ("A Pennant") },
  { "22", N_ ("Four Rooms") },
  { "23", N_ ("The Gates") },
  { "24", N_ ("The East Wind Returns") },
  { "25", N_ ("A Lantern") },
  { "26", N_ ("The Classic") },
  { "27", N_ ("A Cavern") },
  { "28", N_ ("The Press") },
  { "29", N_ ("A Waterfall") },
  { "30", N_ ("A Maze") },
  { "31", N_ ("The Gale") },
  { "32", N_ ("The Sky") },
  { "33", N_ ("An Eye") },
  { "34", N_ ("A Temple") },
  { "35", N_ ("The Storm") },
  { "36", N_ ("The Summit") },
};

static const Chapter chapters[] = {
  /* Translators: this and the next three are chapters of Link’s Journey. */
  { N_ ("The Garden"), 1 },
  { N_ ("The River"), 10 },
  { N_ ("The Old Town"), 19 },
  { N_ ("The Mountain"), 28 },
  { NULL },
};

const Campaign link_journey = {
  /* Translators: Link’s run of stages. */
  .title = N_ ("Journey"),
  .option = LINK_OPTION_STAGE,
  .switch_option = LINK_OPTION_TIME_BAR,
  .chapters = chapters,
};

const Choice *
link_journey_list_stages (void)
{
  return stages;
}

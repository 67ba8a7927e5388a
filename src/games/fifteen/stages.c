#include "games/fifteen/stages.h"

#include <glib/gi18n-lib.h>

/* On a short stage, three stars take the shortest solution or one close to it. On a long one they
 * take the method, played with care. */
/* clang-format off */
static const FifteenStage stages[] = {
  /* Translators: this and the following are the names of stages of the sliding puzzle. */
  { "merry-go-round", N_ ("Merry-Go-Round"), 2, 2, { 7, 5 },
    {  2,  3,
       0,  1 } },
  { "side-step", N_ ("Side Step"), 3, 2, { 15, 7 },
    {  5,  2,  0,
       1,  4,  3 } },
  { "changing-places", N_ ("Changing Places"), 3, 2, { 31, 17 },
    {  2,  3,  0,
       4,  5,  1 } },
  { "corridor", N_ ("The Corridor"), 4, 2, { 36, 18 },
    {  7,  5,  0,  6,
       1,  2,  4,  3 } },
  { "nine-squares", N_ ("Nine Squares"), 3, 3, { 30, 8 },
    {  2,  4,  0,
       1,  6,  3,
       7,  5,  8 } },
  { "shortcut", N_ ("The Shortcut"), 3, 3, { 40, 18 },
    {  7,  5,  1,
       2,  0,  3,
       8,  4,  6 } },
  { "tangle", N_ ("Tangle"), 3, 3, { 60, 34 },
    {  0,  7,  3,
       8,  2,  5,
       4,  6,  1 } },
  { "upside-down", N_ ("Upside Down"), 3, 3, { 64, 44 },
    {  0,  7,  5,
       8,  6,  3,
       4,  2,  1 } },
  { "elbow-room", N_ ("Elbow Room"), 4, 3, { 45, 21 },
    {  0,  3,  4,  8,
       1,  2, 10,  7,
       6,  5,  9, 11 } },
  { "stairwell", N_ ("The Stairwell"), 3, 4, { 80, 55 },
    {  0,  6, 10,
       2,  1,  5,
       4,  9,  7,
      11,  8,  3 } },
  { "near-miss", N_ ("Near Miss"), 4, 4, { 40, 12 },
    {  1,  2,  4,  8,
       6,  7,  3, 12,
       5, 10, 11, 15,
       9, 13, 14,  0 } },
  { "whirlpool", N_ ("Whirlpool"), 4, 4, { 100, 50 },
    {  6, 10,  5,  2,
       1, 11,  4,  3,
      13,  7,  0,  8,
      14,  9, 15, 12 } },
  { "classic", N_ ("The Real Thing"), 4, 4, { 170, 120 },
    {  8, 12, 15, 13,
       4, 14,  5,  6,
       3, 10,  2, 11,
       7,  0,  1,  9 } },
  { "warehouse", N_ ("The Warehouse"), 5, 4, { 200, 145 },
    {  1,  9,  3, 11, 18,
       6,  8,  5, 10, 13,
      16, 12,  0, 19,  2,
       4, 14, 17,  7, 15 } },
  { "snail-trail", N_ ("Snail Trail"), 5, 5, { 130, 30 },
    {  1,  2,  8,  3,  5,
       6,  7,  4, 10, 15,
      11, 12, 13,  9, 20,
      16,  0, 17, 23, 14,
      21, 22, 19, 18, 24 } },
  { "twenty-four", N_ ("Twenty-Four"), 5, 5, { 330, 240 },
    { 11, 13, 21,  9,  0,
      18, 19,  5,  6, 16,
      20, 12, 17,  7,  4,
       8,  1, 15, 23,  2,
      10,  3, 22, 24, 14 } },
  { "long-haul", N_ ("The Long Haul"), 6, 5, { 440, 320 },
    { 14, 25,  1, 20, 28, 29,
       2, 26, 27,  0,  8, 15,
      13, 24, 19, 12, 16, 18,
      23,  3, 10, 22, 11,  5,
       6, 21,  9, 17,  4,  7 } },
  { "grand-mosaic", N_ ("Grand Mosaic"), 6, 6, { 580, 430 },
    { 22, 26,  4,  7, 13,  9,
       1, 27,  8, 14, 11, 20,
      15, 29,  0, 19, 30, 34,
      32,  5, 25, 12,  3, 35,
      24, 33, 10, 17, 31, 28,
      21, 18, 23, 16,  2,  6 } },
};
/* clang-format on */

static const Chapter chapters[] = {
  /* Translators: this and the next three are chapters of the sliding puzzle's campaign. */
  { N_ ("First Slides"), 1 },
  { N_ ("Eight Tiles"), 5 },
  { N_ ("Up to Fifteen"), 9 },
  { N_ ("Large Boards"), 14 },
  { NULL },
};

const Campaign fifteen_campaign = {
  .title = N_ ("Campaign"),
  .option = FIFTEEN_OPTION_STAGE,
  .switch_option = OPTION_UNSET,
  .chapters = chapters,
  .has_fixed_boards = true,
};

const Choice *
fifteen_list_stages (void)
{
  static Choice choices[G_N_ELEMENTS (stages) + 2] = { { "none" } };
  static gsize is_filled;

  if (g_once_init_enter (&is_filled)) {
    for (gsize i = 0; i < G_N_ELEMENTS (stages); i++)
      choices[i + 1] = (Choice){ stages[i].id, stages[i].title };
    g_once_init_leave (&is_filled, 1);
  }
  return choices;
}

const FifteenStage *
fifteen_get_stage (const Options *options)
{
  int stage = options->values[FIFTEEN_OPTION_STAGE];

  return stage > 0 ? &stages[stage - 1] : NULL;
}

int
fifteen_stage_count_stars (const FifteenStage *stage, gint64 moves)
{
  return 1 + (moves <= stage->max_moves[0]) + (moves <= stage->max_moves[1]);
}

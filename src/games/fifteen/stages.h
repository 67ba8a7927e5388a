/* The campaign: fixed boards that grow in size, with stars for few moves. */
#pragma once

#include "games/fifteen/options.h"
#include "games/fifteen/position.h"

#define FIFTEEN_STAGE_MAX_CELLS 36

/* Stars and records are stored under the id, and replays read the rest. So a released stage never
 * changes: a better one gets a new id. */
typedef struct {
  const char *id;
  const char *title; /* untranslated */
  int width;
  int height;
  int max_moves[STAGE_MAX_GOALS - 1]; /* for the second star and the third */
  int tiles[FIFTEEN_STAGE_MAX_CELLS];
} FifteenStage;

extern const Campaign fifteen_campaign;

const Choice *fifteen_list_stages (void);

/* NULL in free play. */
const FifteenStage *fifteen_get_stage (const Options *options);

/* For solving @stage in that many moves. */
int fifteen_stage_count_stars (const FifteenStage *stage, gint64 moves);

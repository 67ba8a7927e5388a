/* Where the player stands in a game's campaign. */
#pragma once

#include "play/shelf.h"

G_BEGIN_DECLS

typedef struct {
  int n_stages;
  int next_stage; /* the first that has not been cleared, or 0 when all have */
  int stars;
} CampaignProgress;

CampaignProgress campaign_progress_get (RecessShelf *shelf);

/* "Stage 4 of 16", or "Every stage cleared". */
char *campaign_progress_describe (const CampaignProgress *progress);
char *campaign_progress_describe_stars (const CampaignProgress *progress);

/* Deals the stage with the switch that the player chose, or goes on with it if it was left
 * unfinished. */
void campaign_play_stage (RecessShelf *shelf, int stage);

G_END_DECLS

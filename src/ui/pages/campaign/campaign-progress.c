#include "ui/pages/campaign/campaign-progress.h"

#include "core/level.h"
#include "ui/level-memory.h"
#include "ui/widgets/stars.h"

#include <glib/gi18n-lib.h>

CampaignProgress
campaign_progress_get (RecessShelf *shelf)
{
  const Game *game = recess_shelf_get_game (shelf);
  CampaignProgress progress = { .n_stages = campaign_count_stages (game) };

  for (int stage = progress.n_stages; stage >= 1; stage--) {
    const int stars = recess_store_get_stars (recess_shelf_get_store (shelf), game,
                                              campaign_get_stage_id (game, stage));

    if (stars == STARS_NONE)
      progress.next_stage = stage;
    else
      progress.stars += stars;
  }

  return progress;
}

char *
campaign_progress_describe (const CampaignProgress *progress)
{
  if (progress->next_stage == 0)
    return g_strdup (_ ("Every stage cleared"));

  return g_strdup_printf (_ ("Stage %d of %d"), progress->next_stage, progress->n_stages);
}

char *
campaign_progress_describe_stars (const CampaignProgress *progress)
{
  return stars_describe (progress->stars, progress->n_stages * STAGE_MAX_GOALS);
}

void
campaign_play_stage (RecessShelf *shelf, int stage)
{
  const Options like = level_memory_recall (LEVEL_MEMORY_CAMPAIGN, shelf);
  const Options level = campaign_get_stage_options (like.game, stage, &like);

  recess_shelf_play_stage (shelf, &level);
}

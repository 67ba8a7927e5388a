/* What the player last chose in each game, apart from the level in play. */
#pragma once

#include "play/shelf.h"

G_BEGIN_DECLS

typedef enum {
  LEVEL_MEMORY_CHOICES,  /* the rule and the speed */
  LEVEL_MEMORY_CUSTOM,   /* the custom form */
  LEVEL_MEMORY_CAMPAIGN, /* the campaign's switch */
} LevelMemory;

/* Until something is stored, this follows the level in play where that is of the right kind. */
Options level_memory_recall (LevelMemory memory, RecessShelf *shelf);
void level_memory_store (LevelMemory memory, const Options *options);

G_END_DECLS

/* Plays a little of everything that can be stored. */
#pragma once

#include "store/player.h"

#define FIXTURE_DAY "2026-12-25"
#define FIXTURE_BACKUP "fixture" BACKUP_SUFFIX

/* Plays a little of everything, and leaves the app running. */
void fixture_write (Player *player);

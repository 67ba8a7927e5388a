/* The computer in one of several seats. It decides each turn on a worker, ahead of the beat. */
#pragma once

#include "play/player.h"

G_BEGIN_DECLS

#define RECESS_TYPE_BOT (recess_bot_get_type ())

G_DECLARE_FINAL_TYPE (RecessBot, recess_bot, RECESS, BOT, RecessPlayer)

RecessBot *recess_bot_new (void);

G_END_DECLS

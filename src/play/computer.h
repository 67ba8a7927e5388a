/* A player that plays the coach's plans. */
#pragma once

#include "play/player.h"

G_BEGIN_DECLS

#define RECESS_TYPE_COMPUTER (recess_computer_get_type ())

/* Signals:
 *   stuck ()  the coach has no move that the rules take */
G_DECLARE_FINAL_TYPE (RecessComputer, recess_computer, RECESS, COMPUTER, RecessPlayer)

RecessComputer *recess_computer_new (void);

G_END_DECLS

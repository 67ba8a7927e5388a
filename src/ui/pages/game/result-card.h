/* What a game came to, exactly as it was stored. */
#pragma once

#include "play/shelf.h"
#include "ui/pages/game/notice.h"

G_BEGIN_DECLS

#define RECESS_TYPE_RESULT_CARD (recess_result_card_get_type ())

/* Properties:
 *   expert-figures
 *   offers-practice  the Practice button stands here, and not in the control bar */
G_DECLARE_FINAL_TYPE (RecessResultCard, recess_result_card, RECESS, RESULT_CARD, AdwBin)

/* It appears a moment after the shelf's match has an outcome, and goes with that. */
RecessResultCard *recess_result_card_new (RecessShelf *shelf);

/* The place for the coach's verdict. */
RecessNotice *recess_result_card_get_notice (RecessResultCard *self);

/* Its main points, for a screen reader. */
char *recess_result_card_describe (RecessResultCard *self);

G_END_DECLS

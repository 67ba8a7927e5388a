/* The board of a match and, while two people race, the second one's beside it. The first has W, A,
 * S, D and Space, the second has the arrows and Enter, and the pointer plays on either board. */
#pragma once

#include "play/match.h"
#include "ui/board/board.h"

G_BEGIN_DECLS

#define RECESS_TYPE_SPLIT_SCREEN (recess_split_screen_get_type ())

G_DECLARE_FINAL_TYPE (RecessSplitScreen, recess_split_screen, RECESS, SPLIT_SCREEN, GtkWidget)

/* The keys are heard while the focus is anywhere in @page. */
RecessSplitScreen *recess_split_screen_new (RecessMatch *match, GtkWidget *page);

/* The first court's, which is always the same. */
RecessBoard *recess_split_screen_get_board (RecessSplitScreen *self);

G_END_DECLS

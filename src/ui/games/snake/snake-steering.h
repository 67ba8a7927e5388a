/* Keys, swipes and clicks all come down to a direction for a seat. */
#pragma once

#include "ui/board/board.h"

G_BEGIN_DECLS

extern const RecessControl snake_controls[];

bool snake_handle_intent (RecessBoard *board, const RecessIntent *intent);

G_END_DECLS

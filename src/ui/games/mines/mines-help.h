/* The home page's card, and How to Play. */
#pragma once

#include "ui/board/board.h"

G_BEGIN_DECLS

extern const RecessScene mines_card;
extern const RecessLesson mines_lessons[];

G_END_DECLS

/* The home page's card, and How to Play. */
#pragma once

#include "ui/board/board.h"

G_BEGIN_DECLS

extern const RecessScene link_card;
extern const RecessLesson link_lessons[];

G_END_DECLS

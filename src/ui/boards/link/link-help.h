/* Link's card, How to Play and shortcuts. */
#pragma once

#include "ui/boards/board.h"

G_BEGIN_DECLS

extern const RecessScene link_card;
extern const RecessLesson link_lessons[];
extern const RecessShortcut link_shortcuts[];

G_END_DECLS

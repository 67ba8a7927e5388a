/* How to Play. */
#pragma once

#include "ui/board/board.h"

G_BEGIN_DECLS

extern const RecessLesson fifteen_lessons[];

G_END_DECLS

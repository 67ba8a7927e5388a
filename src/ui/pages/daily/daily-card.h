/* What a signpost says about a daily deal. */
#pragma once

#include "play/library.h"
#include "ui/widgets/signpost.h"

G_BEGIN_DECLS

/* Shows the day's twist under @title, with its goal or its result. */
void daily_card_show (RecessSignpost *card, const char *title, RecessLibrary *library,
                      const Game *game, Day day);

/* The streak, or @otherwise while there is none. */
char *daily_card_describe_streak (RecessLibrary *library, const char *otherwise);

G_END_DECLS

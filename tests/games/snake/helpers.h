#pragma once

#include "games/snake/rules.h"
#include "support/support.h"

SnakeState *snake_from_text (const char *text);
SnakeState *snake_from_options (const char *options, guint64 seed);
SnakeState *snake_from_choice (const char *option, const Choice *choice, guint64 seed);

/* Plays "RRUL", and asserts that each step is accepted. */
void walk (SnakeState *snake, const char *letters);

/* Compares the rows, each ending in a newline. */
void assert_rows (const SnakeState *snake, const char *rows);

/* Plays the coach's plans until the game ends or the coach gives up. @check may be NULL. */
void fly (SnakeState *snake, void (*check) (const SnakeState *snake));

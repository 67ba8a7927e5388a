/* A hint's route on the screen. It shortens as the snake follows it. */
#pragma once

#include "core/coach.h"
#include "ui/games/snake/snake-field.h"
#include "ui/games/snake/snake-looks.h"

G_BEGIN_DECLS

typedef struct SnakeRoute SnakeRoute;

/* NULL unless @hint has a route that starts where the head is now. */
SnakeRoute *snake_route_new (const Hint *hint, const SnakeField *field);
void snake_route_free (SnakeRoute *route);

/* Puts what is left of it into @looks, which has one for each cell. */
void snake_route_fill_looks (const SnakeRoute *route, const SnakeField *field, SnakeLook *looks);

G_END_DECLS

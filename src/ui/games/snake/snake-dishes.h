/* The food on the screen: it pops up when it is served, and sparkles when it is eaten. */
#pragma once

#include "ui/games/snake/snake-field.h"
#include "ui/games/snake/snake-looks.h"

G_BEGIN_DECLS

typedef struct SnakeDishes SnakeDishes;

/* It keeps no reference to @board. */
SnakeDishes *snake_dishes_new (RecessBoard *board);
void snake_dishes_free (SnakeDishes *dishes);

/* Takes the events of one move, whose step glides for @milliseconds. */
void snake_dishes_follow (SnakeDishes *dishes, const GArray *events, int milliseconds);

/* The food goes under the snakes, and the sparks over them. */
void snake_dishes_snapshot (const SnakeDishes *dishes, const SnakeField *field,
                            GtkSnapshot *snapshot);
void snake_dishes_snapshot_sparks (const SnakeDishes *dishes, GtkSnapshot *snapshot);

/* The food that is nearest to @cell, or CELL_NONE. */
Cell snake_dishes_find_nearest (const SnakeField *field, Cell cell);

G_END_DECLS

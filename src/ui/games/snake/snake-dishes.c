#include "ui/games/snake/snake-dishes.h"

#include "ui/board/paint.h"

#define MOMENT_MILLISECONDS 420

/* A dish that was served or eaten just now. */
typedef struct {
  gint64 start;
  Cell cell;
  int tile;
  bool was_eaten;
  int glide_duration;
} Moment;

struct SnakeDishes {
  RecessBoard *board;
  GArray *moments; /* oldest first */
};

SnakeDishes *
snake_dishes_new (RecessBoard *board)
{
  SnakeDishes *dishes = g_new (SnakeDishes, 1);

  *dishes = (SnakeDishes){ board, g_array_new (FALSE, FALSE, sizeof (Moment)) };
  return dishes;
}

void
snake_dishes_free (SnakeDishes *dishes)
{
  g_array_unref (dishes->moments);
  g_free (dishes);
}

static const Moment *
get_moment (const SnakeDishes *dishes, guint index)
{
  return &g_array_index (dishes->moments, Moment, index);
}

static double
get_progress (const SnakeDishes *dishes, const Moment *moment)
{
  return recess_board_get_progress (dishes->board, moment->start, MOMENT_MILLISECONDS);
}

void
snake_dishes_follow (SnakeDishes *dishes, const GArray *events, int milliseconds)
{
  while (dishes->moments->len > 0 && get_progress (dishes, get_moment (dishes, 0)) == 1)
    g_array_remove_index (dishes->moments, 0);

  for (guint i = 0; i < events->len; i++) {
    const Event *event = &g_array_index (events, Event, i);

    if (event->kind == SNAKE_EVENT_ATE || event->kind == SNAKE_EVENT_SERVED) {
      const Moment moment = { recess_board_animate (dishes->board, MOMENT_MILLISECONDS), event->to,
                              event->value % ARENA_EVENT_SEAT_STRIDE,
                              event->kind == SNAKE_EVENT_ATE, milliseconds };

      g_array_append_val (dishes->moments, moment);
    }
  }
}

static void
append_dish (const SnakeDishes *dishes, GtkSnapshot *snapshot, int tile, Cell cell, double scale)
{
  snake_picture_append (dishes->board, snapshot,
                        tile == SNAKE_TILE_BONUS ? SNAKE_PICTURE_BONUS : SNAKE_PICTURE_FOOD,
                        cell_get_middle (cell), scale);
}

static double
get_scale (const SnakeDishes *dishes, Cell cell)
{
  for (guint i = 0; i < dishes->moments->len; i++) {
    const Moment *moment = get_moment (dishes, i);

    if (!moment->was_eaten && cell_equal (moment->cell, cell))
      return paint_ease_back (get_progress (dishes, moment), 1.7);
  }
  return 1;
}

static void
append_bonus_clock (const SnakeDishes *dishes, const SnakeState *snake, GtkSnapshot *snapshot)
{
  const RecessPalette *palette = recess_board_get_palette (dishes->board);
  const int full = MAX (snake->bonus_left, snake->rules.bonus_steps);
  const graphene_point_t middle = cell_get_middle (snake->bonus);
  cairo_t *cr = recess_board_begin_layer (
    dishes->board, GRAPHENE_RECT_INIT (snake->bonus.x, snake->bonus.y, 1, 1));

  cairo_arc (cr, middle.x, middle.y, 0.44, -G_PI_2, -G_PI_2 + 2 * G_PI * snake->bonus_left / full);
  paint_set_round_pen (cr);
  paint_stroke (cr, palette->high_contrast ? palette->text : paint_rgb (0xe59a0a), 0.075);
  recess_board_end_layer (dishes->board, snapshot, cr);
}

void
snake_dishes_snapshot (const SnakeDishes *dishes, const SnakeField *field, GtkSnapshot *snapshot)
{
  for (int i = 0; i < field->width * field->height; i++) {
    if (snake_tile_is_edible (field->tiles[i])) {
      const Cell cell = cell_from_index (i, field->width);

      append_dish (dishes, snapshot, field->tiles[i], cell, get_scale (dishes, cell));
    }
  }

  /* What the rules have eaten already is still there until the head covers it. */
  for (guint i = 0; i < dishes->moments->len; i++) {
    const Moment *moment = get_moment (dishes, i);
    const double glide =
      recess_board_get_progress (dishes->board, moment->start, moment->glide_duration);

    if (moment->was_eaten && glide < 1)
      append_dish (dishes, snapshot, moment->tile, moment->cell, 1 - 0.6 * glide * glide);
  }

  if (field->solo != NULL && !cell_equal (field->solo->bonus, CELL_NONE))
    append_bonus_clock (dishes, field->solo, snapshot);
}

void
snake_dishes_snapshot_sparks (const SnakeDishes *dishes, GtkSnapshot *snapshot)
{
  for (guint i = 0; i < dishes->moments->len; i++) {
    const Moment *moment = get_moment (dishes, i);

    if (moment->was_eaten)
      snake_sparks_append (dishes->board, snapshot, cell_get_middle (moment->cell),
                           (get_progress (dishes, moment) - 0.2) / 0.8,
                           moment->tile == SNAKE_TILE_BONUS ? 0.7 : 0.35);
  }
}

Cell
snake_dishes_find_nearest (const SnakeField *field, Cell cell)
{
  Cell nearest = CELL_NONE;
  int least = G_MAXINT;

  for (int i = 0; i < field->width * field->height; i++) {
    if (snake_tile_is_edible (field->tiles[i]) &&
        cell_distance (cell, cell_from_index (i, field->width)) < least) {
      nearest = cell_from_index (i, field->width);
      least = cell_distance (cell, nearest);
    }
  }
  return nearest;
}

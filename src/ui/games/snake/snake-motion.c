/* One frame of everything that moves: fruit, the tail, the head, and sparks. */
#include "games/snake/levels.h"
#include "ui/board/paint.h"
#include "ui/games/snake/snake-board-private.h"
#include "ui/games/snake/snake-head.h"

#include <math.h>

#define TIP_OVERHANG 0.28  /* behind the middle of the tail's cell */
#define TURNING_SHARE 0.55 /* of a step, in which the head swings round */
#define STEPS_PER_FLICK 14
#define N_SPARKS 6

typedef struct {
  RecessSnakeBoard *self;
  RecessBoard *board;
  GtkSnapshot *snapshot;
  const SnakeState *snake;
  SnakeColors colors;
  SnakeSpine spine;
  int head_joint;
  double glide; /* how far the last step or the crash has got */
  Cell nearest_food;
} Frame;

static double
get_progress (const Frame *frame, const SnakeMoment *moment)
{
  return recess_board_get_progress (frame->board, moment->start, SNAKE_MEAL_MILLISECONDS);
}

static void
append_picture (const Frame *frame, SnakePicture picture, graphene_point_t middle, double scale)
{
  recess_board_append_look (frame->board, frame->snapshot, snake_look_pack ((SnakeLook){ picture }),
                            middle, scale, 1);
}

static void
append_dish (const Frame *frame, int dish, Cell cell, double scale)
{
  append_picture (frame, dish == SNAKE_TILE_BONUS ? SNAKE_PICTURE_BONUS : SNAKE_PICTURE_APPLE,
                  cell_get_middle (cell), scale);
}

static void
append_foods (Frame *frame)
{
  const SnakeState *snake = frame->snake;
  int least = G_MAXINT;

  for (int i = 0; i < snake_count_cells (snake); i++) {
    if (!snake_tile_is_edible (snake->tiles[i]))
      continue;

    Cell cell = cell_from_index (i, snake->base.options.width);
    const SnakeMoment *serving = &frame->self->serving[snake->tiles[i] == SNAKE_TILE_BONUS];
    int distance = cell_distance (cell, snake->head);

    append_dish (
      frame, snake->tiles[i], cell,
      cell_equal (cell, serving->cell) ? paint_ease_back (get_progress (frame, serving), 1.7) : 1);
    if (distance < least) {
      least = distance;
      frame->nearest_food = cell;
    }
  }

  /* What the rules have eaten already is still there until the head covers it. */
  if (snake->hunger == 0 && cell_equal (snake->head, frame->self->meal.cell) && frame->glide < 1)
    append_dish (frame, frame->self->meal.dish, snake->head, 1 - 0.6 * frame->glide * frame->glide);
}

static void
append_bonus_clock (const Frame *frame)
{
  const SnakeState *snake = frame->snake;
  int full = MAX (snake->bonus_left, snake->rules.bonus_steps);
  graphene_point_t middle = cell_get_middle (snake->bonus);
  cairo_t *cr = recess_board_append_cairo (
    frame->board, frame->snapshot, GRAPHENE_RECT_INIT (snake->bonus.x, snake->bonus.y, 1, 1));

  cairo_arc (cr, middle.x, middle.y, 0.44, -G_PI_2, -G_PI_2 + 2 * G_PI * snake->bonus_left / full);
  paint_set_color (cr, frame->colors.high_contrast ? frame->colors.ink : paint_rgb (0xe59a0a));
  cairo_set_line_width (cr, 0.075);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

/* A crash is a lunge in its first fifth, and then a slow recoil. */
static double
get_lunge (double progress)
{
  return progress < 0.2 ? progress / 0.2 : 1 - paint_ease_out ((progress - 0.2) / 0.8);
}

static double
get_gaze (const Frame *frame, const SnakeHead *head)
{
  const SnakeTurns *turns = &frame->self->turns;
  Cell food = frame->nearest_food;

  if (turns->length > 0)
    return paint_get_angle (turns->waiting[0]);
  if (cell_equal (food, CELL_NONE))
    return head->angle;
  return atan2 (food.y - frame->snake->head.y, food.x - frame->snake->head.x);
}

static void
enliven_head (const Frame *frame, SnakeHead *head)
{
  const SnakeState *snake = frame->snake;
  Cell ahead = snake_next_cell (snake, snake->head, snake_get_heading (snake));
  bool swallows = snake->hunger == 0 && snake->steps > 0;

  head->gaze = get_gaze (frame, head);
  head->gulp = sin (G_PI * get_progress (frame, &frame->self->meal));
  if (snake_tile_is_edible (snake_get_tile (snake, ahead)))
    head->gape = frame->glide;
  else if (swallows)
    head->gape = 1 - frame->glide * frame->glide;
  else if (snake->steps == 0)
    head->tongue = 0.8;
  else if (snake->steps % STEPS_PER_FLICK < 2)
    head->tongue = sin (G_PI_2 * (snake->steps % STEPS_PER_FLICK + frame->glide));

  if (snake->base.status == STATUS_WON && frame->glide == 1)
    head->mood = SNAKE_MOOD_CONTENT;
}

static SnakeHead
pose_head (const Frame *frame)
{
  bool crashed = frame->snake->base.status == STATUS_LOST;
  double angle = paint_get_angle (crashed ? frame->snake->crash : snake_get_heading (frame->snake));
  double swing = remainder (angle - paint_get_angle (frame->self->former_heading), 2 * G_PI);
  double turned = paint_ease_out (MIN (1, frame->glide / (crashed ? 0.15 : TURNING_SHARE)));
  SnakeHead head = {
    .middle = snake_spine_locate (&frame->spine, frame->spine.neck).point,
    .angle = angle - swing * (1 - turned),
  };

  if (!crashed) {
    enliven_head (frame, &head);
    return head;
  }
  head.gaze = angle;
  head.squash = get_lunge (frame->glide);
  head.mood = frame->glide > 0.15 ? SNAKE_MOOD_DAZED : SNAKE_MOOD_ALERT;
  return head;
}

static graphene_rect_t
get_bounds (const Frame *frame, double from, double to, bool has_head)
{
  const SnakeJoint *joints = frame->spine.joints;
  graphene_rect_t bounds =
    GRAPHENE_RECT_INIT (joints[(int) from].cell.x, joints[(int) from].cell.y, 1, 1);

  for (int i = (int) from + 1; i <= (int) ceil (to - 0.5); i++)
    graphene_rect_union (&bounds, &GRAPHENE_RECT_INIT (joints[i].cell.x, joints[i].cell.y, 1, 1),
                         &bounds);

  if (has_head) {
    graphene_point_t middle = snake_spine_locate (&frame->spine, to).point;
    graphene_rect_t head = GRAPHENE_RECT_INIT (middle.x, middle.y, 0, 0);

    graphene_rect_inset (&head, -SNAKE_HEAD_REACH, -SNAKE_HEAD_REACH);
    graphene_rect_union (&bounds, &head, &bounds);
  }
  return bounds;
}

/* Where the board wraps, the spine runs on beyond it, and each lap is shifted back into view. */
static void
append_stretch (const Frame *frame, double from, double to, const SnakeHead *head)
{
  const Options *options = &frame->snake->base.options;
  graphene_rect_t bounds = get_bounds (frame, from, to, head != NULL);
  graphene_rect_t field = GRAPHENE_RECT_INIT (0, 0, options->width, options->height);
  Cell first = { 0, 0 };
  Cell last = { 0, 0 };

  if (options->values[SNAKE_OPTION_WRAP]) {
    first.x = (int) floor (bounds.origin.x / field.size.width);
    first.y = (int) floor (bounds.origin.y / field.size.height);
    last.x = (int) floor ((bounds.origin.x + bounds.size.width) / field.size.width);
    last.y = (int) floor ((bounds.origin.y + bounds.size.height) / field.size.height);
  } else {
    graphene_rect_inset (&field, -0.25F, -0.25F);
  }

  for (int y = first.y * options->height; y <= last.y * options->height; y += options->height) {
    for (int x = first.x * options->width; x <= last.x * options->width; x += options->width) {
      graphene_rect_t area;
      cairo_t *cr;

      graphene_rect_offset_r (&bounds, -x, -y, &area);
      if (!graphene_rect_intersection (&area, &field, &area))
        continue;

      cr = recess_board_append_cairo (frame->board, frame->snapshot, area);
      cairo_translate (cr, -x, -y);
      snake_spine_draw (&frame->spine, cr, &frame->colors, from, to);
      if (head != NULL)
        snake_head_draw (head, cr, &frame->colors);
      cairo_destroy (cr);
    }
  }
}

static void
append_snake (const Frame *frame)
{
  SnakeHead head = pose_head (frame);
  double tail_end = SNAKE_LAST_TAIL_JOINT + 0.5;
  double neck_start = frame->head_joint - 1.5;

  if (neck_start <= tail_end) {
    append_stretch (frame, frame->spine.tip, frame->spine.neck, &head);
  } else {
    append_stretch (frame, frame->spine.tip, tail_end, NULL);
    append_stretch (frame, neck_start, frame->spine.neck, &head);
  }
}

static void
append_sparks (const Frame *frame, graphene_point_t origin, double progress, double size)
{
  double reach = 0.35 + 0.6 * paint_ease_out (progress);

  for (int i = 0; i < N_SPARKS && progress > 0 && progress < 1; i++) {
    double angle = 2 * G_PI * (i + 0.25) / N_SPARKS;

    append_picture (
      frame, SNAKE_PICTURE_SPARK,
      GRAPHENE_POINT_INIT (origin.x + reach * cos (angle), origin.y + reach * sin (angle)),
      size * sin (G_PI * sqrt (progress)));
  }
}

static void
append_effects (const Frame *frame)
{
  const SnakeState *snake = frame->snake;
  const SnakeMoment *meal = &frame->self->meal;

  append_sparks (frame, cell_get_middle (meal->cell), (get_progress (frame, meal) - 0.2) / 0.8,
                 meal->dish == SNAKE_TILE_BONUS ? 0.7 : 0.35);

  if (snake->base.status == STATUS_LOST) {
    graphene_point_t head = cell_get_middle (snake->head);
    graphene_point_t obstacle = cell_get_middle (cell_step (snake->head, snake->crash));

    graphene_point_interpolate (&head, &obstacle, 0.5, &head);
    append_sparks (frame, head, (frame->glide - 0.15) / 0.85, 0.55);
  }
}

void
snake_motion_snapshot (RecessBoard *board, GtkSnapshot *snapshot)
{
  RecessSnakeBoard *self = RECESS_SNAKE_BOARD (board);
  Frame frame = {
    .self = self,
    .board = board,
    .snapshot = snapshot,
    .snake = snake_board_get_snake (self),
    .colors = snake_board_get_colors (self),
    .spine.joints = &g_array_index (self->joints, SnakeJoint, 0),
    .head_joint = (int) self->joints->len - 3,
    .glide = recess_board_get_progress (board, self->glide_start, self->glide_duration),
    .nearest_food = CELL_NONE,
  };
  double lag = 1 - frame.glide;

  frame.spine.tip = SNAKE_WAKE_LENGTH - TIP_OVERHANG - (self->tail_glides ? lag : 0);
  frame.spine.neck = frame.head_joint - lag;
  if (frame.snake->base.status == STATUS_LOST)
    frame.spine.neck = frame.head_joint + 0.05 + 0.2 * get_lunge (frame.glide);

  append_foods (&frame);
  if (!cell_equal (frame.snake->bonus, CELL_NONE))
    append_bonus_clock (&frame);
  append_snake (&frame);
  append_effects (&frame);
}

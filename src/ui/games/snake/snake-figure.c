#include "ui/games/snake/snake-figure.h"

#include "ui/board/paint.h"
#include "ui/games/snake/snake-head.h"

#include <math.h>

/* The joints are two cells that the tail has left, since its tip trails into them; then the body;
 * then two cells ahead of the head. */
#define N_WAKE 2
#define N_AHEAD 2
#define LAST_TAIL_JOINT (N_WAKE + 2)

#define GULP_MILLISECONDS 420
#define CRASH_MILLISECONDS 520
#define FADE_MILLISECONDS 1100

/* A snake that crashed at the end of a bout stays this faint, to show what happened. */
#define GHOST_OPACITY 0.5

#define TURNING_SHARE 0.55 /* of a step, in which the head swings round */
#define STEPS_PER_FLICK 14

typedef enum {
  MOTION_REST,
  MOTION_STEP,
  MOTION_BUMP,
  MOTION_CRASH,
} Motion;

struct SnakeFigure {
  RecessBoard *board;
  int seat;
  GArray *joints;
  int odometer;

  Motion motion;
  gint64 start;
  int duration;
  Direction former_heading;
  bool tail_glides;
  gint64 meal_start;
};

static SnakeJoint *
get_joints (const SnakeFigure *figure)
{
  return &g_array_index (figure->joints, SnakeJoint, 0);
}

static int
get_head_joint (const SnakeFigure *figure)
{
  return (int) figure->joints->len - 1 - N_AHEAD;
}

static void
add_joint (SnakeFigure *figure, const SnakeField *field, Direction way)
{
  const Cell last = get_joints (figure)[figure->joints->len - 1].cell;
  const SnakeJoint joint = { snake_field_step (field, last, way), way };

  g_array_append_val (figure->joints, joint);
}

/* Replaces the joints ahead of the head with @n_joints in a straight line. */
static void
aim (SnakeFigure *figure, const SnakeField *field, Direction way, int n_joints)
{
  g_array_set_size (figure->joints, figure->joints->len - N_AHEAD);
  for (int i = 0; i < n_joints; i++)
    add_joint (figure, field, way);
}

SnakeFigure *
snake_figure_new (RecessBoard *board, const SnakeField *field, int seat)
{
  const SnakeBody body = snake_field_get_body (field, seat);
  const Direction first_way = (Direction) snake_field_get_tile (field, body.tail);
  SnakeFigure *figure = g_new0 (SnakeFigure, 1);
  Cell cell = body.tail;

  figure->board = board;
  figure->seat = seat;
  figure->joints = g_array_new (FALSE, FALSE, sizeof (SnakeJoint));
  for (int i = 0; i <= N_WAKE; i++, cell = cell_step (cell, direction_opposite (first_way)))
    g_array_prepend_vals (figure->joints, &(SnakeJoint){ cell, first_way }, 1);

  cell = body.tail;
  for (int i = 1; i < body.length + N_AHEAD; i++) {
    add_joint (figure, field, (Direction) snake_field_get_tile (field, cell));
    if (i < body.length)
      cell = get_joints (figure)[N_WAKE + i].cell;
  }

  if (field->solo != NULL && field->state->status == STATUS_LOST) {
    aim (figure, field, field->solo->crash, N_AHEAD);
    figure->motion = MOTION_CRASH;
  }
  return figure;
}

void
snake_figure_free (SnakeFigure *figure)
{
  g_array_unref (figure->joints);
  g_free (figure);
}

static void
start_motion (SnakeFigure *figure, Motion motion, int milliseconds)
{
  figure->former_heading = get_joints (figure)[get_head_joint (figure)].way;
  figure->motion = motion;
  figure->duration = milliseconds;
  figure->start =
    recess_board_animate (figure->board, motion == MOTION_CRASH ? FADE_MILLISECONDS : milliseconds);
}

void
snake_figure_follow (SnakeFigure *figure, const SnakeField *field, const GArray *events,
                     int milliseconds)
{
  bool tail_left = false;

  for (guint i = 0; i < events->len; i++) {
    const Event *event = &g_array_index (events, Event, i);
    const Direction way = (Direction) (event->value % N_DIRECTIONS);

    if (event->value / ARENA_EVENT_SEAT_STRIDE != figure->seat)
      continue;

    if (event->kind == SNAKE_EVENT_STEPPED) {
      start_motion (figure, MOTION_STEP, milliseconds);
      aim (figure, field, way, 1 + N_AHEAD);
    } else if (event->kind == SNAKE_EVENT_CRASHED || event->kind == SNAKE_EVENT_BUMPED) {
      start_motion (figure, event->kind == SNAKE_EVENT_CRASHED ? MOTION_CRASH : MOTION_BUMP,
                    CRASH_MILLISECONDS);
      aim (figure, field, way, N_AHEAD);
    } else if (event->kind == SNAKE_EVENT_ATE) {
      get_joints (figure)[get_head_joint (figure)].bulges = true;
      figure->meal_start = recess_board_animate (figure->board, GULP_MILLISECONDS);
    }
    tail_left = tail_left || event->kind == SNAKE_EVENT_TAIL_LEFT;
  }

  figure->tail_glides = tail_left && figure->motion == MOTION_STEP;
  if (figure->tail_glides) {
    g_array_remove_index (figure->joints, 0);
    figure->odometer++;
  }
}

static bool
stands_still (const SnakeFigure *figure, int index)
{
  return index > LAST_TAIL_JOINT && index < get_head_joint (figure) - 1;
}

static SnakeBend
get_bend (const SnakeJoint *joint)
{
  return (SnakeBend){ true, joint[0].way, joint[1].way };
}

void
snake_figure_fill_looks (const SnakeFigure *figure, const SnakeField *field, SnakeLook *looks)
{
  if (!snake_field_get_body (field, figure->seat).is_there)
    return;

  for (int i = LAST_TAIL_JOINT + 1; stands_still (figure, i); i++) {
    const SnakeJoint *joint = &get_joints (figure)[i];
    SnakeLook *look = &looks[cell_to_index (joint->cell, field->width)];

    look->body = get_bend (joint);
    look->bulges = joint->bulges;
    look->pattern = (SnakePattern) figure->seat;
  }
}

/* One frame of a figure. */
typedef struct {
  const SnakeFigure *figure;
  const SnakeField *field;
  GtkSnapshot *snapshot;
  SnakeSkin skin;
  SnakeSpine spine;
  double glide; /* how far its motion has got */
} Pose;

static bool
is_knocked (const SnakeFigure *figure)
{
  return figure->motion == MOTION_BUMP || figure->motion == MOTION_CRASH;
}

/* A crash is a lunge in its first fifth, and then a slow recoil. */
static double
get_lunge (double progress)
{
  return progress < 0.2 ? progress / 0.2 : 1 - paint_ease_out ((progress - 0.2) / 0.8);
}

static void
enliven_head (const Pose *pose, SnakeOutlook outlook, SnakeHead *head)
{
  const SnakeFigure *figure = pose->figure;
  const int beat = (pose->field->steps + 3 * figure->seat) % STEPS_PER_FLICK;

  head->gaze = outlook.gaze;
  head->gulp =
    sin (G_PI * recess_board_get_progress (figure->board, figure->meal_start, GULP_MILLISECONDS));
  if (outlook.sees_food)
    head->gape = pose->glide;
  else if (get_joints (figure)[get_head_joint (figure)].bulges)
    head->gape = 1 - pose->glide * pose->glide;
  else if (figure->motion == MOTION_REST)
    head->tongue = 0.8;
  else if (beat < 2)
    head->tongue = sin (G_PI_2 * (beat + pose->glide));

  if (outlook.has_won && pose->glide == 1)
    head->mood = SNAKE_MOOD_CONTENT;
}

static SnakeHead
pose_head (const Pose *pose, SnakeOutlook outlook)
{
  const SnakeFigure *figure = pose->figure;
  const double angle = paint_get_angle (get_joints (figure)[get_head_joint (figure) + 1].way);
  const double swing = remainder (angle - paint_get_angle (figure->former_heading), 2 * G_PI);
  const double turned =
    paint_ease_out (MIN (1, pose->glide / (is_knocked (figure) ? 0.15 : TURNING_SHARE)));
  SnakeHead head = {
    .middle = snake_spine_locate (&pose->spine, pose->spine.neck).point,
    .girth = snake_spine_get_girth (&pose->spine),
    .angle = angle - swing * (1 - turned),
    .gaze = angle,
  };

  if (!is_knocked (figure))
    enliven_head (pose, outlook, &head);
  else
    head.squash = get_lunge (pose->glide);
  if (figure->motion == MOTION_CRASH && pose->glide > 0.15)
    head.mood = SNAKE_MOOD_DAZED;
  return head;
}

/* How far a joint lies from where a plain step would have put it: over an edge, or by a portal. */
static Cell
get_leap (const SnakeJoint *joint)
{
  const Cell plain = cell_step (joint[-1].cell, joint->way);

  return (Cell){ joint->cell.x - plain.x, joint->cell.y - plain.y };
}

/* Draws what lies on the joints from @first to @last, which are side by side. A head that is
 * halfway through a leap shows at both ends of it. */
static void
append_run (const Pose *pose, int first, int last, double from, double to, const SnakeHead *head)
{
  const SnakeJoint *joints = pose->spine.joints;
  const int nearest = (int) floor (pose->spine.neck + 0.5);
  const float overhang = pose->field->wraps ? 0 : 0.25F;
  graphene_rect_t field = GRAPHENE_RECT_INIT (0, 0, pose->field->width, pose->field->height);
  graphene_rect_t area = GRAPHENE_RECT_INIT (joints[first].cell.x, joints[first].cell.y, 1, 1);
  const bool has_head = head != NULL && pose->spine.neck > first - 1 && pose->spine.neck < last + 1;
  SnakeHead moved = { 0 };
  cairo_t *cr;

  for (int i = first + 1; i <= last; i++)
    graphene_rect_union (&area, &GRAPHENE_RECT_INIT (joints[i].cell.x, joints[i].cell.y, 1, 1),
                         &area);

  if (has_head) {
    const Cell leap = get_leap (&joints[nearest > last ? nearest : MAX (first, 1)]);
    const int sign = (nearest < first) - (nearest > last);
    graphene_rect_t reach;

    moved = *head;
    moved.middle.x += (float) (sign * leap.x);
    moved.middle.y += (float) (sign * leap.y);
    reach = GRAPHENE_RECT_INIT (moved.middle.x, moved.middle.y, 0, 0);
    graphene_rect_inset (&reach, -SNAKE_HEAD_REACH, -SNAKE_HEAD_REACH);
    graphene_rect_union (&area, &reach, &area);
  }

  graphene_rect_inset (&field, -overhang, -overhang);
  if (!graphene_rect_intersection (&area, &field, &area))
    return;

  from = MAX (from, first - 0.5);
  to = MIN (to, last + 0.5);
  cr = recess_board_begin_layer (pose->figure->board, area);
  if (from < to)
    snake_spine_draw (&pose->spine, cr, &pose->skin, from, to);
  if (has_head)
    snake_head_draw (&moved, cr, &pose->skin);
  recess_board_end_layer (pose->figure->board, pose->snapshot, cr);
}

static void
append_stretch (const Pose *pose, double from, double to, const SnakeHead *head)
{
  const int end = (int) (head != NULL ? ceil (to) : ceil (to - 0.5));
  int first = (int) floor (from + 0.5);

  for (int last = first; last <= end; last++) {
    if (last == end || !cell_equal (get_leap (&pose->spine.joints[last + 1]), (Cell){ 0, 0 })) {
      append_run (pose, first, last, from, to, head);
      first = last + 1;
    }
  }
}

static void
append_ends (const Pose *pose, SnakeOutlook outlook)
{
  const SnakeHead head = pose_head (pose, outlook);

  if (!stands_still (pose->figure, LAST_TAIL_JOINT + 1)) {
    append_stretch (pose, pose->spine.tip, pose->spine.neck, &head);
    return;
  }
  append_stretch (pose, pose->spine.tip, LAST_TAIL_JOINT + 0.5, NULL);
  append_stretch (pose, get_head_joint (pose->figure) - 1.5, pose->spine.neck, &head);
}

static void
append_ghost (const Pose *pose, SnakeOutlook outlook)
{
  const SnakeFigure *figure = pose->figure;
  const ArenaState *arena = pose->field->arena;
  const bool stays = arena->bout_is_over && arena->snakes[figure->seat].crash_step == arena->steps;
  const double gone = recess_board_get_progress (figure->board, figure->start, FADE_MILLISECONDS);

  if (gone == 1 && !stays)
    return;

  gtk_snapshot_push_opacity (pose->snapshot,
                             stays ? 1 - (1 - GHOST_OPACITY) * gone : GHOST_OPACITY * (1 - gone));
  for (int i = LAST_TAIL_JOINT + 1; stands_still (figure, i); i++) {
    const SnakeJoint *joint = &get_joints (figure)[i];
    const SnakeLook look = { SNAKE_PICTURE_BODY,
                             .body = snake_bend_turn (figure->board, get_bend (joint)),
                             .pattern = pose->skin.pattern, .bulges = joint->bulges };

    recess_board_append_look (figure->board, pose->snapshot, snake_look_pack (look),
                              cell_get_middle (joint->cell), 1, 1);
  }
  append_ends (pose, outlook);
  gtk_snapshot_pop (pose->snapshot);
}

void
snake_figure_snapshot (const SnakeFigure *figure, const SnakeField *field, GtkSnapshot *snapshot,
                       SnakePattern pattern, SnakeOutlook outlook)
{
  const SnakeJoint *head = &get_joints (figure)[get_head_joint (figure)];
  const double glide = recess_board_get_progress (figure->board, figure->start, figure->duration);
  const double lunge = 0.2 * get_lunge (glide) + (figure->motion == MOTION_CRASH ? 0.05 : 0);
  const Pose pose = {
    figure, field, snapshot, snake_skin_new (pattern, recess_board_get_palette (figure->board)),
    .spine = {
      get_joints (figure),
      N_WAKE - SNAKE_TIP_OVERHANG - (figure->tail_glides ? 1 - glide : 0),
      get_head_joint (figure) + (is_knocked (figure) ? lunge : glide - 1),
      figure->odometer,
    },
    .glide = glide,
  };

  if (snake_field_get_body (field, figure->seat).is_there)
    append_ends (&pose, outlook);
  else
    append_ghost (&pose, outlook);

  if (figure->motion == MOTION_CRASH) {
    const graphene_point_t obstacle = cell_get_middle (cell_step (head->cell, head[1].way));
    graphene_point_t impact = cell_get_middle (head->cell);

    graphene_point_interpolate (&impact, &obstacle, 0.5, &impact);
    snake_sparks_append (figure->board, snapshot, impact, (glide - 0.15) / 0.85, 0.55);
  }
}

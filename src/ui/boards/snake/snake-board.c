#include "games/snake/words.h"
#include "ui/boards/snake/snake-board-private.h"

#define FRAME_WIDTH 0.25

G_DEFINE_FINAL_TYPE (RecessSnakeBoard, recess_snake_board, RECESS_TYPE_BOARD)

static SnakeBend
turn_bend (RecessBoard *board, SnakeBend bend)
{
  if (bend.is_there) {
    bend.in = recess_board_turn_direction (board, bend.in);
    bend.out = recess_board_turn_direction (board, bend.out);
  }
  return bend;
}

static guint
find_walls (RecessBoard *board, const SnakeState *snake, Cell cell)
{
  guint walls = 0;

  for (Direction way = 0; way < N_DIRECTIONS; way++)
    if (snake_get_tile (snake, cell_step (cell, way)) == SNAKE_TILE_WALL)
      walls |= 1U << recess_board_turn_direction (board, way);
  return walls;
}

static RecessLook
get_look (RecessBoard *board, Cell cell)
{
  RecessSnakeBoard *self = RECESS_SNAKE_BOARD (board);
  const SnakeState *snake = snake_board_get_snake (self);
  const SnakeSquare *square = snake_board_get_square (self, cell);
  SnakeLook look = {
    .picture = SNAKE_PICTURE_GROUND,
    .is_odd = self->shows_grid && (cell.x + cell.y) % 2 != 0,
    .body = turn_bend (board, square->body),
    .bulges = square->body.is_there && square->bulges,
    .route = turn_bend (board, square->route),
  };

  if (snake_get_tile (snake, cell) == SNAKE_TILE_WALL) {
    look.picture = SNAKE_PICTURE_WALL;
    look.walls = find_walls (board, snake, cell);
  }
  return snake_look_pack (look);
}

static void
draw_look (RecessBoard *board, cairo_t *cr, RecessLook look, int size)
{
  SnakeColors colors = snake_board_get_colors (RECESS_SNAKE_BOARD (board));

  snake_art_draw (cr, look, &colors);
}

/* A thick frame is a wall. A board that wraps has only a hairline. */
static void
snapshot_frame (RecessBoard *board, GtkSnapshot *snapshot)
{
  const Options *options = &recess_board_get_state (board)->options;
  SnakeColors colors = snake_board_get_colors (RECESS_SNAKE_BOARD (board));
  int thickness = (int) (FRAME_WIDTH * recess_board_get_cell_size (board));
  float width = options->values[SNAKE_OPTION_WRAP] ? 1 : MAX (1, thickness);
  GdkRGBA color = colors.high_contrast ? colors.wall : colors.mortar;
  graphene_rect_t area =
    recess_board_locate (board, GRAPHENE_RECT_INIT (0, 0, options->width, options->height));
  GskRoundedRect outline;

  graphene_rect_inset (&area, -width, -width);
  gsk_rounded_rect_init_from_rect (&outline, &area, width);
  gtk_snapshot_append_border (snapshot, &outline, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ color, color, color, color });
}

/* Spoken directions are the rules' own, so a board that may be played by ear stays upright. */
static bool
can_turn (RecessBoard *board)
{
  return !snake_steps_on_key (&recess_board_get_state (board)->options);
}

static void
reset (RecessBoard *board)
{
  RecessSnakeBoard *self = RECESS_SNAKE_BOARD (board);
  const SnakeState *snake = snake_board_get_snake (self);

  self->turns = (SnakeTurns){ 0 };
  snake_track_reset (self);
  recess_board_set_cursor (board, snake->head);
  snake_chrome_update_notice (board);

  if (snake_steps_on_key (&snake->base.options) && snake->base.status == STATUS_PLAYING) {
    g_autofree char *outlook = snake_describe_outlook (snake);

    recess_board_announce (board, outlook);
  }
}

static void
moved (RecessBoard *board, const RecessMoved *moved)
{
  RecessSnakeBoard *self = RECESS_SNAKE_BOARD (board);

  if (!moved->accepted)
    return;
  snake_track_follow_move (self, moved->events);
  recess_board_set_cursor (board, snake_board_get_snake (self)->head);
  snake_chrome_update_notice (board);
}

static void
changed (RecessBoard *board)
{
  RecessSnakeBoard *self = RECESS_SNAKE_BOARD (board);
  RecessController *controller = recess_board_get_controller (board);

  /* Turns from before a pause or the pilot would come as a surprise afterwards. */
  if (recess_controller_get_phase (controller) == RECESS_PHASE_PAUSED ||
      recess_controller_get_autoplay (controller))
    self->turns = (SnakeTurns){ 0 };
  snake_track_follow_hint (self);
}

static void
read_settings (RecessSnakeBoard *self)
{
  GSettings *settings = recess_board_get_settings (RECESS_BOARD (self));

  self->shows_grid = g_settings_get_boolean (settings, "show-grid");
  self->skin = (SnakeSkin) g_settings_get_enum (settings, "color");
  recess_board_forget_looks (RECESS_BOARD (self));
}

static void
recess_snake_board_constructed (GObject *object)
{
  G_OBJECT_CLASS (recess_snake_board_parent_class)->constructed (object);

  g_signal_connect_object (recess_board_get_settings (RECESS_BOARD (object)), "changed",
                           G_CALLBACK (read_settings), object, G_CONNECT_SWAPPED);
  read_settings (RECESS_SNAKE_BOARD (object));
}

static void
recess_snake_board_finalize (GObject *object)
{
  RecessSnakeBoard *self = RECESS_SNAKE_BOARD (object);

  g_free (self->squares);
  g_array_unref (self->joints);
  hint_unref (self->hint);

  G_OBJECT_CLASS (recess_snake_board_parent_class)->finalize (object);
}

static void
recess_snake_board_class_init (RecessSnakeBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  RecessBoardClass *board_class = RECESS_BOARD_CLASS (klass);

  object_class->constructed = recess_snake_board_constructed;
  object_class->finalize = recess_snake_board_finalize;

  board_class->margin = FRAME_WIDTH;
  board_class->min_cell_size = 2;
  board_class->hides_cursor = true;
  board_class->get_look = get_look;
  board_class->draw_look = draw_look;
  board_class->snapshot_under = snapshot_frame;
  board_class->snapshot_over = snake_motion_snapshot;
  board_class->can_turn = can_turn;

  board_class->reset = reset;
  board_class->moved = moved;
  board_class->changed = changed;

  snake_input_class_init (board_class);
  snake_chrome_class_init (board_class);
  snake_help_class_init (board_class);
}

static void
recess_snake_board_init (RecessSnakeBoard *self)
{
  self->joints = g_array_new (FALSE, FALSE, sizeof (SnakeJoint));
}

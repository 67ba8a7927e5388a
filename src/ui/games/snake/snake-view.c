/* What each cell looks like, and the frame around them. */
#include "ui/board/paint.h"
#include "ui/games/snake/snake-board-private.h"

#define FRAME_WIDTH 0.25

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
snapshot_under (RecessBoard *board, GtkSnapshot *snapshot)
{
  const Options *options = &recess_board_get_state (board)->options;
  SnakeColors colors = snake_board_get_colors (RECESS_SNAKE_BOARD (board));
  int thickness = (int) (FRAME_WIDTH * recess_board_get_cell_size (board));
  float width = options->values[SNAKE_OPTION_WRAP] ? 1 : MAX (1, thickness);
  GdkRGBA color = colors.high_contrast ? colors.wall : colors.mortar;
  graphene_rect_t area =
    recess_board_locate (board, GRAPHENE_RECT_INIT (0, 0, options->width, options->height));

  graphene_rect_inset (&area, -width, -width);
  paint_append_border (snapshot, area, width, width, color);
}

/* Spoken directions are the rules' own, so a board that may be played by ear stays upright. */
static bool
can_turn (RecessBoard *board)
{
  return !snake_steps_on_key (&recess_board_get_state (board)->options);
}

void
snake_view_class_init (RecessBoardClass *klass)
{
  klass->margin = FRAME_WIDTH;
  klass->get_look = get_look;
  klass->draw_look = draw_look;
  klass->snapshot_under = snapshot_under;
  klass->snapshot_over = snake_motion_snapshot;
  klass->can_turn = can_turn;
}

/* Follows the round, and puts the figures, the dishes and the route together on the field. */
#include "ui/games/snake/snake-board.h"

#include "games/snake/arena/words.h"
#include "games/snake/words.h"
#include "ui/board/paint.h"
#include "ui/games/snake/snake-dishes.h"
#include "ui/games/snake/snake-figure.h"
#include "ui/games/snake/snake-help.h"
#include "ui/games/snake/snake-preferences.h"
#include "ui/games/snake/snake-route.h"
#include "ui/games/snake/snake-standings.h"
#include "ui/games/snake/snake-steering.h"
#include "ui/games/snake/snake-swatch.h"
#include "ui/signals.h"
#include "ui/sound.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define FRAME_WIDTH 0.4

/* How long a step glides where no beat sets the pace. */
#define HOP_MILLISECONDS 120

/* A portal covers the ends of the body that run into it. */
#define PORTAL_SCALE 1.32

/* About one cell in so many has each kind of decoration. */
#define DECOR_RARITY 22

/* In the arena, for how many steps a crash is shown. */
#define NEWS_STEPS 20

/* The count-in keeps this many cells away from a head. */
#define HEAD_ROOM 2

struct _RecessSnakeBoard {
  RecessBoard parent_instance;

  const SnakeWorld *world;
  SnakePattern solo_pattern;
  bool shows_grid;
  bool is_framed;

  SnakeFigure *figures[MAX_SEATS]; /* NULL for a seat with nothing to draw */
  SnakeDishes *dishes;
  SnakeRoute *route;
  Hint *hint;       /* the one that the route shows */
  SnakeLook *looks; /* what lies on each cell, in the rules' directions */
};

G_DEFINE_FINAL_TYPE (RecessSnakeBoard, recess_snake_board, RECESS_TYPE_BOARD)

static SnakeField
get_field (RecessBoard *board)
{
  return snake_field_view (recess_board_get_state (board));
}

/* Following the round */

static void
read_settings (RecessSnakeBoard *self)
{
  RecessBoard *board = RECESS_BOARD (self);
  GSettings *settings = recess_board_get_settings (board);
  g_autofree char *chosen = g_settings_get_string (settings, "world");
  const SnakeWorld *world = snake_world_choose (chosen, recess_board_get_round (board));
  const bool is_framed = !get_field (board).wraps;

  if (world != self->world || is_framed != self->is_framed)
    recess_board_forget_looks (board);
  self->world = world;
  self->is_framed = is_framed;
  self->solo_pattern = (SnakePattern) g_settings_get_enum (settings, "color");
  self->shows_grid = g_settings_get_boolean (settings, "show-grid");
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
clear_figures (RecessSnakeBoard *self)
{
  for (int seat = 0; seat < MAX_SEATS; seat++)
    g_clear_pointer (&self->figures[seat], snake_figure_free);
  g_clear_pointer (&self->dishes, snake_dishes_free);
  g_clear_pointer (&self->route, snake_route_free);
  g_clear_pointer (&self->hint, hint_unref);
}

static void
lay_figures (RecessSnakeBoard *self, const SnakeField *field)
{
  clear_figures (self);
  self->dishes = snake_dishes_new (RECESS_BOARD (self));
  for (int seat = 0; seat < MAX_SEATS; seat++)
    if (snake_field_get_body (field, seat).is_there)
      self->figures[seat] = snake_figure_new (RECESS_BOARD (self), field, seat);
}

static void
fill_looks (RecessSnakeBoard *self, const SnakeField *field)
{
  g_free (self->looks);
  self->looks = g_new0 (SnakeLook, (gsize) field->width * (gsize) field->height);
  for (int seat = 0; seat < MAX_SEATS; seat++)
    if (self->figures[seat] != NULL)
      snake_figure_fill_looks (self->figures[seat], field, self->looks);
  if (self->route != NULL)
    snake_route_fill_looks (self->route, field, self->looks);
}

static char *
describe_situation (RecessBoard *board, const SnakeField *field)
{
  char *goal;

  if (field->arena != NULL)
    return arena_describe_news (field->arena, field->steps - NEWS_STEPS);
  if (!recess_board_is_live (board) || field->state->clock_started || recess_board_is_drill (board))
    return NULL;

  goal = snake_describe_goal (&field->state->options);
  return goal != NULL ? goal : g_strdup (_ ("Press an arrow key or swipe to start."));
}

static void
show_position (RecessSnakeBoard *self, const SnakeField *field)
{
  RecessBoard *board = RECESS_BOARD (self);
  g_autofree char *notice = describe_situation (board, field);
  const int seat = snake_field_find_person (field);

  fill_looks (self, field);
  if (seat >= 0)
    recess_board_set_cursor (board, snake_field_get_body (field, seat).head);
  recess_board_set_notice (board, notice, NULL, 0);
}

static void
recess_snake_board_reset (RecessBoard *board)
{
  RecessSnakeBoard *self = RECESS_SNAKE_BOARD (board);
  const SnakeField field = get_field (board);

  read_settings (self);
  lay_figures (self, &field);
  show_position (self, &field);

  if (snake_field_goes_step_by_step (&field) && field.state->status == STATUS_PLAYING) {
    g_autofree char *outlook = snake_describe_outlook (field.solo);

    recess_board_announce (board, outlook);
  }
}

static int
get_glide_duration (const SnakeField *field)
{
  if (field->solo != NULL)
    return snake_field_goes_step_by_step (field) ? HOP_MILLISECONDS
                                                 : snake_get_interval (field->solo);
  return field->arena->bout_is_over ? HOP_MILLISECONDS : game_state_get_beat (field->state, NULL);
}

/* Only what happens to a person's snake is heard. The page plays the ending. */
static void
play_sound (const SnakeField *field, const Event *event)
{
  if (!snake_field_get_body (field, event->value / ARENA_EVENT_SEAT_STRIDE).is_person)
    return;

  if (event->kind == SNAKE_EVENT_ATE)
    recess_sound_play (RECESS_SOUND_GAIN);
  else if (event->kind == SNAKE_EVENT_BUMPED || event->kind == SNAKE_EVENT_CRASHED)
    recess_sound_play (RECESS_SOUND_REFUSE);
}

static void
recess_snake_board_moved (RecessBoard *board, const RecessMoved *moved)
{
  RecessSnakeBoard *self = RECESS_SNAKE_BOARD (board);
  const SnakeField field = get_field (board);
  const int duration = get_glide_duration (&field);

  if (!moved->accepted)
    return;

  for (int seat = 0; seat < MAX_SEATS; seat++)
    if (self->figures[seat] != NULL)
      snake_figure_follow (self->figures[seat], &field, moved->events, duration);
  snake_dishes_follow (self->dishes, moved->events, duration);

  for (guint i = 0; i < moved->events->len; i++) {
    const Event *event = &g_array_index (moved->events, Event, i);

    if (event->kind == SNAKE_EVENT_LAID_OUT)
      lay_figures (self, &field);
    if (recess_board_is_live (board))
      play_sound (&field, event);
  }
  show_position (self, &field);
}

static void
recess_snake_board_changed (RecessBoard *board)
{
  RecessSnakeBoard *self = RECESS_SNAKE_BOARD (board);
  const Hint *hint = recess_board_get_hint (board);
  const SnakeField field = get_field (board);

  if (hint == self->hint)
    return;

  g_clear_pointer (&self->route, snake_route_free);
  hint_unref (self->hint);
  self->hint = hint != NULL ? hint_ref (hint) : NULL;
  self->route = snake_route_new (hint, &field);
  fill_looks (self, &field);
}

/* Drawing */

static guint
find_walls (RecessBoard *board, const SnakeField *field, Cell cell)
{
  guint walls = 0;

  for (Direction way = 0; way < N_DIRECTIONS; way++)
    if (snake_field_get_tile (field, cell_step (cell, way)) == SNAKE_TILE_WALL)
      walls |= 1U << recess_board_turn_direction (board, way);
  return walls;
}

static guint
scatter_decor (Cell cell)
{
  Random random = random_new ((guint64) cell.x, (guint64) cell.y);
  const guint pick = (guint) (random_next (&random) % DECOR_RARITY);

  return pick <= SNAKE_N_DECORS ? pick : 0;
}

static RecessLook
recess_snake_board_get_look (RecessBoard *board, Cell cell)
{
  RecessSnakeBoard *self = RECESS_SNAKE_BOARD (board);
  const SnakeField field = get_field (board);
  SnakeLook look = self->looks[cell_to_index (cell, field.width)];

  look.picture = SNAKE_PICTURE_GROUND;
  look.is_odd = self->shows_grid && (cell.x + cell.y) % 2 != 0;
  if (snake_field_get_tile (&field, cell) == SNAKE_TILE_WALL) {
    look.picture = SNAKE_PICTURE_WALL;
    look.walls = find_walls (board, &field, cell);
    return snake_look_pack (look);
  }

  look.decor = scatter_decor (cell);
  look.body = snake_bend_turn (board, look.body);
  look.route = snake_bend_turn (board, look.route);
  if (look.body.is_there && field.solo != NULL)
    look.pattern = self->solo_pattern;
  return snake_look_pack (look);
}

static void
recess_snake_board_draw_look (RecessBoard *board, cairo_t *cr, RecessLook look, int size)
{
  snake_look_draw (board, cr, look, RECESS_SNAKE_BOARD (board)->world);
}

/* The frame shows that the edge is a wall, so a field that wraps has none. */
static void
recess_snake_board_draw_backdrop (RecessBoard *board, cairo_t *cr, double width, double height)
{
  RecessSnakeBoard *self = RECESS_SNAKE_BOARD (board);
  const double cell_size = recess_board_locate (board, GRAPHENE_RECT_INIT (0, 0, 1, 1)).size.width;

  if (self->is_framed)
    snake_frame_draw (cr, self->world, recess_board_get_palette (board),
                      GRAPHENE_SIZE_INIT (width, height), FRAME_WIDTH * cell_size, cell_size);
}

static void
recess_snake_board_snapshot_under (RecessBoard *board, GtkSnapshot *snapshot)
{
  const RecessPalette *palette = recess_board_get_palette (board);
  const SnakeField field = get_field (board);
  graphene_rect_t area = recess_board_locate_grid (board);

  graphene_rect_inset (&area, -1, -1);
  if (field.wraps)
    paint_append_border (snapshot, area, 1, 1,
                         paint_fade (palette->text, palette->high_contrast ? 1 : 0.2));
}

/* A snake looks where it is about to turn, and otherwise at the nearest food. */
static SnakeOutlook
find_outlook (RecessBoard *board, const SnakeField *field, int seat)
{
  RecessPerson *person = recess_court_get_person (recess_board_get_court (board), seat);
  const Cell head = snake_field_get_body (field, seat).head;
  const Cell food = snake_dishes_find_nearest (field, head);
  const Direction heading = (Direction) (snake_field_get_tile (field, head) % N_DIRECTIONS);
  Direction next = heading;

  if (person != NULL && recess_board_get_phase (board) != RECESS_PHASE_ENDED &&
      field->state->options.game->steering->get_heading (field->state, seat, &next))
    next = recess_person_get_next_heading (person);

  return (SnakeOutlook){
    .gaze = next != heading || cell_equal (food, CELL_NONE)
              ? paint_get_angle (next)
              : atan2 (food.y - head.y, food.x - head.x),
    .sees_food =
      snake_tile_is_edible (snake_field_get_tile (field, snake_field_step (field, head, heading))),
    .has_won =
      field->solo != NULL ? field->state->status == STATUS_WON : field->arena->bout_winner == seat,
  };
}

/* Shows people which snakes are theirs while they are counted in. */
static void
append_ring (RecessBoard *board, GtkSnapshot *snapshot, Cell head, SnakePattern pattern)
{
  const SnakeSkin skin = snake_skin_new (pattern, recess_board_get_palette (board));
  graphene_rect_t area =
    recess_board_locate (board, GRAPHENE_RECT_INIT (head.x - 0.4F, head.y - 0.4F, 1.8F, 1.8F));

  paint_append_plate (snapshot, area, area.size.width / 2, paint_fade (skin.skin, 0.22));
  paint_append_border (snapshot, area, area.size.width / 2, MAX (2, area.size.width / 24),
                       skin.skin);
}

static void
append_crashes (RecessBoard *board, GtkSnapshot *snapshot, const ArenaState *arena)
{
  for (int seat = 0; seat < arena->n_seats; seat++) {
    const ArenaSnake *snake = &arena->snakes[seat];
    const graphene_point_t obstacle = cell_get_middle (cell_step (snake->head, snake->crash));
    graphene_point_t impact = cell_get_middle (snake->head);

    graphene_point_interpolate (&impact, &obstacle, 0.55, &impact);
    if (snake->fate > ARENA_FATE_ALIVE && snake->crash_step >= arena->steps - NEWS_STEPS)
      snake_picture_append (board, snapshot, SNAKE_PICTURE_CRASH, impact, 0.7);
  }
}

static void
recess_snake_board_snapshot_over (RecessBoard *board, GtkSnapshot *snapshot)
{
  RecessSnakeBoard *self = RECESS_SNAKE_BOARD (board);
  const SnakeField field = get_field (board);

  snake_dishes_snapshot (self->dishes, &field, snapshot);

  for (int seat = 0; seat < MAX_SEATS; seat++) {
    const SnakeBody body = snake_field_get_body (&field, seat);
    const SnakePattern pattern = field.solo != NULL ? self->solo_pattern : (SnakePattern) seat;

    if (self->figures[seat] == NULL)
      continue;
    if (field.arena != NULL && body.is_there && body.is_person && field.steps == 0)
      append_ring (board, snapshot, body.head, pattern);
    snake_figure_snapshot (self->figures[seat], &field, snapshot, pattern,
                           find_outlook (board, &field, seat));
  }

  for (int i = 0; i < 2 && !cell_equal (field.portals[i], CELL_NONE); i++)
    snake_picture_append (board, snapshot, SNAKE_PICTURE_PORTAL, cell_get_middle (field.portals[i]),
                          PORTAL_SCALE);
  if (field.arena != NULL)
    append_crashes (board, snapshot, field.arena);
  snake_dishes_snapshot_sparks (self->dishes, snapshot);
}

/* Spoken directions are the rules' own, so a board that may be played by ear stays upright. */
static bool
recess_snake_board_can_turn (RecessBoard *board)
{
  const SnakeField field = get_field (board);

  return !snake_field_goes_step_by_step (&field);
}

static bool
recess_snake_board_must_show (RecessBoard *board, Cell cell)
{
  const SnakeField field = get_field (board);

  for (int seat = 0; seat < MAX_SEATS; seat++) {
    const SnakeBody body = snake_field_get_body (&field, seat);

    if (body.is_there && body.is_person && cell_distance (cell, body.head) <= HEAD_ROOM)
      return true;
  }
  return false;
}

static GtkWidget *
recess_snake_board_create_controls (RecessBoard *board)
{
  return recess_snake_standings_new (recess_board_get_court (board));
}

static void
recess_snake_board_constructed (GObject *object)
{
  G_OBJECT_CLASS (recess_snake_board_parent_class)->constructed (object);

  connect_swapped (recess_board_get_settings (RECESS_BOARD (object)), "changed", read_settings,
                   object);
}

static void
recess_snake_board_finalize (GObject *object)
{
  RecessSnakeBoard *self = RECESS_SNAKE_BOARD (object);

  clear_figures (self);
  g_free (self->looks);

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
  board_class->takes_swipes = true;
  board_class->card = (RecessScene){ snake_card };
  board_class->lessons = snake_lessons;
  board_class->controls = snake_controls;

  board_class->get_look = recess_snake_board_get_look;
  board_class->draw_look = recess_snake_board_draw_look;
  board_class->draw_backdrop = recess_snake_board_draw_backdrop;
  board_class->snapshot_under = recess_snake_board_snapshot_under;
  board_class->snapshot_over = recess_snake_board_snapshot_over;
  board_class->can_turn = recess_snake_board_can_turn;
  board_class->must_show = recess_snake_board_must_show;
  board_class->reset = recess_snake_board_reset;
  board_class->moved = recess_snake_board_moved;
  board_class->changed = recess_snake_board_changed;
  board_class->intent = snake_handle_intent;
  board_class->create_controls = recess_snake_board_create_controls;
  board_class->add_preferences = snake_add_preferences;
  board_class->create_swatch = recess_snake_swatch_new;
}

static void
recess_snake_board_init (RecessSnakeBoard *self)
{
}

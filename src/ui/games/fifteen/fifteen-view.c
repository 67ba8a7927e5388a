#include "ui/games/fifteen/fifteen-view.h"

#include "games/fifteen/rules.h"
#include "ui/games/fifteen/fifteen-art.h"

#include <math.h>

#define SLIDE_MS 110
#define GLOW_MS 320
#define FLASH_MS 330
#define STUCK_MS 380 /* outlasts the flash, which is drawn in full when nothing is animated */
#define WIN_MS 1100

/* In pixels. Smaller numbers are only noise. */
#define MIN_SIZE_FOR_NUMBERS 14

/* Past this, a wave over every tile would cost more than a frame. */
#define MAX_CELLS_FOR_WAVE 400

/* A look is one of these, and in its low half a tile, a hue or a direction. */
typedef enum {
  LOOK_TILE = 1,
  LOOK_TILE_AT_HOME,
  LOOK_BLANK,
  LOOK_PIECE,
  LOOK_GLOW,
  LOOK_ARROW,
  LOOK_SIGNPOST,
  LOOK_REFUSAL,
} LookKind;

/* Tiles in a line. The gap is next to the first, and they go toward it. */
typedef struct {
  Cell first;
  Cell last;
  Direction direction;
  int n_tiles;
} Run;

struct FifteenView {
  RecessBoard *board;
  FifteenPicture *picture;

  FifteenArt art; /* what the looks were drawn with, but for the palette and the size */
  bool animates;
  bool shows_goal;
  Cell aim;

  /* Only the latest move is animated, so the picture never lags behind fast play. */
  Run slid; /* where its tiles came from */
  gint64 slid_at;
  gint64 won_at;
  Cell stuck;
  gint64 stuck_at;
  guint stuck_timeout;
};

static const FifteenPosition *
get_position (const FifteenView *self)
{
  return fifteen_get_position (recess_board_get_state (self->board));
}

static bool
art_equal (const FifteenArt *a, const FifteenArt *b)
{
  return a->width == b->width && a->height == b->height && a->colors == b->colors &&
         a->coloring == b->coloring && a->picture == b->picture &&
         a->shows_numbers == b->shows_numbers;
}

/* A lesson speaks of tiles by number. In a thumbnail, the numbers would hide the picture. */
static bool
wants_numbers_on_picture (const FifteenView *self)
{
  if (recess_board_is_picture (self->board))
    return false;
  return g_settings_get_boolean (recess_board_get_settings (self->board), "picture-numbers") ||
         recess_advisor_is_teaching (recess_board_get_advisor (self->board));
}

void
fifteen_view_refresh (FifteenView *self)
{
  GSettings *settings = recess_board_get_settings (self->board);
  const GameState *state = recess_board_get_state (self->board);
  const bool is_replay = recess_board_get_phase (self->board) == RECESS_PHASE_VIEWING &&
                         !recess_board_is_picture (self->board);
  g_autofree char *colors = g_settings_get_string (settings, "colors");
  FifteenArt art = {
    .width = get_position (self)->width,
    .height = get_position (self)->height,
    .colors = fifteen_colors_find (colors),
    .coloring = FIFTEEN_COLOR_PLAIN,
  };

  /* Otherwise the tiles stay blank, so that they give nothing away. */
  if ((!fifteen_is_blind (state) || is_replay) && !fifteen_picture_is_loading (self->picture)) {
    art.coloring = g_settings_get_enum (settings, "coloring");
    art.picture = fifteen_picture_get_surface (self->picture);
    art.shows_numbers = art.picture == NULL || wants_numbers_on_picture (self);
  }

  self->animates = g_settings_get_boolean (settings, "animate");
  if (art_equal (&art, &self->art))
    return;

  /* Pictures are compared by address, so this one must not be freed and its address reused. */
  cairo_surface_reference (art.picture);
  cairo_surface_destroy (self->art.picture);
  self->art = art;
  recess_board_forget_looks (self->board);
}

static RecessLook
look_new (LookKind kind, int value)
{
  return (RecessLook) kind << 16U | (RecessLook) value;
}

static FifteenArt
get_art (const FifteenView *self, int size)
{
  FifteenArt art = self->art;

  art.palette = recess_board_get_palette (self->board);
  art.size = size;
  art.shows_numbers = art.shows_numbers && size >= MIN_SIZE_FOR_NUMBERS;
  return art;
}

static void
draw_tile (const FifteenView *self, const FifteenArt *art, cairo_t *cr, int tile, bool is_home)
{
  if (art->picture != NULL) {
    fifteen_art_draw_picture_tile (art, cr, tile, is_home);
  } else {
    recess_board_paint_look (self->board, cr,
                             look_new (LOOK_BLANK, fifteen_art_get_hue (art, tile)));
    fifteen_art_draw_number (art, cr, tile, is_home);
  }
}

void
fifteen_view_draw_look (const FifteenView *self, cairo_t *cr, RecessLook look, int size)
{
  FifteenArt art = get_art (self, size);
  LookKind kind = look >> 16U;
  int value = (int) (look & 0xffffU);

  if (kind == LOOK_BLANK)
    fifteen_art_draw_blank (&art, cr, value);
  else if (kind == LOOK_PIECE)
    fifteen_art_draw_piece (&art, cr, value);
  else if (kind == LOOK_GLOW)
    fifteen_art_draw_glow (&art, cr);
  else if (kind == LOOK_ARROW)
    fifteen_art_draw_arrow (&art, cr, (Direction) value);
  else if (kind == LOOK_SIGNPOST)
    fifteen_art_draw_signpost (cr, (Direction) value);
  else if (kind == LOOK_REFUSAL)
    fifteen_art_draw_refusal (&art, cr);
  else
    draw_tile (self, &art, cr, value, kind == LOOK_TILE_AT_HOME);
}

static double
get_progress (const FifteenView *self, gint64 start, int milliseconds)
{
  if (!self->animates || start == 0)
    return 1;
  return recess_board_get_progress (self->board, start, milliseconds);
}

static gint64
animate (const FifteenView *self, int milliseconds)
{
  return recess_board_animate (self->board, self->animates ? milliseconds : 0);
}

static bool
run_has_cell (const Run *run, Cell cell)
{
  return run->n_tiles > 0 &&
         cell_distance (run->first, cell) + cell_distance (cell, run->last) < run->n_tiles;
}

static Cell
run_get_cell (const Run *run, int index)
{
  Cell way = cell_step ((Cell){ 0, 0 }, run->direction);

  return (Cell){ run->first.x - index * way.x, run->first.y - index * way.y };
}

static RecessLook
look_of_tile (const FifteenPosition *position, Cell cell)
{
  int tile = fifteen_tile_at (position, cell);

  if (tile == FIFTEEN_GAP)
    return RECESS_LOOK_NOTHING;
  return look_new (fifteen_is_home (position, cell) ? LOOK_TILE_AT_HOME : LOOK_TILE, tile);
}

static bool
is_solved (const FifteenView *self)
{
  return recess_board_get_state (self->board)->status == STATUS_WON;
}

/* Tiles on the move are drawn over the cells, not in them. */
static bool
is_moving (const FifteenView *self, Cell cell)
{
  if (cell_equal (cell, self->stuck))
    return true;
  return run_has_cell (&self->slid, cell_step (cell, direction_opposite (self->slid.direction))) &&
         get_progress (self, self->slid_at, SLIDE_MS) < 1;
}

RecessLook
fifteen_view_get_look (const FifteenView *self, Cell cell)
{
  const FifteenPosition *position = get_position (self);
  int own_tile = cell_to_index (cell, position->width) + 1;

  if (self->art.picture != NULL &&
      (self->shows_goal || (is_solved (self) && get_progress (self, self->won_at, WIN_MS) == 1)))
    return look_new (LOOK_PIECE, own_tile);
  if (self->shows_goal)
    return own_tile < fifteen_count_cells (position) ? look_new (LOOK_TILE_AT_HOME, own_tile)
                                                     : RECESS_LOOK_NOTHING;
  return is_moving (self, cell) ? RECESS_LOOK_NOTHING : look_of_tile (position, cell);
}

static graphene_rect_t
locate_border (const FifteenView *self, double border)
{
  RecessBoard *board = self->board;
  graphene_rect_t bounds = recess_board_locate_grid (board);
  float pixels = (float) floor (border * recess_board_get_cell_size (board));

  graphene_rect_inset (&bounds, -pixels, -pixels);
  return bounds;
}

void
fifteen_view_snapshot_under (const FifteenView *self, GtkSnapshot *snapshot)
{
  FifteenArt art = get_art (self, recess_board_get_cell_size (self->board));

  fifteen_art_append_tray (&art, snapshot, locate_border (self, FIFTEEN_MARGIN),
                           locate_border (self, 0.04));
}

static void
append_slide (const FifteenView *self, GtkSnapshot *snapshot)
{
  RecessBoard *board = self->board;
  double progress = get_progress (self, self->slid_at, SLIDE_MS);
  double glow = 1 - get_progress (self, self->slid_at, GLOW_MS);

  for (int i = 0; i < self->slid.n_tiles && glow > 0; i++) {
    Cell from = run_get_cell (&self->slid, i);
    Cell to = cell_step (from, self->slid.direction);
    graphene_point_t start = cell_get_middle (from);
    graphene_point_t point = cell_get_middle (to);

    graphene_point_interpolate (&start, &point, paint_ease_out (progress), &point);
    if (progress < 1)
      recess_board_append_look (board, snapshot, look_of_tile (get_position (self), to), point, 1,
                                1);
    recess_board_append_look (board, snapshot, look_new (LOOK_GLOW, 0), point, 1, glow);
  }
}

static void
append_stuck (const FifteenView *self, GtkSnapshot *snapshot)
{
  RecessBoard *board = self->board;
  double progress = get_progress (self, self->stuck_at, STUCK_MS);
  bool is_still = progress == 1;
  graphene_point_t point = cell_get_middle (self->stuck);

  point.x += (float) (0.035 * sin (5 * G_PI * progress) * (1 - progress));
  recess_board_append_look (board, snapshot, look_of_tile (get_position (self), self->stuck), point,
                            1, 1);
  recess_board_append_look (board, snapshot, look_new (LOOK_REFUSAL, 0), point, 1,
                            is_still ? 1 : 1 - pow (progress, 3));
}

/* Shows what a click would move, and which way a hint's tile goes. */
static void
append_advice (const FifteenView *self, GtkSnapshot *snapshot)
{
  RecessBoard *board = self->board;
  const FifteenPosition *position = get_position (self);
  const Hint *hint = recess_board_get_hint (board);
  Direction direction;

  for (Cell cell = self->aim; fifteen_find_run (position, cell, &direction);
       cell = cell_step (cell, direction)) {
    recess_board_append_look (board, snapshot, look_new (LOOK_GLOW, 0), cell_get_middle (cell), 1,
                              1);
    recess_board_append_look (board, snapshot, look_new (LOOK_ARROW, (int) direction),
                              cell_get_middle (cell), 1, 1);
  }

  for (guint i = 0; hint != NULL && i < hint->marks->len; i++) {
    Mark mark = hint_get_mark (hint, i);

    if (mark.role == MARK_TARGET && fifteen_find_run (position, mark.cell, &direction))
      recess_board_append_look (board, snapshot, look_new (LOOK_SIGNPOST, (int) direction),
                                cell_get_middle (position->gap), 1, 1);
  }
}

/* A wave runs from the first tile to the last. It heals a picture's seams, and lifts numbers. */
static void
append_wave (const FifteenView *self, GtkSnapshot *snapshot, double progress)
{
  RecessBoard *board = self->board;
  const FifteenPosition *position = get_position (self);

  for (int i = 0; i < fifteen_count_cells (position); i++) {
    Cell cell = cell_from_index (i, position->width);
    double delay = 0.1 + 0.55 * (cell.x + cell.y) / (position->width + position->height - 2);
    double own = CLAMP ((progress - delay) / 0.35, 0, 1);
    double lift = sin (G_PI * own);

    if (self->art.picture != NULL) {
      recess_board_append_look (board, snapshot, look_new (LOOK_PIECE, i + 1),
                                cell_get_middle (cell), 1, own);
    } else if (own > 0 && own < 1 && !cell_equal (cell, position->gap)) {
      recess_board_append_look (board, snapshot, look_of_tile (position, cell),
                                cell_get_middle (cell), 1 + 0.12 * lift, 1);
      recess_board_append_look (board, snapshot, look_new (LOOK_GLOW, 0), cell_get_middle (cell),
                                1 + 0.12 * lift, lift);
    }
  }
}

void
fifteen_view_snapshot_over (const FifteenView *self, GtkSnapshot *snapshot)
{
  double wave = get_progress (self, self->won_at, WIN_MS);

  if (self->shows_goal)
    return;

  append_slide (self, snapshot);
  if (!cell_equal (self->stuck, CELL_NONE))
    append_stuck (self, snapshot);
  if (recess_board_get_state (self->board)->status == STATUS_PLAYING &&
      get_progress (self, self->slid_at, SLIDE_MS) == 1)
    append_advice (self, snapshot);
  if (wave < 1)
    append_wave (self, snapshot, wave);
}

void
fifteen_view_settle (FifteenView *self)
{
  g_clear_handle_id (&self->stuck_timeout, g_source_remove);
  self->stuck = CELL_NONE;
  self->slid.n_tiles = 0;
  self->slid_at = self->won_at = 0;
  gtk_widget_queue_draw (GTK_WIDGET (self->board));
}

/* A timeout ends the flash, because it must show with animations off too. */
static void
end_flash (gpointer user_data)
{
  FifteenView *self = user_data;

  self->stuck_timeout = 0;
  fifteen_view_settle (self);
}

void
fifteen_view_show_move (FifteenView *self, const RecessMoved *moved)
{
  const FifteenPosition *position = get_position (self);
  const Event *first = (const Event *) moved->events->data;

  if (moved->events->len == 0)
    return;

  fifteen_view_settle (self);
  if (!moved->accepted) {
    self->stuck = first->from;
    self->stuck_at = animate (self, STUCK_MS);
    self->stuck_timeout = g_timeout_add_once (FLASH_MS, end_flash, self);
    return;
  }

  /* A relay has gone on to its next board, so the tiles that moved are no longer there. */
  if (first[moved->events->len - 1].kind == FIFTEEN_EVENT_NEXT_BOARD)
    return;

  self->slid = (Run){ first->from, position->gap,
                      fifteen_state (recess_board_get_state (self->board))->last_direction,
                      (int) moved->events->len };
  self->slid_at = animate (self, GLOW_MS);
  if (is_solved (self) && fifteen_count_cells (position) <= MAX_CELLS_FOR_WAVE)
    self->won_at = animate (self, WIN_MS);
}

void
fifteen_view_set_shows_goal (FifteenView *self, bool shows_goal)
{
  self->shows_goal = shows_goal;
  fifteen_view_settle (self);
}

bool
fifteen_view_get_shows_goal (const FifteenView *self)
{
  return self->shows_goal;
}

void
fifteen_view_set_aim (FifteenView *self, Cell cell)
{
  if (!cell_equal (cell, self->aim))
    gtk_widget_queue_draw (GTK_WIDGET (self->board));
  self->aim = cell;
}

FifteenView *
fifteen_view_new (RecessBoard *board, FifteenPicture *picture)
{
  FifteenView *self = g_new (FifteenView, 1);

  *self = (FifteenView){ .board = board, .picture = picture, .aim = CELL_NONE, .stuck = CELL_NONE };
  return self;
}

void
fifteen_view_free (FifteenView *self)
{
  g_clear_handle_id (&self->stuck_timeout, g_source_remove);
  cairo_surface_destroy (self->art.picture);
  g_free (self);
}

#include "ui/games/link/link-effects.h"

#include "ui/board/paint.h"
#include "ui/games/link/link-art.h"
#include "ui/games/link/link-route.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

/* In milliseconds. Tiles wait a moment before they slide, so that the line is seen first. */
#define VANISH_TIME 260
#define LINE_TIME 420
#define FLASH_TIME 700
#define SLIDE_WAIT 130
#define SLIDE_TIME 190
#define SHUFFLE_TIME 480
#define DEAL_TIME 300
#define DEAL_STAGGER 3

#define MAX_FLASHES 6
#define N_SPARKS 8

/* A pair on its way out. */
typedef struct {
  LinkPath path;
  int face;
  int points;
  gint64 start;
} Flash;

typedef struct {
  graphene_point_t from;
  gint64 start;
  int wait;
  int duration; /* 0 for a tile at rest */
} Glide;

struct LinkEffects {
  RecessBoard *board;
  LinkBoard before; /* as it was before the last move */
  Flash flashes[MAX_FLASHES];
  int newest;
  guint still_line; /* the timeout that shows the newest line when animations are off */
  Glide glides[LINK_MAX_HEIGHT][LINK_MAX_WIDTH]; /* by the cell that each ends on */
};

LinkEffects *
link_effects_new (RecessBoard *board)
{
  LinkEffects *effects = g_new0 (LinkEffects, 1);

  effects->board = board;
  return effects;
}

void
link_effects_free (LinkEffects *effects)
{
  g_clear_handle_id (&effects->still_line, g_source_remove);
  g_free (effects);
}

void
link_effects_reset (LinkEffects *effects)
{
  g_clear_handle_id (&effects->still_line, g_source_remove);
  memset (effects->flashes, 0, sizeof effects->flashes);
  memset (effects->glides, 0, sizeof effects->glides);
  effects->before = *link_board_of (effects->board);
}

/* Gliding */

static double
get_glide_progress (const LinkEffects *effects, const Glide *glide)
{
  int total = glide->wait + glide->duration;
  double progress = recess_board_get_progress (effects->board, glide->start, total);

  return progress < 1 ? MAX (0, progress * total - glide->wait) / glide->duration : 1;
}

bool
link_effects_is_gliding (const LinkEffects *effects, Cell cell)
{
  return get_glide_progress (effects, &effects->glides[cell.y][cell.x]) < 1;
}

static graphene_point_t
locate_tile (const LinkEffects *effects, Cell cell)
{
  const Glide *glide = &effects->glides[cell.y][cell.x];
  graphene_point_t point = cell_get_middle (cell);

  graphene_point_interpolate (&glide->from, &point,
                              paint_ease_out (get_glide_progress (effects, glide)), &point);
  return point;
}

/* A tile that is already moving goes on from where it is, without waiting. */
static void
start_slide (LinkEffects *effects, Cell from, Cell to, gint64 now)
{
  int wait = link_effects_is_gliding (effects, from) ? 0 : SLIDE_WAIT;

  effects->glides[to.y][to.x] = (Glide){ locate_tile (effects, from), now, wait, SLIDE_TIME };
  effects->glides[from.y][from.x] = (Glide){ 0 };
}

/* Equal tiles cannot be told apart, so each comes from any cell that held its face. */
static void
start_shuffle (LinkEffects *effects, gint64 now)
{
  const LinkBoard *after = link_board_of (effects->board);
  Cell sources[LINK_MAX_CELLS];
  Cell tiles[LINK_MAX_CELLS];
  int n_sources = link_board_list_tiles (&effects->before, sources);
  int n_tiles = link_board_list_tiles (after, tiles);

  memset (effects->glides, 0, sizeof effects->glides);
  for (const Cell *tile = tiles; tile < tiles + n_tiles; tile++) {
    for (int i = 0; i < n_sources; i++) {
      if (link_board_get (&effects->before, sources[i]) == link_board_get (after, *tile)) {
        effects->glides[tile->y][tile->x] =
          (Glide){ cell_get_middle (sources[i]), now, 0, SHUFFLE_TIME };
        sources[i] = sources[--n_sources];
        break;
      }
    }
  }
}

/* Tiles fan out from a pile in the middle. */
static void
start_deal (LinkEffects *effects, gint64 now)
{
  const LinkBoard *board = link_board_of (effects->board);
  graphene_point_t pile = GRAPHENE_POINT_INIT (board->width / 2.0F, board->height / 2.0F);
  Cell tiles[LINK_MAX_CELLS];
  int n_tiles = link_board_list_tiles (board, tiles);

  for (int i = 0; i < n_tiles; i++)
    effects->glides[tiles[i].y][tiles[i].x] = (Glide){ pile, now, i * DEAL_STAGGER, DEAL_TIME };
}

/* Flashes */

static void
end_still_line (gpointer data)
{
  LinkEffects *effects = data;

  effects->still_line = 0;
  gtk_widget_queue_draw (GTK_WIDGET (effects->board));
}

static void
start_flash (LinkEffects *effects, const Event *event, LinkPath path, gint64 now)
{
  effects->glides[event->from.y][event->from.x] = (Glide){ 0 };
  effects->glides[event->to.y][event->to.x] = (Glide){ 0 };
  effects->newest = (effects->newest + 1) % MAX_FLASHES;
  effects->flashes[effects->newest] = (Flash){ path, event->value, 0, now };

  g_clear_handle_id (&effects->still_line, g_source_remove);
  if (recess_board_get_progress (effects->board, now, FLASH_TIME) >= 1)
    effects->still_line = g_timeout_add_once (LINE_TIME, end_still_line, effects);
}

void
link_effects_start (LinkEffects *effects, const GArray *events)
{
  gint64 now = recess_board_animate (effects->board, events->len > 0 ? FLASH_TIME : 0);

  for (guint i = 0; i < events->len; i++) {
    const Event *event = &g_array_index (events, Event, i);

    if (event->kind == LINK_EVENT_LINKED)
      start_flash (effects, event, link_route_from_events (events), now);
    else if (event->kind == LINK_EVENT_SCORED)
      effects->flashes[effects->newest].points = event->value;
    else if (event->kind == LINK_EVENT_SLID)
      start_slide (effects, event->from, event->to, now);
    else if (event->kind == LINK_EVENT_SHUFFLED)
      start_shuffle (effects, now);
    else if (event->kind == LINK_EVENT_NEXT_BOARD)
      start_deal (effects, now);
  }
  effects->before = *link_board_of (effects->board);
}

static void
append_sparks (RecessBoard *board, GtkSnapshot *snapshot, graphene_point_t middle, double progress)
{
  double distance = 0.3 + 0.42 * paint_ease_out (progress);

  for (int i = 0; i < N_SPARKS; i++) {
    double angle = 2 * G_PI * (i + 0.5) / N_SPARKS;

    recess_board_append_look (
      board, snapshot, link_art_get_spark_look (),
      GRAPHENE_POINT_INIT (middle.x + distance * cos (angle), middle.y + distance * sin (angle)),
      (i % 2 == 0 ? 0.34 : 0.2) * (1 - progress), 1);
  }
}

/* What a pair has earned rises from its cell and fades. */
static void
append_gain (RecessBoard *board, GtkSnapshot *snapshot, Cell cell, const char *text, guint32 color,
             double progress)
{
  graphene_rect_t pill = recess_board_locate (board, GRAPHENE_RECT_INIT (cell.x, cell.y, 1, 1));
  g_autoptr (PangoLayout) label =
    link_art_create_label (board, text, 0.28 * pill.size.height, 2 * pill.size.width);
  double opacity = MIN (1, 3 * (1 - progress));

  pill.origin.y -= pill.size.height * 0.5F * (float) paint_ease_out (progress);
  graphene_rect_inset (&pill, 0, 0.29F * pill.size.height);
  paint_append_plate (snapshot, pill, pill.size.height / 2,
                      paint_fade (paint_rgb (color), opacity));
  link_art_append_label (snapshot, label, pill, paint_fade (paint_rgb (LINK_INK), opacity));
}

static void
append_gains (RecessBoard *board, GtkSnapshot *snapshot, const Flash *flash, double progress)
{
  g_autofree char *points = g_strdup_printf ("+%d", flash->points);
  /* Translators: seconds that a pair adds. It must be very short. */
  g_autofree char *seconds = g_strdup_printf (_ ("+%d s"), LINK_RUSH_PAIR_SECONDS);

  append_gain (board, snapshot, flash->path.corners[flash->path.n_corners - 1], points, LINK_GOLD,
               progress);
  if (link_options_is_rush (&recess_board_get_state (board)->options))
    append_gain (board, snapshot, flash->path.corners[0], seconds, 0x8ff0a4, progress);
}

static void
append_flash (RecessBoard *board, GtkSnapshot *snapshot, const Flash *flash)
{
  double vanish = recess_board_get_progress (board, flash->start, VANISH_TIME);
  double line = recess_board_get_progress (board, flash->start, LINE_TIME);
  double whole = recess_board_get_progress (board, flash->start, FLASH_TIME);
  Cell ends[] = { flash->path.corners[0], flash->path.corners[flash->path.n_corners - 1] };

  for (int i = 0; i < 2 && line < 1; i++) {
    recess_board_append_look (board, snapshot, link_art_get_look (flash->face, LINK_TILE_SELECTED),
                              cell_get_middle (ends[i]), 1 - pow (vanish, 3), 1);
    append_sparks (board, snapshot, cell_get_middle (ends[i]), line);
  }
  if (line < 1)
    link_route_snapshot (board, snapshot, &flash->path, LINK_ROUTE_MADE, MIN (1, 2 * (1 - line)));
  if (whole < 1 && flash->points > 0)
    append_gains (board, snapshot, flash, whole);
}

void
link_effects_snapshot (LinkEffects *effects, GtkSnapshot *snapshot, Cell selected)
{
  const LinkBoard *now = link_board_of (effects->board);
  Cell tiles[LINK_MAX_CELLS];
  int n_tiles = link_board_list_tiles (now, tiles);

  for (int i = 0; i < n_tiles; i++) {
    LinkTileStyle style = cell_equal (tiles[i], selected) ? LINK_TILE_SELECTED : LINK_TILE_PLAIN;

    if (link_effects_is_gliding (effects, tiles[i]))
      recess_board_append_look (effects->board, snapshot,
                                link_art_get_look (link_board_get (now, tiles[i]), style),
                                locate_tile (effects, tiles[i]), 1, 1);
  }

  for (int i = 0; i < MAX_FLASHES; i++)
    if (effects->flashes[i].path.n_corners > 0)
      append_flash (effects->board, snapshot, &effects->flashes[i]);

  if (effects->still_line != 0)
    link_route_snapshot (effects->board, snapshot, &effects->flashes[effects->newest].path,
                         LINK_ROUTE_MADE, 1);
}

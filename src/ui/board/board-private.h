/* What the parts of the board base class share. Each part keeps its state in a struct of its own.
 */
#pragma once

#include "ui/board/board-chunks.h"
#include "ui/board/board-stroke.h"

typedef struct {
  BoardGeometry geometry;
  double zoom;
  GtkAdjustment *adjustments[2];   /* by GtkOrientation */
  GtkScrollablePolicy policies[2]; /* likewise */
  gint64 scrolled_at;
  bool is_configuring;
  Cell wanted; /* to keep in view through the next layout, or CELL_NONE */
} BoardView;

typedef struct {
  RecessPalette palette;
  BoardSprites *looks;
  BoardSprites *marks;
  BoardChunks *chunks;
} BoardCanvas;

typedef struct {
  guint tick;
  gint64 now;
  gint64 end;
} BoardAnimation;

typedef struct {
  GtkWidget *box; /* made at the first pause */
  GtkWidget *icon;
  GtkWidget *title;
  GtkWidget *advice;
} BoardCover;

typedef struct {
  guint sent; /* the buttons that the game knows to be down, as modifier bits */
  bool is_hovering;
  bool is_panning;
  bool has_lost_grab;
  BoardPoint pixel;
  BoardPoint pan_point;
} BoardMouse;

typedef struct {
  Stroke stroke;
  double pinch_zoom;
  BoardPoint pinch_point;
} BoardTouch;

typedef struct {
  guint held_keycode;
  guint32 held_time;
  bool held_is_spent; /* it resumed the game, so its repeats must not play */
} BoardKeys;

typedef struct {
  Cell cell;
  bool is_shown;
} BoardCursor;

typedef struct {
  GtkWidget *cells[2];
  int current;
  char *label;
  GString *pending;
  bool cursor_is_due;
  guint idle;
} BoardVoice;

typedef struct {
  char *text;
  RecessOffer offers[RECESS_MAX_OFFERS];
  int n_offers;
} BoardNotice;

typedef struct {
  RecessController *controller;
  bool is_scene;
  GSettings *settings;
  GSimpleActionGroup *actions;
  Hint *hint; /* the last one announced */
  RecessPhase phase;
  BoardNotice notice;
  BoardView view;
  BoardCanvas canvas;
  BoardAnimation animation;
  BoardCover cover;
  BoardMouse mouse;
  BoardTouch touch;
  BoardKeys keys;
  BoardCursor cursor;
  BoardVoice voice;
} RecessBoardPrivate;

/* board.c */

RecessBoardPrivate *board_get_private (RecessBoard *self);
const Game *board_get_game (RecessBoard *self);
bool board_has_cell (RecessBoard *self, Cell cell);

/* Adds @controller, and connects a handler that takes the board first. */
void board_listen (RecessBoard *self, gpointer controller, const char *signal, GCallback handler);

/* board-play.c */

void board_play_attach (RecessBoard *self);

/* Shows the round for the first time, once a game's own class is done constructing. */
void board_play_start (RecessBoard *self);
bool board_takes_moves (RecessBoard *self);

/* Whether the pause hides the cells. */
bool board_is_hidden (RecessBoard *self);

/* Resumes a paused game or stops autoplay. True when the input is used up by that. */
bool board_interrupt (RecessBoard *self);

/* The class's activate_cell() and mark_cell(), for a cell that may be off the board. */
void board_activate_cell (RecessBoard *self, Cell cell);
void board_mark_cell (RecessBoard *self, Cell cell);

/* board-notice.c */

void board_notice_clear (BoardNotice *notice);

/* board-view.c */

void board_view_init (RecessBoard *self);
void board_view_dispose (RecessBoard *self);
void board_view_set_adjustment (RecessBoard *self, GtkOrientation orientation,
                                GtkAdjustment *adjustment);
void board_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline);
void board_view_allocate (GtkWidget *widget, int width, int height, int baseline);

/* After the state has jumped, perhaps to a board of another size. */
void board_view_reset (RecessBoard *self);
void board_view_reveal (RecessBoard *self, Cell cell);

/* Zooms, and scrolls so that @point lies under @pixel. */
void board_view_pin (RecessBoard *self, double zoom, BoardPoint point, BoardPoint pixel);
void board_view_zoom_by (RecessBoard *self, double steps, BoardPoint pixel);

/* board-draw.c */

void board_draw_init (RecessBoard *self);
void board_draw_finalize (RecessBoard *self);
void board_draw_restyle (gpointer board);
void board_draw_snapshot (GtkWidget *widget, GtkSnapshot *snapshot);

/* board-marks.c */

/* Beside each MarkRole, the cursor is drawn as a mark. */
#define MARK_CURSOR 100

void board_marks_draw (gpointer board, cairo_t *cr, guint32 role, int size);

/* board-animation.c */

void board_animation_stop (RecessBoard *self);

/* board-cover.c */

void board_cover_update (RecessBoard *self);
void board_cover_allocate (RecessBoard *self, int width, int height);
void board_cover_snapshot (RecessBoard *self, GtkSnapshot *snapshot);

/* board-pointer.c, board-touch.c and board-keys.c */

void board_pointer_attach (RecessBoard *self);
void board_pointer_cancel (RecessBoard *self);
void board_touch_attach (RecessBoard *self);
void board_keys_attach (RecessBoard *self);

/* board-cursor.c */

void board_cursor_attach (RecessBoard *self);
gboolean board_cursor_focus (GtkWidget *widget, GtkDirectionType direction);
gboolean board_cursor_grab_focus (GtkWidget *widget);
bool board_cursor_has_focus (RecessBoard *self);
void board_cursor_show (RecessBoard *self, bool shown);

/* For the keyboard: shows the cursor, stops at the edge, and speaks at once. */
void board_cursor_go_to (RecessBoard *self, Cell cell);

/* For a click or a tap: takes the focus, and neither scrolls nor speaks. */
void board_cursor_follow_pointer (RecessBoard *self, Cell cell);
void board_cursor_keep_inside (RecessBoard *self);

/* board-accessible.c */

void board_accessible_attach (RecessBoard *self);
void board_accessible_dispose (RecessBoard *self);
void board_accessible_place (RecessBoard *self);

/* Brings the cursor's label up to date and speaks what is due: soon, or at once. */
void board_accessible_queue (RecessBoard *self);
void board_accessible_flush (RecessBoard *self);

/* board-words.c: none tells what the pause hides. */

char *board_words_for_cell (RecessBoard *self, Cell cell);
char *board_words_for_hint (RecessBoard *self, const Hint *hint);
char *board_words_for_row (RecessBoard *self);
char *board_words_for_neighbors (RecessBoard *self);
char *board_words_for_status (RecessBoard *self);

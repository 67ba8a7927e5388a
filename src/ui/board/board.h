/* The base of every game's widget. It shows a court and takes its players' input. A game adds its
 * art, and turns intents into moves. docs/art.md names the parts.
 *
 * Cells, directions and points are always the rules' own, even while the board lies on its side.
 * A point is measured in cells: (0.5, 0.5) is the middle of the top left one. */
#pragma once

#include "play/advisor.h"
#include "ui/board/keymap.h"
#include "ui/board/notice.h"
#include "ui/board/palette.h"
#include "ui/board/scene.h"
#include "ui/board/sprites.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RECESS_TYPE_BOARD (recess_board_get_type ())

/* Signals:
 *   notice-changed ()            see recess_board_set_notice()
 *   toast (const char *message)  see recess_board_toast() */
G_DECLARE_DERIVABLE_TYPE (RecessBoard, recess_board, RECESS, BOARD, GtkWidget)

static inline graphene_point_t
cell_get_middle (Cell cell)
{
  return GRAPHENE_POINT_INIT (cell.x + 0.5F, cell.y + 0.5F);
}

/* A paragraph of How to Play. Its words are untranslated. */
typedef struct {
  const char *title;
  const char *text;
  RecessScene scene;
} RecessLesson;

/* A button for one of the board's actions that is on or off. */
typedef struct {
  const char *action;
  const char *title; /* untranslated */
  const char *icon_name;
} RecessToggle;

struct _RecessBoardClass {
  GtkWidgetClass parent_class;

  double margin;     /* room around the grid, in cells */
  int min_cell_size; /* in pixels; a board that would be smaller scrolls instead */
  int max_cell_size;
  bool hides_cursor;       /* the arrows play, so the cursor is only for screen readers */
  bool uses_middle_button; /* otherwise dragging with it pans a board that overflows */
  bool can_split; /* two people can race on it, as one board gives nothing of the other away */
  bool records_pointer;          /* its path is kept for the replay */
  RecessToggle replay_toggle;    /* optional: an aid that a replay offers */
  RecessScene card;              /* for the home page; about 3 wide to 2 high */
  const RecessLesson *lessons;   /* ends with a NULL title */
  const RecessControl *controls; /* ends with a NULL name */
  bool takes_swipes;             /* as directions */

  /* Drawing. Only cells whose look changed are painted again, so just queue a draw. */
  RecessLook (*get_look) (RecessBoard *self, Cell cell);

  /* Fills the unit square, which is @size of the screen's own pixels. */
  void (*draw_look) (RecessBoard *self, cairo_t *cr, RecessLook look, int size);

  /* Optional: a still picture under everything, such as a table. It covers the grid and its
   * margin, as far as they are in view, and is drawn again only when looks are. In pixels. */
  void (*draw_backdrop) (RecessBoard *self, cairo_t *cr, double width, double height);

  /* Optional: the grid's size, for a game in which that changes from move to move. */
  Cell (*get_size) (RecessBoard *self);

  /* Optional: the cell size that the player has fixed, or 0 to fit the window. Queue an allocation
   * when it changes. */
  int (*get_fixed_size) (RecessBoard *self);

  /* Optional: what lies under and over the cells. The base class then outlines a hint's marks,
   * but for MARK_ROUTE, which is the game's to draw. */
  void (*snapshot_under) (RecessBoard *self, GtkSnapshot *snapshot);
  void (*snapshot_over) (RecessBoard *self, GtkSnapshot *snapshot);

  /* Optional. Whether this deal may lie on its side in a portrait window. */
  bool (*can_turn) (RecessBoard *self);

  /* Optional. Whether the count-in's digit should avoid covering this cell. */
  bool (*must_show) (RecessBoard *self, Cell cell);

  /* The court's signals; all optional, and each is followed by a redraw. changed() follows any
   * change to the round, the phase or the advisor. It and reset() are also called at the start. */
  void (*reset) (RecessBoard *self);
  void (*moved) (RecessBoard *self, const RecessMoved *moved);
  void (*changed) (RecessBoard *self);

  /* Input, which is delivered only while the board takes moves. All but intent() are optional. */

  /* True when handled. Otherwise a direction moves the cursor. */
  bool (*intent) (RecessBoard *self, const RecessIntent *intent);

  /* Optional, and the one input that comes after the ending: whether a click on the finished board
   * deals the next game. */
  bool (*click_plays_again) (RecessBoard *self);

  /* The mouse in full. Without this, its left and right buttons activate and mark. */
  void (*pointer) (RecessBoard *self, const RecessPointer *pointer);

  /* Offers a dropped file that holds no game, such as a photo. True when taken. */
  bool (*take_file) (RecessBoard *self, GFile *file);

  /* Widgets for the page; all optional. The controls have room for two icon buttons. */
  GtkWidget *(*create_controls) (RecessBoard *self);
  GtkWidget *(*create_swatch) (int seat); /* a small picture of an arena's player */
  GMenuModel *(*create_menu) (RecessBoard *self);
  void (*add_preferences) (AdwPreferencesGroup *group, GSettings *settings);
};

/* For ui/games/boards.c. Where the court has an arena, @game is the game that the arena belongs to.
 */
RecessBoard *recess_board_create (GType type, const Game *game, RecessCourt *court,
                                  RecessAdvisor *advisor, bool is_picture);

/* A picture, such as a thumbnail, takes no input and has no voice. */
bool recess_board_is_picture (RecessBoard *self);

RecessCourt *recess_board_get_court (RecessBoard *self);
RecessAdvisor *recess_board_get_advisor (RecessBoard *self);

static inline RecessClock *
recess_board_get_clock (RecessBoard *self)
{
  return recess_court_get_clock (recess_board_get_court (self));
}

static inline const Round *
recess_board_get_round (RecessBoard *self)
{
  return recess_court_get_round (recess_board_get_court (self));
}

static inline const GameState *
recess_board_get_state (RecessBoard *self)
{
  return recess_court_get_state (recess_board_get_court (self));
}

static inline RecessPhase
recess_board_get_phase (RecessBoard *self)
{
  return recess_court_get_phase (recess_board_get_court (self));
}

static inline const Hint *
recess_board_get_hint (RecessBoard *self)
{
  return recess_advisor_get_hint (recess_board_get_advisor (self));
}

/* False in replays and pictures. */
static inline bool
recess_board_is_live (RecessBoard *self)
{
  return recess_board_get_phase (self) != RECESS_PHASE_VIEWING;
}

/* A paused board shows and tells nothing of the game. */
static inline bool
recess_board_is_paused (RecessBoard *self)
{
  return recess_board_get_phase (self) == RECESS_PHASE_PAUSED;
}

static inline bool
recess_board_is_drill (RecessBoard *self)
{
  return round_get_extra (recess_board_get_round (self), EXTRA_DRILL) != NULL;
}

/* Both go to the seat's person, if it has one. A move is the first seat's. */
void recess_board_play (RecessBoard *self, Move move);
void recess_board_steer (RecessBoard *self, int seat, Direction direction);

/* For a board that shares the keyboard with another: it hears just these keys, while the focus is
 * anywhere in @scope. KEY_SET_NONE gives it the game's own keys back. */
void recess_board_set_keys (RecessBoard *self, GtkWidget *scope, KeySet keys);

/* The game's child schema. */
GSettings *recess_board_get_settings (RecessBoard *self);

/* A live board's actions are reachable from the whole window, as "board.name". */
GActionMap *recess_board_get_actions (RecessBoard *self);
void recess_board_enable_action (RecessBoard *self, const char *name, bool enabled);
void recess_board_set_action_state (RecessBoard *self, const char *name, GVariant *state);

/* Drawing */

const RecessPalette *recess_board_get_palette (RecessBoard *self);

/* The grid's width and height. */
Cell recess_board_get_size (RecessBoard *self);
bool recess_board_has_cell (RecessBoard *self, Cell cell);
int recess_board_get_cell_size (RecessBoard *self);

/* Draws every look again, after something that they all depend on has changed. */
void recess_board_forget_looks (RecessBoard *self);

/* Puts a look, upright, with its middle at a point. A @scale of 1 is one cell. */
void recess_board_append_look (RecessBoard *self, GtkSnapshot *snapshot, RecessLook look,
                               graphene_point_t middle, double scale, double opacity);

/* For draw_look(): copies another look, which is cheaper than drawing what many looks share. */
void recess_board_paint_look (RecessBoard *self, cairo_t *cr, RecessLook look);

/* A layer is for what moves. It is drawn and sent to the screen on each frame, so keep it to a few
 * cells. The first draws in points, within @area. The second draws in an upright unit square, which
 * fills @bounds, in pixels. Ending a layer destroys @cr. */
cairo_t *recess_board_begin_layer (RecessBoard *self, graphene_rect_t area);
cairo_t *recess_board_begin_square (RecessBoard *self, graphene_rect_t bounds);
void recess_board_end_layer (RecessBoard *self, GtkSnapshot *snapshot, cairo_t *cr);

/* From points to the widget's pixels. */
graphene_rect_t recess_board_locate (RecessBoard *self, graphene_rect_t area);
graphene_rect_t recess_board_locate_grid (RecessBoard *self);

/* Scrolls to the cell, unless it is off the grid. */
void recess_board_reveal (RecessBoard *self, Cell cell);

/* From a direction on the screen to the rules' own, and back again. */
Direction recess_board_turn_direction (RecessBoard *self, Direction direction);

/* Animation */

/* Redraws on every frame for that long. Returns the @start for recess_board_get_progress(). */
gint64 recess_board_animate (RecessBoard *self, int milliseconds);

/* From 0 to 1; always 1 when the system's animations are off. */
double recess_board_get_progress (RecessBoard *self, gint64 start, int milliseconds);

/* For use while a frame is drawn: asks for another, even when the system's animations are off. */
void recess_board_queue_next_frame (RecessBoard *self);

/* The cursor and words */

Cell recess_board_get_cursor (RecessBoard *self);

/* Scrolls to the cell. The cursor is drawn only while the keyboard is in use. */
void recess_board_set_cursor (RecessBoard *self, Cell cell);

/* For screen readers. Moves, hints, notices and endings are announced already. @text may be NULL.
 */
void recess_board_announce (RecessBoard *self, const char *text);

/* A sentence under the board, with up to two buttons, until it is replaced or set to NULL.
 * A hint takes its place while one is shown, and keeps its buttons. */
void recess_board_set_notice (RecessBoard *self, const char *text, const RecessOffer *offers,
                              int n_offers);
const char *recess_board_get_notice (RecessBoard *self, const RecessOffer **offers, int *n_offers);

/* Asks the page for a toast. */
void recess_board_toast (RecessBoard *self, const char *text);

G_END_DECLS

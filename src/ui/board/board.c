/* Joins the viewport, the canvas, the input and the voice to a court and to a game's class. None
 * of those parts knows the board. */
#include "ui/board/board.h"

#include "store/settings.h"
#include "ui/board/animation.h"
#include "ui/board/canvas.h"
#include "ui/board/input.h"
#include "ui/board/marks.h"
#include "ui/board/notice.h"
#include "ui/board/trail-recorder.h"
#include "ui/board/voice.h"
#include "ui/board/words.h"
#include "ui/compat.h"
#include "ui/signals.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define NATURAL_CELL_SIZE 36

/* A click this soon after the ending was meant for the game. */
#define ENDING_REST (500 * G_TIME_SPAN_MILLISECOND)

typedef struct {
  const Game *game;
  RecessCourt *court;
  RecessAdvisor *advisor;
  bool is_picture; /* it then has no input and no voice */

  RecessViewport *viewport;
  BoardCanvas *canvas;
  BoardAnimation animation;
  RecessInput *input;
  RecessVoice *voice;
  TrailRecorder *recorder; /* made when the pointer first comes */

  GSettings *settings;
  GSimpleActionGroup *actions;
  GtkScrollablePolicy policies[2]; /* by GtkOrientation */
  BoardNotice notice;
  Hint *hint; /* the last one announced */
  bool was_hidden;
  gint64 ended_at;
  Cell wanted; /* to keep in view through the next layout, or CELL_NONE */
} RecessBoardPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_CODE (RecessBoard, recess_board, GTK_TYPE_WIDGET,
                                  G_ADD_PRIVATE (RecessBoard)
                                    G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum {
  PROP_GAME = 1,
  PROP_COURT,
  PROP_ADVISOR,
  PROP_IS_PICTURE,
  PROP_HADJUSTMENT,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

static RecessBoardPrivate *
get_private (gpointer self)
{
  return recess_board_get_instance_private (self);
}

Cell
recess_board_get_size (RecessBoard *self)
{
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (self);
  const Options *options = &recess_board_get_state (self)->options;
  int width = options->width;
  int height = options->height;

  if (klass->get_size != NULL)
    klass->get_size (self, &width, &height);
  return (Cell){ width, height };
}

static bool
has_cell (RecessBoard *self, Cell cell)
{
  const Cell size = recess_board_get_size (self);

  return cell_is_inside (cell, size.x, size.y);
}

static bool
is_hidden (RecessBoard *self)
{
  return recess_board_get_phase (self) == RECESS_PHASE_PAUSED;
}

static InputMode
get_input_mode (RecessBoard *self)
{
  switch (recess_board_get_phase (self)) {
  case RECESS_PHASE_PAUSED:
    return INPUT_PAUSED;
  case RECESS_PHASE_ENDED:
    return INPUT_ENDED;
  case RECESS_PHASE_VIEWING:
    return INPUT_VIEWING;
  default:
    return recess_advisor_get_autoplay (get_private (self)->advisor) ? INPUT_STOOD_IN
                                                                     : INPUT_PLAYING;
  }
}

/* Layout */

static void
fit (RecessBoard *self)
{
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (self);
  const Cell size = recess_board_get_size (self);
  RecessBoardPrivate *priv = get_private (self);
  GtkWidget *widget = GTK_WIDGET (self);
  Raster raster = raster_for_widget (widget);
  bool has_room = !priv->is_picture && gtk_widget_get_width (widget) > 0;
  BoardShape shape = {
    .width = size.x,
    .height = size.y,
    .margin = klass->margin,
    .min_cell_size = priv->is_picture ? 1 : klass->min_cell_size,
    .max_cell_size = klass->max_cell_size,
    .fixed_cell_size = has_room && klass->get_fixed_size != NULL ? klass->get_fixed_size (self) : 0,
    .can_turn = has_room && klass->can_turn != NULL && klass->can_turn (self),
    .padded = !priv->is_picture,
  };

  recess_viewport_fit (priv->viewport, &shape, gtk_widget_get_width (widget),
                       gtk_widget_get_height (widget), &raster);
}

static void
reveal (RecessBoard *self, Cell cell)
{
  RecessBoardPrivate *priv = get_private (self);

  /* The room may be about to change, as when a hint's sentence appears in a low window. */
  priv->wanted = cell;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  recess_viewport_reveal (priv->viewport, cell);
}

static void
recess_board_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  const Cell size = recess_board_get_size (RECESS_BOARD (widget));
  int n_cells = orientation == GTK_ORIENTATION_HORIZONTAL ? size.x : size.y;

  *minimum = 0;
  *natural =
    (int) ceil ((n_cells + 2 * RECESS_BOARD_GET_CLASS (widget)->margin) * NATURAL_CELL_SIZE);
}

static void
recess_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RecessBoard *self = RECESS_BOARD (widget);
  RecessBoardPrivate *priv = get_private (self);

  fit (self);
  if (has_cell (self, priv->wanted))
    recess_viewport_reveal (priv->viewport, priv->wanted);
  priv->wanted = CELL_NONE;
}

/* GTK does not tell a widget that it has been moved, nor that a fractional scale has changed, and
 * either shifts it against the screen's pixels. */
static void
follow_raster (RecessBoard *self)
{
  Raster raster = raster_for_widget (GTK_WIDGET (self));

  if (!raster_equal (&raster, recess_viewport_get_raster (get_private (self)->viewport)))
    gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
on_zoom (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  RecessBoardPrivate *priv = get_private (self);
  const char *name = g_action_get_name (G_ACTION (action));
  BoardPoint middle = { gtk_widget_get_width (self) / 2.0, gtk_widget_get_height (self) / 2.0 };

  if (g_str_equal (name, "zoom-reset"))
    recess_viewport_reset_zoom (priv->viewport);
  else
    recess_viewport_zoom_by (priv->viewport, g_str_equal (name, "zoom-in") ? 1 : -1, middle);
  if (recess_voice_shows_cursor (priv->voice))
    reveal (self, recess_board_get_cursor (self));
}

graphene_rect_t
recess_board_locate (RecessBoard *self, graphene_rect_t area)
{
  return recess_viewport_locate (get_private (self)->viewport, area);
}

int
recess_board_get_cell_size (RecessBoard *self)
{
  return MAX (1, (int) round (recess_viewport_get_cell_size (get_private (self)->viewport)));
}

Direction
recess_board_turn_direction (RecessBoard *self, Direction direction)
{
  return board_geometry_turn_direction (recess_viewport_get_geometry (get_private (self)->viewport),
                                        direction);
}

/* Drawing */

static void
append_marks (RecessBoard *self, GtkSnapshot *snapshot)
{
  RecessBoardPrivate *priv = get_private (self);
  const Hint *hint = recess_board_get_hint (self);

  /* Shading goes under the outlines. */
  for (int shades = true; hint != NULL && shades >= false; shades--) {
    for (guint i = 0; i < hint->marks->len; i++) {
      Mark mark = hint_get_mark (hint, i);

      if (mark.role != MARK_ROUTE && (mark.role == MARK_SHADE) == shades)
        board_canvas_append_mark (priv->canvas, snapshot, mark.cell, mark.role);
    }
  }
  if (!priv->is_picture && recess_voice_shows_cursor (priv->voice) &&
      (recess_voice_has_focus (priv->voice) || recess_input_has_seats (priv->input)))
    board_canvas_append_mark (priv->canvas, snapshot, recess_board_get_cursor (self), MARK_CURSOR);
}

static gboolean
draw_again (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  gtk_widget_queue_draw (widget);
  return G_SOURCE_REMOVE;
}

/* In a container of their own. Where the renderer gives up comparing many moving nodes with those
 * of the last frame, it then repaints that container and not the whole board. */
static void
append_apart (RecessBoard *self, GtkSnapshot *snapshot,
              void (*append) (RecessBoard *self, GtkSnapshot *snapshot))
{
  GtkSnapshot *apart = gtk_snapshot_new ();

  if (append != NULL)
    append (self, apart);

  GskRenderNode *content = gtk_snapshot_free_to_node (apart);
  GskRenderNode *container = gsk_container_node_new (&content, content != NULL);

  gtk_snapshot_append_node (snapshot, container);
  gsk_render_node_unref (container);
  g_clear_pointer (&content, gsk_render_node_unref);
}

static void
recess_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RecessBoard *self = RECESS_BOARD (widget);
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (self);
  const Cell size = recess_board_get_size (self);
  BoardCanvas *canvas = get_private (self)->canvas;
  graphene_rect_t table = GRAPHENE_RECT_INIT (0, 0, size.x, size.y);

  if (is_hidden (self))
    return;

  board_canvas_begin_frame (canvas);
  graphene_rect_inset (&table, (float) -klass->margin, (float) -klass->margin);
  if (klass->draw_backdrop != NULL)
    board_canvas_append_backdrop (canvas, snapshot, table);
  append_apart (self, snapshot, klass->snapshot_under);
  if (!board_canvas_append_cells (canvas, snapshot))
    gtk_widget_add_tick_callback (widget, draw_again, NULL, NULL);
  append_apart (self, snapshot, klass->snapshot_over);
  append_apart (self, snapshot, append_marks);
}

static void
restyle (gpointer self)
{
  RecessPalette palette = palette_for_widget (self);

  if (board_canvas_set_palette (get_private (self)->canvas, &palette))
    gtk_widget_queue_draw (self);
}

const RecessPalette *
recess_board_get_palette (RecessBoard *self)
{
  return board_canvas_get_palette (get_private (self)->canvas);
}

void
recess_board_forget_looks (RecessBoard *self)
{
  board_canvas_forget_pictures (get_private (self)->canvas);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
recess_board_append_look (RecessBoard *self, GtkSnapshot *snapshot, RecessLook look,
                          graphene_point_t middle, double scale, double opacity)
{
  if (look == RECESS_LOOK_NOTHING || opacity <= 0 || scale * recess_board_get_cell_size (self) < 1)
    return;

  if (opacity < 1)
    gtk_snapshot_push_opacity (snapshot, opacity);
  board_canvas_append_look (get_private (self)->canvas, snapshot, look,
                            (BoardPoint){ middle.x, middle.y }, scale);
  if (opacity < 1)
    gtk_snapshot_pop (snapshot);
}

void
recess_board_paint_look (RecessBoard *self, cairo_t *cr, RecessLook look)
{
  board_canvas_paint_look (get_private (self)->canvas, cr, look);
}

cairo_t *
recess_board_begin_layer (RecessBoard *self, graphene_rect_t area)
{
  RecessBoardPrivate *priv = get_private (self);
  graphene_point_t origin = recess_board_locate (self, *graphene_rect_zero ()).origin;
  double size = recess_viewport_get_cell_size (priv->viewport);
  double along = recess_viewport_get_geometry (priv->viewport)->turned ? 0 : size;
  double across = size - along;
  cairo_t *cr = board_canvas_begin_layer (priv->canvas, recess_board_locate (self, area));

  cairo_transform (cr, &(cairo_matrix_t){ along, across, across, along, origin.x, origin.y });
  return cr;
}

cairo_t *
recess_board_begin_square (RecessBoard *self, graphene_rect_t bounds)
{
  cairo_t *cr = board_canvas_begin_layer (get_private (self)->canvas, bounds);

  cairo_translate (cr, bounds.origin.x, bounds.origin.y);
  cairo_scale (cr, bounds.size.width, bounds.size.height);
  return cr;
}

void
recess_board_end_layer (RecessBoard *self, GtkSnapshot *snapshot, cairo_t *cr)
{
  board_canvas_end_layer (get_private (self)->canvas, snapshot, cr);
}

gint64
recess_board_animate (RecessBoard *self, int milliseconds)
{
  return board_animation_start (&get_private (self)->animation, milliseconds);
}

double
recess_board_get_progress (RecessBoard *self, gint64 start, int milliseconds)
{
  return board_animation_get_progress (&get_private (self)->animation, start, milliseconds);
}

/* The cursor and words */

static char *
describe_cell (gpointer self, Cell cell)
{
  return board_words_for_cell (recess_board_get_state (self), cell, is_hidden (self));
}

Cell
recess_board_get_cursor (RecessBoard *self)
{
  RecessBoardPrivate *priv = get_private (self);

  return priv->is_picture ? (Cell){ 0, 0 } : recess_voice_get_cursor (priv->voice);
}

void
recess_board_set_cursor (RecessBoard *self, Cell cell)
{
  RecessBoardPrivate *priv = get_private (self);

  if (priv->is_picture || !has_cell (self, cell))
    return;

  if (!RECESS_BOARD_GET_CLASS (self)->hides_cursor &&
      !cell_equal (cell, recess_board_get_cursor (self)))
    recess_voice_say_cursor (priv->voice);
  recess_voice_set_cursor (priv->voice, cell);

  /* Scrolling under a button that is down would send its release to another cell. */
  if (!recess_input_is_button_down (priv->input))
    reveal (self, cell);
}

void
recess_board_announce (RecessBoard *self, const char *text)
{
  if (!get_private (self)->is_picture && !is_hidden (self))
    recess_voice_say (get_private (self)->voice, text);
}

void
recess_board_set_notice (RecessBoard *self, const char *text, const RecessOffer *offers,
                         int n_offers)
{
  BoardNotice *notice = &get_private (self)->notice;

  if (g_strcmp0 (notice->text, text) != 0)
    recess_board_announce (self, text);
  if (board_notice_set (notice, text, offers, n_offers))
    g_signal_emit_by_name (self, "notice-changed");
}

const char *
recess_board_get_notice (RecessBoard *self, const RecessOffer **offers, int *n_offers)
{
  const BoardNotice *notice = &get_private (self)->notice;

  if (offers != NULL)
    *offers = notice->offers;
  if (n_offers != NULL)
    *n_offers = notice->n_offers;
  return notice->text;
}

void
recess_board_toast (RecessBoard *self, const char *text)
{
  g_signal_emit_by_name (self, "toast", text);
}

static gboolean
recess_board_grab_focus (GtkWidget *widget)
{
  return !get_private (widget)->is_picture && recess_voice_grab_focus (get_private (widget)->voice);
}

/* The whole board is one stop for Tab. */
static gboolean
recess_board_focus (GtkWidget *widget, GtkDirectionType direction)
{
  RecessBoardPrivate *priv = get_private (widget);
  GtkRoot *root = gtk_widget_get_root (widget);

  if (priv->is_picture || recess_voice_has_focus (priv->voice))
    return FALSE;

  /* A window that opens gives its first widget the focus in the same way, with no key pressed. */
  if (root != NULL && gtk_root_get_focus (root) != NULL)
    recess_voice_show_cursor (priv->voice, true);
  return recess_voice_grab_focus (priv->voice);
}

/* Acting on input */

static void
on_pressed (gpointer self, RecessSource source, Cell cell)
{
  RecessBoardPrivate *priv = get_private (self);

  recess_voice_hush (priv->voice);
  if (source == RECESS_SOURCE_KEYS)
    return;

  recess_voice_show_cursor (priv->voice, false);
  if (has_cell (self, cell) && !RECESS_BOARD_GET_CLASS (self)->hides_cursor)
    recess_voice_set_cursor (priv->voice, cell);
  recess_voice_grab_focus (priv->voice);
}

static void
on_interrupt (gpointer self, bool by_direction)
{
  if (!is_hidden (self))
    recess_advisor_set_autoplay (get_private (self)->advisor, false);
  /* A stray arrow must not set a beat going. */
  else if (!by_direction || recess_board_get_state (self)->options.game->beat == NULL)
    recess_clock_resume (recess_board_get_clock (self));
}

static void
on_move_cursor (gpointer self, Direction direction, int n_steps)
{
  RecessVoice *voice = get_private (self)->voice;
  Cell cell = recess_voice_get_cursor (voice);

  for (int i = 0; i < n_steps && has_cell (self, cell_step (cell, direction)); i++)
    cell = cell_step (cell, direction);
  recess_voice_show_cursor (voice, true);
  recess_board_set_cursor (self, cell);
  recess_voice_say_cursor (voice);
}

static void
on_read (gpointer self, Reading reading)
{
  RecessBoardPrivate *priv = get_private (self);
  const GameState *state = recess_board_get_state (self);
  Cell cursor = recess_board_get_cursor (self);
  g_autofree char *words = NULL;

  if (is_hidden (self))
    recess_voice_say_cursor (priv->voice);
  else if (reading == READING_ROW)
    words = board_words_for_row (state, cursor.y, recess_board_get_size (self).x);
  else if (reading == READING_NEIGHBORS)
    words = board_words_for_neighbors (state, cursor, recess_board_get_size (self),
                                       recess_viewport_get_geometry (priv->viewport)->turned);
  else
    words = board_words_for_status (recess_board_get_round (self), recess_board_get_hint (self),
                                    priv->notice.text);
  recess_board_announce (self, words);
}

static bool
act_after_ending (RecessBoard *self, const RecessIntent *intent)
{
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (self);

  /* Where directions play, those that come too late do nothing. */
  if (intent->kind == RECESS_INTENT_DIRECTION && !klass->hides_cursor)
    on_move_cursor (self, intent->direction, 1);
  else if (intent->kind == RECESS_INTENT_ACTIVATE && klass->click_plays_again != NULL &&
           klass->click_plays_again (self) &&
           g_get_monotonic_time () - get_private (self)->ended_at > ENDING_REST)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.play-again", NULL);
  return true;
}

static bool
on_intent (gpointer self, const RecessIntent *asked)
{
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (self);
  RecessBoardPrivate *priv = get_private (self);
  RecessIntent intent = *asked;

  if (get_input_mode (self) == INPUT_ENDED)
    return act_after_ending (self, &intent);

  /* The pointer, and the keys of someone alone, play for the first seat that has a person. */
  while (intent.seat + 1 < game_state_count_seats (recess_board_get_state (self)) &&
         recess_court_get_person (priv->court, intent.seat) == NULL)
    intent.seat++;

  /* A seat has no key but this one for a way out, such as a shuffle. */
  if (intent.kind == RECESS_INTENT_ACTIVATE && recess_input_has_seats (priv->input) &&
      priv->notice.n_offers > 0)
    return gtk_widget_activate_action (self, priv->notice.offers[0].action, NULL);

  if (intent.source == RECESS_SOURCE_KEYS && has_cell (self, intent.cell) && !klass->hides_cursor) {
    recess_voice_set_cursor (priv->voice, intent.cell);
  } else if (intent.source == RECESS_SOURCE_KEYS) {
    intent.cell = recess_board_get_cursor (self);
    recess_voice_show_cursor (priv->voice, !klass->hides_cursor);
  }

  if (klass->intent (self, &intent))
    return true;
  if (intent.kind == RECESS_INTENT_DIRECTION && intent.source == RECESS_SOURCE_KEYS)
    on_move_cursor (self, intent.direction, 1);
  return intent.kind != RECESS_INTENT_COMMAND;
}

void
recess_board_play (RecessBoard *self, Move move)
{
  RecessPerson *person = recess_court_get_person (get_private (self)->court, 0);

  if (person != NULL)
    recess_person_play (person, &move);
}

void
recess_board_steer (RecessBoard *self, int seat, Direction direction)
{
  RecessPerson *person = recess_court_get_person (get_private (self)->court, seat);

  if (person != NULL)
    recess_person_steer (person, direction);
}

void
recess_board_set_keys (RecessBoard *self, GtkWidget *scope, KeySet keys)
{
  g_return_if_fail (RECESS_IS_BOARD (self) && !get_private (self)->is_picture);

  recess_input_set_seats (get_private (self)->input, scope, &keys, keys != KEY_SET_NONE);
}

/* Following the court */

/* Whoever pressed the Hint button plays next. */
static void
take_focus_from_button (RecessBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (GTK_IS_BUTTON (focus) && gtk_widget_get_native (focus) == gtk_widget_get_native (widget) &&
      gtk_widget_get_mapped (widget) && get_input_mode (self) == INPUT_PLAYING)
    gtk_widget_grab_focus (widget);
}

/* Brings a new hint into view, with the cursor ready to follow it. */
static void
follow_hint (RecessBoard *self)
{
  RecessBoardPrivate *priv = get_private (self);
  const Hint *hint = recess_board_get_hint (self);

  if (hint == priv->hint)
    return;

  g_clear_pointer (&priv->hint, hint_unref);
  if (hint == NULL)
    return;

  g_autofree char *words = board_words_for_hint (recess_board_get_state (self), hint);
  Cell target = hint_find_mark (hint, MARK_TARGET);
  Cell cell = has_cell (self, target) ? target : hint_find_mark (hint, MARK_DANGER);

  priv->hint = hint_ref (hint);
  take_focus_from_button (self);
  recess_board_announce (self, words);
  if (!has_cell (self, cell)) {
    /* A hint may only say where to look. */
    if (has_cell (self, hint_find_mark (hint, MARK_EVIDENCE)))
      reveal (self, hint_find_mark (hint, MARK_EVIDENCE));
    return;
  }

  recess_input_forget_pointer (priv->input);
  if (RECESS_BOARD_GET_CLASS (self)->hides_cursor)
    reveal (self, cell);
  else
    recess_board_set_cursor (self, cell);
}

static void
on_changed (RecessBoard *self)
{
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (self);
  RecessBoardPrivate *priv = get_private (self);

  if (klass->changed != NULL)
    klass->changed (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (priv->is_picture)
    return;

  if (priv->was_hidden != is_hidden (self))
    recess_voice_say_cursor (priv->voice);
  priv->was_hidden = is_hidden (self);
  recess_input_set_mode (priv->input, get_input_mode (self));
  recess_voice_refresh (priv->voice);
  follow_hint (self);
}

/* In a round that several share, each seat has a set of keys. One person alone has them all. */
static void
seat_players (RecessBoard *self)
{
  const GameState *state = recess_board_get_state (self);
  RecessBoardPrivate *priv = get_private (self);
  KeySet sets[N_KEY_SETS];
  int n_people = 0;

  if (priv->game->arena == NULL)
    return;

  for (int seat = 0; seat < N_KEY_SETS; seat++) {
    bool has_person =
      seat < game_state_count_seats (state) && recess_court_get_person (priv->court, seat) != NULL;

    sets[seat] = has_person ? seat : KEY_SET_NONE;
    n_people += has_person;
  }
  recess_input_set_seats (priv->input, NULL, sets, n_people > 1 ? N_KEY_SETS : 0);
}

static void
follow_size (RecessBoard *self)
{
  RecessBoardPrivate *priv = get_private (self);
  const BoardGeometry *geometry = recess_viewport_get_geometry (priv->viewport);
  Cell shown = board_geometry_turn_cell (geometry, (Cell){ geometry->columns, geometry->rows });
  Cell size = recess_board_get_size (self);
  Cell cursor = recess_board_get_cursor (self);

  if (cell_equal (size, shown))
    return;

  priv->wanted = (Cell){ MIN (cursor.x, size.x - 1), MIN (cursor.y, size.y - 1) };
  if (!priv->is_picture)
    recess_voice_set_cursor (priv->voice, priv->wanted);
  recess_board_forget_looks (self);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  fit (self);
}

static void
on_reset (RecessBoard *self)
{
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (self);
  RecessBoardPrivate *priv = get_private (self);

  follow_size (self);
  fit (self);
  if (klass->reset != NULL)
    klass->reset (self);
  if (priv->is_picture)
    return;

  seat_players (self);
  g_clear_pointer (&priv->recorder, trail_recorder_free);
  recess_input_cancel_buttons (priv->input);
  recess_voice_say_cursor (priv->voice);
}

static void
on_ended (RecessBoard *self)
{
  const GameState *state = recess_board_get_state (self);
  g_autofree char *words = state->options.game->describe_ending (state);

  get_private (self)->ended_at = g_get_monotonic_time ();
  recess_board_announce (self, words);
}

static void
on_moved (RecessBoard *self, const RecessMoved *moved)
{
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (self);
  const GameState *state = recess_board_get_state (self);
  bool plays_itself =
    get_input_mode (self) == INPUT_STOOD_IN ||
    (!recess_board_is_live (self) && recess_clock_is_running (recess_board_get_clock (self)));

  /* That is too quick to speak. */
  if (!plays_itself) {
    g_autofree char *words = state->options.game->describe_move (state, moved->move, moved->events);

    recess_board_announce (self, words);
  }

  /* The page hears of the ending before the board does, but its result should be spoken after. */
  if (state->status != STATUS_PLAYING && recess_board_is_live (self))
    on_ended (self);

  follow_size (self);
  if (klass->moved != NULL)
    klass->moved (self, moved);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The object */

static void
recess_board_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (recess_board_parent_class)->map (widget);

  connect_swapped (gtk_widget_get_frame_clock (widget), "after-paint", follow_raster, widget);
}

static void
recess_board_unmap (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_frame_clock (widget), follow_raster, widget);
  board_animation_stop (&get_private (widget)->animation);
  board_canvas_forget_pictures (get_private (widget)->canvas);

  GTK_WIDGET_CLASS (recess_board_parent_class)->unmap (widget);
}

static void
recess_board_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (recess_board_parent_class)->css_changed (widget, change);
  restyle (widget);
}

static void
recess_board_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  RecessBoardPrivate *priv = get_private (object);

  switch (id) {
  case PROP_GAME:
    priv->game = g_value_get_pointer (value);
    break;
  case PROP_COURT:
    priv->court = g_value_dup_object (value);
    break;
  case PROP_ADVISOR:
    priv->advisor = g_value_dup_object (value);
    break;
  case PROP_IS_PICTURE:
    priv->is_picture = g_value_get_boolean (value);
    break;
  case PROP_HADJUSTMENT:
  case PROP_VADJUSTMENT:
    recess_viewport_set_adjustment (priv->viewport, id - PROP_HADJUSTMENT,
                                    g_value_get_object (value));
    gtk_widget_queue_allocate (GTK_WIDGET (object));
    break;
  case PROP_HSCROLL_POLICY:
  case PROP_VSCROLL_POLICY:
    priv->policies[id - PROP_HSCROLL_POLICY] = g_value_get_enum (value);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
recess_board_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  RecessBoardPrivate *priv = get_private (object);

  switch (id) {
  case PROP_HADJUSTMENT:
  case PROP_VADJUSTMENT:
    g_value_set_object (value,
                        recess_viewport_get_adjustment (priv->viewport, id - PROP_HADJUSTMENT));
    break;
  case PROP_HSCROLL_POLICY:
  case PROP_VSCROLL_POLICY:
    g_value_set_enum (value, priv->policies[id - PROP_HSCROLL_POLICY]);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static RecessLook
get_look (gpointer self, Cell cell)
{
  return RECESS_BOARD_GET_CLASS (self)->get_look (self, cell);
}

static void
draw_look (gpointer self, cairo_t *cr, RecessLook look, int size)
{
  RECESS_BOARD_GET_CLASS (self)->draw_look (self, cr, look, size);
}

static void
draw_backdrop (gpointer self, cairo_t *cr, double width, double height)
{
  RECESS_BOARD_GET_CLASS (self)->draw_backdrop (self, cr, width, height);
}

static void
on_pointer (gpointer self, const RecessPointer *pointer)
{
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (self);
  RecessBoardPrivate *priv = get_private (self);

  if (klass->records_pointer && priv->recorder == NULL)
    priv->recorder = trail_recorder_new (priv->court);
  if (priv->recorder != NULL)
    trail_recorder_add (priv->recorder, pointer);
  klass->pointer (self, pointer);
}

static void
add_input_and_voice (RecessBoard *self)
{
  static const GActionEntry entries[] = {
    { "zoom-in", on_zoom },
    { "zoom-out", on_zoom },
    { "zoom-reset", on_zoom },
  };
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (self);
  RecessBoardPrivate *priv = get_private (self);
  g_autoptr (GSettings) settings = recess_settings_new (NULL);
  InputTarget target = {
    .pressed = on_pressed,
    .interrupt = on_interrupt,
    .intent = on_intent,
    .pointer = klass->pointer != NULL ? on_pointer : NULL,
    .move_cursor = on_move_cursor,
    .read = on_read,
    .takes_swipes = klass->takes_swipes,
    .uses_middle_button = klass->uses_middle_button,
  };

  priv->voice =
    recess_voice_new (GTK_WIDGET (self), priv->viewport, _ (priv->game->name), describe_cell);
  priv->input = recess_input_new (GTK_WIDGET (self), priv->viewport,
                                  keymap_new (settings, priv->game->id, klass->controls), &target);
  g_action_map_add_action_entries (G_ACTION_MAP (priv->actions), entries, G_N_ELEMENTS (entries),
                                   self);
}

static void
recess_board_constructed (GObject *object)
{
  RecessBoard *self = RECESS_BOARD (object);

  G_OBJECT_CLASS (recess_board_parent_class)->constructed (object);

  restyle (self);
  if (!get_private (self)->is_picture)
    add_input_and_voice (self);
}

static void
recess_board_dispose (GObject *object)
{
  RecessBoardPrivate *priv = get_private (object);

  g_signal_handlers_disconnect_by_data (priv->court, object);
  g_signal_handlers_disconnect_by_data (priv->advisor, object);
  board_animation_stop (&priv->animation);
  g_clear_object (&priv->input);
  g_clear_object (&priv->voice);

  G_OBJECT_CLASS (recess_board_parent_class)->dispose (object);
}

static void
recess_board_finalize (GObject *object)
{
  RecessBoardPrivate *priv = get_private (object);

  board_canvas_free (priv->canvas);
  g_clear_pointer (&priv->recorder, trail_recorder_free);
  board_notice_set (&priv->notice, NULL, NULL, 0);
  g_clear_pointer (&priv->hint, hint_unref);
  g_clear_object (&priv->viewport);
  g_clear_object (&priv->actions);
  g_clear_object (&priv->settings);
  g_clear_object (&priv->advisor);
  g_clear_object (&priv->court);

  G_OBJECT_CLASS (recess_board_parent_class)->finalize (object);
}

static void
install_properties (GObjectClass *object_class)
{
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;

  g_object_class_install_property (object_class, PROP_GAME,
                                   g_param_spec_pointer ("game", NULL, NULL, flags));
  g_object_class_install_property (
    object_class, PROP_COURT, g_param_spec_object ("court", NULL, NULL, RECESS_TYPE_COURT, flags));
  g_object_class_install_property (
    object_class, PROP_ADVISOR,
    g_param_spec_object ("advisor", NULL, NULL, RECESS_TYPE_ADVISOR, flags));
  g_object_class_install_property (object_class, PROP_IS_PICTURE,
                                   g_param_spec_boolean ("is-picture", NULL, NULL, FALSE, flags));
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
}

static void
recess_board_class_init (RecessBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = recess_board_set_property;
  object_class->get_property = recess_board_get_property;
  object_class->constructed = recess_board_constructed;
  object_class->dispose = recess_board_dispose;
  object_class->finalize = recess_board_finalize;

  widget_class->map = recess_board_map;
  widget_class->unmap = recess_board_unmap;
  widget_class->css_changed = recess_board_css_changed;
  widget_class->measure = recess_board_measure;
  widget_class->size_allocate = recess_board_size_allocate;
  widget_class->snapshot = recess_board_snapshot;
  widget_class->focus = recess_board_focus;
  widget_class->grab_focus = recess_board_grab_focus;

  klass->min_cell_size = 24;
  klass->max_cell_size = 128;

  install_properties (object_class);
  g_signal_new ("notice-changed", RECESS_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("toast", RECESS_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);

  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
recess_board_init (RecessBoard *self)
{
  RecessBoardPrivate *priv = get_private (self);
  GtkWidget *widget = GTK_WIDGET (self);

  priv->viewport = recess_viewport_new ();
  priv->canvas =
    board_canvas_new (priv->viewport, (BoardArt){ get_look, draw_look, draw_backdrop, self });
  priv->animation.widget = widget;
  priv->actions = g_simple_action_group_new ();

  gtk_widget_insert_action_group (widget, "board", G_ACTION_GROUP (priv->actions));
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  connect_swapped (priv->viewport, "changed", gtk_widget_queue_draw, self);
  compat_watch_style (restyle, self);
}

RecessBoard *
recess_board_create (GType type, const Game *game, RecessCourt *court, RecessAdvisor *advisor,
                     bool is_picture)
{
  g_return_val_if_fail (g_type_is_a (type, RECESS_TYPE_BOARD), NULL);
  g_return_val_if_fail (RECESS_IS_COURT (court), NULL);

  g_autoptr (RecessAdvisor) own_advisor =
    advisor != NULL ? g_object_ref (advisor) : recess_advisor_new (court);
  RecessBoard *self =
    g_object_new (type, "game", game, "court", court, "advisor", own_advisor, "is-picture",
                  is_picture, "can-target", !is_picture, "accessible-role",
                  is_picture ? GTK_ACCESSIBLE_ROLE_IMG : GTK_ACCESSIBLE_ROLE_GRID, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (game->name), -1);
  connect_swapped (court, "reset", on_reset, self);
  connect_swapped (court, "moved", on_moved, self);
  connect_swapped (court, "ended", on_ended, self);
  connect_swapped (court, "notify::round", on_changed, self);
  connect_swapped (court, "notify::phase", on_changed, self);
  connect_swapped (own_advisor, "notify", on_changed, self);
  on_reset (self);
  on_changed (self);
  return self;
}

const RecessShortcut *
recess_board_get_common_shortcuts (void)
{
  return recess_input_list_shortcuts ();
}

RecessCourt *
recess_board_get_court (RecessBoard *self)
{
  return get_private (self)->court;
}

RecessAdvisor *
recess_board_get_advisor (RecessBoard *self)
{
  return get_private (self)->advisor;
}

GSettings *
recess_board_get_settings (RecessBoard *self)
{
  RecessBoardPrivate *priv = get_private (self);

  if (priv->settings == NULL)
    priv->settings = recess_settings_new (priv->game->id);
  return priv->settings;
}

GActionMap *
recess_board_get_actions (RecessBoard *self)
{
  return G_ACTION_MAP (get_private (self)->actions);
}

static GSimpleAction *
get_action (RecessBoard *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (recess_board_get_actions (self), name));
}

void
recess_board_enable_action (RecessBoard *self, const char *name, bool enabled)
{
  g_simple_action_set_enabled (get_action (self, name), enabled);
}

void
recess_board_set_action_state (RecessBoard *self, const char *name, GVariant *state)
{
  g_simple_action_set_state (get_action (self, name), state);
}

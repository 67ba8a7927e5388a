/* Turns the mouse, fingers and keys into moves, and the round into looks. What each click means
 * is in games/mines/mouse.h. */
#include "ui/games/mines/mines-board.h"

#include "games/mines/coach.h"
#include "games/mines/mouse.h"
#include "games/mines/rules.h"
#include "ui/games/mines/mines-art.h"
#include "ui/games/mines/mines-effects.h"
#include "ui/games/mines/mines-help.h"
#include "ui/games/mines/mines-overlay.h"
#include "ui/games/mines/mines-preferences.h"
#include "ui/games/mines/mines-tints.h"
#include "ui/signals.h"
#include "ui/sound.h"
#include "ui/widgets/buttons.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MARGIN 0.18

struct _RecessMinesBoard {
  RecessBoard parent_instance;

  const MinesTheme *theme;
  int fixed_size; /* or 0 */
  MinesHabits habits;
  MinesMouse mouse;
  Cell hovered;
  guint8 *tints; /* by square: a MinesTint, or NULL while there is no hint */

  MinesEffects *effects;
  RecessMinesOverlay *overlay;
};

G_DEFINE_FINAL_TYPE (RecessMinesBoard, recess_mines_board, RECESS_TYPE_BOARD)

static const MinesState *
get_state (gpointer self)
{
  return mines_state (recess_board_get_state (self));
}

/* Drawing */

/* What the pointer and the overlay do to a covered square during play. */
static void
dress_cover (RecessMinesBoard *self, const MinesState *state, Cell cell, MinesLook *look)
{
  const MinesPercents *odds = recess_mines_overlay_get_percents (self->overlay);

  look->hovered = !self->theme->is_classic && cell_equal (cell, self->hovered);
  if (look->face == FACE_FLAG)
    return;

  if (mines_mouse_depresses (&self->mouse, state, self->habits, cell)) {
    look->face = FACE_PRESSED;
  } else if (state->n_open == 0) {
    look->face = cell_equal (cell, mines_get_start (state)) ? FACE_START : look->face;
  } else if (odds != NULL) {
    look->value = odds->percents[cell_to_index (cell, state->base.options.width)];
    look->face = odds->exact || look->value % 100 == 0 ? FACE_ODDS : FACE_ESTIMATE;
  }
}

static RecessLook
recess_mines_board_get_look (RecessBoard *board, Cell cell)
{
  RecessMinesBoard *self = RECESS_MINES_BOARD (board);
  const MinesState *state = get_state (self);
  const int index = cell_to_index (cell, state->base.options.width);
  const MinesSquare square = state->squares[index];
  const double arrival = mines_effects_get_arrival (self->effects, index);
  MinesLook look = { 0 };

  look.odd = (cell.x + cell.y) % 2;
  if (arrival == 0) {
    look.face = square.cover == MINES_FLAGGED ? FACE_FLAG : FACE_COVERED;
    if (look.face == FACE_FLAG && state->base.status == STATUS_PLAYING)
      look.frames_left = MINES_ARRIVAL_FRAMES;
    return look.packed;
  }

  look.face = mines_art_get_face (square, state->base.status);
  look.frames_left = (guint) ceil ((1 - arrival) * MINES_ARRIVAL_FRAMES);
  if (look.face == FACE_COVERED && self->tints != NULL)
    look.tint = self->tints[index];
  if (look.face == FACE_NUMBER) {
    look.value = square.number;
    look.odd = false;
  } else if (state->base.status == STATUS_PLAYING) {
    dress_cover (self, state, cell, &look);
  }
  return look.packed;
}

static void
recess_mines_board_draw_look (RecessBoard *board, cairo_t *cr, RecessLook look, int size)
{
  mines_art_draw (cr, (MinesLook){ .packed = look }, size, RECESS_MINES_BOARD (board)->theme,
                  recess_board_get_palette (board));
}

static void
recess_mines_board_snapshot_under (RecessBoard *board, GtkSnapshot *snapshot)
{
  const MinesTheme *theme = RECESS_MINES_BOARD (board)->theme;
  const graphene_rect_t grid = recess_board_locate_grid (board);
  const float margin = floorf (MARGIN * recess_board_get_cell_size (board));

  if (theme->is_classic)
    mines_art_append_classic_ground (snapshot, grid, margin, recess_board_get_palette (board));
  else
    mines_art_append_modern_ground (snapshot, grid, margin, theme,
                                    recess_board_get_palette (board));
}

static void
recess_mines_board_snapshot_over (RecessBoard *board, GtkSnapshot *snapshot)
{
  mines_effects_snapshot (RECESS_MINES_BOARD (board)->effects, snapshot);
}

static int
recess_mines_board_get_fixed_size (RecessBoard *board)
{
  return recess_board_is_drill (board) ? 0 : RECESS_MINES_BOARD (board)->fixed_size;
}

static bool
recess_mines_board_can_turn (RecessBoard *board)
{
  return !recess_board_is_drill (board);
}

/* Input */

static MinesButton
name_button (const RecessPointer *pointer)
{
  if (pointer->button == GDK_BUTTON_SECONDARY)
    return MINES_BUTTON_RIGHT;
  if (pointer->button == GDK_BUTTON_MIDDLE)
    return MINES_BUTTON_MIDDLE;
  return (pointer->modifiers & GDK_SHIFT_MASK) != 0 ? MINES_BUTTON_SHIFT_LEFT : MINES_BUTTON_LEFT;
}

static void
recess_mines_board_pointer (RecessBoard *board, const RecessPointer *pointer)
{
  RecessMinesBoard *self = RECESS_MINES_BOARD (board);
  const MinesState *state = get_state (self);
  const MinesHabits habits = self->habits;
  const MinesButton button = name_button (pointer);
  bool plays = false;
  Move move;

  if (pointer->action == RECESS_POINTER_MOTION && cell_equal (pointer->cell, self->hovered))
    return;

  self->hovered = pointer->cell;
  if (pointer->action == RECESS_POINTER_PRESS)
    plays = mines_mouse_press (&self->mouse, state, habits, button, pointer->cell, &move);
  else if (pointer->action == RECESS_POINTER_RELEASE)
    plays = mines_mouse_release (&self->mouse, state, habits, button, pointer->cell, &move);
  else if (pointer->action == RECESS_POINTER_CANCEL)
    self->mouse = (MinesMouse){ 0 };
  else
    mines_mouse_move (&self->mouse, pointer->cell);

  gtk_widget_queue_draw (GTK_WIDGET (board));
  if (plays)
    recess_board_play (board, move);
}

static void
speak_odds (RecessMinesBoard *self, Cell cell)
{
  const MinesPercents *odds = recess_mines_overlay_get_percents (self->overlay);
  const MinesState *state = get_state (self);
  const Options *options = &state->base.options;

  if (odds == NULL || !cell_is_inside (cell, options->width, options->height) ||
      mines_square_at (state, cell).cover == MINES_OPEN)
    return;

  g_autofree char *words = g_strdup_printf (_ ("%d%% chance of a mine"),
                                            odds->percents[cell_to_index (cell, options->width)]);

  recess_board_announce (RECESS_BOARD (self), words);
}

static bool
recess_mines_board_intent (RecessBoard *board, const RecessIntent *intent)
{
  RecessMinesBoard *self = RECESS_MINES_BOARD (board);
  MinesHabits habits = self->habits;

  switch (intent->kind) {
  case RECESS_INTENT_ACTIVATE:
    /* A tap or a key has no other way to chord, so it always may. */
    habits.left_chords = true;
    recess_board_play (board, mines_left_click (get_state (self), habits, intent->cell));
    return true;
  case RECESS_INTENT_MARK:
    recess_board_play (board, mines_right_click (get_state (self), habits, intent->cell));
    return true;
  case RECESS_INTENT_DIRECTION:
    speak_odds (self, cell_step (intent->cell, intent->direction));
    return false;
  default:
    return false;
  }
}

static bool
recess_mines_board_click_plays_again (RecessBoard *board)
{
  return !recess_board_is_drill (board) &&
         g_settings_get_boolean (recess_board_get_settings (board), "click-plays-again");
}

/* Following the round */

static const char *
get_notice (RecessMinesBoard *self)
{
  const MinesPercents *odds = recess_mines_overlay_get_percents (self->overlay);
  const MinesState *state = get_state (self);

  if (!recess_board_is_live (RECESS_BOARD (self)) || state->base.status != STATUS_PLAYING ||
      recess_board_is_drill (RECESS_BOARD (self)))
    return NULL;
  if (mines_can_finish (state))
    return _ ("Every flag is placed. Finishing opens the rest, and a wrong flag loses.");
  if (state->n_open == 0 && !cell_equal (mines_get_start (state), CELL_NONE))
    return _ ("This board starts at the marked square.");
  if (odds != NULL && !odds->exact)
    return _ ("There are too many possibilities to count, so these odds are estimates.");
  if (mines_is_view (state))
    return _ (
      "This board does not say where its mines are. Study it with flags, hints and the odds.");
  if (recess_mines_overlay_is_shown (self->overlay))
    return _ ("Each covered square shows its percent chance of a mine.");
  return NULL;
}

static void
update_notice (RecessMinesBoard *self)
{
  /* Translators: opens every square that has no flag. */
  const RecessOffer finish = { _ ("_Finish"), "board.finish" };
  const char *text = get_notice (self);

  recess_board_set_notice (RECESS_BOARD (self), text, &finish,
                           text != NULL && mines_can_finish (get_state (self)));
}

/* In a drill, the odds are the explanation of a guess. */
static void
illustrate_guess (RecessMinesBoard *self)
{
  const Hint *hint = recess_board_get_hint (RECESS_BOARD (self));
  const bool shown =
    hint != NULL && (hint->reason == MINES_REASON_GUESS || hint->reason == MINES_REASON_RISKIER);

  if (shown != recess_mines_overlay_is_shown (self->overlay))
    recess_mines_overlay_set_shown (self->overlay, shown);
}

static void
recess_mines_board_changed (RecessBoard *board)
{
  RecessMinesBoard *self = RECESS_MINES_BOARD (board);
  const MinesState *state = get_state (self);

  recess_board_enable_action (board, "finish", mines_can_finish (state));
  recess_board_enable_action (
    board, "odds", state->base.status == STATUS_PLAYING && !recess_board_is_drill (board));
  if (recess_board_is_drill (board))
    illustrate_guess (self);
  g_free (self->tints);
  self->tints = mines_tints_new (state, recess_board_get_hint (board));
  update_notice (self);
}

/* A drill is played as its lesson says, whatever the preferences. */
static void
update_habits (RecessMinesBoard *self)
{
  GSettings *settings = recess_board_get_settings (RECESS_BOARD (self));
  const bool is_drill = recess_board_is_drill (RECESS_BOARD (self));

  self->habits.left_chords = is_drill || g_settings_get_boolean (settings, "left-click-chords");
  self->habits.number_flags = !is_drill && g_settings_get_boolean (settings, "number-flags");
  self->habits.question_marks = !is_drill && g_settings_get_boolean (settings, "question-marks");
}

static void
recess_mines_board_reset (RecessBoard *board)
{
  RecessMinesBoard *self = RECESS_MINES_BOARD (board);
  const MinesState *state = get_state (self);

  self->mouse = (MinesMouse){ 0 };
  update_habits (self);
  g_clear_pointer (&self->tints, g_free);
  g_clear_pointer (&self->effects, mines_effects_free);
  self->effects = mines_effects_new (board);
  recess_mines_overlay_reset (self->overlay);

  if (recess_board_is_live (board) && state->n_open == 0 &&
      !cell_equal (mines_get_start (state), CELL_NONE))
    recess_board_set_cursor (board, mines_get_start (state));
}

static void
play_sound (const RecessMoved *moved)
{
  if (!moved->accepted)
    recess_sound_play (RECESS_SOUND_REFUSE);
  else if (g_array_index (moved->events, Event, 0).kind == MINES_EVENT_MARKED)
    recess_sound_play (RECESS_SOUND_MARK);
  else
    recess_sound_play (RECESS_SOUND_TAP);
}

static void
recess_mines_board_moved (RecessBoard *board, const RecessMoved *moved)
{
  RecessMinesBoard *self = RECESS_MINES_BOARD (board);

  /* The advisor cancels its jobs at every move, so even a flag needs the odds counted again. */
  if (moved->accepted)
    recess_mines_overlay_update (self->overlay);
  if (moved->events->len == 0)
    return;

  if (moved->accepted && !self->theme->is_classic)
    mines_effects_start (self->effects, moved);
  if (recess_board_is_live (board) && get_state (self)->base.status == STATUS_PLAYING)
    play_sound (moved);
}

static void
on_overlay_changed (RecessMinesBoard *self)
{
  recess_board_set_action_state (
    RECESS_BOARD (self), "odds",
    g_variant_new_boolean (recess_mines_overlay_is_shown (self->overlay)));
  update_notice (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Settings and actions */

static void
read_settings (RecessMinesBoard *self)
{
  GSettings *settings = recess_board_get_settings (RECESS_BOARD (self));
  g_autofree char *look = g_settings_get_string (settings, "look");
  const bool is_fixed = g_settings_get_boolean (settings, "fixed-size");

  self->theme = mines_theme_find (look);
  self->fixed_size = is_fixed ? g_settings_get_int (settings, "square-size") : 0;
  update_habits (self);
  recess_board_forget_looks (RECESS_BOARD (self));
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
on_finish (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  recess_board_play (self, move_plain (MINES_MOVE_FINISH));
}

static void
on_flag_mode (GSimpleAction *action, GVariant *value, gpointer self)
{
  RECESS_MINES_BOARD (self)->habits.flag_mode = g_variant_get_boolean (value);
  g_simple_action_set_state (action, value);
}

static void
on_odds (GSimpleAction *action, GVariant *value, gpointer self)
{
  recess_mines_overlay_set_shown (RECESS_MINES_BOARD (self)->overlay,
                                  g_variant_get_boolean (value));
}

static GtkWidget *
create_toggle (const char *icon_name, const char *name, const char *action)
{
  GtkWidget *button = button_new_with_icon (GTK_TYPE_TOGGLE_BUTTON, icon_name, name);

  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  return button;
}

static GtkWidget *
recess_mines_board_create_controls (RecessBoard *board)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));

  gtk_box_append (box, create_toggle ("mines-flag-symbolic", _ ("Flag Mode"), "board.flag-mode"));
  gtk_box_append (box, create_toggle ("mines-odds-symbolic", _ ("Show Odds"), "board.odds"));
  return GTK_WIDGET (box);
}

static void
recess_mines_board_constructed (GObject *object)
{
  static const GActionEntry actions[] = {
    { "finish", on_finish },
    { "flag-mode", .state = "false", .change_state = on_flag_mode },
    { "odds", .state = "false", .change_state = on_odds },
  };
  RecessMinesBoard *self = RECESS_MINES_BOARD (object);
  RecessBoard *board = RECESS_BOARD (object);

  G_OBJECT_CLASS (recess_mines_board_parent_class)->constructed (object);

  g_action_map_add_action_entries (recess_board_get_actions (board), actions,
                                   G_N_ELEMENTS (actions), self);
  self->overlay =
    recess_mines_overlay_new (recess_board_get_court (board), recess_board_get_advisor (board));
  connect_swapped (self->overlay, "changed", on_overlay_changed, self);
  connect_swapped (recess_board_get_settings (board), "changed", read_settings, self);
  read_settings (self);
}

static void
recess_mines_board_finalize (GObject *object)
{
  RecessMinesBoard *self = RECESS_MINES_BOARD (object);

  g_free (self->tints);
  g_clear_pointer (&self->effects, mines_effects_free);
  g_clear_object (&self->overlay);

  G_OBJECT_CLASS (recess_mines_board_parent_class)->finalize (object);
}

static void
recess_mines_board_class_init (RecessMinesBoardClass *klass)
{
  static const RecessControl controls[] = {
    RECESS_DIRECTION_CONTROLS ("", "", "", ""),
    { "activate", N_ ("Open a square, or the neighbors of a number"), "space Return" },
    { "mark", N_ ("Place or remove a flag"), "f Menu" },
    { "flag-mode", N_ ("Flag Mode"), "m", "board.flag-mode" },
    { "odds", N_ ("Show Odds"), "o", "board.odds" },
    { "finish", N_ ("Finish, once every flag is placed"), "<Control>Return", "board.finish" },
    { NULL },
  };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  RecessBoardClass *board_class = RECESS_BOARD_CLASS (klass);

  object_class->constructed = recess_mines_board_constructed;
  object_class->finalize = recess_mines_board_finalize;

  board_class->margin = MARGIN;
  board_class->min_cell_size = 20;
  board_class->max_cell_size = 96;
  board_class->uses_middle_button = true;
  board_class->records_pointer = true;
  board_class->replay_toggle = (RecessToggle){ "odds", N_ ("Show Odds"), "mines-odds-symbolic" };
  board_class->card = mines_card;
  board_class->lessons = mines_lessons;
  board_class->controls = controls;

  board_class->get_look = recess_mines_board_get_look;
  board_class->draw_look = recess_mines_board_draw_look;
  board_class->get_fixed_size = recess_mines_board_get_fixed_size;
  board_class->snapshot_under = recess_mines_board_snapshot_under;
  board_class->snapshot_over = recess_mines_board_snapshot_over;
  board_class->can_turn = recess_mines_board_can_turn;
  board_class->reset = recess_mines_board_reset;
  board_class->moved = recess_mines_board_moved;
  board_class->changed = recess_mines_board_changed;
  board_class->intent = recess_mines_board_intent;
  board_class->click_plays_again = recess_mines_board_click_plays_again;
  board_class->pointer = recess_mines_board_pointer;
  board_class->create_controls = recess_mines_board_create_controls;
  board_class->add_preferences = mines_add_preferences;
}

static void
recess_mines_board_init (RecessMinesBoard *self)
{
  self->hovered = CELL_NONE;
}

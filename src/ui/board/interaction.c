#include "ui/board/interaction.h"

#include "store/settings.h"
#include "ui/board/keyboard.h"
#include "ui/board/mouse.h"
#include "ui/board/touch.h"
#include "ui/board/trail-recorder.h"
#include "ui/board/voice.h"
#include "ui/board/words.h"

#include <glib/gi18n-lib.h>

/* A click this soon after the ending was meant for the game, so it does not deal the next. */
#define ENDING_REST (500 * G_TIME_SPAN_MILLISECOND)

struct BoardInteraction {
  RecessBoard *board;
  const RecessBoardClass *klass;
  RecessViewport *viewport;
  const Game *game;

  RecessKeyboard *keyboard;
  RecessMouse *mouse;
  RecessTouch *touch;
  RecessVoice *voice;
  TrailRecorder *recorder; /* made when the pointer first comes */

  Hint *hint; /* the last one announced */
  bool was_paused;
  gint64 ended_at;
};

static const GameState *
get_state (BoardInteraction *self)
{
  return recess_board_get_state (self->board);
}

static RecessPerson *
get_person (BoardInteraction *self, int seat)
{
  return recess_court_get_person (recess_board_get_court (self->board), seat);
}

static bool
has_cell (BoardInteraction *self, Cell cell)
{
  return recess_board_has_cell (self->board, cell);
}

static InputMode
get_mode (gpointer data)
{
  RecessBoard *board = ((BoardInteraction *) data)->board;

  switch (recess_board_get_phase (board)) {
  case RECESS_PHASE_PAUSED:
    return INPUT_PAUSED;
  case RECESS_PHASE_ENDED:
    return INPUT_ENDED;
  case RECESS_PHASE_VIEWING:
    return INPUT_VIEWING;
  default:
    return recess_advisor_get_autoplay (recess_board_get_advisor (board)) ? INPUT_AUTOPLAY
                                                                          : INPUT_PLAYING;
  }
}

/* The cursor, the focus and words */

Cell
board_interaction_get_cursor (BoardInteraction *self)
{
  return recess_voice_get_cursor (self->voice);
}

void
board_interaction_set_cursor (BoardInteraction *self, Cell cell)
{
  if (!has_cell (self, cell))
    return;

  if (!self->klass->hides_cursor && !cell_equal (cell, recess_voice_get_cursor (self->voice)))
    recess_voice_say_cursor (self->voice);
  recess_voice_set_cursor (self->voice, cell);

  /* Scrolling under a button that is down would send its release to another cell. */
  if (!recess_mouse_is_button_down (self->mouse))
    recess_board_reveal (self->board, cell);
}

/* Where people share the keyboard, their keys work whichever board has the focus. */
bool
board_interaction_shows_cursor (BoardInteraction *self)
{
  return recess_voice_shows_cursor (self->voice) &&
         (recess_voice_has_focus (self->voice) || recess_keyboard_has_seats (self->keyboard));
}

bool
board_interaction_grab_focus (BoardInteraction *self)
{
  return recess_voice_grab_focus (self->voice);
}

/* The whole board is one stop for Tab. */
bool
board_interaction_focus (BoardInteraction *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self->board));

  if (recess_voice_has_focus (self->voice))
    return false;

  /* With no focus yet, this is the window opening and not a key, so the cursor stays hidden. */
  if (root != NULL && gtk_root_get_focus (root) != NULL)
    recess_voice_show_cursor (self->voice, true);
  return recess_voice_grab_focus (self->voice);
}

void
board_interaction_announce (BoardInteraction *self, const char *text)
{
  if (!recess_board_is_paused (self->board))
    recess_voice_say (self->voice, text);
}

static char *
describe_cell (gpointer board, Cell cell)
{
  return board_words_for_cell (recess_board_get_state (board), cell,
                               recess_board_is_paused (board));
}

/* Acting on input */

static void
on_pressed (gpointer data, RecessSource source, Cell cell)
{
  BoardInteraction *self = data;

  recess_voice_hush (self->voice);
  if (source == RECESS_SOURCE_KEYS)
    return;

  if (source == RECESS_SOURCE_TOUCH)
    recess_mouse_drop_aim (self->mouse);
  recess_voice_show_cursor (self->voice, false);
  if (has_cell (self, cell) && !self->klass->hides_cursor)
    recess_voice_set_cursor (self->voice, cell);
  recess_voice_grab_focus (self->voice);
}

/* A stray arrow must not resume a game that then moves by itself. */
static void
on_interrupt (gpointer data, bool by_direction)
{
  BoardInteraction *self = data;

  if (!recess_board_is_paused (self->board))
    recess_advisor_set_autoplay (recess_board_get_advisor (self->board), false);
  else if (!by_direction || get_state (self)->options.game->beat == NULL)
    recess_clock_resume (recess_board_get_clock (self->board));
}

static void
on_move_cursor (gpointer data, Direction direction, int n_steps)
{
  BoardInteraction *self = data;
  Cell cell = recess_voice_get_cursor (self->voice);

  for (int i = 0; i < n_steps && has_cell (self, cell_step (cell, direction)); i++)
    cell = cell_step (cell, direction);
  recess_mouse_drop_aim (self->mouse);
  recess_voice_show_cursor (self->voice, true);
  board_interaction_set_cursor (self, cell);
  recess_voice_say_cursor (self->voice);
}

static void
on_read (gpointer data, Reading reading)
{
  BoardInteraction *self = data;
  RecessBoard *board = self->board;
  const Cell cursor = recess_voice_get_cursor (self->voice);
  const Cell size = recess_board_get_size (board);
  g_autofree char *words = NULL;

  if (recess_board_is_paused (board))
    recess_voice_say_cursor (self->voice);
  else if (reading == READING_ROW)
    words = board_words_for_row (get_state (self), cursor.y, size.x);
  else if (reading == READING_NEIGHBORS)
    words = board_words_for_neighbors (get_state (self), cursor, size,
                                       recess_viewport_get_geometry (self->viewport)->turned);
  else
    words = board_words_for_status (recess_board_get_round (board), recess_board_get_hint (board),
                                    recess_board_get_notice (board, NULL, NULL));
  board_interaction_announce (self, words);
}

static void
act_after_ending (BoardInteraction *self, const RecessIntent *intent)
{
  const RecessBoardClass *klass = self->klass;

  /* Where the arrows play, one that comes after the ending was a late move, and is dropped. */
  if (intent->kind == RECESS_INTENT_DIRECTION && !klass->hides_cursor)
    on_move_cursor (self, intent->direction, 1);
  else if (intent->kind == RECESS_INTENT_ACTIVATE && klass->click_plays_again != NULL &&
           klass->click_plays_again (self->board) &&
           g_get_monotonic_time () - self->ended_at > ENDING_REST)
    gtk_widget_activate_action (GTK_WIDGET (self->board), "win.play-again", NULL);
}

/* A key acts on the cell under the pointer if the mouse was used last, and else on the cursor's. */
static Cell
aim_key (BoardInteraction *self, RecessIntentKind kind)
{
  if (kind == RECESS_INTENT_DIRECTION || kind == RECESS_INTENT_COMMAND)
    recess_mouse_drop_aim (self->mouse);

  const Cell aim = recess_mouse_get_aim (self->mouse);

  if (has_cell (self, aim) && !self->klass->hides_cursor)
    recess_voice_set_cursor (self->voice, aim);
  else
    recess_voice_show_cursor (self->voice, !self->klass->hides_cursor);
  return recess_voice_get_cursor (self->voice);
}

static bool
on_intent (gpointer data, const RecessIntent *asked)
{
  BoardInteraction *self = data;
  RecessIntent intent = *asked;
  const RecessOffer *offers;
  int n_offers;

  if (get_mode (self) == INPUT_ENDED) {
    act_after_ending (self, &intent);
    return true;
  }

  /* The pointer, and the keys of someone alone, play for the first seat that has a person. */
  while (intent.seat + 1 < game_state_count_seats (get_state (self)) &&
         get_person (self, intent.seat) == NULL)
    intent.seat++;

  /* Someone who shares the keyboard has no key for a notice's button, such as Shuffle, so the key
   * that activates presses it. */
  recess_board_get_notice (self->board, &offers, &n_offers);
  if (intent.kind == RECESS_INTENT_ACTIVATE && recess_keyboard_has_seats (self->keyboard) &&
      n_offers > 0)
    return gtk_widget_activate_action (GTK_WIDGET (self->board), offers[0].action, NULL);

  if (intent.source == RECESS_SOURCE_KEYS)
    intent.cell = aim_key (self, intent.kind);
  if (self->klass->intent (self->board, &intent))
    return true;
  if (intent.kind == RECESS_INTENT_DIRECTION && intent.source == RECESS_SOURCE_KEYS)
    on_move_cursor (self, intent.direction, 1);
  return intent.kind != RECESS_INTENT_COMMAND;
}

static void
on_pointer (gpointer data, const RecessPointer *pointer)
{
  BoardInteraction *self = data;

  if (self->klass->records_pointer && self->recorder == NULL)
    self->recorder = trail_recorder_new (recess_board_get_court (self->board));
  if (self->recorder != NULL)
    trail_recorder_add (self->recorder, pointer);
  self->klass->pointer (self->board, pointer);
}

static void
on_zoom (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  BoardInteraction *self = data;
  GtkWidget *widget = GTK_WIDGET (self->board);
  const char *name = g_action_get_name (G_ACTION (action));
  BoardPoint middle = { gtk_widget_get_width (widget) / 2.0, gtk_widget_get_height (widget) / 2.0 };

  if (g_str_equal (name, "zoom-reset"))
    recess_viewport_reset_zoom (self->viewport);
  else
    recess_viewport_zoom_by (self->viewport, g_str_equal (name, "zoom-in") ? 1 : -1, middle);
  if (recess_voice_shows_cursor (self->voice))
    recess_board_reveal (self->board, recess_voice_get_cursor (self->voice));
}

static const GActionEntry zoom_actions[] = {
  { "zoom-in", on_zoom },
  { "zoom-out", on_zoom },
  { "zoom-reset", on_zoom },
};

void
board_interaction_set_keys (BoardInteraction *self, GtkWidget *scope, KeySet keys)
{
  recess_keyboard_set_seats (self->keyboard, scope, &keys, keys != KEY_SET_NONE);
}

/* Following the court */

/* In a round that several share, each seat has a set of keys. One person alone has them all. */
static void
seat_players (BoardInteraction *self)
{
  KeySet sets[N_KEY_SETS];
  int n_people = 0;

  for (int seat = 0; seat < N_KEY_SETS; seat++) {
    bool has_person =
      seat < game_state_count_seats (get_state (self)) && get_person (self, seat) != NULL;

    sets[seat] = has_person ? seat : KEY_SET_NONE;
    n_people += has_person;
  }
  recess_keyboard_set_seats (self->keyboard, NULL, sets, n_people > 1 ? N_KEY_SETS : 0);
}

void
board_interaction_reset (BoardInteraction *self)
{
  if (self->game->arena != NULL)
    seat_players (self);
  g_clear_pointer (&self->recorder, trail_recorder_free);
  recess_mouse_cancel_buttons (self->mouse);
  recess_voice_say_cursor (self->voice);
}

void
board_interaction_resized (BoardInteraction *self)
{
  const Cell size = recess_board_get_size (self->board);
  const Cell cursor = recess_voice_get_cursor (self->voice);

  recess_voice_set_cursor (self->voice,
                           (Cell){ MIN (cursor.x, size.x - 1), MIN (cursor.y, size.y - 1) });
}

void
board_interaction_ended (BoardInteraction *self)
{
  g_autofree char *words = get_state (self)->options.game->describe_ending (get_state (self));

  self->ended_at = g_get_monotonic_time ();
  board_interaction_announce (self, words);
}

void
board_interaction_moved (BoardInteraction *self, const RecessMoved *moved)
{
  const GameState *state = get_state (self);
  const bool is_live = recess_board_is_live (self->board);
  const bool is_too_quick_to_speak =
    get_mode (self) == INPUT_AUTOPLAY ||
    (!is_live && recess_clock_is_running (recess_board_get_clock (self->board)));

  if (!is_too_quick_to_speak) {
    g_autofree char *words = state->options.game->describe_move (state, moved->move, moved->events);

    board_interaction_announce (self, words);
  }

  /* The page gets the "ended" signal before the board does, and speaks the result. Saying the
   * ending now puts it first, and the voice drops the repeat. */
  if (state->status != STATUS_PLAYING && is_live)
    board_interaction_ended (self);
}

/* Someone who has pressed the Hint button wants to play next, not to press it again. */
static void
take_focus_from_button (BoardInteraction *self)
{
  GtkWidget *widget = GTK_WIDGET (self->board);
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (GTK_IS_BUTTON (focus) && gtk_widget_get_native (focus) == gtk_widget_get_native (widget) &&
      gtk_widget_get_mapped (widget) && get_mode (self) == INPUT_PLAYING)
    gtk_widget_grab_focus (widget);
}

/* Says a new hint and brings it into view, with the cursor ready to follow it. */
static void
present_hint (BoardInteraction *self, const Hint *hint)
{
  g_autofree char *words = board_words_for_hint (get_state (self), hint);
  const Cell target = hint_find_mark (hint, MARK_TARGET);
  const Cell cell = has_cell (self, target) ? target : hint_find_mark (hint, MARK_DANGER);

  take_focus_from_button (self);
  board_interaction_announce (self, words);

  /* A hint may only say where to look. */
  if (!has_cell (self, cell)) {
    recess_board_reveal (self->board, hint_find_mark (hint, MARK_EVIDENCE));
    return;
  }

  recess_mouse_drop_aim (self->mouse);
  if (self->klass->hides_cursor)
    recess_board_reveal (self->board, cell);
  else
    board_interaction_set_cursor (self, cell);
}

void
board_interaction_changed (BoardInteraction *self)
{
  const Hint *hint;

  if (self->was_paused != recess_board_is_paused (self->board))
    recess_voice_say_cursor (self->voice);
  self->was_paused = recess_board_is_paused (self->board);
  if (get_mode (self) != INPUT_PLAYING)
    recess_mouse_leave (self->mouse);
  recess_voice_refresh (self->voice);

  hint = recess_board_get_hint (self->board);
  if (hint == self->hint)
    return;

  g_clear_pointer (&self->hint, hint_unref);
  if (hint != NULL) {
    self->hint = hint_ref (hint);
    present_hint (self, hint);
  }
}

BoardInteraction *
board_interaction_new (RecessBoard *board, RecessViewport *viewport, const Game *game)
{
  BoardInteraction *self = g_new (BoardInteraction, 1);
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (board);
  g_autoptr (GSettings) settings = recess_settings_new (NULL);
  const InputTarget target = {
    .widget = GTK_WIDGET (board),
    .viewport = viewport,
    .takes_swipes = klass->takes_swipes,
    .uses_middle_button = klass->uses_middle_button,
    .owner = self,
    .get_mode = get_mode,
    .pressed = on_pressed,
    .interrupt = on_interrupt,
    .intent = on_intent,
    .pointer = klass->pointer != NULL ? on_pointer : NULL,
    .move_cursor = on_move_cursor,
    .read = on_read,
  };

  *self = (BoardInteraction){ .board = board, .klass = klass, .viewport = viewport, .game = game };
  self->voice = recess_voice_new (GTK_WIDGET (board), viewport, _ (game->name), describe_cell);
  self->mouse = recess_mouse_new (&target);
  self->touch = recess_touch_new (&target);
  self->keyboard = recess_keyboard_new (&target, keymap_new (settings, game->id, klass->controls));
  g_action_map_add_action_entries (recess_board_get_actions (board), zoom_actions,
                                   G_N_ELEMENTS (zoom_actions), self);
  return self;
}

void
board_interaction_free (BoardInteraction *self)
{
  /* The window may hold the board's actions for longer. */
  for (gsize i = 0; i < G_N_ELEMENTS (zoom_actions); i++)
    g_action_map_remove_action (recess_board_get_actions (self->board), zoom_actions[i].name);

  g_object_unref (self->keyboard);
  g_object_unref (self->mouse);
  g_object_unref (self->touch);
  g_object_unref (self->voice);
  g_clear_pointer (&self->recorder, trail_recorder_free);
  g_clear_pointer (&self->hint, hint_unref);
  g_free (self);
}

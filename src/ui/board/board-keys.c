/* The keyboard. A key goes to the first of these that wants it: the keys that only read, the pause
 * or autoplay, the game's shortcuts, the game, and the cursor. */
#include "ui/board/board-private.h"
#include "ui/latin-keys.h"

#include <glib/gi18n-lib.h>

/* A key that comes again after this many milliseconds was released while the board wasn't told. */
#define LONGEST_REPEAT_DELAY 1500

#define COMMAND_MODIFIERS (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)

const RecessShortcut *
recess_board_get_common_shortcuts (void)
{
  static const RecessShortcut shortcuts[] = {
    { "<Control>Left <Control>Right <Control>Up <Control>Down",
      N_ ("Move the cursor without playing") },
    { "Home End Page_Up Page_Down", N_ ("Move the cursor to an edge") },
    /* Translators: this and the next two are spoken by the screen reader. */
    { "F2", N_ ("Read the status") },
    { "F3", N_ ("Read the cursor’s row") },
    { "F4", N_ ("Read the cursor’s neighbors") },
    { NULL },
  };

  return shortcuts;
}

/* The keypad's keys stand for the main ones. */
static guint
fold_keypad (guint keyval)
{
  if (keyval >= GDK_KEY_KP_Home && keyval <= GDK_KEY_KP_End)
    return keyval - GDK_KEY_KP_Home + GDK_KEY_Home;
  if (keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_ISO_Enter)
    return GDK_KEY_Return;
  return keyval == GDK_KEY_KP_Space ? GDK_KEY_space : keyval;
}

static bool
find_direction (guint keyval, const guint keyvals[N_DIRECTIONS], Direction *direction)
{
  for (int i = 0; i < N_DIRECTIONS; i++) {
    if (keyval == keyvals[i]) {
      *direction = i;
      return true;
    }
  }
  return false;
}

static RecessKey
read_key (RecessBoard *self, guint keyval, guint keycode, GdkModifierType modifiers, guint32 time)
{
  static const guint arrows[] = { GDK_KEY_Up, GDK_KEY_Down, GDK_KEY_Left, GDK_KEY_Right };
  BoardKeys *keys = &board_get_private (self)->keys;
  GdkDisplay *display = gtk_widget_get_display (GTK_WIDGET (self));
  RecessKey key = {
    .keyval = fold_keypad (latin_keyval (display, keyval, keycode)),
    .keycode = keycode,
    .modifiers = modifiers & gtk_accelerator_get_default_mod_mask (),
    .is_repeat = keycode == keys->held_keycode && time - keys->held_time < LONGEST_REPEAT_DELAY,
  };

  key.is_arrow = find_direction (key.keyval, arrows, &key.direction);
  key.direction = recess_board_turn_direction (self, key.direction);

  keys->held_keycode = keycode;
  keys->held_time = time;
  keys->held_is_spent = keys->held_is_spent && key.is_repeat;
  return key;
}

static bool
is_activation (const RecessKey *key)
{
  return key->keyval == GDK_KEY_space || key->keyval == GDK_KEY_Return;
}

static bool
is_command (const RecessKey *key)
{
  return (key->modifiers & COMMAND_MODIFIERS) != 0;
}

static void
step_cursor (RecessBoard *self, Direction direction, int n_steps)
{
  Cell cell = recess_board_get_cursor (self);

  for (int i = 0; i < n_steps && board_has_cell (self, cell_step (cell, direction)); i++)
    cell = cell_step (cell, direction);
  board_cursor_go_to (self, cell);
}

static bool
read_aloud (RecessBoard *self, const RecessKey *key)
{
  g_autofree char *words = NULL;

  if (key->keyval == GDK_KEY_F2)
    words = board_words_for_status (self);
  else if (key->keyval == GDK_KEY_F3)
    words = board_words_for_row (self);
  else if (key->keyval == GDK_KEY_F4)
    words = board_words_for_neighbors (self);

  recess_board_announce (self, words);
  return words != NULL;
}

/* These never play, so they work in every phase. */
static bool
explore (RecessBoard *self, const RecessKey *key)
{
  static const guint edges[] = { GDK_KEY_Page_Up, GDK_KEY_Page_Down, GDK_KEY_Home, GDK_KEY_End };
  Direction direction;

  if (key->is_arrow && key->modifiers == GDK_CONTROL_MASK)
    step_cursor (self, key->direction, 1);
  else if (key->modifiers != 0)
    return false;
  else if (recess_board_is_live (self) && find_direction (key->keyval, edges, &direction))
    step_cursor (self, recess_board_turn_direction (self, direction), GRID_MAX_SIDE);
  else
    return read_aloud (self, key);
  return true;
}

static bool
leaves_board (const RecessKey *key)
{
  return key->keyval == GDK_KEY_Tab || key->keyval == GDK_KEY_ISO_Left_Tab ||
         key->keyval == GDK_KEY_Escape || (key->keyval >= GDK_KEY_F1 && key->keyval <= GDK_KEY_F12);
}

/* The key that ends a pause or autoplay makes no move, however long it is held. */
static bool
interrupt (RecessBoard *self, const RecessKey *key)
{
  RecessBoardPrivate *priv = board_get_private (self);
  bool resumes = !is_command (key) && (key->is_arrow || is_activation (key));

  if (priv->phase == RECESS_PHASE_PAUSED && !resumes)
    return false;

  /* A stray arrow must not set a beat going. */
  if (priv->phase == RECESS_PHASE_PAUSED && key->is_arrow && board_get_game (self)->beat != NULL)
    return true;
  if (!key->is_repeat)
    board_interrupt (self);

  priv->keys.held_is_spent = !is_command (key) && !leaves_board (key);
  return priv->keys.held_is_spent;
}

static bool
matches (const RecessKey *key, const char *accelerator)
{
  guint keyval;
  GdkModifierType modifiers;

  if (!gtk_accelerator_parse (accelerator, &keyval, &modifiers) || keyval != key->keyval)
    return false;

  /* Which digits and signs need Shift depends on the layout. */
  bool is_sign =
    keyval > GDK_KEY_space && keyval <= GDK_KEY_asciitilde && !g_ascii_isalpha (keyval);

  return key->modifiers == modifiers || (is_sign && key->modifiers == (modifiers | GDK_SHIFT_MASK));
}

static const char *
find_action (RecessBoard *self, const RecessKey *key)
{
  const RecessShortcut *shortcut = RECESS_BOARD_GET_CLASS (self)->shortcuts;

  for (; shortcut != NULL && shortcut->title != NULL; shortcut++) {
    if (shortcut->action == NULL)
      continue;

    g_auto (GStrv) accelerators = g_strsplit (shortcut->accelerator, " ", -1);

    for (int i = 0; accelerators[i] != NULL; i++)
      if (matches (key, accelerators[i]))
        return shortcut->action;
  }
  return NULL;
}

static bool
activate_shortcut (RecessBoard *self, const RecessKey *key)
{
  const char *action = find_action (self, key);
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  if (action == NULL || !g_action_parse_detailed_name (action, &name, &target, NULL))
    return false;

  if (!key->is_repeat)
    gtk_widget_activate_action_variant (GTK_WIDGET (self), name, target);
  return true;
}

static bool
play_control (RecessBoard *self, const RecessKey *key)
{
  static const char *const names[] = { "up", "down", "left", "right", "activate", "mark" };
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (self);
  RecessKey plain = *key;

  for (int pass = 0; pass < 2; pass++, plain.modifiers &= ~GDK_SHIFT_MASK) {
    for (const RecessControl *control = klass->controls; control->name != NULL; control++) {
      g_auto (GStrv) keys = g_strsplit (control->keys, " ", -1);
      RecessIntent intent = { RECESS_INTENT_COMMAND, .cell = recess_board_get_cursor (self),
                              .command = control->name, .is_shifted = pass == 1,
                              .is_repeat = key->is_repeat };
      bool found = false;

      for (int i = 0; keys[i] != NULL; i++)
        found = found || matches (&plain, keys[i]);
      if (!found || control->action != NULL)
        continue;
      for (int i = 0; i < 6; i++) {
        if (g_str_equal (names[i], control->name)) {
          intent.kind = i < 4 ? RECESS_INTENT_DIRECTION : i - 3;
          intent.direction = recess_board_turn_direction (self, i % 4);
          if (i >= 4 && key->is_repeat)
            return true;
        }
      }
      return klass->intent (self, &intent);
    }
  }
  return false;
}

static bool
play (RecessBoard *self, const RecessKey *key)
{
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (self);
  bool marks = key->keyval == GDK_KEY_Menu && klass->mark_cell != NULL;

  if (klass->controls != NULL)
    return play_control (self, key);
  if (klass->key != NULL && klass->key (self, key))
    return true;
  if (is_command (key) || !(marks || is_activation (key)))
    return false;

  if (key->is_repeat)
    return true;
  if (marks)
    board_mark_cell (self, recess_board_get_cursor (self));
  else
    board_activate_cell (self, recess_board_get_cursor (self));
  return true;
}

static bool
handle (RecessBoard *self, const RecessKey *key)
{
  RecessBoardPrivate *priv = board_get_private (self);

  if (priv->keys.held_is_spent || explore (self, key))
    return true;
  if (!recess_board_is_live (self))
    return false;
  if (priv->phase == RECESS_PHASE_PAUSED || recess_controller_get_autoplay (priv->controller))
    return interrupt (self, key);
  if (activate_shortcut (self, key))
    return true;

  if (board_takes_moves (self) && play (self, key)) {
    board_cursor_show (self, !RECESS_BOARD_GET_CLASS (self)->hides_cursor);
    return true;
  }
  if (!key->is_arrow || is_command (key))
    return false;

  /* Where arrows play, those that come too early or too late do nothing. */
  if (!RECESS_BOARD_GET_CLASS (self)->hides_cursor || board_takes_moves (self))
    step_cursor (self, key->direction, 1);
  return true;
}

static gboolean
on_key_pressed (RecessBoard *self, guint keyval, guint keycode, GdkModifierType modifiers,
                GtkEventController *controller)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);

  /* X11 does not always flag them. */
  if (gdk_key_event_is_modifier (event) || (keyval >= GDK_KEY_Shift_L && keyval <= GDK_KEY_Hyper_R))
    return GDK_EVENT_PROPAGATE;

  RecessKey key = read_key (self, keyval, keycode, modifiers, gdk_event_get_time (event));

  return handle (self, &key);
}

static void
forget_held_key (RecessBoard *self)
{
  board_get_private (self)->keys.held_keycode = 0;
}

static void
on_key_released (RecessBoard *self, guint keyval, guint keycode)
{
  if (keycode == board_get_private (self)->keys.held_keycode)
    forget_held_key (self);
}

void
board_keys_attach (RecessBoard *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  board_listen (self, keys, "key-pressed", G_CALLBACK (on_key_pressed));
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  board_listen (self, gtk_event_controller_focus_new (), "leave", G_CALLBACK (forget_held_key));
}

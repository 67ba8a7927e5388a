#include "ui/board/keyboard.h"

#include "ui/signals.h"

#include <glib/gi18n-lib.h>

/* In milliseconds. A key that comes again later than this is no repeat: its release went elsewhere.
 */
#define LONGEST_REPEAT_DELAY 1500

#define COMMAND_MODIFIERS (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)

struct _RecessKeyboard {
  GObject parent_instance;

  InputTarget target;
  Keymap *keymap;

  KeySet seats[N_KEY_SETS];
  int n_seats;
  GtkEventController *scope_keys; /* weak */

  guint held_keycode;
  guint32 held_time;
  bool held_is_spent; /* it resumed the game, so its repeats must not play */
};

G_DEFINE_FINAL_TYPE (RecessKeyboard, recess_keyboard, G_TYPE_OBJECT)

const RecessShortcut *
recess_keyboard_list_shortcuts (void)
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

/* The keys of recess_keyboard_list_shortcuts(), which never play. */
static bool
explore (RecessKeyboard *self, KeyChord key)
{
  static const guint arrows[] = { GDK_KEY_Up, GDK_KEY_Down, GDK_KEY_Left, GDK_KEY_Right };
  static const guint edges[] = { GDK_KEY_Page_Up, GDK_KEY_Page_Down, GDK_KEY_Home, GDK_KEY_End };

  for (Direction way = 0; way < N_DIRECTIONS; way++) {
    bool steps = key.keyval == arrows[way] && key.modifiers == GDK_CONTROL_MASK;
    bool leaps = key.keyval == edges[way] && key.modifiers == 0 &&
                 input_get_mode (&self->target) != INPUT_VIEWING;

    if (steps || leaps) {
      self->target.move_cursor (self->target.owner, input_turn (&self->target, way),
                                leaps ? GRID_MAX_SIDE : 1);
      return true;
    }
  }
  if (key.modifiers != 0 || key.keyval < GDK_KEY_F2 || key.keyval > GDK_KEY_F4)
    return false;

  self->target.read (self->target.owner, key.keyval - GDK_KEY_F2);
  return true;
}

static bool
read_seat_key (RecessKeyboard *self, KeyChord key, RecessIntent *intent)
{
  for (int seat = 0; seat < self->n_seats && (key.modifiers & COMMAND_MODIFIERS) == 0; seat++) {
    if (key_set_read (self->seats[seat], key.keycode, intent)) {
      intent->seat = seat;
      return true;
    }
  }
  return false;
}

/* @action is set to the control's action, which is NULL for most. */
static bool
read_control_key (RecessKeyboard *self, KeyChord key, RecessIntent *intent, const char **action)
{
  const RecessControl *control = keymap_look_up (self->keymap, key);
  bool is_shifted = control == NULL && key.modifiers == GDK_SHIFT_MASK;

  if (is_shifted)
    control = keymap_look_up (self->keymap, (KeyChord){ key.keyval, key.keycode, 0 });
  if (control == NULL)
    return false;

  *intent = recess_control_get_intent (control);
  intent->is_shifted = is_shifted;
  *action = control->action;
  return true;
}

static bool
leaves_board (KeyChord key)
{
  return key.keyval == GDK_KEY_Tab || key.keyval == GDK_KEY_ISO_Left_Tab ||
         key.keyval == GDK_KEY_Escape || (key.keyval >= GDK_KEY_F1 && key.keyval <= GDK_KEY_F12);
}

/* The key that ends a pause or the computer's play makes no move, however long it is held. */
static bool
interrupt_by_key (RecessKeyboard *self, KeyChord key, bool is_direction, bool is_repeat)
{
  bool is_command = (key.modifiers & COMMAND_MODIFIERS) != 0;
  bool resumes = is_direction || key.keyval == GDK_KEY_space || key.keyval == GDK_KEY_Return;

  if (input_get_mode (&self->target) == INPUT_PAUSED && (is_command || !resumes))
    return false;
  if (!is_repeat)
    self->target.interrupt (self->target.owner, is_direction);

  self->held_is_spent = !is_command && !leaves_board (key);
  return self->held_is_spent;
}

static void
activate_action (RecessKeyboard *self, const char *action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  if (g_action_parse_detailed_name (action, &name, &target, NULL))
    gtk_widget_activate_action_variant (self->target.widget, name, target);
}

static bool
play_key (RecessKeyboard *self, RecessIntent *intent)
{
  bool is_direction = intent->kind == RECESS_INTENT_DIRECTION;

  /* Swallowed after the ending too, where the winning key's repeat would deal the next game. */
  if (intent->is_repeat && !is_direction && intent->kind != RECESS_INTENT_COMMAND)
    return true;
  if (input_get_mode (&self->target) != INPUT_PLAYING && !is_direction)
    return false;

  intent->direction = input_turn (&self->target, intent->direction);
  intent->cell = CELL_NONE;
  return self->target.intent (self->target.owner, intent);
}

static bool
note_repeat (RecessKeyboard *self, guint keycode, guint32 time)
{
  bool is_repeat = keycode == self->held_keycode && time - self->held_time < LONGEST_REPEAT_DELAY;

  self->held_keycode = keycode;
  self->held_time = time;
  self->held_is_spent = self->held_is_spent && is_repeat;
  return is_repeat;
}

/* A key goes to the first of these that wants it: exploring, ending a pause or the computer's play,
 * and the game. */
static gboolean
on_key_pressed (RecessKeyboard *self, guint keyval, guint keycode, GdkModifierType modifiers,
                GtkEventController *controller)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);

  if (key_is_modifier (keyval))
    return GDK_EVENT_PROPAGATE;

  KeyChord key = key_chord_new (keyval, keycode, modifiers);
  RecessIntent intent = { 0 };
  const char *action = NULL;
  bool is_bound = self->n_seats > 0 ? read_seat_key (self, key, &intent)
                                    : read_control_key (self, key, &intent, &action);

  /* The key may belong to the other board of a split screen. */
  if (controller == self->scope_keys && !is_bound)
    return GDK_EVENT_PROPAGATE;

  intent.is_repeat = note_repeat (self, keycode, gdk_event_get_time (event));
  self->target.pressed (self->target.owner, RECESS_SOURCE_KEYS, CELL_NONE);
  if (self->held_is_spent || (!is_bound && explore (self, key)))
    return GDK_EVENT_STOP;
  if (input_is_waiting (&self->target))
    return interrupt_by_key (self, key, is_bound && intent.kind == RECESS_INTENT_DIRECTION,
                             intent.is_repeat);
  if (!is_bound || input_get_mode (&self->target) == INPUT_VIEWING)
    return GDK_EVENT_PROPAGATE;
  if (action == NULL)
    return play_key (self, &intent);

  if (!intent.is_repeat)
    activate_action (self, action);
  return GDK_EVENT_STOP;
}

static void
forget_held_key (RecessKeyboard *self)
{
  self->held_keycode = 0;
}

static void
on_key_released (RecessKeyboard *self, guint keyval, guint keycode)
{
  if (keycode == self->held_keycode)
    forget_held_key (self);
}

static GtkEventController *
listen_on (RecessKeyboard *self, GtkWidget *widget)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  connect_swapped (keys, "key-pressed", on_key_pressed, self);
  connect_swapped (keys, "key-released", on_key_released, self);
  gtk_widget_add_controller (widget, keys);
  return keys;
}

static void
recess_keyboard_finalize (GObject *object)
{
  RecessKeyboard *self = RECESS_KEYBOARD (object);

  g_clear_weak_pointer (&self->scope_keys);
  keymap_free (self->keymap);

  G_OBJECT_CLASS (recess_keyboard_parent_class)->finalize (object);
}

static void
recess_keyboard_class_init (RecessKeyboardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = recess_keyboard_finalize;
}

static void
recess_keyboard_init (RecessKeyboard *self)
{
}

RecessKeyboard *
recess_keyboard_new (const InputTarget *target, Keymap *keymap)
{
  RecessKeyboard *self = g_object_new (RECESS_TYPE_KEYBOARD, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->target = *target;
  self->keymap = keymap;

  listen_on (self, target->widget);
  connect_swapped (focus, "leave", forget_held_key, self);
  gtk_widget_add_controller (target->widget, focus);
  return self;
}

void
recess_keyboard_set_seats (RecessKeyboard *self, GtkWidget *scope, const KeySet *sets, int n_seats)
{
  g_return_if_fail (n_seats <= N_KEY_SETS);

  if (self->scope_keys != NULL)
    gtk_widget_remove_controller (gtk_event_controller_get_widget (self->scope_keys),
                                  self->scope_keys);
  g_set_weak_pointer (&self->scope_keys,
                      n_seats > 0 && scope != NULL ? listen_on (self, scope) : NULL);

  self->n_seats = n_seats;
  for (int seat = 0; seat < n_seats; seat++)
    self->seats[seat] = sets[seat];
}

bool
recess_keyboard_has_seats (RecessKeyboard *self)
{
  return self->n_seats > 0;
}

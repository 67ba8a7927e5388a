/* Turns the mouse, fingers and keys into intents, and into zooming and panning. */
#pragma once

#include "ui/board/keymap.h"
#include "ui/board/viewport.h"

G_BEGIN_DECLS

#define RECESS_TYPE_INPUT (recess_input_get_type ())

G_DECLARE_FINAL_TYPE (RecessInput, recess_input, RECESS, INPUT, GObject)

typedef enum {
  INPUT_PLAYING,
  INPUT_PAUSED,   /* a click, a direction or the key that activates goes on */
  INPUT_STOOD_IN, /* the computer plays, until anything is pressed */
  INPUT_ENDED,
  INPUT_VIEWING,
} InputMode;

typedef enum {
  READING_STATUS,
  READING_ROW,
  READING_NEIGHBORS,
} Reading;

/* Whoever acts on the input. Each function is given the widget. */
typedef struct {
  /* A key or a button went down, or a finger spoke, at @cell or at CELL_NONE. This comes first. */
  void (*pressed) (gpointer widget, RecessSource source, Cell cell);

  /* Ends the pause, or the computer's play. */
  void (*interrupt) (gpointer widget, bool by_direction);

  /* A key's intent has CELL_NONE, unless it acts on the cell under the pointer. Directions also
   * come after the ending, as does a left click or a tap. */
  bool (*intent) (gpointer widget, const RecessIntent *intent);

  /* Optional. Without it, clicks are intents. */
  void (*pointer) (gpointer widget, const RecessPointer *pointer);

  /* These never play, so they come in every mode. */
  void (*move_cursor) (gpointer widget, Direction direction, int n_steps);
  void (*read) (gpointer widget, Reading reading);

  bool takes_swipes; /* and so no long presses */
  bool uses_middle_button;
} InputTarget;

/* Takes @keymap, and listens on @widget for as long as it lives. */
RecessInput *recess_input_new (GtkWidget *widget, RecessViewport *viewport, Keymap *keymap,
                               const InputTarget *target);

void recess_input_set_mode (RecessInput *self, InputMode mode);

/* Gives each seat a set of keys in place of the keymap, heard while the focus is anywhere in
 * @scope. That may be NULL, for the widget. The pointer always plays for the first seat. */
void recess_input_set_seats (RecessInput *self, GtkWidget *scope, const KeySet *sets, int n_seats);
bool recess_input_has_seats (RecessInput *self);

/* Keys act on the cursor again, until the mouse is next used. */
void recess_input_forget_pointer (RecessInput *self);

bool recess_input_is_button_down (RecessInput *self);

/* Tells the target to forget the buttons that are down. */
void recess_input_cancel_buttons (RecessInput *self);

/* The keys that every board has. Ends with a NULL title. */
const RecessShortcut *recess_input_list_shortcuts (void);

G_END_DECLS

/* What a board's keyboard, mouse and touch share: the target to which they report. */
#pragma once

#include "ui/board/intent.h"
#include "ui/board/viewport.h"

G_BEGIN_DECLS

typedef enum {
  INPUT_PLAYING,
  INPUT_PAUSED,   /* a click, a direction, Space or Enter resumes */
  INPUT_AUTOPLAY, /* the computer plays, until anything is pressed */
  INPUT_ENDED,
  INPUT_VIEWING,
} InputMode;

/* What the screen reader is asked to read, in the order of the keys F2 to F4. */
typedef enum {
  READING_STATUS,
  READING_ROW,
  READING_NEIGHBORS,
} Reading;

/* Each device keeps a copy, and must not outlive what it points to. */
typedef struct {
  GtkWidget *widget; /* whose events are heard */
  RecessViewport *viewport;
  bool takes_swipes; /* in place of long presses, and of Ctrl with a click */
  bool uses_middle_button;

  gpointer owner;
  InputMode (*get_mode) (gpointer owner);

  /* Comes first, for each key, button and gesture. @cell may be CELL_NONE. */
  void (*pressed) (gpointer owner, RecessSource source, Cell cell);

  /* Ends the pause, or the computer's play. */
  void (*interrupt) (gpointer owner, bool by_direction);

  /* A key's intent has CELL_NONE. After the ending, only direction keys, left clicks and taps come.
   */
  bool (*intent) (gpointer owner, const RecessIntent *intent);

  /* Optional. Without it, clicks are intents. */
  void (*pointer) (gpointer owner, const RecessPointer *pointer);

  /* These never play, so they come in every mode. */
  void (*move_cursor) (gpointer owner, Direction direction, int n_steps);
  void (*read) (gpointer owner, Reading reading);
} InputTarget;

InputMode input_get_mode (const InputTarget *target);

/* Whether a press is to interrupt, and not to play. */
bool input_is_waiting (const InputTarget *target);

/* From a direction on the screen to the rules' own. */
Direction input_turn (const InputTarget *target, Direction direction);

/* Sends nothing for CELL_NONE. */
void input_send_at (const InputTarget *target, RecessIntentKind kind, RecessSource source,
                    Cell cell);

G_END_DECLS

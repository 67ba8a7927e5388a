/* What a player asks of a board, whichever key, button or finger said it. */
#pragma once

#include "core/grid.h"

#include <gtk/gtk.h>
#include <stdbool.h>

G_BEGIN_DECLS

typedef enum {
  RECESS_INTENT_DIRECTION, /* a direction key, or a swipe */
  RECESS_INTENT_ACTIVATE,  /* the "activate" key, a tap or a left click */
  RECESS_INTENT_MARK,      /* the "mark" key, a long press or a right click */
  RECESS_INTENT_COMMAND,   /* one of the game's own keys */
} RecessIntentKind;

typedef enum {
  RECESS_SOURCE_KEYS,
  RECESS_SOURCE_MOUSE,
  RECESS_SOURCE_TOUCH,
} RecessSource;

typedef struct {
  RecessIntentKind kind;
  RecessSource source;
  int seat; /* 0, unless several people share the board */

  /* For a key, the cursor's cell, or the one under the pointer if the mouse was used last. For a
   * swipe, where it began, which may be CELL_NONE. Otherwise always on the board. */
  Cell cell;
  Direction direction;
  const char *command; /* a control's name */
  bool is_shifted;     /* Shift is down, and is not part of the key's binding */
  bool is_repeat;      /* the key is being held, which only directions and commands report */
} RecessIntent;

/* Something that keys can do in a game. Players can give it other keys.
 *
 * The names "up", "down", "left", "right", "activate" and "mark" give those intents, and any other
 * gives a command. Names are stored with the player's keys, so they never change. */
typedef struct {
  const char *name;
  const char *title;  /* untranslated */
  const char *keys;   /* the defaults, with spaces between: "<Shift>j", "f Menu" */
  const char *action; /* optional: activated in place of a command, as in "board.shuffle" */
} RecessControl;

/* Its kind, with the direction or the command. */
RecessIntent recess_control_get_intent (const RecessControl *control);

/* A line of the shortcuts window, for keys that are fixed. */
typedef struct {
  const char *accelerator; /* alternatives are separated by spaces */
  const char *title;       /* untranslated */
  const char *action;      /* optional: the key then activates it, as in "win.undo" */
} RecessShortcut;

/* The four directions: the arrows and the number pad, and more keys for each if they are given.
 * Here w, a, s and d stand for the keys in those places, whatever the layout calls them. */
/* clang-format off */
#define RECESS_DIRECTION_CONTROLS(up, down, left, right) \
  { "up", N_ ("Up"), "Up " up },                         \
  { "down", N_ ("Down"), "Down " down },                 \
  { "left", N_ ("Left"), "Left " left },                 \
  { "right", N_ ("Right"), "Right " right }
/* clang-format on */

typedef enum {
  RECESS_POINTER_PRESS,
  RECESS_POINTER_RELEASE,
  RECESS_POINTER_MOTION,
  RECESS_POINTER_LEAVE,
  RECESS_POINTER_CANCEL, /* forget every button that is down */
} RecessPointerAction;

/* The mouse in full, for a game in which hovering or holding a button means something. */
typedef struct {
  RecessPointerAction action;
  guint button; /* where cells can be marked, Ctrl and the left button count as the right one */
  GdkModifierType modifiers;
  Cell cell; /* CELL_NONE outside the board */
  graphene_point_t point;
} RecessPointer;

G_END_DECLS

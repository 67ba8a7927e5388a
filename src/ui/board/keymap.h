/* Which key works which of a game's controls: the defaults, and the player's changes to them. */
#pragma once

#include "ui/board/intent.h"

G_BEGIN_DECLS

#define KEYMAP_MAX_KEYS 8

typedef struct {
  guint keyval;  /* lower case and Latin, with the number pad's keys as the main ones */
  guint keycode; /* the physical key, or 0 where only the letter counts */
  GdkModifierType modifiers;
} KeyChord;

bool key_is_modifier (guint keyval);
KeyChord key_chord_new (guint keyval, guint keycode, GdkModifierType modifiers);

/* Whether it is among @accelerators, which are separated by spaces. */
bool key_chord_is_in (KeyChord pressed, const char *accelerators);

typedef struct Keymap Keymap;

/* @controls must last, and end with a NULL name. */
Keymap *keymap_new (GSettings *settings, const char *game_id, const RecessControl *controls);
void keymap_free (Keymap *keymap);

/* The control that has this key, or NULL. */
const RecessControl *keymap_look_up (const Keymap *keymap, KeyChord pressed);

/* As accelerators with spaces between. Empty when the control has no key. */
char *keymap_dup_keys (const Keymap *keymap, const RecessControl *control);

/* Makes @pressed the control's only key, and takes it from any control that had it. */
void keymap_bind (Keymap *keymap, const RecessControl *control, KeyChord pressed);

bool keymap_is_changed (const Keymap *keymap);
void keymap_reset (Keymap *keymap);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Keymap, keymap_free)

/* The keys of one of several people at a keyboard. They go by place, whatever the layout. */
typedef enum {
  KEY_SET_ARROWS,
  KEY_SET_WASD,
  KEY_SET_IJKL,
  KEY_SET_NUMBER_PAD,
  KEY_SET_NONE,
} KeySet;

#define N_KEY_SETS KEY_SET_NONE

/* Fills in the kind and the direction of what this key means in @set, if it is one of its keys. */
bool key_set_read (KeySet set, guint keycode, RecessIntent *intent);

/* Its four directions and, if asked, the key that activates, for people: “W A S D”. */
char *key_set_dup_keys (KeySet set, bool with_activate);

G_END_DECLS

/* Short sounds. They stay silent when switched off, or when there is no sound server. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* In order of weight: when one move asks for several, the weightiest is heard. */
typedef enum {
  RECESS_SOUND_TAP,  /* open, slide, select */
  RECESS_SOUND_MARK, /* flag */
  RECESS_SOUND_GAIN, /* eat, link */
  RECESS_SOUND_REFUSE,
  RECESS_SOUND_WIN, /* the page plays these two */
  RECESS_SOUND_LOSE,
} RecessSound;

void recess_sound_play (RecessSound sound);

/* The sound, @steps up a major scale, as for a combo. It rises by an octave at most. */
void recess_sound_play_raised (RecessSound sound, int steps);

G_END_DECLS

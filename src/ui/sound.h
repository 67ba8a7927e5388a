/* Short sounds. They stay silent when switched off, or when there is no media backend. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum {
  RECESS_SOUND_TAP,  /* open, slide, select */
  RECESS_SOUND_MARK, /* flag */
  RECESS_SOUND_GAIN, /* eat, link */
  RECESS_SOUND_REFUSE,
  RECESS_SOUND_WIN, /* the page plays these two */
  RECESS_SOUND_LOSE,
} RecessSound;

void recess_sound_play (RecessSound sound);

G_END_DECLS

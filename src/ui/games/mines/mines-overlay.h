/* The chance of a mine on each square. It is counted on a worker, and the last count stays up
 * meanwhile. */
#pragma once

#include "play/advisor.h"

G_BEGIN_DECLS

#define RECESS_TYPE_MINES_OVERLAY (recess_mines_overlay_get_type ())

/* Signals:
 *   changed ()  it was shown or hidden, or has new odds */
G_DECLARE_FINAL_TYPE (RecessMinesOverlay, recess_mines_overlay, RECESS, MINES_OVERLAY, GObject)

typedef struct {
  bool exact;
  guint8 percents[]; /* by square */
} MinesPercents;

RecessMinesOverlay *recess_mines_overlay_new (RecessCourt *court, RecessAdvisor *advisor);

/* In a game that is being played, showing it is help, so that may wait for consent. */
void recess_mines_overlay_set_shown (RecessMinesOverlay *self, bool shown);
bool recess_mines_overlay_is_shown (RecessMinesOverlay *self);

/* NULL while it is hidden, and until the first count is back. */
const MinesPercents *recess_mines_overlay_get_percents (RecessMinesOverlay *self);

/* For after the court's "reset", and after each move that it accepts. */
void recess_mines_overlay_reset (RecessMinesOverlay *self);
void recess_mines_overlay_update (RecessMinesOverlay *self);

G_END_DECLS

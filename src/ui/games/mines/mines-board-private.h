/* What the files of the Mines widget share. */
#pragma once

#include "games/mines/mouse.h"
#include "ui/games/mines/mines-board.h"

G_BEGIN_DECLS

/* The chance of a mine on each square, as the overlay shows it. */
typedef struct {
  bool exact;
  guint8 percents[];
} MinesOverlay;

struct _RecessMinesBoard {
  RecessBoard parent_instance;

  bool classic;
  MinesHabits habits;
  MinesMouse mouse;
  Cell hovered;

  guint8 *tints;    /* by square: a MinesTint, or NULL while there is no hint */
  gint64 *arrivals; /* by square: when its present face began to arrive */
  gint64 blast_start;
  Cell blast;

  bool shows_odds;
  MinesOverlay *overlay; /* NULL until the first count is back */
};

static inline const MinesState *
mines_board_get_state (RecessMinesBoard *self)
{
  return mines_state (recess_board_get_state (RECESS_BOARD (self)));
}

/* mines-view.c */
void mines_view_class_init (RecessBoardClass *klass);
void mines_view_update_tints (RecessMinesBoard *self);
void mines_view_stop_effects (RecessMinesBoard *self);
void mines_view_start_effects (RecessMinesBoard *self, const RecessMoved *moved);

/* mines-input.c */
void mines_input_class_init (RecessBoardClass *klass);

/* mines-overlay.c */
void mines_overlay_request (RecessMinesBoard *self, bool show);
void mines_overlay_update (RecessMinesBoard *self);
void mines_overlay_speak (RecessMinesBoard *self, Cell cell);

/* mines-chrome.c */
void mines_chrome_class_init (RecessBoardClass *klass);
void mines_chrome_update_notice (RecessMinesBoard *self);

/* mines-help.c */
void mines_help_class_init (RecessBoardClass *klass);

G_END_DECLS

/* What the files of the sliding puzzle's widget share. */
#pragma once

#include "games/fifteen/rules.h"
#include "ui/games/fifteen/fifteen-art.h"
#include "ui/games/fifteen/fifteen-board.h"

G_BEGIN_DECLS

#define FIFTEEN_MARGIN 0.14

/* Tiles in a line. The gap is next to the first, and they go toward it. */
typedef struct {
  Cell first;
  Cell last;
  Direction direction;
  int n_tiles;
} FifteenRun;

struct _RecessFifteenBoard {
  RecessBoard parent_instance;

  /* Preferences, kept at hand for drawing */
  FifteenColoring coloring;
  bool animates;
  bool numbers_on_picture;

  /* Only the latest move is animated, so the picture never lags behind fast play. */
  FifteenRun slid; /* where its tiles came from */
  gint64 slid_at;
  gint64 won_at;
  Cell stuck;
  gint64 stuck_at;
  guint stuck_timeout;

  Cell hovered;
  bool uses_keys; /* so a pointer that rests on the board marks nothing */
  bool leads_gap; /* the gap is being dragged */
  bool shows_goal;

  bool teaches;
  guint lesson_idle;

  char *picture_id;         /* of the picture that is shown or on its way; empty for none */
  cairo_surface_t *picture; /* NULL until it has come */
  GCancellable *loading;
  GCancellable *importing;
};

static inline const FifteenPosition *
fifteen_board_get_position (RecessBoard *board)
{
  return fifteen_get_position (recess_board_get_state (board));
}

/* fifteen-board.c */
void fifteen_board_show_goal (RecessFifteenBoard *self, bool shows_goal);
void fifteen_board_update_notice (RecessFifteenBoard *self);

/* fifteen-view.c */
void fifteen_view_class_init (RecessBoardClass *klass);
void fifteen_view_show_move (RecessFifteenBoard *self, const RecessMoved *moved);
void fifteen_view_settle (RecessFifteenBoard *self);

/* fifteen-input.c, fifteen-chrome.c and fifteen-help.c */
void fifteen_input_class_init (RecessBoardClass *klass);
void fifteen_chrome_class_init (RecessBoardClass *klass);
void fifteen_help_class_init (RecessBoardClass *klass);

/* fifteen-picture.c */
void fifteen_picture_follow_round (RecessFifteenBoard *self);
void fifteen_picture_choose (RecessFifteenBoard *self, const char *id);
void fifteen_picture_ask_for_photo (RecessFifteenBoard *self);
bool fifteen_picture_take_file (RecessBoard *board, GFile *file);
void fifteen_picture_clear (RecessFifteenBoard *self);

/* fifteen-teacher.c */
void fifteen_teacher_start (RecessFifteenBoard *self);
void fifteen_teacher_stop (RecessFifteenBoard *self);
void fifteen_teacher_follow (RecessFifteenBoard *self);

G_END_DECLS

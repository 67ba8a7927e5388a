/* What the controller's own files share. */
#pragma once

#include "ui/controller.h"

G_BEGIN_DECLS

typedef enum {
  CONTROLLER_RESET,
  CONTROLLER_MOVED,
  CONTROLLER_BEAT,
  CONTROLLER_CHANGED,
  CONTROLLER_SECOND,
  CONTROLLER_ENDED,
  CONTROLLER_CONSENT_NEEDED,
  CONTROLLER_FAILED,
  N_CONTROLLER_SIGNALS,
} ControllerSignal;

struct _RecessController {
  GObject parent_instance;

  Round *round;
  bool is_viewer;
  GCancellable *jobs;      /* of recess_controller_run_job(), until the state changes */
  GCancellable *preparing; /* set while a move is prepared */
  GQueue waiting;          /* the moves behind it, spelled */

  /* Time, in milliseconds */
  bool paused;
  int count_in;
  gint64 clock;
  gint64 clock_read_at; /* on the monotonic clock; 0 while ours is stopped */
  gint64 last_second;
  gint64 beat_from;
  guint timer;

  /* The coach */
  Hint *hint;
  Hint *plan;
  int plan_style;
  int followed;
  GCancellable *thinking;
  int hint_style;   /* that was last asked for */
  int wanted_style; /* of the hint being thought about, or NO_HINT_WANTED */
  bool autoplay;

  /* An aid that waits for consent */
  bool consented;
  RecessAidFunc aid;
  GWeakRef aid_owner;
  int cursor_to_go_back_to;
};

#define NO_HINT_WANTED (-1)

void controller_emit (RecessController *self, ControllerSignal signal, gconstpointer argument);

/* Brings the timer in line with the state, and says that something changed. */
void controller_settle (RecessController *self);

/* After the round was replaced, or its cursor moved by more than a move. */
void controller_jump (RecessController *self);

/* Stops the timer, the workers and the coach. */
void controller_drop_work (RecessController *self);

/* controller-moves.c */

/* Both play at @time. The first prepares the move if it needs that. */
void controller_submit (RecessController *self, const Move *move, gint64 time);
bool controller_apply (RecessController *self, const Move *move, gint64 time);

/* controller-clock.c */
void controller_schedule (RecessController *self);
void controller_stop_timer (RecessController *self);

/* Ends a pause, with a moment to get ready where the game has a beat. */
void controller_get_ready (RecessController *self);

/* controller-coach.c */
void controller_forget_coach (RecessController *self);
void controller_follow_move (RecessController *self, const Move *move, bool accepted);
void controller_ask_for_verdict (RecessController *self);

/* The next move of the plan that is being played, or NULL while there is none yet. */
const Move *controller_get_planned_move (RecessController *self);

G_END_DECLS

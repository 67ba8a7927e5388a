#include "learn/practice.h"

#include "learn/drill-supply.h"
#include "learn/marking.h"
#include "play/properties.h"
#include "play/task.h"

#include <glib/gi18n-lib.h>

/* Between the moves that a lesson shows, and for a drill's last move to be seen. */
#define PAUSE_MILLISECONDS 450

struct _RecessPractice {
  GObject parent_instance;

  RecessTutor *tutor;
  RecessMatch *match;
  RecessPracticeState state;
  char *message;

  DrillSupply *supply;
  LessonStep step;

  Drill *drill;
  char *task;
  int n_judged;    /* of the round's moves */
  Help help;       /* for the next move */
  bool was_shown;  /* the player asked for a move of this drill */
  bool is_showing; /* the lesson is playing its moves */
  Cell goal;       /* of the latest help */

  GCancellable *marking;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (RecessPractice, recess_practice, G_TYPE_OBJECT)

typedef enum {
  PROP_STATE = 1,
  PROP_MESSAGE,
} PracticeProperty;

static GParamSpec *properties[PROP_MESSAGE + 1];

static RecessCourt *
get_court (RecessPractice *self)
{
  return recess_match_get_court (self->match);
}

static bool
is_under_way (RecessPractice *self)
{
  return self->state == RECESS_PRACTICE_WATCHING || self->state == RECESS_PRACTICE_TRYING;
}

static void
set_state (RecessPractice *self, RecessPracticeState state)
{
  self->state = state;
  self->is_showing = false;
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STATE]);
}

/* Takes @message. */
static void
set_message (RecessPractice *self, char *message)
{
  g_free (self->message);
  self->message = message;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MESSAGE]);
}

static void
show_hint (RecessPractice *self, const Hint *hint)
{
  const Coach *coach = recess_tutor_get_game (self->tutor)->coach;

  recess_advisor_show_hint (recess_match_get_advisor (self->match), hint);
  set_message (self, hint != NULL ? coach->explain (hint) : NULL);
}

static const Hint *
get_hint (RecessPractice *self)
{
  if (self->match == NULL)
    return NULL;
  return recess_advisor_get_hint (recess_match_get_advisor (self->match));
}

static void
turn_page (RecessPractice *self)
{
  g_autoptr (Hint) next = hint_ref (get_hint (self)->next);

  show_hint (self, next);
}

static void
after_a_pause (RecessPractice *self, GSourceOnceFunc func)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  self->timeout = time_source_add_timeout (recess_tutor_get_time_source (self->tutor),
                                           PAUSE_MILLISECONDS, func, self);
}

static Round *
start_round (RecessPractice *self, const GameState *state)
{
  Round *round = round_new (game_state_copy (state), ORIGIN_FILE);
  const Course *course = recess_tutor_get_game (self->tutor)->course;

  round_set_extra (round, EXTRA_DRILL, course->topics[recess_practice_get_topic (self)].id);
  return round;
}

/* Endings */

/* Shows the position after @length moves, on a board that takes no more input. */
static void
freeze (RecessPractice *self, int length)
{
  g_autoptr (Round) played = round_copy (recess_match_get_round (self->match));

  round_seek (played, length);
  recess_court_view (get_court (self), start_round (self, round_get_state (played)));
}

static const char *
note_success (RecessPractice *self)
{
  const char *puzzle = drill_supply_get_puzzle (self->supply);

  if (puzzle != NULL && self->was_shown)
    return _ ("Solved with help, so it will come back.");
  if (puzzle != NULL)
    return recess_tutor_solve_puzzle (self->tutor, puzzle)
             ? _ ("Solved on two days, so it will not come back.")
             : _ ("Solved. It comes back once more, on another day.");

  recess_tutor_add_drill (self->tutor, recess_practice_get_topic (self), self->step);
  if (self->step == LESSON_WATCH)
    return _ ("That is the idea. Now it is your turn.");
  if (self->step == LESSON_ALONE)
    return _ ("You have learned this topic.");
  return _ ("Solved.");
}

static void
praise (gpointer data)
{
  RecessPractice *self = data;

  self->timeout = 0;
  freeze (self, self->n_judged);

  const char *words = note_success (self);

  set_state (self, RECESS_PRACTICE_SOLVED);
  set_message (self, g_strdup (words));
}

static void
succeed (RecessPractice *self)
{
  set_state (self, RECESS_PRACTICE_SETTLING);
  show_hint (self, NULL);
  after_a_pause (self, praise);
}

static void
fail_drill (RecessPractice *self, const Hint *why)
{
  set_state (self, RECESS_PRACTICE_FAILED);
  freeze (self, self->n_judged - 1);
  show_hint (self, why);
}

/* Moves */

static void
show_move (RecessPractice *self)
{
  const Hint *hint = get_hint (self);

  g_clear_handle_id (&self->timeout, g_source_remove);
  if (hint == NULL || hint->moves->len == 0)
    return;

  Move move = g_array_index (hint->moves, Move, 0);

  self->is_showing = true;
  recess_clock_resume (recess_match_get_clock (self->match));
  recess_person_play (recess_court_get_person (get_court (self), 0), &move);
}

static void
show_next_move (gpointer data)
{
  RecessPractice *self = data;

  self->timeout = 0;
  show_move (self);
}

/* While a lesson shows its moves, it plays on by itself for as long as the goal or the words stay
 * the same. It stops when there is something new to read. */
static void
guide (RecessPractice *self, const Hint *hint)
{
  g_autofree char *before = g_strdup (self->message);
  Cell goal = hint != NULL ? hint_find_mark (hint, MARK_GOAL) : CELL_NONE;
  bool has_same_aim = !cell_equal (goal, CELL_NONE) && cell_equal (goal, self->goal);

  self->goal = goal;
  show_hint (self, hint);
  self->is_showing = self->is_showing && (has_same_aim || g_strcmp0 (before, self->message) == 0);
  if (self->is_showing)
    after_a_pause (self, show_next_move);
}

static void
on_marked (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Marking) marking = marking_finish (result);
  RecessPractice *self = data;

  if (marking == NULL)
    return;

  self->n_judged = marking->length;
  if (marking->outcome == DRILL_SOLVED)
    succeed (self);
  else if (marking->outcome == DRILL_FAILED)
    fail_drill (self, marking->hint);
  else
    guide (self, marking->hint);
}

static void
mark (RecessPractice *self, Help help)
{
  self->help = help;
  marking_start (self->drill, recess_match_get_round (self->match), self->n_judged, help,
                 cancellable_renew (&self->marking), on_marked, self);
}

static Help
get_usual_help (RecessPractice *self)
{
  if (self->step <= LESSON_FOLLOW)
    return HELP_MOVE;
  return self->step == LESSON_FIND ? HELP_WHERE : HELP_NONE;
}

static void
on_moved (RecessPractice *self, const RecessMoved *moved)
{
  if (moved->accepted && is_under_way (self))
    mark (self, get_usual_help (self));
}

/* Dealing */

static void
begin_drill (RecessPractice *self)
{
  Round *round = start_round (self, self->drill->start);

  if (self->match == NULL) {
    self->match = recess_match_new (round, recess_tutor_get_time_source (self->tutor));
    g_signal_connect_object (get_court (self), "moved", G_CALLBACK (on_moved), self,
                             G_CONNECT_SWAPPED);
  } else {
    recess_match_load (self->match, round);
  }

  recess_advisor_set_available (recess_match_get_advisor (self->match), false);
  recess_clock_resume (recess_match_get_clock (self->match));
  self->n_judged = 0;
  set_message (self, NULL);
  set_state (self, self->step == LESSON_WATCH ? RECESS_PRACTICE_WATCHING : RECESS_PRACTICE_TRYING);
  mark (self, get_usual_help (self));
}

static void
on_dealt (gpointer data, Drill *drill, const char *why_none)
{
  RecessPractice *self = data;

  if (drill == NULL) {
    set_state (self, RECESS_PRACTICE_FINISHED);
    set_message (self, g_strdup (why_none));
    return;
  }

  g_clear_pointer (&self->drill, drill_free);
  g_free (self->task);
  self->drill = drill;
  self->task = recess_tutor_get_game (self->tutor)->course->describe_task (drill);
  self->was_shown = false;
  begin_drill (self);
}

static void
deal (RecessPractice *self)
{
  cancellable_stop (&self->marking);
  set_state (self, RECESS_PRACTICE_DEALING);
  drill_supply_deal (self->supply, on_dealt, self);
}

/* The object */

static void
recess_practice_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RecessPractice *self = RECESS_PRACTICE (object);

  switch ((PracticeProperty) id) {
  case PROP_STATE:
    g_value_set_int (value, (int) self->state);
    break;
  case PROP_MESSAGE:
    g_value_set_string (value, self->message);
    break;
  }
}

static void
recess_practice_finalize (GObject *object)
{
  RecessPractice *self = RECESS_PRACTICE (object);

  cancellable_stop (&self->marking);
  g_clear_handle_id (&self->timeout, g_source_remove);
  drill_supply_free (self->supply);
  g_clear_object (&self->match);
  g_clear_object (&self->tutor);
  g_clear_pointer (&self->drill, drill_free);
  g_free (self->message);
  g_free (self->task);

  G_OBJECT_CLASS (recess_practice_parent_class)->finalize (object);
}

static void
recess_practice_class_init (RecessPracticeClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = recess_practice_get_property;
  object_class->finalize = recess_practice_finalize;

  properties[PROP_STATE] =
    g_param_spec_int ("state", NULL, NULL, 0, RECESS_PRACTICE_FINISHED, 0, READ_ONLY);
  properties[PROP_MESSAGE] = g_param_spec_string ("message", NULL, NULL, NULL, READ_ONLY);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);
}

static void
recess_practice_init (RecessPractice *self)
{
  self->step = LESSON_LEARNT;
}

RecessPractice *
recess_practice_new (RecessTutor *tutor, int topic, LessonStep step, guint64 seed)
{
  g_return_val_if_fail (topic >= 0, NULL);
  g_return_val_if_fail (topic < recess_tutor_get_game (tutor)->course->n_topics, NULL);

  RecessPractice *self = g_object_new (RECESS_TYPE_PRACTICE, NULL);

  self->tutor = g_object_ref (tutor);
  self->supply = drill_supply_new (tutor, topic, seed);
  self->step = step;
  deal (self);
  return self;
}

RecessPractice *
recess_practice_new_for_puzzles (RecessTutor *tutor)
{
  g_return_val_if_fail (RECESS_IS_TUTOR (tutor), NULL);

  RecessPractice *self = g_object_new (RECESS_TYPE_PRACTICE, NULL);

  self->tutor = g_object_ref (tutor);
  self->supply = drill_supply_new_of_puzzles (tutor);
  deal (self);
  return self;
}

RecessMatch *
recess_practice_get_match (RecessPractice *self)
{
  return self->match;
}

RecessPracticeState
recess_practice_get_state (RecessPractice *self)
{
  return self->state;
}

bool
recess_practice_is_of_puzzles (RecessPractice *self)
{
  return drill_supply_is_of_puzzles (self->supply);
}

int
recess_practice_get_topic (RecessPractice *self)
{
  return drill_supply_get_topic (self->supply);
}

LessonStep
recess_practice_get_step (RecessPractice *self)
{
  return self->step;
}

const char *
recess_practice_get_task (RecessPractice *self)
{
  return self->task;
}

const char *
recess_practice_get_message (RecessPractice *self)
{
  return self->message;
}

bool
recess_practice_has_more_to_say (RecessPractice *self)
{
  return get_hint (self) != NULL && get_hint (self)->next != NULL;
}

void
recess_practice_go_on (RecessPractice *self)
{
  if (self->state == RECESS_PRACTICE_WATCHING && recess_practice_has_more_to_say (self)) {
    turn_page (self);
  } else if (self->state == RECESS_PRACTICE_WATCHING) {
    show_move (self);
  } else if (self->state == RECESS_PRACTICE_FAILED) {
    begin_drill (self);
  } else if (self->state == RECESS_PRACTICE_SOLVED) {
    self->step = MIN (self->step + 1, LESSON_LEARNT);
    deal (self);
  }
}

void
recess_practice_ask_for_help (RecessPractice *self)
{
  if (recess_practice_has_more_to_say (self)) {
    turn_page (self);
  } else if (self->state == RECESS_PRACTICE_TRYING) {
    mark (self, MIN (self->help + 1, HELP_MOVE));
    self->was_shown = self->was_shown || self->help == HELP_MOVE;
  }
}

void
recess_practice_start_over (RecessPractice *self)
{
  if (is_under_way (self))
    begin_drill (self);
}

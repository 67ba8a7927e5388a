#include "learn/marking.h"

#include "play/task.h"

typedef struct {
  Drill *drill;
  Round *round;
  int first;
  Help help;
} Paper;

static void
paper_free (gpointer data)
{
  Paper *paper = data;

  drill_free (paper->drill);
  round_free (paper->round);
  g_free (paper);
}

void
marking_free (Marking *marking)
{
  g_clear_pointer (&marking->hint, hint_unref);
  g_free (marking);
}

static gpointer
mark_paper (gpointer data, const Work *work, GError **error)
{
  const Paper *paper = data;
  const Course *course = round_get_game (paper->round)->course;
  g_autoptr (Round) so_far = round_new (game_state_copy (paper->drill->start), ORIGIN_FILE);
  Marking *marking = g_new0 (Marking, 1);

  while (marking->outcome == DRILL_GOES_ON && marking->length < round_get_cursor (paper->round)) {
    Step step = round_get_step (paper->round, marking->length);

    round_play (so_far, &step.move, step.time, NULL);
    if (marking->length++ >= paper->first) {
      g_autoptr (Round) copy = round_copy (so_far);

      marking->outcome = course->judge (paper->drill, copy, work, &marking->hint);
    }
  }

  if (marking->outcome == DRILL_GOES_ON && round_get_state (so_far)->status != STATUS_PLAYING)
    marking->outcome = DRILL_FAILED;

  if (marking->outcome == DRILL_GOES_ON && paper->help != HELP_NONE)
    marking->hint = course->guide (paper->drill, so_far,
                                   paper->help == HELP_MOVE ? GUIDANCE_MOVE : GUIDANCE_WHERE, work);
  return marking;
}

void
marking_start (const Drill *drill, const Round *round, int first, Help help,
               GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Paper *paper = g_new (Paper, 1);

  *paper = (Paper){
    .drill = drill_new (drill->topic, game_state_copy (drill->start),
                        drill->memo != NULL ? g_bytes_ref (drill->memo) : NULL),
    .round = round_copy (round),
    .first = first,
    .help = help,
  };
  g_task_set_task_data (task, paper, paper_free);
  task_run_work (task, round_get_game (round), mark_paper, (GDestroyNotify) marking_free);
}

Marking *
marking_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

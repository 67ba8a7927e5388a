#include "learn/tutor.h"

#include "formats/record.h"
#include "play/properties.h"
#include "play/task.h"
#include "store/progress.h"
#include "store/records.h"

#include <glib/gi18n-lib.h>

#define MAX_PUZZLES_A_GAME 5

/* A puzzle keeps a copy of its round, so the very longest get none. */
#define MAX_REVIEWED_STEPS 100000

struct _RecessTutor {
  GObject parent_instance;

  RecessShelf *shelf; /* owns the tutor */
  Notebook *notebook;
  bool may_write; /* false while the file holds something that could not be read */
  char *problem;
  char *advice;
  GCancellable *reviewing;
};

G_DEFINE_FINAL_TYPE (RecessTutor, recess_tutor, G_TYPE_OBJECT)

typedef enum {
  PROP_ADVICE = 1,
  PROP_PROBLEM,
} TutorProperty;

static GParamSpec *properties[PROP_PROBLEM + 1];

/* What a worker makes of a round that has ended. */
typedef struct {
  GArray *mistakes;
  GBytes *record;
} Review;

const Game *
recess_tutor_get_game (RecessTutor *self)
{
  return recess_shelf_get_game (self->shelf);
}

const TimeSource *
recess_tutor_get_time_source (RecessTutor *self)
{
  return recess_shelf_get_time_source (self->shelf);
}

static Day
get_today (RecessTutor *self)
{
  g_autoptr (GDateTime) now = time_source_get_local_date (recess_tutor_get_time_source (self));

  return day_from_date_time (now);
}

/* Files */

static char *
name_file (RecessTutor *self, const char *ending)
{
  return g_strconcat (LEARN_FOLDER "/", recess_tutor_get_game (self)->id, ending, NULL);
}

static RecessWriter *
get_writer (RecessTutor *self)
{
  return recess_store_get_writer (recess_shelf_get_store (self->shelf));
}

/* NULL @bytes remove it. */
static void
save_file (RecessTutor *self, const char *ending, GBytes *bytes)
{
  g_autofree char *name = name_file (self, ending);

  if (self->may_write)
    recess_writer_put (get_writer (self), name, bytes);
}

static char *
get_puzzle_ending (const char *name)
{
  return g_strconcat ("-", name, RECORD_SUFFIX, NULL);
}

static void
save_puzzle (RecessTutor *self, const char *name, GBytes *record)
{
  g_autofree char *ending = get_puzzle_ending (name);

  save_file (self, ending, record);
}

static void
save_notebook (RecessTutor *self)
{
  g_autoptr (GBytes) bytes = notebook_write (self->notebook);

  save_file (self, ".ini", bytes);
}

/* Whether there were any. */
static bool
drop_excess_puzzles (RecessTutor *self)
{
  g_auto (GStrv) dropped = notebook_drop_excess_puzzles (self->notebook);

  for (char **name = dropped; *name != NULL; name++)
    save_puzzle (self, *name, NULL);

  return *dropped != NULL;
}

static Notebook *
read_notebook (RecessTutor *self, const char *name, GError **error)
{
  GString *text = recess_writer_read (get_writer (self), name, error);
  g_autoptr (GBytes) bytes = text != NULL ? g_string_free_to_bytes (text) : NULL;

  return bytes != NULL ? notebook_read (recess_tutor_get_game (self)->course, bytes, error) : NULL;
}

/* A damaged notebook is set aside. One that stays where it is must not be written over. */
static void
deal_with_failure (RecessTutor *self, const char *name, const GError *error)
{
  Folder *folder = recess_writer_wait (get_writer (self));
  g_autofree char *moved = records_error_is_damage (error) ? folder_set_aside (folder, name) : NULL;
  g_autofree char *path = folder_get_path (folder, name);
  g_autofree char *shown = g_filename_display_name (moved != NULL ? moved : path);

  self->may_write = moved != NULL;
  g_free (self->problem);
  /* Translators: the placeholders are a file and a sentence that gives the reason. */
  self->problem =
    g_strdup_printf (_ ("Your progress could not be read from “%s”. %s"), shown, error->message);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROBLEM]);
}

/* Every change begins here, since another copy of Recess may have added to the file. */
static void
catch_up (RecessTutor *self)
{
  if (!self->may_write)
    return;

  g_autofree char *name = name_file (self, ".ini");
  g_autoptr (GError) error = NULL;
  g_autoptr (Notebook) stored = read_notebook (self, name, &error);

  if (stored != NULL)
    notebook_merge (self->notebook, stored);
  else if (!g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    deal_with_failure (self, name, error);

  if (drop_excess_puzzles (self))
    save_notebook (self);
}

static void
load_notebook (RecessTutor *self)
{
  self->may_write = true;
  g_clear_pointer (&self->problem, g_free);
  g_clear_pointer (&self->notebook, notebook_free);
  self->notebook = notebook_new (recess_tutor_get_game (self)->course);

  catch_up (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROBLEM]);
}

/* Reviews */

static void
set_advice (RecessTutor *self, char *advice)
{
  g_free (self->advice);
  self->advice = advice;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ADVICE]);
}

static void
review_free (gpointer data)
{
  Review *review = data;

  g_clear_pointer (&review->mistakes, g_array_unref);
  g_bytes_unref (review->record);
  g_free (review);
}

static gpointer
review_round (gpointer round, const Work *work, GError **error)
{
  Review *review = g_new (Review, 1);
  char *record = record_write (round);

  review->record = g_bytes_new_take (record, strlen (record));
  review->mistakes = round_get_game (round)->course->find_mistakes (round, work);
  return review;
}

static void
note_review (RecessTutor *self, const char *id, const Review *review)
{
  gint64 now = time_source_get_real (recess_tutor_get_time_source (self));

  catch_up (self);
  if (!notebook_add_game (self->notebook, id, review->mistakes, now))
    return;

  /* Each is dated a moment before the last, so that the costliest is posed first. */
  for (guint i = 0; i < MIN (review->mistakes->len, MAX_PUZZLES_A_GAME); i++) {
    const Mistake *mistake = &g_array_index (review->mistakes, Mistake, i);
    g_autofree char *name = notebook_add_puzzle (self->notebook, id, mistake, now - i);

    save_puzzle (self, name, review->record);
  }

  drop_excess_puzzles (self);
  save_notebook (self);
}

static bool
is_showing_ending_of (RecessTutor *self, const char *id)
{
  const Outcome *outcome = recess_shelf_get_outcome (self->shelf);

  return outcome != NULL && g_strcmp0 (outcome->id, id) == 0;
}

static void
on_reviewed (GObject *source, GAsyncResult *result, gpointer data)
{
  Review *review = g_task_propagate_pointer (G_TASK (result), NULL);

  if (review == NULL)
    return;

  RecessTutor *self = data;
  const char *id = round_get_extra (g_task_get_task_data (G_TASK (result)), EXTRA_ID);
  const Course *course = recess_tutor_get_game (self)->course;

  note_review (self, id, review);
  if (review->mistakes->len > 0 && is_showing_ending_of (self, id))
    set_advice (self, course->describe_mistake (&g_array_index (review->mistakes, Mistake, 0)));
  review_free (review);
}

/* The review goes on when the player moves on at once, since it is still worth noting. */
static void
on_outcome_changed (RecessTutor *self)
{
  const Outcome *outcome = recess_shelf_get_outcome (self->shelf);

  set_advice (self, NULL);
  if (outcome == NULL || outcome->id == NULL || outcome->standing.aid == AID_COMPUTER)
    return;

  const Round *round = recess_shelf_peek_round (self->shelf);

  if (round_get_length (round) > MAX_REVIEWED_STEPS)
    return;

  g_autoptr (GTask) task = g_task_new (NULL, self->reviewing, on_reviewed, self);
  Round *copy = round_copy (round);

  round_set_extra (copy, EXTRA_ID, outcome->id);
  round_set_extra (copy, EXTRA_PATH, NULL);
  g_task_set_task_data (task, copy, (GDestroyNotify) round_free);
  task_run_work (task, round_get_game (round), review_round, review_free);
}

/* The object */

static void
recess_tutor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RecessTutor *self = RECESS_TUTOR (object);

  switch ((TutorProperty) id) {
  case PROP_ADVICE:
    g_value_set_string (value, self->advice);
    break;
  case PROP_PROBLEM:
    g_value_set_string (value, self->problem);
    break;
  }
}

static void
recess_tutor_finalize (GObject *object)
{
  RecessTutor *self = RECESS_TUTOR (object);

  cancellable_stop (&self->reviewing);
  notebook_free (self->notebook);
  g_free (self->problem);
  g_free (self->advice);

  G_OBJECT_CLASS (recess_tutor_parent_class)->finalize (object);
}

static void
recess_tutor_class_init (RecessTutorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = recess_tutor_get_property;
  object_class->finalize = recess_tutor_finalize;

  properties[PROP_ADVICE] = g_param_spec_string ("advice", NULL, NULL, NULL, READ_ONLY);
  properties[PROP_PROBLEM] = g_param_spec_string ("problem", NULL, NULL, NULL, READ_ONLY);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);
}

static void
recess_tutor_init (RecessTutor *self)
{
  self->reviewing = g_cancellable_new ();
}

RecessTutor *
recess_tutor_for_shelf (RecessShelf *shelf)
{
  g_return_val_if_fail (recess_shelf_get_game (shelf)->course != NULL, NULL);

  RecessTutor *self = g_object_get_data (G_OBJECT (shelf), "recess-tutor");

  if (self != NULL)
    return self;

  self = g_object_new (RECESS_TYPE_TUTOR, NULL);
  self->shelf = shelf;
  g_object_set_data_full (G_OBJECT (shelf), "recess-tutor", self, g_object_unref);

  load_notebook (self);
  g_signal_connect_object (recess_shelf_get_store (shelf), "restored", G_CALLBACK (load_notebook),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (shelf, "notify::outcome", G_CALLBACK (on_outcome_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

const Notebook *
recess_tutor_get_notebook (RecessTutor *self)
{
  return self->notebook;
}

const char *
recess_tutor_get_advice (RecessTutor *self)
{
  return self->advice;
}

const char *
recess_tutor_get_problem (RecessTutor *self)
{
  return self->problem;
}

bool
recess_tutor_take_first_offer (RecessTutor *self)
{
  if (self->problem != NULL || notebook_was_offered (self->notebook))
    return false;

  catch_up (self);
  notebook_set_offered (self->notebook);
  save_notebook (self);
  return true;
}

void
recess_tutor_add_drill (RecessTutor *self, int topic, LessonStep step)
{
  g_return_if_fail (topic >= 0 && topic < recess_tutor_get_game (self)->course->n_topics);

  catch_up (self);
  notebook_set_offered (self->notebook);
  notebook_add_drill (self->notebook, topic, step);
  save_notebook (self);
}

GArray *
recess_tutor_list_puzzles (RecessTutor *self)
{
  return notebook_list_puzzles (self->notebook, get_today (self));
}

void
recess_tutor_load_puzzle (RecessTutor *self, const char *name, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer user_data)
{
  g_autofree char *ending = get_puzzle_ending (name);
  g_autofree char *file = name_file (self, ending);

  recess_store_load_record (recess_shelf_get_store (self->shelf), file, cancellable, callback,
                            user_data);
}

bool
recess_tutor_solve_puzzle (RecessTutor *self, const char *name)
{
  catch_up (self);

  bool is_done = notebook_solve_puzzle (self->notebook, name, get_today (self));

  save_notebook (self);
  if (is_done)
    save_puzzle (self, name, NULL);
  return is_done;
}

void
recess_tutor_drop_puzzle (RecessTutor *self, const char *name)
{
  catch_up (self);
  notebook_drop_puzzle (self->notebook, name);
  save_notebook (self);
  save_puzzle (self, name, NULL);
}

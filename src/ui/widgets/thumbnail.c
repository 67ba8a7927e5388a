#include "ui/widgets/thumbnail.h"

#include "core/coach.h"
#include "play/task.h"
#include "ui/games/boards.h"

#define SAMPLE_SEED 7
#define OPENING_PROGRESS 0.3
#define MAX_OPENING_HINTS 40
#define MAX_CELLS_TO_OPEN 2500

struct _RecessThumbnail {
  AdwBin parent_instance;

  GCancellable *dealing;
};

G_DEFINE_FINAL_TYPE (RecessThumbnail, recess_thumbnail, ADW_TYPE_BIN)

void
recess_thumbnail_show_round (RecessThumbnail *self, const Round *round)
{
  cancellable_stop (&self->dealing);
  adw_bin_set_child (ADW_BIN (self), recess_board_new_for_round (round));
}

static bool
play_hint (Round *round, const Work *work)
{
  const HintRequest request = { .state = round_get_state (round), .to_play = true };
  g_autoptr (Hint) hint = round_get_game (round)->coach->hint (&request, work);

  return hint != NULL && hint->moves->len > 0 &&
         round_prepare_and_play (round, &g_array_index (hint->moves, Move, 0), 0, work, NULL);
}

/* A board that is laid at the first move has nothing to show before it. */
static void
play_opening (Round *round, const Work *work)
{
  const Game *game = round_get_game (round);

  for (int i = 0; i < MAX_OPENING_HINTS; i++) {
    const GameState *state = round_get_state (round);

    if (state->status != STATUS_PLAYING ||
        game->progress (state, round_get_start (round)) > OPENING_PROGRESS ||
        !play_hint (round, work))
      return;
  }
}

static gpointer
deal_sample (gpointer data, const Work *work, GError **error)
{
  const Options *options = data;
  Round *round = round_deal (options, ORIGIN_CODE);

  if (options->game->fix_deal != NULL && options->width * options->height <= MAX_CELLS_TO_OPEN)
    play_opening (round, work);

  /* Where a deal needs guesses, the coach may have lost. */
  if (round_get_state (round)->status != STATUS_PLAYING && round_get_cursor (round) > 0)
    round_seek (round, round_get_cursor (round) - 1);

  return round;
}

static void
on_dealt (GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr (Round) round = g_task_propagate_pointer (G_TASK (result), NULL);

  /* The thumbnail may be gone if the task was cancelled. */
  if (round != NULL)
    recess_thumbnail_show_round (self, round);
}

void
recess_thumbnail_show_level (RecessThumbnail *self, const Options *level)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable_renew (&self->dealing), on_dealt, self);
  Options *options = g_memdup2 (level, sizeof *level);

  options->seed = SAMPLE_SEED;
  g_task_set_task_data (task, options, g_free);
  task_run_work (task, NULL, deal_sample, (GDestroyNotify) round_free);
}

static void
recess_thumbnail_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = 0;
}

static void
recess_thumbnail_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *picture = adw_bin_get_child (ADW_BIN (widget));

  if (picture != NULL) {
    gtk_widget_measure (picture, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_allocate (picture, width, height, -1, NULL);
  }
}

static void
recess_thumbnail_dispose (GObject *object)
{
  cancellable_stop (&RECESS_THUMBNAIL (object)->dealing);

  G_OBJECT_CLASS (recess_thumbnail_parent_class)->dispose (object);
}

static void
recess_thumbnail_class_init (RecessThumbnailClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recess_thumbnail_dispose;
  widget_class->measure = recess_thumbnail_measure;
  widget_class->size_allocate = recess_thumbnail_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "thumbnail");
}

static void
recess_thumbnail_init (RecessThumbnail *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  g_object_set (self, "can-target", FALSE, "hexpand", FALSE, "vexpand", FALSE, "overflow",
                GTK_OVERFLOW_HIDDEN, NULL);
}

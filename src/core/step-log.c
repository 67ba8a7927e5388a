#include "core/step-log.h"

typedef struct {
  guint32 time;
  guint32 n_data; /* how many of the steps before this one have data */
  char kind;
  bool has_data;
  guint8 n_cells;
  guint8 coordinates[2][2];
} PackedStep;

StepLog
step_log_new (void)
{
  return (StepLog){
    .steps = g_array_new (FALSE, FALSE, sizeof (PackedStep)),
    .data = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ref_string_release),
  };
}

StepLog
step_log_copy (const StepLog *log)
{
  const StepLog copy = step_log_new ();

  g_array_append_vals (copy.steps, log->steps->data, log->steps->len);
  for (guint i = 0; i < log->data->len; i++)
    g_ptr_array_add (copy.data, g_ref_string_acquire (log->data->pdata[i]));

  return copy;
}

void
step_log_clear (StepLog *log)
{
  g_clear_pointer (&log->steps, g_array_unref);
  g_clear_pointer (&log->data, g_ptr_array_unref);
}

Step
step_log_get (const StepLog *log, int index)
{
  const PackedStep *packed = &g_array_index (log->steps, PackedStep, index);
  Step step = { { .kind = packed->kind, .n_cells = packed->n_cells }, packed->time };

  for (int i = 0; i < packed->n_cells; i++)
    step.move.cells[i] = (Cell){ packed->coordinates[i][0], packed->coordinates[i][1] };
  if (packed->has_data)
    step.move.data = log->data->pdata[packed->n_data];

  return step;
}

void
step_log_truncate (StepLog *log, int length)
{
  if (length >= step_log_get_length (log))
    return;

  g_ptr_array_set_size (log->data, (int) g_array_index (log->steps, PackedStep, length).n_data);
  g_array_set_size (log->steps, length);
}

void
step_log_put (StepLog *log, int index, const Step *step)
{
  const Move *move = &step->move;
  char *data = move->data != NULL ? g_ref_string_new (move->data) : NULL;
  PackedStep packed = { (guint32) step->time, 0, move->kind, data != NULL, (guint8) move->n_cells };

  for (int i = 0; i < move->n_cells; i++) {
    packed.coordinates[i][0] = (guint8) move->cells[i].x;
    packed.coordinates[i][1] = (guint8) move->cells[i].y;
  }

  step_log_truncate (log, index);
  packed.n_data = log->data->len;
  g_array_append_val (log->steps, packed);
  if (data != NULL)
    g_ptr_array_add (log->data, data);
}

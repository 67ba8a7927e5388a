#include "play/unfinished.h"

#include "play/properties.h"
#include "play/task.h"

struct _RecessUnfinished {
  GObject parent_instance;

  Saves *saves; /* or NULL, once its list has gone */
  AsideGame aside;
  Round *round;
  char *problem;
  GCancellable *reading;
};

G_DEFINE_FINAL_TYPE (RecessUnfinished, recess_unfinished, G_TYPE_OBJECT)

enum {
  PROP_ROUND = 1,
  PROP_PROBLEM,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

RecessUnfinished *
recess_unfinished_new (Saves *saves, const AsideGame *aside)
{
  RecessUnfinished *self = g_object_new (RECESS_TYPE_UNFINISHED, NULL);

  self->saves = saves;
  self->aside = *aside;
  return self;
}

void
recess_unfinished_detach (RecessUnfinished *self)
{
  self->saves = NULL;
}

const AsideGame *
recess_unfinished_get_aside (RecessUnfinished *self)
{
  return &self->aside;
}

gint64
recess_unfinished_get_date (RecessUnfinished *self)
{
  return self->aside.left / 1000;
}

gint64
recess_unfinished_get_clock (RecessUnfinished *self)
{
  return self->aside.clock;
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  Round *round = g_task_propagate_pointer (G_TASK (result), &error);
  RecessUnfinished *self = data;

  if (task_is_cancelled (result))
    return;

  self->round = round;
  self->problem = error != NULL ? g_strdup (error->message) : NULL;
  g_object_notify_by_pspec (G_OBJECT (self), properties[round != NULL ? PROP_ROUND : PROP_PROBLEM]);
}

const Round *
recess_unfinished_get_round (RecessUnfinished *self)
{
  g_return_val_if_fail (RECESS_IS_UNFINISHED (self), NULL);

  if (self->reading == NULL && self->saves != NULL)
    saves_read_aside_async (self->saves, self->aside.name,
                            g_task_new (NULL, cancellable_renew (&self->reading), on_read, self));

  return self->round;
}

const char *
recess_unfinished_get_problem (RecessUnfinished *self)
{
  return self->problem;
}

static void
recess_unfinished_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RecessUnfinished *self = RECESS_UNFINISHED (object);

  if (id == PROP_ROUND)
    g_value_set_pointer (value, (gpointer) recess_unfinished_get_round (self));
  else if (id == PROP_PROBLEM)
    g_value_set_string (value, self->problem);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
recess_unfinished_finalize (GObject *object)
{
  RecessUnfinished *self = RECESS_UNFINISHED (object);

  cancellable_stop (&self->reading);
  round_free (self->round);
  g_free (self->problem);

  G_OBJECT_CLASS (recess_unfinished_parent_class)->finalize (object);
}

static void
recess_unfinished_class_init (RecessUnfinishedClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = recess_unfinished_get_property;
  object_class->finalize = recess_unfinished_finalize;

  properties[PROP_ROUND] = g_param_spec_pointer ("round", NULL, NULL, READ_ONLY);
  properties[PROP_PROBLEM] = g_param_spec_string ("problem", NULL, NULL, NULL, READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
recess_unfinished_init (RecessUnfinished *self)
{
}

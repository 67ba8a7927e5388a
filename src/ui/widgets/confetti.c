#include "ui/widgets/confetti.h"

#include "core/random.h"
#include "ui/board/paint.h"

#include <adwaita.h>
#include <math.h>

#define N_PIECES 90
#define DURATION 2200

struct _RecessConfetti {
  GtkWidget parent_instance;

  AdwAnimation *animation;
  guint32 seed;
};

G_DEFINE_FINAL_TYPE (RecessConfetti, recess_confetti, GTK_TYPE_WIDGET)

/* Each piece is shot from a bottom corner, slowed by the air, and flutters down. */
static void
append_piece (GtkWidget *widget, GtkSnapshot *snapshot, Random *random, int index, double time)
{
  static const guint32 colors[] = { 0x62a0ea, 0x57e389, 0xf6d32d, 0xff7800, 0xed333b, 0xc061cb };
  const double flown = 1 - exp (-7 * time);
  const double reach = random_between (random, 0.04, 0.62) * flown;
  const double rise = random_between (random, 0.5, 1.1) * flown;
  const double fall = random_between (random, 0.5, 0.9) * time * time;
  const double flutter = random_between (random, 0, 6) + random_between (random, 12, 26) * time;
  const float size = (float) random_between (random, 7, 12);
  const GdkRGBA color =
    paint_fade (paint_rgb (colors[index / 2 % G_N_ELEMENTS (colors)]), MIN (1, 4 * (1 - time)));
  const graphene_point_t place = {
    (float) (gtk_widget_get_width (widget) * (index % 2 ? reach : 1 - reach) +
             6 * sin (flutter / 2)),
    (float) (gtk_widget_get_height (widget) * (1 - rise + fall)),
  };
  const float height = size * (float) (0.15 + 0.5 * fabs (sin (flutter)));

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &place);
  gtk_snapshot_rotate (snapshot, (float) (flutter * 20));
  gtk_snapshot_append_color (snapshot, &color,
                             &GRAPHENE_RECT_INIT (-size / 2, -height / 2, size, height));
  gtk_snapshot_restore (snapshot);
}

static void
recess_confetti_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RecessConfetti *self = RECESS_CONFETTI (widget);
  Random random = random_new (self->seed, 0);

  if (adw_animation_get_state (self->animation) != ADW_ANIMATION_PLAYING)
    return;

  for (int i = 0; i < N_PIECES; i++)
    append_piece (widget, snapshot, &random, i, adw_animation_get_value (self->animation));
}

void
recess_confetti_throw (RecessConfetti *self)
{
  self->seed = g_random_int ();
  adw_animation_play (self->animation);
}

void
recess_confetti_stop (RecessConfetti *self)
{
  if (adw_animation_get_state (self->animation) == ADW_ANIMATION_PLAYING)
    adw_animation_skip (self->animation);
}

static void
on_frame (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
recess_confetti_dispose (GObject *object)
{
  g_clear_object (&RECESS_CONFETTI (object)->animation);

  G_OBJECT_CLASS (recess_confetti_parent_class)->dispose (object);
}

static void
recess_confetti_class_init (RecessConfettiClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = recess_confetti_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = recess_confetti_snapshot;

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
recess_confetti_init (RecessConfetti *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->animation = adw_timed_animation_new (
    widget, 0, 1, DURATION, adw_callback_animation_target_new (on_frame, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
  gtk_widget_set_can_target (widget, FALSE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
}

#include "ui/board/animation.h"

#include <adwaita.h>

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  BoardAnimation *animation = data;

  animation->now = MAX (animation->now, gdk_frame_clock_get_frame_time (clock));
  gtk_widget_queue_draw (widget);
  if (animation->now < animation->end)
    return G_SOURCE_CONTINUE;

  animation->tick = 0;
  return G_SOURCE_REMOVE;
}

gint64
board_animation_start (BoardAnimation *animation, int milliseconds)
{
  GtkWidget *widget = animation->widget;
  gint64 start = g_get_monotonic_time ();

  gtk_widget_queue_draw (widget);
  if (!gtk_widget_get_mapped (widget) || !adw_get_enable_animations (widget) || milliseconds <= 0)
    return start;

  animation->end = MAX (animation->end, start + milliseconds * G_TIME_SPAN_MILLISECOND);
  if (animation->tick == 0) {
    animation->now = MAX (animation->now, start);
    animation->tick = gtk_widget_add_tick_callback (widget, on_tick, animation, NULL);
  }
  return start;
}

double
board_animation_get_progress (const BoardAnimation *animation, gint64 start, int milliseconds)
{
  /* With no tick to come, anything short of the end would stay on the screen. */
  if (animation->tick == 0 || milliseconds <= 0)
    return 1;

  double elapsed = (double) (animation->now - start) / G_TIME_SPAN_MILLISECOND;

  return CLAMP (elapsed / milliseconds, 0, 1);
}

void
board_animation_stop (BoardAnimation *animation)
{
  if (animation->tick != 0)
    gtk_widget_remove_tick_callback (animation->widget, animation->tick);
  animation->tick = 0;
  animation->end = 0;
}

/* The animation clock. It ticks only while something moves. */
#include "ui/board/board-private.h"

static bool
animations_are_on (RecessBoard *self)
{
  return gtk_widget_get_mapped (GTK_WIDGET (self)) && adw_get_enable_animations (GTK_WIDGET (self));
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  BoardAnimation *animation = &board_get_private (RECESS_BOARD (widget))->animation;

  animation->now = MAX (animation->now, gdk_frame_clock_get_frame_time (clock));
  gtk_widget_queue_draw (widget);
  if (animation->now < animation->end)
    return G_SOURCE_CONTINUE;

  animation->tick = 0;
  return G_SOURCE_REMOVE;
}

gint64
recess_board_animate (RecessBoard *self, int milliseconds)
{
  BoardAnimation *animation = &board_get_private (self)->animation;
  gint64 start = g_get_monotonic_time ();

  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (!animations_are_on (self) || milliseconds <= 0)
    return start;

  animation->end = MAX (animation->end, start + milliseconds * G_TIME_SPAN_MILLISECOND);
  if (animation->tick == 0) {
    animation->now = MAX (animation->now, start);
    animation->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
  }
  return start;
}

double
recess_board_get_progress (RecessBoard *self, gint64 start, int milliseconds)
{
  BoardAnimation *animation = &board_get_private (self)->animation;

  /* With no tick to come, anything short of the end would stay on the screen. */
  if (animation->tick == 0 || milliseconds <= 0)
    return 1;

  double elapsed = (double) (animation->now - start) / G_TIME_SPAN_MILLISECOND;

  return CLAMP (elapsed / milliseconds, 0, 1);
}

void
board_animation_stop (RecessBoard *self)
{
  BoardAnimation *animation = &board_get_private (self)->animation;

  if (animation->tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), animation->tick);
  animation->tick = 0;
  animation->end = 0;
}

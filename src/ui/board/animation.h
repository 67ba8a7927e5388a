/* A board's animation clock. It ticks only while something moves. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  GtkWidget *widget; /* redrawn on each tick */
  guint tick;
  gint64 now;
  gint64 end;
} BoardAnimation;

/* Ticks for that long, and returns the time now. */
gint64 board_animation_start (BoardAnimation *animation, int milliseconds);
double board_animation_get_progress (const BoardAnimation *animation, gint64 start,
                                     int milliseconds);
void board_animation_stop (BoardAnimation *animation);

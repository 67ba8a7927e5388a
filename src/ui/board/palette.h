/* The style that art is drawn in. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

G_BEGIN_DECLS

typedef struct {
  bool dark;
  bool high_contrast;
  GdkRGBA accent;
  GdkRGBA text;
} RecessPalette;

RecessPalette palette_for_widget (GtkWidget *widget);
bool palette_equal (const RecessPalette *a, const RecessPalette *b);

G_END_DECLS

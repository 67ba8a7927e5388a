/* The old entry points, for the widgets that still use them. */
#pragma once

#include "ui/controller.h"

#include <gtk/gtk.h>

typedef struct {
  guint keyval;
  guint keycode;
  GdkModifierType modifiers;
  bool is_repeat;
  bool is_arrow;
  Direction direction;
} RecessKey;

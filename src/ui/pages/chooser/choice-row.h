/* An option's values as toggles, so that any of them is one click away. */
#pragma once

#include "core/options.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RECESS_TYPE_CHOICE_ROW (recess_choice_row_get_type ())

/* Properties:
 *   value */
G_DECLARE_FINAL_TYPE (RecessChoiceRow, recess_choice_row, RECESS, CHOICE_ROW, GtkBox)

/* For a choice or a switch. */
GtkWidget *recess_choice_row_new (const OptionSpec *spec, int value);
int recess_choice_row_get_value (RecessChoiceRow *self);

G_END_DECLS

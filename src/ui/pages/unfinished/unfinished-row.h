/* One unfinished game: its board, level, time and date, to resume or to delete. */
#pragma once

#include "play/unfinished.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RECESS_TYPE_UNFINISHED_ROW (recess_unfinished_row_get_type ())

/* Signals:
 *   resume (RecessUnfinished *)
 *   delete (RecessUnfinished *) */
G_DECLARE_FINAL_TYPE (RecessUnfinishedRow, recess_unfinished_row, RECESS, UNFINISHED_ROW, GtkBox)

GtkWidget *recess_unfinished_row_new (RecessUnfinished *item);

G_END_DECLS

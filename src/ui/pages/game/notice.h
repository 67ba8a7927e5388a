/* The sentence under the board, with its buttons: a hint, a verdict or the board's own notice. */
#pragma once

#include "ui/board/board.h"

G_BEGIN_DECLS

#define RECESS_TYPE_NOTICE (recess_notice_get_type ())

G_DECLARE_FINAL_TYPE (RecessNotice, recess_notice, RECESS, NOTICE, GtkBox)

/* Hides itself when there is nothing to say. */
void recess_notice_update (RecessNotice *self, RecessBoard *board);

G_END_DECLS

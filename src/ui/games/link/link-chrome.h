/* The board's buttons, and its notices. */
#pragma once

#include "ui/board/board.h"

G_BEGIN_DECLS

GtkWidget *link_chrome_create_controls (RecessBoard *board);

/* At a dead end, says so and offers the ways on. Otherwise shows @refusal, which may be NULL. */
void link_chrome_update_notice (RecessBoard *board, const char *refusal);

G_END_DECLS

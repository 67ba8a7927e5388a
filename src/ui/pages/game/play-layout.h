/* Shares a game's page between its four children: the counters, the board, the panel and the
 * buttons. The other three stand beside the board, or above and below it, whichever leaves it
 * larger. Nothing in the panel has a say, so no hint, message or result can move the board. */
#pragma once

#include "ui/board/geometry.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RECESS_TYPE_PLAY_LAYOUT (recess_play_layout_get_type ())

/* Properties:
 *   beside  the panel stands beside the board; read-only */
G_DECLARE_FINAL_TYPE (RecessPlayLayout, recess_play_layout, RECESS, PLAY_LAYOUT, GtkWidget)

/* With a NULL @shape, as for two boards, they get the whole width and all the height there is. */
void recess_play_layout_set_shape (RecessPlayLayout *self, const BoardShape *shape);

G_END_DECLS

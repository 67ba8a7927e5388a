/* The ways of playing a game with others: its arena, and races against the computer, a replay or a
 * second person. */
#pragma once

#include "play/library.h"
#include "ui/widgets/page.h"

G_BEGIN_DECLS

#define RECESS_TYPE_TOGETHER_PAGE (recess_together_page_get_type ())

G_DECLARE_FINAL_TYPE (RecessTogetherPage, recess_together_page, RECESS, TOGETHER_PAGE, RecessPage)

GtkWidget *recess_together_page_new (RecessLibrary *library, const Game *game);

G_END_DECLS

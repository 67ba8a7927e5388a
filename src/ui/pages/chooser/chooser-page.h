/* Everything that there is to play in one game: its levels, and then its other ways. */
#pragma once

#include "play/library.h"
#include "ui/widgets/page.h"

G_BEGIN_DECLS

#define RECESS_TYPE_CHOOSER_PAGE (recess_chooser_page_get_type ())

G_DECLARE_FINAL_TYPE (RecessChooserPage, recess_chooser_page, RECESS, CHOOSER_PAGE, RecessPage)

GtkWidget *recess_chooser_page_new (RecessLibrary *library, const Game *game);

G_END_DECLS

/* A game's unfinished games, the latest first. */
#pragma once

#include "play/shelf.h"
#include "ui/widgets/page.h"

G_BEGIN_DECLS

#define RECESS_TYPE_UNFINISHED_PAGE (recess_unfinished_page_get_type ())

G_DECLARE_FINAL_TYPE (RecessUnfinishedPage, recess_unfinished_page, RECESS, UNFINISHED_PAGE,
                      RecessPage)

GtkWidget *recess_unfinished_page_new (RecessShelf *shelf);

G_END_DECLS

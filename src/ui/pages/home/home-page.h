/* The first page: a card for each game, and today's deals. */
#pragma once

#include "store/store.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RECESS_TYPE_HOME_PAGE (recess_home_page_get_type ())

G_DECLARE_FINAL_TYPE (RecessHomePage, recess_home_page, RECESS, HOME_PAGE, GtkBox)

RecessHomePage *recess_home_page_new (RecessStore *store);

/* Each brings a part of a game's card up to date. @round may be NULL. */
void recess_home_page_show_progress (RecessHomePage *self, const Game *game, const Round *round);
void recess_home_page_show_best (RecessHomePage *self, const Options *level);

G_END_DECLS

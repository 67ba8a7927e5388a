/* A game on the home page. One click plays it, and its levels and campaign are beside that. */
#pragma once

#include "play/shelf.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RECESS_TYPE_GAME_CARD (recess_game_card_get_type ())

G_DECLARE_FINAL_TYPE (RecessGameCard, recess_game_card, RECESS, GAME_CARD, GtkBox)

RecessGameCard *recess_game_card_new (RecessShelf *shelf);

/* Shows the game in progress, the best and the campaign as they now stand. */
void recess_game_card_update (RecessGameCard *self);

G_END_DECLS

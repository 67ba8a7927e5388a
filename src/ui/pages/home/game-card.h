/* A game's card on the home page: its art, its game in progress and its best score. */
#pragma once

#include "store/store.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RECESS_TYPE_GAME_CARD (recess_game_card_get_type ())

G_DECLARE_FINAL_TYPE (RecessGameCard, recess_game_card, RECESS, GAME_CARD, GtkButton)

RecessGameCard *recess_game_card_new (const Game *game);

/* @round may be NULL. */
void recess_game_card_show_progress (RecessGameCard *self, const Game *game, const Round *round);
void recess_game_card_show_best (RecessGameCard *self, const Options *level, RecessStore *store);

G_END_DECLS

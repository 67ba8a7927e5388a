/* Where the rest of the window leads to a game's course. The game must have one. */
#pragma once

#include "play/shelf.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* The lessons, and what the player's games cost them. */
GtkWidget *recess_learn_page_new (RecessShelf *shelf);

/* "2 of 6 topics learned" */
char *recess_learn_describe_progress (RecessShelf *shelf);

/* For the result: a box that says what the game cost the player most, and a button to practise
 * that. Each is hidden while there is no such advice. */
GtkWidget *recess_learn_advice_new (RecessShelf *shelf);
GtkWidget *recess_learn_practice_button_new (RecessShelf *shelf);

/* True the first time that it is asked of a game, when the first lesson is to be offered. */
bool recess_learn_take_first_offer (RecessShelf *shelf);

G_END_DECLS

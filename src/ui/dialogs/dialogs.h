/* The app's dialogs. Each is shown over the window that @parent is in. */
#pragma once

#include "play/shelf.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* Deals on @shelf, and shows its game. */
void custom_dialog_show (GtkWidget *parent, RecessShelf *shelf);

/* For every game when @game is NULL. */
void help_dialog_show (GtkWidget *parent, const Game *game);

/* Opens on the page of @game, which may be NULL. */
void preferences_dialog_show (GtkWidget *parent, GSettings *settings, const Game *game);

void session_dialog_show (GtkWidget *parent, RecessStore *store, const Options *level);
void shortcuts_dialog_show (GtkWidget *parent);

G_END_DECLS

/* Sets up a match in a game's arena. People join by pressing their keys. */
#pragma once

#include "play/shelf.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RECESS_TYPE_LOBBY (recess_lobby_get_type ())

G_DECLARE_FINAL_TYPE (RecessLobby, recess_lobby, RECESS, LOBBY, GtkBox)

/* @shelf is the arena's. */
GtkWidget *recess_lobby_new (RecessShelf *shelf);

GtkWidget *recess_lobby_get_start_button (RecessLobby *self);

G_END_DECLS

/* The window's own keys. The same lists bind them and fill the shortcuts dialog. */
#pragma once

#include "ui/board/board.h"

G_BEGIN_DECLS

/* Each ends with a NULL title. */
const RecessShortcut *shortcuts_list_general (void);
const RecessShortcut *shortcuts_list_playing (void);

/* The keys that go to the game at @index in the list of games. */
char *shortcuts_get_for_game (int index);

void shortcuts_bind (GtkApplication *application);

/* Binds the keys that a text field or a dialog must see first. */
void shortcuts_bind_late (GtkWidget *window);

G_END_DECLS

/* The one window. It makes each page when that is first needed. */
#pragma once

#include "play/library.h"
#include "ui/pages/game/game-page.h"

G_BEGIN_DECLS

#define RECESS_TYPE_WINDOW (recess_window_get_type ())

/* Properties:
 *   in-sight  the page can be seen: the window is not minimized, and under no dialog
 *   attended  it is also the active window */
G_DECLARE_FINAL_TYPE (RecessWindow, recess_window, RECESS, WINDOW, AdwApplicationWindow)

/* It has no page until one is shown. */
RecessWindow *recess_window_new (GtkApplication *application, GSettings *settings,
                                 RecessLibrary *library);

RecessLibrary *recess_window_get_library (RecessWindow *self);

/* Unless a page is showing, shows the one that the player last left. */
void recess_window_ensure_page (RecessWindow *self);

void recess_window_show_home (RecessWindow *self);
RecessGamePage *recess_window_show_game (RecessWindow *self, const Game *game);
void recess_window_show_scores (RecessWindow *self);
void recess_window_show_replay (RecessWindow *self, const Round *round);

/* Shows @page over the one in front, until the player goes back, when it is dropped. It brings its
 * own header bar, with a button for "win.back". */
void recess_window_push (RecessWindow *self, GtkWidget *page, const char *title);

bool recess_window_is_in_sight (RecessWindow *self);
bool recess_window_is_attended (RecessWindow *self);

/* Leaves a pushed page for the one under it. */
bool recess_window_can_go_back (RecessWindow *self);
void recess_window_go_back (RecessWindow *self);

/* NULL unless a game's page is showing. */
RecessGamePage *recess_window_get_game_page (RecessWindow *self);

/* The game whose page is showing, or lies under the one that is; or NULL. For an arena, it is the
 * game that has it. */
const Game *recess_window_get_game (RecessWindow *self);

/* Takes @round, and shows it on its game's page. */
void recess_window_play (RecessWindow *self, Round *round);

/* Takes @replay, and races against it on its game's page. */
void recess_window_race (RecessWindow *self, Round *replay);

/* Pauses, and writes the window's size and every game. False if something could not be written. */
bool recess_window_save (RecessWindow *self);

void recess_window_toast (RecessWindow *self, const char *text);

G_END_DECLS

/* The current and the unfinished matches of every game. The application owns it. */
#pragma once

#include "play/shelf.h"

G_BEGIN_DECLS

#define RECESS_TYPE_LIBRARY (recess_library_get_type ())

G_DECLARE_FINAL_TYPE (RecessLibrary, recess_library, RECESS, LIBRARY, GObject)

/* @settings are the application's. */
RecessLibrary *recess_library_new (RecessStore *store, GSettings *settings, const TimeSource *time);

RecessStore *recess_library_get_store (RecessLibrary *self);

/* It belongs to the library. */
RecessShelf *recess_library_get_shelf (RecessLibrary *self, const Game *game);

/* The player's own date. */
Day recess_library_get_today (RecessLibrary *self);

/* Pauses and saves every match, as before a backup. */
void recess_library_save (RecessLibrary *self);

/* Does that, and waits for the disk. False when something could not be
 * written and would be lost with the program, so that the player should be asked. */
bool recess_library_flush (RecessLibrary *self);

G_END_DECLS

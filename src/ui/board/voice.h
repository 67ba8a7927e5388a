/* A board's cursor, and everything that a screen reader hears.
 *
 * Orca handles announcements only from version 45, and a Flatpak cannot know which one it meets.
 * Every version speaks when the focus moves, so invisible cells over the cursor take the focus in
 * turn, each named with what there is to say. */
#pragma once

#include "ui/board/viewport.h"

G_BEGIN_DECLS

#define RECESS_TYPE_VOICE (recess_voice_get_type ())

G_DECLARE_FINAL_TYPE (RecessVoice, recess_voice, RECESS, VOICE, GObject)

/* What a cell holds and where it is. */
typedef char *(*RecessDescribeFunc) (gpointer widget, Cell cell);

/* Gives @widget children, which go with the voice. */
RecessVoice *recess_voice_new (GtkWidget *widget, RecessViewport *viewport, const char *name,
                               RecessDescribeFunc describe);

Cell recess_voice_get_cursor (RecessVoice *self);
void recess_voice_set_cursor (RecessVoice *self, Cell cell);

/* Whether the keyboard is in use, so that the cursor is to be drawn. */
bool recess_voice_shows_cursor (RecessVoice *self);
void recess_voice_show_cursor (RecessVoice *self, bool shown);

bool recess_voice_has_focus (RecessVoice *self);
bool recess_voice_grab_focus (RecessVoice *self);

/* What is said within one turn of the main loop goes out together. @text may be NULL. */
void recess_voice_say (RecessVoice *self, const char *text);
void recess_voice_say_cursor (RecessVoice *self);

/* Silently updates the name of the cursor's cell, whose content may have changed. */
void recess_voice_refresh (RecessVoice *self);

/* The player has acted, so what comes next may cut off what was being said. */
void recess_voice_hush (RecessVoice *self);

G_END_DECLS

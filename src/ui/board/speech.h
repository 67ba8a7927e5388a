/* Words for a screen reader, from anywhere in the window. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Has @text spoken, wherever in @widget's window the focus is. */
void recess_speak (GtkWidget *widget, const char *text);

/* Sets a focusable widget's accessible description, in a way that recess_speak() can restore. */
void recess_speech_describe (GtkWidget *widget, const char *description);

/* Has a widget that speaks for itself say its last words again, if it has the focus in @root. */
void recess_speech_repeat (GtkRoot *root);

/* While @widget has the focus, @say is called on @owner to do the speaking, or with NULL to repeat.
 */
typedef void (*RecessSayFunc) (gpointer owner, const char *text);

void recess_speech_delegate (GtkWidget *widget, RecessSayFunc say, gpointer owner);

G_END_DECLS

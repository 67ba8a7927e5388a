/* Puts translated sentences one after another: with a space between them, except in Chinese and
 * Japanese, whose full stop brings its own. */
#pragma once

#include <glib.h>

/* Adds nothing when @sentence is NULL. */
void sentences_add (GString *text, const char *sentence);
void sentences_add_printf (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The same, and frees @sentence. */
void sentences_take (GString *text, char *sentence);

/* @second may be NULL. */
char *sentences_join (const char *first, const char *second);

#include "core/sentences.h"

#include <stdbool.h>

static bool
needs_space (const GString *text)
{
  return text->len > 0 &&
         !g_unichar_iswide (g_utf8_get_char (g_utf8_prev_char (text->str + text->len)));
}

void
sentences_add (GString *text, const char *sentence)
{
  if (sentence == NULL)
    return;

  if (needs_space (text))
    g_string_append_c (text, ' ');
  g_string_append (text, sentence);
}

void
sentences_add_printf (GString *text, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  sentences_take (text, g_strdup_vprintf (format, args));
  va_end (args);
}

void
sentences_take (GString *text, char *sentence)
{
  sentences_add (text, sentence);
  g_free (sentence);
}

char *
sentences_join (const char *first, const char *second)
{
  GString *text = g_string_new (first);

  sentences_add (text, second);
  return g_string_free (text, FALSE);
}

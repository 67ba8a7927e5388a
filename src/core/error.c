#include "core/error.h"

#include <glib/gi18n-lib.h>

G_DEFINE_QUARK (RecessError, recess_error)

bool
fail (GError **error, RecessError code, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (RECESS_ERROR, (int) code, format, args));
  va_end (args);

  return false;
}

bool
fail_at (GError **error, const char *name, int line, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (RECESS_ERROR, RECESS_ERROR_INVALID, format, args));
  va_end (args);

  error_add_place (error, name, line);
  return false;
}

bool
fail_at_as (GError **error, RecessError code, const char *name, int line, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (RECESS_ERROR, (int) code, format, args));
  va_end (args);

  error_add_place (error, name, line);
  return false;
}

void
error_add_place (GError **error, const char *name, int line)
{
  if (name == NULL)
    return;

  if (*name != '\0' && line > 0)
    g_prefix_error (error, "%s:%d: ", name, line);
  else if (*name != '\0')
    g_prefix_error (error, "%s: ", name);
  else if (line > 0)
    /* Translators: goes before a message about one line of a pasted text. */
    g_prefix_error (error, _ ("Line %d: "), line);
}

bool
error_is_fault (GError **error)
{
  if (g_error_matches (*error, RECESS_ERROR, RECESS_ERROR_UNRECOGNIZED))
    g_clear_error (error);
  return *error != NULL;
}

bool
fail_second_game (GError **error, const char *source, int line)
{
  return fail_at (error, source, line, _ ("another game begins here; a file can hold only one"));
}

bool
fail_no_board (GError **error, const char *source)
{
  return fail_at_as (error, RECESS_ERROR_UNRECOGNIZED, source, 0,
                     _ ("no board, game code or saved game was found"));
}

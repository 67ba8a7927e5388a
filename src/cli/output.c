#include "cli/output.h"

#include "cli/progress.h"
#include "core/error.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <stdio.h>
#include <string.h>

static bool use_json;
static bool needs_blank_line;

/* GLib would put question marks into the help when the locale is "C". */
static void
print_as_it_is (const char *text)
{
  fputs (text, stdout);
}

void
output_init (void)
{
  g_set_print_handler (print_as_it_is);
}

void
output_use_json (void)
{
  use_json = true;
}

bool
output_is_json (void)
{
  return use_json;
}

static bool
write_out (const void *data, gsize size, GError **error)
{
  progress_pause ();
  if (fwrite (data, 1, size, stdout) != size || fflush (stdout) == EOF) {
    const char *cause = g_strerror (errno);

    return fail (error, RECESS_ERROR_INVALID, _ ("The output cannot be written: %s"), cause);
  }
  return true;
}

bool
output_bytes (GBytes *bytes, GError **error)
{
  return write_out (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
}

bool
output_text (const char *text, GError **error)
{
  if (needs_blank_line)
    fputc ('\n', stdout);
  needs_blank_line = strchr (text, '\n') != strrchr (text, '\n');
  return write_out (text, strlen (text), error);
}

bool
output_report (const Report *report, GError **error)
{
  g_autofree char *text = use_json ? report_to_json (report) : report_to_text (report);

  return output_text (text, error);
}

void
output_warning (const char *message)
{
  progress_pause ();
  fprintf (stderr, "recess-cli: %s\n", message);
}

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

bool
output_text (const char *text, GError **error)
{
  progress_pause ();
  if (fputs (needs_blank_line ? "\n" : "", stdout) == EOF || fputs (text, stdout) == EOF ||
      fflush (stdout) == EOF) {
    const char *cause = g_strerror (errno);

    return fail (error, RECESS_ERROR_INVALID, _ ("The output cannot be written: %s"), cause);
  }
  needs_blank_line = strchr (text, '\n') != strrchr (text, '\n');
  return true;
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

/* Standard output and standard error, in UTF-8 whatever the locale. */
#pragma once

#include "cli/reports/reporters.h"

void output_init (void);

void output_use_json (void);
bool output_is_json (void);

/* Each flushes, and fails when the output cannot be written. A blank line follows an answer of
 * several lines, if another comes. */
bool output_report (const Report *report, GError **error);
bool output_text (const char *text, GError **error);
bool output_bytes (GBytes *bytes, GError **error);

void output_warning (const char *message);

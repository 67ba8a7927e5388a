/* One answer of recess-cli, as a line of JSON or as text for people. */
#pragma once

#include "core/round.h"

typedef struct Report Report;

Report *report_new (void);
void report_free (Report *report);

/* JSON. @key is NULL inside a list. */
void report_add_null (Report *report, const char *key);
void report_add_bool (Report *report, const char *key, bool value);
void report_add_int (Report *report, const char *key, gint64 value);
void report_add_decimal (Report *report, const char *key, double value, int places);
void report_add_string (Report *report, const char *key, const char *value); /* may be NULL */
void report_add_cell (Report *report, const char *key, Cell cell);
void report_begin_list (Report *report, const char *key);
void report_end_list (Report *report);
void report_begin_object (Report *report, const char *key);
void report_end_object (Report *report);

/* Adds a translated line for people. */
void report_say (Report *report, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Each ends with a newline. */
char *report_to_json (const Report *report);
char *report_to_text (const Report *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Report, report_free)

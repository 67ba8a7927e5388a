/* A button that leads to a way of playing: an icon, a name, and how things stand there. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RECESS_TYPE_SIGNPOST (recess_signpost_get_type ())

G_DECLARE_FINAL_TYPE (RecessSignpost, recess_signpost, RECESS, SIGNPOST, GtkButton)

/* It activates @action with @target, a string. */
RecessSignpost *recess_signpost_new (const char *action, const char *target);

void recess_signpost_show (RecessSignpost *self, const char *icon_name, const char *title,
                           const char *caption);

/* A further line, in the accent colour. @status may be NULL. */
void recess_signpost_set_status (RecessSignpost *self, const char *status);

G_END_DECLS

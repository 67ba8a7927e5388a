/* The sets of faces and the tables that the player chooses from. Each is one SVG file, which holds
 * its own names and is not read until it is asked for. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Each is both a key of the settings and a folder of the art. */
#define LINK_THEME_FACES "faces"
#define LINK_THEME_TABLE "table"

typedef struct {
  char *file;   /* as svg_draw() takes it */
  GStrv titles; /* untranslated: its own, and then those of its faces */
} LinkTheme;

/* The ids of all themes of @kind, sorted. */
GStrv link_themes_list (const char *kind);

/* Both last as long as the program. The first is NULL for an unknown @id. */
const LinkTheme *link_themes_get (const char *kind, const char *id);
const LinkTheme *link_themes_get_chosen (const char *kind, GSettings *settings);

G_END_DECLS

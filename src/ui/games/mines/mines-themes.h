/* The looks that a player can choose from. */
#pragma once

#include <glib.h>
#include <stdbool.h>

G_BEGIN_DECLS

/* As 0xRRGGBB. */
typedef struct {
  guint32 ground;      /* between the squares */
  guint32 floor;       /* an open square */
  guint32 cover;       /* a covered one */
  guint32 stark_cover; /* the same in high contrast */
  guint32 cleared;     /* the starting square, and the mines of a won game */
} MinesColors;

typedef struct {
  const char *id;   /* stored in the settings, so it never changes */
  const char *name; /* untranslated */
  MinesColors light;
  MinesColors dark;
  bool is_classic; /* it has art and colors of its own, and nothing in it moves */
} MinesTheme;

/* Ends with a NULL id. */
extern const MinesTheme mines_themes[];

/* The first one, for an id that is not known. */
const MinesTheme *mines_theme_find (const char *id);

G_END_DECLS

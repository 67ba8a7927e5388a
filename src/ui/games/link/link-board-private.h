/* What the files of Link's board share. */
#pragma once

#include "games/link/path.h"
#include "ui/games/link/link-board.h"
#include "ui/games/link/link-effects.h"

G_BEGIN_DECLS

#define LINK_KEY_LIGHT_TWINS "light-twins"
#define LINK_KEY_SHOW_OPEN_PAIRS "show-open-pairs"

/* In milliseconds, for the wave over a cleared board. */
#define LINK_WIN_TIME 1200

/* The last pair that was refused. Its line shows until the next pick, but its reason until the next
 * move: in a narrow window the board shifts when a notice goes, and must not between two picks. */
typedef struct {
  bool is_shown;
  LinkPair pair;
  LinkPath path;
  char *reason;
} Refusal;

struct _RecessLinkBoard {
  RecessBoard parent_instance;

  LinkEffects *effects;
  Cell selected;
  Cell hovered;
  int lit_face; /* or LINK_EMPTY */
  Refusal refusal;
  gint64 won_at;
};

/* link-board.c */

/* LINK_EMPTY for anything but a tile, CELL_NONE included. */
int link_get_face_at (RecessBoard *board, Cell cell);
void link_forget_picks (RecessLinkBoard *self);

/* link-view.c, link-input.c, link-chrome.c and link-help.c */

void link_view_class_init (RecessBoardClass *klass);
void link_input_class_init (RecessBoardClass *klass);
void link_chrome_class_init (RecessBoardClass *klass);
void link_help_class_init (RecessBoardClass *klass);

/* At a dead end, says so and offers the ways on. Otherwise shows @refusal, which may be NULL. */
void link_chrome_update_notice (RecessBoard *board, const char *refusal);

G_END_DECLS

/* Plays the toy games through a shelf, as the window does. */
#pragma once

#include "store/player.h"

/* Each waits for the worker. @options may be "". */
void shelf_deal (RecessShelf *shelf, const char *options);
void shelf_deal_daily (RecessShelf *shelf, const char *day);
void shelf_wait (RecessShelf *shelf);

/* Resumes, and makes a move of each kind in @kinds, @pace milliseconds after the one before. */
void shelf_play_at (RecessShelf *shelf, const char *kinds, int pace);
void shelf_play (RecessShelf *shelf, const char *kinds);

RecessAdvisor *shelf_get_advisor (RecessShelf *shelf);
void shelf_autoplay (RecessShelf *shelf);

/* Waits for its round to be read. The shelf keeps the item alive. */
RecessUnfinished *shelf_get_unfinished (RecessShelf *shelf, guint position);

/* The lengths of the unfinished games, the latest first: "12 3". */
char *shelf_spell_unfinished (RecessShelf *shelf);

#define assert_unfinished(shelf, expected)                      \
  G_STMT_START                                                  \
  {                                                             \
    g_autofree char *lengths_ = shelf_spell_unfinished (shelf); \
    g_assert_cmpstr (lengths_, ==, (expected));                 \
  }                                                             \
  G_STMT_END

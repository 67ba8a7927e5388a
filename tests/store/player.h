/* A player with a data folder and a settings file of their own, as in a Flatpak. */
#pragma once

#include "play/fake-time.h"
#include "play/library.h"
#include "store/toys.h"

#define SETTINGS_FILE "keyfile"
#define HISTORY "data/history.tsv"

typedef struct {
  const Game *const *games;
  char *home;
  GSettings *settings;
  RecessStore *store;     /* NULL while the app is closed */
  RecessLibrary *library; /* on the tests' time */
  GString *problems;      /* one a line, since the launch */
} Player;

/* The app is running, with the toy games. */
Player *player_new (void);

/* The app has not been launched yet. */
Player *player_new_for_games (const Game *const *games);
void player_free (Player *player);

/* Quits first if need be. */
void player_launch (Player *player);
void player_quit (Player *player);

/* Ends the app without letting it save anything more. */
void player_kill (Player *player);

/* Its match is open, and can be seen. */
RecessShelf *player_get_shelf (Player *player, const Game *game);

#define player_finish(player, ...) player_add_script ((player), (Script){ __VA_ARGS__ })
Placing player_add_script (Player *player, Script script);

/* Files in the home folder. Reading flushes first, and gives NULL for a missing file. */
char *player_get_path (const Player *player, const char *name);
char *player_read (Player *player, const char *name);
bool player_has_file (Player *player, const char *name);
void player_write (Player *player, const char *name, const char *text);
void player_remove (Player *player, const char *name);
void copy_tree (const char *source, const char *target);

/* These wait for the answer. */
Statistics *player_load_statistics (Player *player, const Options *level);
Round *player_load_replay (Player *player, const char *id);
char *player_load_csv (Player *player);

/* These give the error, if any. */
GError *player_back_up (Player *player, const char *path);
GError *player_restore (Player *player, const char *path);

/* The table as "900 1200 800*", where a star marks an assisted result. */
char *player_spell_table (Player *player, const Options *level, int index);

/* Of Race's usual level: its times, and how many games its statistics count. */
#define assert_times(player, expected)                                   \
  G_STMT_START                                                           \
  {                                                                      \
    Options level_ = options_from_literal (&race_game, "");              \
    g_autofree char *table_ = player_spell_table ((player), &level_, 0); \
    g_assert_cmpstr (table_, ==, (expected));                            \
  }                                                                      \
  G_STMT_END

int player_count_played (Player *player);

void assert_file (Player *player, const char *name, const char *expected);

/* Exactly one problem was told, and it holds @words. With NULL, none was. Then forgets it. */
void assert_told (Player *player, const char *words);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Player, player_free)

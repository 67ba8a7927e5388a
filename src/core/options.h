/* What a deal is made from. A game describes its options as data, and the command line, game
 * codes, score tables and the custom form all come from that description. */
#pragma once

#include "core/grid.h"

#include <glib.h>

#define MAX_OPTIONS 16

/* For an option that was not given: no cell, or a value that the game's resolve() works out. */
#define OPTION_UNSET (-1)

typedef struct Game Game;

typedef enum {
  OPTION_INTEGER,
  OPTION_SWITCH,
  OPTION_CHOICE,
  OPTION_CELL,
} OptionKind;

typedef enum {
  OPTION_NOT_IN_FORM = 1 << 0,  /* presets, stages and the command line set it */
  OPTION_NOT_IN_LEVEL = 1 << 1, /* differs between deals of one level, like an opening cell */
  OPTION_IN_CHOOSER = 1 << 2,   /* a rule or a speed, chosen beside the preset and remembered */
} OptionFlags;

typedef struct {
  const char *id;
  const char *label; /* untranslated; may be NULL for an option that is not in the form */
  const char *key;   /* how records and level keys spell it, when that is not its id */
} Choice;

/* Codes hold options and choices by position, and level keys leave out fallbacks. So both lists
 * only ever grow at the end, and a fallback never changes. */
typedef struct {
  const char *id;    /* also the command line's --id */
  const char *label; /* untranslated */
  OptionKind kind;
  OptionFlags flags;
  int fallback;
  int minimum; /* of an integer; not negative */
  int maximum;
  const Choice *(*choices) (void); /* ends with a NULL id */
} OptionSpec;

typedef struct {
  const Game *game;
  int width;
  int height;
  int values[MAX_OPTIONS]; /* in the order of the game's specs */
  guint64 seed;
  int generator; /* the version that dealt it; 0 for a board that came from elsewhere */
} Options;

/* The game's usual size and every fallback, not yet resolved. */
Options options_new (const Game *game);

/* For what people type. @id is "size" or the id of a spec. A switch takes "on" or "off". */
bool options_set (Options *options, const char *id, const char *value, GError **error);

/* Checks the ranges, then lets the game fill in what depends on other options. */
bool options_resolve (Options *options, GError **error);

/* Reads and resolves what is stored, such as "size=9x9 mines=10". */
bool options_parse (const Game *game, const char *text, Options *options, GError **error);

/* For text that is part of the program, such as a preset. */
Options options_from_literal (const Game *game, const char *text);

/* The size and each value that is not its fallback, as options_parse() reads them. */
char *options_to_string (const Options *options);

/* options_to_string() without what differs from deal to deal. It names a score table. */
char *options_to_level_key (const Options *options);
bool options_same_level (const Options *a, const Options *b);

/* CELL_NONE when unset. */
Cell options_get_cell (const Options *options, int index);
void options_set_cell (Options *options, int index, Cell cell);

int option_count_choices (const OptionSpec *spec);

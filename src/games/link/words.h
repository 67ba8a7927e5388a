/* Everything that Link says, translated. */
#pragma once

#include "core/coach.h"
#include "games/link/solver.h"

/* Like the language, the set of faces is chosen for the whole program, and every sentence follows
 * it. @names are LINK_N_FACES untranslated ones, which are never freed. */
void link_words_use_face_names (const char *const *names);

const char *link_words_name_face (int face);
const char *link_words_describe_outlook (LinkOutlook outlook);

/* "3 pairs can be linked.", or that none can. */
char *link_words_count_open_pairs (int n_pairs);

/* Why a move was refused, from its events. May return NULL. */
char *link_words_explain_refusal (const GArray *events);

char *link_words_explain (const Hint *hint);
char *link_words_describe_level (const Options *options);
char *link_words_describe_cell (const GameState *state, Cell cell);
char *link_words_describe_ending (const GameState *state);
char *link_words_describe_move (const GameState *state, const Move *move, const GArray *events);

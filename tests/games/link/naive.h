/* Link's rules again, written the slow and obvious way, to check the real ones against. */
#pragma once

#include "games/link/rules.h"
#include "support/support.h"

/* "AB BA", with a space between rows. */
LinkBoard board_from_rows (const char *rows, LinkShift shift);
char *board_to_rows (const LinkBoard *board);

/* Tiles of @n_faces, in pairs, among some walls and empty cells. */
LinkBoard board_at_random (Random *random, int width, int height, int n_faces, LinkShift shift);

Round *round_from_text (const char *board_text);
Round *round_from_options (const char *options, guint64 seed);
const LinkBoard *board_of (const Round *round);

/* Takes any legal pair. False when there is none. */
bool play_at_random (Round *round, Random *random);

bool naive_is_legal (const LinkBoard *board, LinkPair pair);

/* The fewest turns of a legal route that stays on the board, or NAIVE_NO_ROUTE. */
#define NAIVE_NO_ROUTE 3
int naive_count_turns_inside (const LinkBoard *board, LinkPair pair);

void naive_remove (LinkBoard *board, LinkPair pair);
bool naive_can_be_won (const LinkBoard *board);
void assert_line_wins (const LinkBoard *board, const GArray *line);

/* The line that the deal or the last shuffle left. */
void assert_kept_line_wins (const GameState *state);

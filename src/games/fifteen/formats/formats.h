/* How other programs write positions and solves. */
#pragma once

#include "formats/format.h"

extern const Format fifteen_formats[];

/* "5 3 8/0 2 4/1 7 6", "4x4:13,5,4,…", or all the numbers of a square, perhaps with a name, a
 * number or a note beside them. As Format.read_line. */
bool fifteen_read_position (const char *line, GPtrArray *rounds, GError **error);

/* "R2D3U": a letter is the way that a tile moves, and a number is how many tiles do. */
bool fifteen_is_solution (const char *text);

/* Whether it is one, or would be but for a single character. */
bool fifteen_resembles_solution (const char *text);

bool fifteen_play_solution (Round *round, const char *text, GError **error);

/* "Scramble: …" and "Solution: …", a line each, for every board of the round. */
char *fifteen_write_solve (const Round *round);

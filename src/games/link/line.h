/* A winning line as a short word, which board text and shuffles carry along. */
#pragma once

#include "games/link/board.h"

/* @line is an array of LinkPair that is legal on @board. */
char *link_line_spell (const LinkBoard *board, const GArray *line);

/* Only whether @word is made of the right characters, and not too many. */
bool link_line_is_well_formed (const char *word);

/* Plays @word from @start. If it passes through @board and clears it, the moves from there on are
 * put in @rest. The word is never trusted, so any that is well formed will do. */
bool link_line_follow (const char *word, const LinkBoard *start, const LinkBoard *board,
                       GArray *rest);

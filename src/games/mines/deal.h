/* Laying the mines. Game codes depend on every step of this; see Game.generator. */
#pragma once

#include "games/mines/mines.h"

/* How many mines this deal has. */
int mines_deal_count (const Options *options);

/* Where the coach starts when the deal does not say. */
Cell mines_deal_usual_start (const Options *options);

/* How many hard steps a deal of this size and difficulty has at least. */
int mines_deal_count_hard_steps (const Options *options);

/* The mine counts for which a no-guess deal of this size and difficulty is promised. Outside
 * them, dealing may give up, and one with hard steps is refused. There are none when @fewest is
 * over @most. */
void mines_deal_get_promise (const Options *options, int *fewest, int *most);

/* A layout that is fair from @start. Fails, rather than give another kind of deal than asked. */
bool *mines_deal_layout (const Options *options, int n_mines, Cell start, const Work *work,
                         GError **error);

#include "formats/item.h"

#include "formats/titles.h"

#include <string.h>

void
item_free (Item *item)
{
  board_text_free (item->board);
  round_free (item->round);
  g_free (item);
}

GPtrArray *
items_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) item_free);
}

static guint
count_up_to (const GPtrArray *items, int line)
{
  guint count = items->len;

  while (count > 0 && ((const Item *) items->pdata[count - 1])->line > line)
    count--;
  return count;
}

Item *
items_add (GPtrArray *items, BoardText *board, Round *round, int line)
{
  Item *item = g_new (Item, 1);

  *item = (Item){ .board = board, .round = round, .line = line };
  g_ptr_array_insert (items, (int) count_up_to (items, line), item);
  return item;
}

void
items_add_rounds (GPtrArray *items, GPtrArray *rounds, int line)
{
  while (rounds->len > 0)
    items_add (items, NULL, g_ptr_array_steal_index (rounds, 0), line);
}

/* The board of a code, if it is of the same game and size as @board. */
static BoardText *
write_if_alike (const Item *item, const BoardText *board)
{
  const GameState *start;

  if (item->board != NULL || round_get_origin (item->round) != ORIGIN_CODE)
    return NULL;

  start = round_get_start (item->round);
  if (start->options.game != board->game || start->options.width != board->width ||
      start->options.height != board->height)
    return NULL;
  return board->game->write_board (start);
}

bool
items_add_board (GPtrArray *items, BoardText *board, Round *round, GError **error)
{
  const guint n_above = count_up_to (items, board->row_lines[0]);
  const Item *above = n_above > 0 ? items->pdata[n_above - 1] : NULL;
  g_autoptr (BoardText) dealt = NULL;

  items_add (items, board, round, board->row_lines[0]);
  if (above == NULL)
    return true;

  if (!above->is_comment) {
    dealt = write_if_alike (above, board);
    if (dealt == NULL)
      return true;
    if (memcmp (dealt->cells, board->cells, sizeof (int) * board->width * board->height) != 0)
      return fail_doubtful_title (error, board->source, above->line);
  }
  g_ptr_array_remove_index (items, n_above - 1);
  return true;
}

bool
item_make_round (Item *item, GError **error)
{
  GameState *state;

  if (item->round != NULL)
    return true;

  state = item->board->game->read_board (item->board, NULL, error);
  item->round = state != NULL ? round_new (state, ORIGIN_FILE) : NULL;
  return state != NULL;
}

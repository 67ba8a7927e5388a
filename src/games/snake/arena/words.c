#include "games/snake/arena/words.h"

#include "core/sentences.h"
#include "games/snake/words.h"

#include <glib/gi18n-lib.h>

const char *
arena_get_seat_name (int seat)
{
  static const char *const names[MAX_SEATS] = { N_ ("Green"),  N_ ("Blue"),   N_ ("Orange"),
                                                N_ ("Purple"), N_ ("Yellow"), N_ ("Pink") };

  return _ (names[seat]);
}

char *
arena_describe_level (const Options *options)
{
  g_autofree char *field = snake_describe_field (options);
  g_autofree char *snakes = NULL;
  int n = 0;

  for (int seat = 0; seat < MAX_SEATS; seat++)
    n += arena_get_seat (options, seat) != ARENA_SEAT_NONE;
  snakes = g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d snake", "%d snakes", (gulong) n), n);
  return g_strdup_printf (C_ ("list", "%s, %s"), field, snakes);
}

char *
arena_describe_cell (const GameState *state, Cell cell)
{
  const ArenaState *arena = arena_state (state);
  const int owner = arena_find_owner (arena, cell);

  if (owner == ARENA_NOBODY)
    return snake_describe_tile (arena_get_tile (arena, cell));
  return g_strdup_printf (C_ ("list", "%s, %s"), arena_get_seat_name (owner),
                          cell_equal (cell, arena->snakes[owner].head) ? C_ ("snake", "Head")
                                                                       : C_ ("snake", "Body"));
}

char *
arena_describe_ending (const GameState *state)
{
  const int winner = arena_state (state)->winner;

  if (winner == ARENA_NOBODY)
    return g_strdup (_ ("A Draw"));
  /* Translators: here and in the arena’s other sentences, %s is a snake’s color, as its name. */
  return g_strdup_printf (_ ("%s Wins!"), arena_get_seat_name (winner));
}

static char *
describe_crash (const ArenaState *arena, int seat)
{
  const ArenaSnake *snake = &arena->snakes[seat];
  const char *name = arena_get_seat_name (seat);

  if (snake->fate == ARENA_FATE_WALL)
    return g_strdup_printf (_ ("%s hit a wall."), name);
  if (snake->culprit == seat)
    return g_strdup_printf (_ ("%s bit itself."), name);
  if (snake->fate == ARENA_FATE_BODY)
    return g_strdup_printf (_ ("%s ran into %s."), name, arena_get_seat_name (snake->culprit));
  return g_strdup_printf (_ ("%s met %s head-on, and was not longer."), name,
                          arena_get_seat_name (snake->culprit));
}

static char *
describe_bout (const ArenaState *arena)
{
  if (arena->bout_winner == ARENA_NOBODY)
    return g_strdup (_ ("The round is a draw."));
  if (arena->steps == ARENA_MAX_STEPS)
    return g_strdup_printf (_ ("%s is the longest, and wins the round."),
                            arena_get_seat_name (arena->bout_winner));
  return g_strdup_printf (_ ("%s wins the round."), arena_get_seat_name (arena->bout_winner));
}

static char *
describe_wins (const ArenaState *arena)
{
  g_autofree char *list = NULL;

  for (int seat = 0; seat < arena->n_seats; seat++) {
    g_autofree char *entry = NULL;
    g_autofree char *before = NULL;

    if (arena->snakes[seat].fate == ARENA_FATE_ABSENT)
      continue;
    entry = g_strdup_printf ("%s %d", arena_get_seat_name (seat), arena->snakes[seat].wins);
    before = g_steal_pointer (&list);
    list =
      before != NULL ? g_strdup_printf (C_ ("list", "%s, %s"), before, entry) : g_strdup (entry);
  }
  /* Translators: as in “Rounds won: Green 2, Blue 1.” */
  return g_strdup_printf (_ ("Rounds won: %s."), list);
}

char *
arena_describe_news (const ArenaState *arena, int first_step)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int seat = 0; seat < arena->n_seats; seat++)
    if (arena->snakes[seat].fate > ARENA_FATE_ALIVE && arena->snakes[seat].crash_step >= first_step)
      sentences_take (text, describe_crash (arena, seat));
  if (arena->bout_is_over)
    sentences_take (text, describe_bout (arena));
  if (arena->bout_is_over && arena->bout > 0)
    sentences_take (text, describe_wins (arena));
  return text->len > 0 ? g_strdup (text->str) : NULL;
}

/* The board shows the news as a notice, which is spoken too. */
char *
arena_describe_move (const GameState *state, const Move *move, const GArray *events)
{
  if (move->kind != ARENA_MOVE_NEXT)
    return NULL;
  return g_strdup_printf (_ ("Round %d"), arena_state (state)->bout + 1);
}

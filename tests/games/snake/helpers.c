#include "helpers.h"

#include "formats/board-reader.h"

#include <string.h>

SnakeState *
snake_from_text (const char *text)
{
  return (SnakeState *) game_state_from_literal (&snake_game, text);
}

SnakeState *
snake_from_options (const char *options, guint64 seed)
{
  Options parsed = options_with_seed (&snake_game, options, seed);

  return (SnakeState *) snake_game.deal (&parsed);
}

void
walk (SnakeState *snake, const char *letters)
{
  for (; *letters != '\0'; letters++) {
    Move move = move_plain (*letters);

    g_assert_true (game_state_apply (&snake->base, &move, 0, NULL));
  }
}

void
assert_rows (const SnakeState *snake, const char *rows)
{
  g_autoptr (BoardText) board = snake_game.write_board (&snake->base);
  g_autofree char *text = board_text_format (board);

  g_assert_cmpstr (strchr (text, '\n') + 1, ==, rows);
}

void
fly (SnakeState *snake, void (*check) (const SnakeState *snake))
{
  g_autoptr (Hint) plan = NULL;

  while (snake->base.status == STATUS_PLAYING && (plan == NULL || plan->moves->len > 0)) {
    g_autoptr (Hint) previous = g_steal_pointer (&plan);
    HintRequest request = { .state = &snake->base,
                            .to_play = true,
                            .previous = previous,
                            .followed = previous != NULL ? (int) previous->moves->len : 0 };

    plan = snake_game.coach->hint (&request, NULL);
    for (guint i = 0; i < plan->moves->len; i++) {
      g_assert_true (
        game_state_apply (&snake->base, &g_array_index (plan->moves, Move, i), 0, NULL));
      if (check != NULL)
        check (snake);
    }
  }
}

SnakeState *
snake_from_choice (const char *option, const Choice *choice, guint64 seed)
{
  g_autofree char *options = g_strdup_printf ("%s=%s", option, choice->id);

  return snake_from_options (options, seed);
}

/* The board's notices and preferences. */
#include "games/snake/words.h"
#include "ui/games/snake/snake-board-private.h"
#include "ui/widgets/rows.h"

#include <glib/gi18n-lib.h>

void
snake_chrome_update_notice (RecessBoard *board)
{
  const GameState *state = recess_board_get_state (board);
  g_autofree char *goal = NULL;

  if (!recess_board_is_live (board) || state->clock_started) {
    recess_board_set_notice (board, NULL, NULL, 0);
    return;
  }
  goal = snake_describe_goal (&state->options);
  recess_board_set_notice (board, goal != NULL ? goal : _ ("Press an arrow key or swipe to start."),
                           NULL, 0);
}

static void
add_preferences (AdwPreferencesGroup *group, GSettings *settings)
{
  const char *const colors[] = {
    [SNAKE_SKIN_GREEN] = _ ("Green"),
    [SNAKE_SKIN_BLUE] = _ ("Blue"),
    [SNAKE_SKIN_ORANGE] = _ ("Orange"),
    [SNAKE_SKIN_PURPLE] = _ ("Purple"),
    NULL,
  };

  rows_add_setting_choice (group, settings, "color", _ ("Color"), colors);
  rows_add_setting_switch (group, settings, "show-grid", _ ("Show Grid"), NULL);
}

void
snake_chrome_class_init (RecessBoardClass *klass)
{
  klass->add_preferences = add_preferences;
}

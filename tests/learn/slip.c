#include "learn/slip.h"

#include "games/games.h"
#include "learn/tutor.h"

const Game *
get_mines (void)
{
  return game_find (games_list (), "mines");
}

Move
find_fatal_move (const GameState *state)
{
  for (int i = 0; i < state->options.width * state->options.height; i++) {
    g_autoptr (GameState) copy = game_state_copy (state);
    g_autofree char *spelling =
      g_strdup_printf ("o%d,%d", i % state->options.width, i / state->options.width);
    Move move;

    g_assert_true (move_parse (spelling, &move));
    if (game_state_apply (copy, &move, 0, NULL) && copy->status == STATUS_LOST)
      return move;
  }

  g_assert_not_reached ();
}

void
lose_a_game (Player *player)
{
  RecessShelf *shelf = player_get_shelf (player, get_mines ());
  RecessTutor *tutor = recess_tutor_for_shelf (shelf);
  Options options = options_from_literal (get_mines (), "size=16x16 mines=40");
  Round *round;
  Move move;

  options.seed = 1;
  round = round_deal (&options, ORIGIN_DEALT);
  g_assert_true (move_parse ("o8,8", &move));
  g_assert_true (round_prepare_and_play (round, &move, 0, NULL, NULL));
  move = find_fatal_move (round_get_state (round));
  recess_shelf_play (shelf, round);

  RecessMatch *match = recess_shelf_get_match (shelf);

  recess_clock_resume (recess_match_get_clock (match));
  recess_person_play (recess_court_get_person (recess_match_get_court (match), 0), &move);
  wait_until (recess_tutor_get_advice (tutor) != NULL);
}

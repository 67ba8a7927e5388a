#include "play/moves.h"

void
shelf_wait (RecessShelf *shelf)
{
  wait_until (!recess_shelf_is_dealing (shelf));
}

void
shelf_deal (RecessShelf *shelf, const char *options)
{
  const Options level = options_from_literal (recess_shelf_get_game (shelf), options);

  recess_shelf_deal (shelf, &level);
  shelf_wait (shelf);
}

void
shelf_deal_daily (RecessShelf *shelf, const char *day)
{
  recess_shelf_deal_daily (shelf, day_parse (day));
  shelf_wait (shelf);
}

void
shelf_play_at (RecessShelf *shelf, const char *kinds, int pace)
{
  RecessMatch *match = recess_shelf_get_match (shelf);

  recess_clock_resume (recess_match_get_clock (match));
  for (; *kinds != '\0'; kinds++) {
    for (int left = pace; left > 0; left -= 100)
      time_stall (MIN (left, 100));
    recess_person_play (recess_court_get_person (recess_match_get_court (match), 0),
                        &(Move){ .kind = *kinds });
  }
}

void
shelf_play (RecessShelf *shelf, const char *kinds)
{
  shelf_play_at (shelf, kinds, 10);
}

RecessAdvisor *
shelf_get_advisor (RecessShelf *shelf)
{
  return recess_match_get_advisor (recess_shelf_get_match (shelf));
}

void
shelf_autoplay (RecessShelf *shelf)
{
  recess_advisor_set_autoplay (shelf_get_advisor (shelf), true);
  while (!recess_match_is_over (recess_shelf_get_match (shelf)))
    time_pass (1);
}

RecessUnfinished *
shelf_get_unfinished (RecessShelf *shelf, guint position)
{
  g_autoptr (RecessUnfinished) item =
    g_list_model_get_item (recess_shelf_get_unfinished (shelf), position);

  wait_until (recess_unfinished_get_round (item) != NULL ||
              recess_unfinished_get_problem (item) != NULL);
  return item;
}

char *
shelf_spell_unfinished (RecessShelf *shelf)
{
  const guint count = recess_shelf_count_unfinished (shelf);
  GString *text = g_string_new (NULL);

  g_assert_cmpuint (g_list_model_get_n_items (recess_shelf_get_unfinished (shelf)), ==, count);
  for (guint i = 0; i < count; i++) {
    const Round *round = recess_unfinished_get_round (shelf_get_unfinished (shelf, i));

    g_string_append_printf (text, "%s%d", i > 0 ? " " : "",
                            round != NULL ? round_get_length (round) : -1);
  }

  return g_string_free (text, FALSE);
}

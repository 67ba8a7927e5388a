#include "store/player.h"

#include <glib/gstdio.h>

#define SAVE "data/saves/race.recess"
#define PUT_ASIDE "data/put-aside/race.recess"
#define WAITING "data/put-aside/race-next.recess"

static Round *
begin_round (const char *id)
{
  return toy_play ((Script){ .id = id, .moves = 3, .unfinished = true });
}

static void
replace (Player *player, const char *id, const char *put_aside_id)
{
  g_autoptr (Round) round = begin_round (id);
  g_autoptr (Round) put_aside = put_aside_id != NULL ? begin_round (put_aside_id) : NULL;

  recess_store_replace_game (player->store, round, put_aside);
}

static void
assert_next_launch_finds (Player *player, const char *saved_id, const char *put_aside_id)
{
  g_autoptr (Round) saved = NULL;
  g_autoptr (Round) put_aside = NULL;

  player_launch (player);
  saved = recess_store_load_game (player->store, &race_game);
  put_aside = recess_store_load_put_aside (player->store, saved);
  g_assert_cmpstr (round_get_extra (saved, EXTRA_ID), ==, saved_id);
  g_assert_cmpstr (put_aside != NULL ? round_get_extra (put_aside, EXTRA_ID) : NULL, ==,
                   put_aside_id);
  g_assert_false (player_has_file (player, WAITING));
  g_assert_cmpint (player_has_file (player, PUT_ASIDE), ==, put_aside_id != NULL);
}

/* While a folder has the name of its partial file, a file cannot be written. */
static void
set_blocked (Player *player, const char *name, bool is_blocked)
{
  g_autofree char *path = player_get_path (player, name);
  g_autofree char *obstacle = g_strconcat (path, ".part", NULL);

  if (is_blocked)
    recess_store_flush (player->store);
  g_assert_cmpint (is_blocked ? g_mkdir (obstacle, 0700) : g_rmdir (obstacle), ==, 0);
}

/* Leaves the disk as a kill would just before @name is written. */
static void
replace_but_fail_at (Player *player, const char *name, const char *id, const char *put_aside_id)
{
  set_blocked (player, name, true);
  replace (player, id, put_aside_id);
  player_quit (player);
  set_blocked (player, name, false);
}

static void
test_rounds_change_places (void)
{
  g_autoptr (Player) player = player_new ();

  replace (player, "new", "old");
  assert_next_launch_finds (player, "new", "old");
  replace (player, "old", "new");
  assert_next_launch_finds (player, "old", "new");
  replace (player, "new", NULL);
  assert_next_launch_finds (player, "new", NULL);
}

static void
test_killed_before_the_save (void)
{
  g_autoptr (Player) player = player_new ();

  replace (player, "new", "old");
  replace_but_fail_at (player, SAVE, "old", "new");
  assert_next_launch_finds (player, "new", "old");
  replace_but_fail_at (player, SAVE, "old", NULL);
  assert_next_launch_finds (player, "new", "old");
}

static void
test_no_room_for_the_old_round (void)
{
  g_autoptr (Player) player = player_new ();

  replace (player, "new", "old");
  replace_but_fail_at (player, WAITING, "newer", "new");
  assert_next_launch_finds (player, "new", "old");
}

static void
test_room_comes_later (void)
{
  g_autoptr (Player) player = player_new ();
  g_autoptr (Round) next = begin_round ("next");

  replace (player, "new", "old");
  set_blocked (player, SAVE, true);
  replace (player, "old", NULL);
  recess_store_flush (player->store);
  set_blocked (player, SAVE, false);

  recess_store_save_game (player->store, next);
  assert_next_launch_finds (player, "next", NULL);
}

static void
test_killed_after_the_save (void)
{
  g_autoptr (Player) player = player_new ();
  g_autofree char *old = NULL;
  g_autofree char *new = NULL;

  replace (player, "new", "old");
  old = player_read (player, PUT_ASIDE);
  new = player_read (player, SAVE);

  player_write (player, WAITING, new);
  player_write (player, SAVE, old);
  assert_next_launch_finds (player, "old", "new");

  player_write (player, SAVE, new);
  assert_next_launch_finds (player, "new", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/put-aside/rounds-change-places", test_rounds_change_places);
  g_test_add_func ("/put-aside/killed-before-the-save", test_killed_before_the_save);
  g_test_add_func ("/put-aside/no-room-for-the-old-round", test_no_room_for_the_old_round);
  g_test_add_func ("/put-aside/room-comes-later", test_room_comes_later);
  g_test_add_func ("/put-aside/killed-after-the-save", test_killed_after_the_save);

  return g_test_run ();
}

#include "learn/notebook.h"

#include "store/progress.h"

#include <string.h>

#define GAME_PREFIX "game "
#define PUZZLE_PREFIX "puzzle "
#define MIN_GAMES_FOR_TREND 4

struct Notebook {
  const Course *course;
  GKeyFile *file;
};

/* 0 where there is none. */
static int
get_number (const Notebook *notebook, const char *group, const char *key)
{
  return MAX (g_key_file_get_integer (notebook->file, group, key, NULL), 0);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b, gpointer file)
{
  gint64 time_a = g_key_file_get_int64 (file, *(char *const *) a, "time", NULL);
  gint64 time_b = g_key_file_get_int64 (file, *(char *const *) b, "time", NULL);

  return (time_a < time_b) - (time_a > time_b);
}

/* The newest first. */
static GPtrArray *
list_groups (const Notebook *notebook, const char *prefix)
{
  g_auto (GStrv) all = g_key_file_get_groups (notebook->file, NULL);
  GPtrArray *groups = g_ptr_array_new_with_free_func (g_free);

  for (char **group = all; *group != NULL; group++) {
    if (g_str_has_prefix (*group, prefix))
      g_ptr_array_add (groups, g_strdup (*group));
  }

  g_ptr_array_sort_with_data (groups, compare_newest_first, notebook->file);
  return groups;
}

/* An id may have come with a file and hold anything, so a digest of it goes into names. */
static char *
name_game (const char *id)
{
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, id, -1);

  return g_strndup (digest, 16);
}

static bool
is_puzzle_name (const char *name)
{
  return name[strspn (name, "0123456789abcdef-")] == '\0';
}

static void
drop_old_games (Notebook *notebook)
{
  g_autoptr (GPtrArray) games = list_groups (notebook, GAME_PREFIX);

  for (guint i = NOTEBOOK_MAX_GAMES; i < games->len; i++)
    g_key_file_remove_group (notebook->file, games->pdata[i], NULL);
}

/* Takes @file. */
static Notebook *
wrap_file (const Course *course, GKeyFile *file)
{
  Notebook *notebook = g_new (Notebook, 1);

  *notebook = (Notebook){ .course = course, .file = file };
  drop_old_games (notebook); /* a backup may have added its own */
  return notebook;
}

Notebook *
notebook_new (const Course *course)
{
  return wrap_file (course, progress_new ());
}

Notebook *
notebook_read (const Course *course, GBytes *bytes, GError **error)
{
  GKeyFile *file = progress_parse (bytes, error);

  return file != NULL ? wrap_file (course, file) : NULL;
}

void
notebook_merge (Notebook *notebook, const Notebook *other)
{
  progress_merge (notebook->file, other->file);
  drop_old_games (notebook);
}

GBytes *
notebook_write (const Notebook *notebook)
{
  return progress_to_bytes (notebook->file);
}

void
notebook_free (Notebook *notebook)
{
  g_key_file_unref (notebook->file);
  g_free (notebook);
}

bool
notebook_was_offered (const Notebook *notebook)
{
  return get_number (notebook, PROGRESS_GROUP, "offered") > 0;
}

void
notebook_set_offered (Notebook *notebook)
{
  g_key_file_set_integer (notebook->file, PROGRESS_GROUP, "offered", 1);
}

LessonStep
notebook_get_step (const Notebook *notebook, int topic)
{
  return MIN (get_number (notebook, "lessons", notebook->course->topics[topic].id), LESSON_LEARNT);
}

int
notebook_count_drills (const Notebook *notebook, int topic)
{
  return get_number (notebook, "drills", notebook->course->topics[topic].id);
}

void
notebook_add_drill (Notebook *notebook, int topic, LessonStep step)
{
  const char *id = notebook->course->topics[topic].id;

  if (step == LESSON_LEARNT)
    g_key_file_set_int64 (notebook->file, "drills", id,
                          (gint64) notebook_count_drills (notebook, topic) + 1);
  else if (step >= notebook_get_step (notebook, topic))
    g_key_file_set_integer (notebook->file, "lessons", id, (int) step + 1);
}

int
notebook_find_next_topic (const Notebook *notebook)
{
  for (int topic = 0; topic < notebook->course->n_topics; topic++) {
    if (notebook_get_step (notebook, topic) < LESSON_LEARNT)
      return topic;
  }

  return -1;
}

bool
notebook_add_game (Notebook *notebook, const char *id, const GArray *mistakes, gint64 time)
{
  g_autofree char *name = name_game (id);
  g_autofree char *group = g_strconcat (GAME_PREFIX, name, NULL);

  if (g_key_file_has_group (notebook->file, group))
    return false;

  g_key_file_set_int64 (notebook->file, group, "time", time);
  for (guint i = 0; i < mistakes->len; i++) {
    const Mistake *mistake = &g_array_index (mistakes, Mistake, i);
    const char *topic = notebook->course->topics[mistake->topic].id;

    g_key_file_set_integer (notebook->file, group, topic,
                            get_number (notebook, group, topic) + mistake->cost);
  }

  drop_old_games (notebook);
  return true;
}

int
notebook_count_games (const Notebook *notebook)
{
  g_autoptr (GPtrArray) games = list_groups (notebook, GAME_PREFIX);

  return (int) games->len;
}

/* The trend compares the later half of the games with the earlier, and needs a quarter's change. */
static Weakness
weigh_topic (const Notebook *notebook, const GPtrArray *games, int topic)
{
  Weakness weakness = { .topic = topic };
  guint half = games->len / 2;
  gint64 later = 0, earlier = 0;

  for (guint i = 0; i < games->len; i++) {
    int cost = get_number (notebook, games->pdata[i], notebook->course->topics[topic].id);

    weakness.cost += MIN (cost, G_MAXINT - weakness.cost);
    weakness.n_games += cost > 0;
    later += i < half ? cost : 0;
    earlier += i >= games->len - half ? cost : 0;
  }

  if (games->len < MIN_GAMES_FOR_TREND)
    weakness.trend = TREND_UNKNOWN;
  else if (4 * later < 3 * earlier)
    weakness.trend = TREND_FALLING;
  else
    weakness.trend = 4 * earlier < 3 * later ? TREND_RISING : TREND_STEADY;
  return weakness;
}

static int
compare_costliest_first (gconstpointer a, gconstpointer b)
{
  return ((const Weakness *) b)->cost - ((const Weakness *) a)->cost;
}

GArray *
notebook_list_weaknesses (const Notebook *notebook)
{
  g_autoptr (GPtrArray) games = list_groups (notebook, GAME_PREFIX);
  GArray *weaknesses = g_array_new (FALSE, FALSE, sizeof (Weakness));

  for (int topic = 0; topic < notebook->course->n_topics; topic++) {
    Weakness weakness = weigh_topic (notebook, games, topic);

    if (weakness.cost > 0)
      g_array_append_val (weaknesses, weakness);
  }

  g_array_sort (weaknesses, compare_costliest_first);
  return weaknesses;
}

char *
notebook_add_puzzle (Notebook *notebook, const char *id, const Mistake *mistake, gint64 time)
{
  g_autofree char *game = name_game (id);
  char *name = g_strdup_printf ("%s-%d", game, mistake->step);
  g_autofree char *group = g_strconcat (PUZZLE_PREFIX, name, NULL);

  g_key_file_set_int64 (notebook->file, group, "time", time);
  g_key_file_set_string (notebook->file, group, "topic",
                         notebook->course->topics[mistake->topic].id);
  g_key_file_set_integer (notebook->file, group, "step", mistake->step);
  return name;
}

GStrv
notebook_drop_excess_puzzles (Notebook *notebook)
{
  g_autoptr (GPtrArray) groups = list_groups (notebook, PUZZLE_PREFIX);
  g_autoptr (GStrvBuilder) dropped = g_strv_builder_new ();

  /* The first pass takes only those that are done. */
  for (int pass = 0; pass < 2; pass++) {
    for (guint i = groups->len; i > 0 && groups->len > NOTEBOOK_MAX_PUZZLES; i--) {
      const char *group = groups->pdata[i - 1];

      if (pass == 0 && get_number (notebook, group, "done") == 0)
        continue;

      if (is_puzzle_name (group + strlen (PUZZLE_PREFIX)))
        g_strv_builder_add (dropped, group + strlen (PUZZLE_PREFIX));
      g_key_file_remove_group (notebook->file, group, NULL);
      g_ptr_array_remove_index (groups, i - 1);
    }
  }

  return g_strv_builder_end (dropped);
}

void
notebook_drop_puzzle (Notebook *notebook, const char *name)
{
  g_autofree char *group = g_strconcat (PUZZLE_PREFIX, name, NULL);

  /* A merge would bring back one that was only removed. */
  g_key_file_set_integer (notebook->file, group, "done", 1);
}

static void
clear_puzzle (gpointer puzzle)
{
  g_free (((Puzzle *) puzzle)->name);
}

GArray *
notebook_list_puzzles (const Notebook *notebook, Day today)
{
  g_autoptr (GPtrArray) groups = list_groups (notebook, PUZZLE_PREFIX);
  GArray *puzzles = g_array_new (FALSE, FALSE, sizeof (Puzzle));

  g_array_set_clear_func (puzzles, clear_puzzle);
  for (guint i = 0; i < groups->len; i++) {
    const char *group = groups->pdata[i];
    const char *name = group + strlen (PUZZLE_PREFIX);
    g_autofree char *id = g_key_file_get_string (notebook->file, group, "topic", NULL);
    int topic = id != NULL ? course_find_topic (notebook->course, id) : -1;

    if (topic >= 0 && is_puzzle_name (name) && get_number (notebook, group, "done") == 0 &&
        (Day) get_number (notebook, group, "solved") != today) {
      Puzzle puzzle = { g_strdup (name), topic, get_number (notebook, group, "step") };

      g_array_append_val (puzzles, puzzle);
    }
  }

  return puzzles;
}

bool
notebook_solve_puzzle (Notebook *notebook, const char *name, Day today)
{
  g_autofree char *group = g_strconcat (PUZZLE_PREFIX, name, NULL);
  Day solved = get_number (notebook, group, "solved");
  bool is_done = solved != 0 && solved != today;

  g_key_file_set_integer (notebook->file, group, is_done ? "done" : "solved",
                          is_done ? 1 : (int) today);
  return is_done;
}

#include "cli/arguments.h"
#include "cli/fields.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "core/error.h"
#include "core/random.h"
#include "host/host.h"

#include <glib/gi18n-lib.h>

static bool
print_topics (const Course *course, GError **error)
{
  for (int i = 0; i < course->n_topics; i++) {
    const Topic *topic = &course->topics[i];
    g_autoptr (Report) report = report_new ();

    report_add_string (report, "topic", topic->id);
    report_add_string (report, "title", _ (topic->title));
    report_say (report, "%-16s %s", topic->id, _ (topic->title));
    if (!output_report (report, error))
      return false;
  }
  return true;
}

static bool
print_drill (const Game *game, const Drill *drill, GError **error)
{
  const Reporter *reporter = reporter_for (game);
  const Topic *topic = &game->course->topics[drill->topic];
  g_autoptr (BoardText) board =
    reporter->view_drill != NULL ? reporter->view_drill (drill) : game->write_board (drill->start);
  g_autofree char *task = game->course->describe_task (drill);
  g_autoptr (Report) report = report_new ();

  report_add_string (report, "game", game->id);
  report_add_string (report, "topic", topic->id);
  report_add_board (report, board);
  report_add_string (report, "task", task);
  report_say (report, "%s", task);
  if (reporter->drill != NULL)
    reporter->drill (drill, report);
  return print_board (_ (topic->title), board, report, error);
}

static bool
fail_for_topic (const Course *course, const char *id, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  if (id == NULL)
    return fail (error, RECESS_ERROR_INVALID,
                 _ ("Name a topic with --topic, or list them with --topics"));

  for (int i = 0; i < course->n_topics; i++)
    g_string_append_printf (ids, "%s%s", i > 0 ? ", " : "", course->topics[i].id);
  return fail_unknown_word (id, ids->str, error);
}

static bool
print_drills (const Game *game, const char *id, guint64 seed, guint64 count, GError **error)
{
  const Work work = { .tables = host_get_tables (game) };
  const int topic = id != NULL ? course_find_topic (game->course, id) : -1;

  if (topic < 0)
    return fail_for_topic (game->course, id, error);

  for (guint64 i = 0; i < count; i++) {
    g_autoptr (Drill) drill = NULL;

    progress_work (i, count);
    drill = game->course->deal (topic, seed + i, &work);
    if (!print_drill (game, drill, error))
      return false;
  }
  return true;
}

static Answer
run (char **words, GError **error)
{
  g_autofree char *topic = NULL;
  g_autofree char *seed_text = NULL;
  g_autofree char *count_text = NULL;
  gboolean lists_topics = FALSE;
  const GOptionEntry entries[] = {
    { "topics", 0, 0, G_OPTION_ARG_NONE, &lists_topics, _ ("List the topics"), NULL },
    { "topic", 0, 0, G_OPTION_ARG_FILENAME, &topic, _ ("The topic to practice"), _ ("NAME") },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_text,
      _ ("The first seed, instead of a random one"), "N" },
    { "count", 0, 0, G_OPTION_ARG_FILENAME, &count_text, _ ("How many deals, one for each seed"),
      "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (Arguments) arguments = arguments_new (&drill_command, entries);
  guint64 seed = random_pick_seed ();
  guint64 count = 1;
  const Game *game;
  bool done;

  if (!arguments_parse (&arguments, words, error))
    return ANSWER_BAD_INPUT;
  game = arguments_take_game (&arguments, error);
  if (game == NULL || !arguments_finish (&arguments, error) ||
      !arguments_read_number ("seed", seed_text, 0, &seed, error) ||
      !arguments_read_number ("count", count_text, 1, &count, error))
    return ANSWER_BAD_INPUT;

  if (game->course == NULL)
    done = fail_not_for_game (&drill_command, game, error);
  else if (lists_topics)
    done = print_topics (game->course, error);
  else
    done = print_drills (game, topic, seed, count, error);
  return done ? ANSWER_DONE : ANSWER_BAD_INPUT;
}

const Command drill_command = {
  .name = "drill",
  .operands = N_ ("GAME"),
  .summary = N_ ("Print positions that practice one topic"),
  .details = N_ ("Name a topic with --topic, or list them with --topics"),
  .run = run,
};

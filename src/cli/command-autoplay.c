#include "cli/fields.h"
#include "cli/output.h"
#include "cli/series.h"
#include "core/coach.h"
#include "core/error.h"
#include "formats/code.h"
#include "formats/record.h"
#include "host/sandbox.h"

#include <errno.h>
#include <glib/gstdio.h>

/* The game's code names the file, so the same deal replaces its own replay and no other. */
static bool
save_replay (const Round *round, const char *folder, Report *report, GError **error)
{
  g_autofree char *code = code_write (&round_get_state (round)->options);
  g_autofree char *name = g_strconcat (code, RECORD_SUFFIX, NULL);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *record = record_write (round);

  report_add_string (report, "record", path);
  return g_file_set_contents_full (
    path, record, -1, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0666,
    error);
}

/* A coach that has no move left leaves the game unfinished: a negative answer. */
static Answer
play_game (Round *round, const Work *work, const char *folder, GError **error)
{
  const Reporter *reporter = reporter_for (round_get_game (round));
  g_autoptr (Report) report = report_new ();
  g_autoptr (GError) obstacle = NULL;
  bool has_ended = coach_play_out (round, work, &obstacle);

  /* If not even the first move could be made, the options allow no deal. */
  if (!has_ended && round_get_length (round) == 0) {
    g_propagate_error (error, g_steal_pointer (&obstacle));
    return ANSWER_BAD_INPUT;
  }

  report_add_outcome (report, round);
  if (!has_ended)
    report_say (report, "%s", obstacle->message);
  if (folder != NULL && !save_replay (round, folder, report, error))
    return ANSWER_BAD_INPUT;
  if (reporter->autoplay != NULL)
    reporter->autoplay (round, report);

  if (!output_report (report, error))
    return ANSWER_BAD_INPUT;
  return has_ended ? ANSWER_DONE : ANSWER_NEGATIVE;
}

static Answer
play_instead (const Series *series, const char *folder, GError **error)
{
  const Reporter *reporter = reporter_for (series->first.game);

  for (guint64 i = 0; i < series->count; i++) {
    g_autoptr (Round) deal = series_deal (series, i, error);
    g_autoptr (Round) played = NULL;
    g_autoptr (Report) report = report_new ();

    if (deal != NULL)
      reporter->autoplay_instead (&round_get_start (deal)->options, &series->work, report, &played,
                                  error);
    if (played == NULL || (folder != NULL && !save_replay (played, folder, report, error)) ||
        !output_report (report, error))
      return ANSWER_BAD_INPUT;
  }
  return ANSWER_DONE;
}

static bool
print_total (guint64 n_won, guint64 n_games, GError **error)
{
  g_autoptr (Report) report = report_new ();

  /* Translators: the games won, the games played, and the same as a percentage. */
  report_say (report, _ ("Games won: %llu of %llu (%.1f%%)"), (unsigned long long) n_won,
              (unsigned long long) n_games, 100.0 * (double) n_won / (double) n_games);
  return output_is_json () || n_games == 1 || output_report (report, error);
}

static Answer
play_series (const Series *series, const char *folder, GError **error)
{
  Answer worst = ANSWER_DONE;
  guint64 n_won = 0;

  for (guint64 i = 0; i < series->count; i++) {
    g_autoptr (Round) round = series_deal (series, i, error);
    Answer answer =
      round != NULL ? play_game (round, &series->work, folder, error) : ANSWER_BAD_INPUT;

    if (answer == ANSWER_BAD_INPUT)
      return answer;
    worst = MAX (worst, answer);
    n_won += round_get_state (round)->status == STATUS_WON;
  }
  return print_total (n_won, series->count, error) ? worst : ANSWER_BAD_INPUT;
}

static bool
make_folder (const char *folder, GError **error)
{
  if (sandbox_hides (folder))
    return sandbox_fail_to_grant (folder, folder, error);
  return g_mkdir_with_parents (folder, 0777) == 0 ||
         fail_at (error, folder, 0, "%s", g_strerror (errno));
}

static Answer
run (char **words, GError **error)
{
  g_autofree char *folder = NULL;
  const GOptionEntry entries[] = {
    { "record", 0, 0, G_OPTION_ARG_FILENAME, &folder, _ ("Save each replay in this folder"),
      /* Translators: a placeholder in a command line’s usage. */
      _ ("FOLDER") },
    G_OPTION_ENTRY_NULL,
  };
  const Reporter *reporter;
  Series series;

  if (!series_read (&series, &autoplay_command, entries, words, error))
    return ANSWER_BAD_INPUT;

  if (series.first.game->coach == NULL) {
    fail (error, RECESS_ERROR_INVALID, _ ("The computer cannot play this game from its code"));
    return ANSWER_BAD_INPUT;
  }

  if (folder != NULL && !make_folder (folder, error))
    return ANSWER_BAD_INPUT;

  reporter = reporter_for (series.first.game);
  if (reporter->wants_autoplay != NULL && reporter->wants_autoplay ())
    return play_instead (&series, folder, error);
  return play_series (&series, folder, error);
}

const Command autoplay_command = {
  .name = "autoplay",
  .operands = N_ ("GAME"),
  .summary = N_ ("Let the computer play whole games"),
  .details = SERIES_DETAILS,
  .run = run,
};

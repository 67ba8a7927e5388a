#include "cli/reports/snake-arena.h"

#include "core/error.h"
#include "formats/code.h"
#include "games/snake/arena/words.h"

#include <glib/gi18n-lib.h>

static char *strengths;

const GOptionEntry arena_autoplay_entries[] = {
  { "snakes", 0, 0, G_OPTION_ARG_STRING, &strengths,
    N_ ("Play one round between two to six snakes, each easy, normal or hard"), "easy,hard" },
  G_OPTION_ENTRY_NULL,
};

bool
arena_wants_autoplay (void)
{
  return strengths != NULL;
}

static bool
seat_rivals (Options *options, GError **error)
{
  g_auto (GStrv) names = g_strsplit (strengths, ",", -1);
  const int n_names = (int) g_strv_length (names);

  if (n_names > MAX_SEATS)
    return fail (error, RECESS_ERROR_INVALID, _ ("A match needs from two to six snakes"));

  for (int seat = 0; seat < MAX_SEATS; seat++) {
    const char *id = arena_game.options[ARENA_OPTION_SEAT + seat].id;

    options->values[ARENA_OPTION_SEAT + seat] = ARENA_SEAT_NONE;
    if (seat < n_names && (!options_set (options, id, g_strstrip (names[seat]), NULL) ||
                           arena_get_seat (options, seat) < ARENA_SEAT_EASY))
      return fail (error, RECESS_ERROR_INVALID, _ ("“%s” must be one of: %s"), "snakes",
                   "easy, normal, hard");
  }
  return true;
}

static bool
read_options (const Options *solo, Options *options, GError **error)
{
  static const SnakeOption solo_only[] = { SNAKE_OPTION_STAGE, SNAKE_OPTION_FRUITS,
                                           SNAKE_OPTION_BONUS, SNAKE_OPTION_SPEEDUP,
                                           SNAKE_OPTION_PEACEFUL };

  for (gsize i = 0; i < G_N_ELEMENTS (solo_only); i++) {
    const OptionSpec *spec = &snake_game.options[solo_only[i]];

    if (solo->values[solo_only[i]] != spec->fallback)
      return fail (error, RECESS_ERROR_INVALID, _ ("%s has no option “%s”"), _ (arena_game.name),
                   spec->id);
  }

  *options = options_new (&arena_game);
  options->width = solo->width;
  options->height = solo->height;
  options->seed = solo->seed;
  options->values[ARENA_OPTION_PACE] = solo->values[SNAKE_OPTION_PACE];
  options->values[ARENA_OPTION_WRAP] = solo->values[SNAKE_OPTION_WRAP];
  options->values[ARENA_OPTION_MAZE] = solo->values[SNAKE_OPTION_MAZE];
  options->values[ARENA_OPTION_PORTALS] = solo->values[SNAKE_OPTION_PORTALS];
  options->values[ARENA_OPTION_BOUTS] = 1;
  return seat_rivals (options, error) && options_resolve (options, error);
}

static void
report_starts (const ArenaState *start, Report *report)
{
  report_begin_list (report, "snakes");
  for (int seat = 0; seat < start->n_seats; seat++) {
    const ArenaSnake *snake = &start->snakes[seat];
    g_autofree Cell *cells = g_new (Cell, snake->length);
    Cell cell = snake->tail;

    for (int i = snake->length - 1; i >= 0; i--, cell = arena_follow (start, cell))
      cells[i] = cell;
    report_begin_list (report, NULL);
    for (int i = 0; i < snake->length; i++)
      report_add_cell (report, NULL, cells[i]);
    report_end_list (report);
  }
  report_end_list (report);
}

static void
report_serving (Cell cell, int step, Report *report)
{
  report_begin_list (report, NULL);
  report_add_int (report, NULL, cell.x);
  report_add_int (report, NULL, cell.y);
  report_add_int (report, NULL, step);
  report_end_list (report);
}

static void
play_and_report_servings (Round *round, const Work *work, Report *report)
{
  const ArenaState *start = arena_state (round_get_start (round));
  g_autoptr (GArray) events = events_new ();

  report_begin_list (report, "servings");
  for (int i = 0; i < arena_count_cells (start); i++)
    if (start->tiles[i] == SNAKE_TILE_FOOD)
      report_serving (cell_from_index (i, start->base.options.width), 0, report);

  while (round_get_state (round)->status == STATUS_PLAYING) {
    const GameState *state = round_get_state (round);
    Direction headings[MAX_SEATS] = { 0 };
    char data[MAX_SEATS + 1];
    Move move;

    for (int seat = 0; seat < start->n_seats; seat++)
      headings[seat] = arena_game.steering->decide (state, seat, work);
    move = arena_game.steering->join (state, headings, data);

    g_array_set_size (events, 0);
    round_play (round, &move, round_get_clock (round) + game_state_get_beat (state, NULL), events);
    for (guint i = 0; i < events->len; i++)
      if (g_array_index (events, Event, i).kind == SNAKE_EVENT_SERVED)
        report_serving (g_array_index (events, Event, i).to, round_get_length (round), report);
  }
  report_end_list (report);
}

static void
report_turns (const Round *round, Report *report)
{
  report_begin_list (report, "turns");
  for (int seat = 0; seat < arena_state (round_get_start (round))->n_seats; seat++) {
    g_autoptr (GString) letters = g_string_new (NULL);

    for (int i = 0; i < round_get_length (round); i++)
      if (round_get_step (round, i).move.data[seat] != ARENA_NO_WAY)
        g_string_append_c (letters, round_get_step (round, i).move.data[seat]);
    report_add_string (report, NULL, letters->str);
  }
  report_end_list (report);
}

static void
report_ending (const ArenaState *arena, Report *report)
{
  g_autofree char *news = arena_describe_news (arena, 0);

  if (arena->winner == ARENA_NOBODY)
    report_add_null (report, "winner");
  else
    report_add_int (report, "winner", arena->winner);
  report_add_int (report, "steps", arena->steps);

  for (int seat = 0; seat < arena->n_seats; seat++) {
    const Choice *choices = arena_game.options[ARENA_OPTION_SEAT + seat].choices ();

    report_say (report, _ ("%s: %s"), arena_get_seat_name (seat),
                _ (choices[arena_get_seat (&arena->base.options, seat)].label));
  }
  report_say (report, "%s", news);
}

Answer
arena_autoplay (const Options *solo, const Work *work, Report *report, Round **played,
                GError **error)
{
  g_autoptr (Round) round = NULL;
  g_autofree char *code = NULL;
  Options options;

  if (!read_options (solo, &options, error))
    return ANSWER_BAD_INPUT;

  round = round_deal (&options, ORIGIN_CODE);
  round_mark_assisted (round);
  code = code_write (&options);
  report_add_string (report, "game", snake_game.id);
  report_add_string (report, "code", code);
  report_say (report, "%s", code);

  report_starts (arena_state (round_get_start (round)), report);
  play_and_report_servings (round, work, report);
  report_turns (round, report);
  report_ending (arena_state (round_get_state (round)), report);
  *played = g_steal_pointer (&round);
  return ANSWER_DONE;
}

#include "games/snake/arena/arena.h"

#include "core/error.h"
#include "games/snake/arena/rival.h"
#include "games/snake/arena/starts.h"
#include "games/snake/arena/text.h"
#include "games/snake/arena/words.h"
#include "games/snake/dealer.h"
#include "games/snake/words.h"

#include <glib/gi18n-lib.h>

/* Long enough to read how a bout ended. */
#define REST_MILLISECONDS 2500

/* Once every person is out, the rivals finish the bout at this beat. */
#define HURRIED_MILLISECONDS 30

static const Choice *
list_paces (void)
{
  static const Choice paces[] = {
    [SNAKE_PACE_SLOW] = { "slow", N_ ("Slow") },
    [SNAKE_PACE_NORMAL] = { "normal", N_ ("Normal") },
    [SNAKE_PACE_FAST] = { "fast", N_ ("Fast") },
    { NULL },
  };

  return paces;
}

static const Choice *
list_seats (void)
{
  static const Choice seats[] = {
    [ARENA_SEAT_NONE] = { "none", N_ ("Empty") }, [ARENA_SEAT_PERSON] = { "person", N_ ("Person") },
    [ARENA_SEAT_EASY] = { "easy", N_ ("Easy") },  [ARENA_SEAT_NORMAL] = { "normal", N_ ("Normal") },
    [ARENA_SEAT_HARD] = { "hard", N_ ("Hard") },  { NULL },
  };

  return seats;
}

#define SEAT_SPEC(id, label, seat)                                      \
  {                                                                     \
    id, label, OPTION_CHOICE, .fallback = (seat), .choices = list_seats \
  }

static const OptionSpec option_specs[] = {
  [ARENA_OPTION_PACE] = { "pace", N_ ("Pace"), OPTION_CHOICE, .fallback = SNAKE_PACE_NORMAL,
                          .choices = list_paces },
  [ARENA_OPTION_WRAP] = { "wrap", N_ ("Wrap-Around"), OPTION_SWITCH },
  [ARENA_OPTION_MAZE] = { "maze", N_ ("Maze"), OPTION_CHOICE, .choices = snake_list_mazes },
  [ARENA_OPTION_PORTALS] = { "portals", N_ ("Portals"), OPTION_SWITCH },
  /* Translators: a match of Snake is the best of so many. */
  [ARENA_OPTION_BOUTS] = { "rounds", N_ ("Rounds"), OPTION_INTEGER, .fallback = 3, .minimum = 1,
                           .maximum = 9 },
  [ARENA_OPTION_SEAT] = SEAT_SPEC ("green", N_ ("Green"), ARENA_SEAT_PERSON),
  SEAT_SPEC ("blue", N_ ("Blue"), ARENA_SEAT_NORMAL),
  SEAT_SPEC ("orange", N_ ("Orange"), ARENA_SEAT_NONE),
  SEAT_SPEC ("purple", N_ ("Purple"), ARENA_SEAT_NONE),
  SEAT_SPEC ("yellow", N_ ("Yellow"), ARENA_SEAT_NONE),
  SEAT_SPEC ("pink", N_ ("Pink"), ARENA_SEAT_NONE),
};

static const Preset presets[] = {
  { N_ ("Large"), "size=17x15" },
  { N_ ("Huge"), "size=30x20" },
};

static const MetricSpec metrics[] = {
  /* Translators: the number of the round that is being played in a match of Snake. */
  [ARENA_METRIC_BOUT] = { "round", N_ ("Round"), UNIT_COUNT, METRIC_IN_STATUS,
                          .total_option = "rounds" },
  [ARENA_METRIC_TIME] = { "time", N_ ("Time"), UNIT_MILLISECONDS, METRIC_IN_RESULT },
};

/* NULL when the snakes do not fit. */
static GameState *
deal (const Options *options)
{
  g_autoptr (BoardText) field = snake_draw_field (options, options->values[ARENA_OPTION_PORTALS]);
  g_autoptr (ArenaState) arena = arena_read_field (field, options, NULL);

  return arena_lay_out (arena) ? &g_steal_pointer (&arena)->base : NULL;
}

static bool
resolve (Options *options, GError **error)
{
  g_autoptr (GameState) trial = NULL;
  int n_snakes = 0;

  for (int seat = 0; seat < MAX_SEATS; seat++) {
    n_snakes += arena_get_seat (options, seat) != ARENA_SEAT_NONE;
    if (seat >= ARENA_MAX_PEOPLE && arena_get_seat (options, seat) == ARENA_SEAT_PERSON)
      return fail (error, RECESS_ERROR_INVALID, _ ("Only the first four snakes can be people"));
  }
  if (n_snakes < 2)
    return fail (error, RECESS_ERROR_INVALID, _ ("A match needs from two to six snakes"));
  if (!snake_resolve_field (options, &options->values[ARENA_OPTION_PORTALS], error))
    return false;

  trial = deal (options);
  return trial != NULL ||
         fail (error, RECESS_ERROR_INVALID, _ ("This field is too small for so many snakes"));
}

static Ranking
ranking (const Options *options)
{
  return (Ranking){ { ARENA_METRIC_TIME }, 0 };
}

static GameState *
copy (const GameState *state)
{
  return &arena_state_copy (arena_state (state))->base;
}

static void
free_state (GameState *state)
{
  g_free (state);
}

static bool
apply (GameState *state, const Move *move, gint64 time, GArray *events)
{
  ArenaState *arena = (ArenaState *) state;

  if (move->n_cells > 0)
    return false;
  if (move->data == NULL)
    return move->kind == ARENA_MOVE_NEXT && arena_begin_next_bout (arena, events);
  return move->kind == ARENA_MOVE_STEP && arena_step (arena, move->data, events);
}

/* The step's data comes from join(). */
static int
beat (const GameState *state, Move *move)
{
  const ArenaState *arena = arena_state (state);

  *move = move_plain (arena->bout_is_over ? ARENA_MOVE_NEXT : ARENA_MOVE_STEP);
  if (arena->bout_is_over)
    return REST_MILLISECONDS;
  if (arena_has_people (arena) && !arena_has_living_person (arena))
    return HURRIED_MILLISECONDS;
  return snake_get_pace_interval (snake_get_pace (&state->options));
}

static int
undo_length (const GameState *state)
{
  return SNAKE_REWIND_MILLISECONDS / snake_get_pace_interval (snake_get_pace (&state->options));
}

static bool
measure (const GameState *state, int metric, gint64 clock, gint64 *value)
{
  *value = metric == ARENA_METRIC_BOUT ? arena_state (state)->bout + 1 : clock;
  return true;
}

static double
progress (const GameState *state, const GameState *start)
{
  const int bout = arena_state (state)->bout;

  if (state->status != STATUS_PLAYING)
    return 1;
  return (double) bout / MAX (bout + 1, state->options.values[ARENA_OPTION_BOUTS]);
}

static bool
get_heading (const GameState *state, int seat, Direction *heading)
{
  const ArenaState *arena = arena_state (state);

  if (arena->bout_is_over || !arena_is_alive (arena, seat))
    return false;
  *heading = arena_get_heading (arena, seat);
  return true;
}

static Move
join (const GameState *state, const Direction headings[MAX_SEATS], char data[MAX_SEATS + 1])
{
  const ArenaState *arena = arena_state (state);

  if (arena->bout_is_over)
    return move_plain (ARENA_MOVE_NEXT);

  for (int seat = 0; seat < arena->n_seats; seat++)
    data[seat] =
      (char) (arena_is_alive (arena, seat) ? direction_to_letter (headings[seat]) : ARENA_NO_WAY);
  data[arena->n_seats] = '\0';
  return (Move){ .kind = ARENA_MOVE_STEP, .data = data };
}

static bool
is_at_start (const GameState *state)
{
  return arena_state (state)->steps == 0;
}

static int
count_seats (const GameState *state)
{
  return arena_state (state)->n_seats;
}

static bool
is_computer (const GameState *state, int seat)
{
  return arena_get_seat (&state->options, seat) != ARENA_SEAT_PERSON;
}

static Direction
decide (const GameState *state, int seat, const Work *work)
{
  const ArenaState *arena = arena_state (state);

  return arena_is_alive (arena, seat) ? arena_rival_decide (arena, seat) : DIRECTION_UP;
}

static const Steering steering = {
  .get_heading = get_heading,
  .join = join,
  .is_at_start = is_at_start,
  .count_seats = count_seats,
  .is_computer = is_computer,
  .decide = decide,
};

const Game arena_game = {
  .id = "arena",
  .name = N_ ("Snake Arena"),
  .tagline = N_ ("The last snake alive wins"),

  .default_width = 17,
  .default_height = 15,
  .min_width = 5,
  .min_height = 5,
  .max_width = 100,
  .max_height = 100,
  .options = option_specs,
  .n_options = G_N_ELEMENTS (option_specs),
  .presets = presets,
  .n_presets = G_N_ELEMENTS (presets),
  .generator = 1,
  .resolve = resolve,
  .ranking = ranking,

  .deal = deal,
  .copy = copy,
  .free = free_state,
  .apply = apply,
  .beat = beat,
  .undo_length = undo_length,

  .metrics = metrics,
  .n_metrics = G_N_ELEMENTS (metrics),
  .measure = measure,
  .progress = progress,

  .alphabet = ARENA_ALPHABET,
  .write_board = arena_write_board,
  .read_board = arena_read_board,

  .describe_level = arena_describe_level,
  .describe_cell = arena_describe_cell,
  .describe_ending = arena_describe_ending,
  .describe_move = arena_describe_move,
  .describe_options = snake_describe_options,

  .steering = &steering,
};

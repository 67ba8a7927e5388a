#include "games/snake/words.h"

#include "core/sentences.h"
#include "games/snake/coach.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

static char *
join (char *first, const char *second)
{
  /* Translators: joins two items of a list, as in “12 × 10, Fast” or “3 right, 2 up”. */
  char *both = g_strdup_printf (C_ ("list", "%s, %s"), first, second);

  g_free (first);
  return both;
}

char *
snake_describe_field (const Options *options)
{
  const int maze = options->values[SNAKE_OPTION_MAZE];

  return maze != 0 ? g_strdup (_ (snake_list_mazes ()[maze].label))
                   : g_strdup_printf (_ ("%d × %d"), options->width, options->height);
}

char *
snake_describe_level (const Options *options)
{
  const SnakeMaze *maze = snake_get_maze (options);
  char *text = snake_describe_field (options);

  if (options->values[SNAKE_OPTION_FRUITS] > 1) {
    const int n = options->values[SNAKE_OPTION_FRUITS];
    g_autofree char *fruits =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d fruit", "%d fruits", (gulong) n), n);

    text = join (text, fruits);
  }
  for (int i = 0; i < snake_game.n_options; i++) {
    const OptionSpec *spec = &snake_game.options[i];
    bool is_implied =
      i == SNAKE_OPTION_UNTIMED || (i == SNAKE_OPTION_PORTALS && maze != NULL && maze->has_portals);

    if (spec->kind == OPTION_SWITCH && options->values[i] && !is_implied)
      text = join (text, _ (spec->label));
  }
  if (snake_get_pace (options) != SNAKE_PACE_NORMAL)
    text = join (text, _ (snake_list_paces ()[snake_get_pace (options)].label));
  return text;
}

char *
snake_describe_options (const Options *options)
{
  return snake_get_maze (options) != NULL ? g_strdup (_ ("Each maze has its own size.")) : NULL;
}

char *
snake_describe_goal (const Options *options)
{
  const SnakeRules rules = snake_get_rules (options);
  GString *text;

  if (rules.target == 0)
    return NULL;

  text = g_string_new (NULL);
  g_string_printf (
    text, g_dngettext (GETTEXT_PACKAGE, "Eat %d fruit.", "Eat %d fruits.", (gulong) rules.target),
    rules.target);
  sentences_add_printf (text,
                        g_dngettext (GETTEXT_PACKAGE, "Finish within %d step for three stars.",
                                     "Finish within %d steps for three stars.", (gulong) rules.par),
                        rules.par);
  return g_string_free (text, FALSE);
}

char *
snake_describe_tile (int tile)
{
  switch (tile) {
  case SNAKE_TILE_FREE:
    return g_strdup (_ ("Empty"));
  case SNAKE_TILE_WALL:
    return g_strdup (_ ("Wall"));
  case SNAKE_TILE_FOOD:
    return g_strdup (_ ("Food"));
  case SNAKE_TILE_BONUS:
    return g_strdup (_ ("Bonus"));
  case SNAKE_TILE_PORTAL:
    return g_strdup (_ ("Portal"));
  default:
    return g_strdup (C_ ("snake", "Body"));
  }
}

char *
snake_describe_cell (const GameState *state, Cell cell)
{
  const SnakeState *snake = snake_state (state);

  if (cell_equal (cell, snake->head))
    return g_strdup (C_ ("snake", "Head"));
  if (cell_equal (cell, snake->tail))
    return g_strdup (C_ ("snake", "Tail"));
  return snake_describe_tile (snake_get_tile (snake, cell));
}

char *
snake_describe_ending (const GameState *state)
{
  const SnakeState *snake = snake_state (state);

  if (state->status == STATUS_WON)
    return g_strdup (snake->length == snake->room ? _ ("You Filled the Board!")
                                                  : _ ("Stage Cleared!"));
  if (snake_get_tile (snake, snake_next_cell (snake, snake->head, snake->crash)) == SNAKE_TILE_WALL)
    return g_strdup (_ ("You Hit a Wall"));
  return g_strdup (_ ("You Bit Yourself"));
}

static int
shortest_offset (int offset, int side, bool wraps)
{
  if (wraps && 2 * abs (offset) > side)
    return offset > 0 ? offset - side : offset + side;
  return offset;
}

/* From the head to the nearest @dish, or 0,0 when there is none. */
static Cell
find_dish (const SnakeState *snake, SnakeTile dish)
{
  const Options *options = &snake->base.options;
  bool wraps = options->values[SNAKE_OPTION_WRAP];
  Cell nearest = { 0, 0 };
  int least = G_MAXINT;

  for (int i = 0; i < snake_count_cells (snake); i++) {
    Cell cell = cell_from_index (i, options->width);
    Cell offset = { shortest_offset (cell.x - snake->head.x, options->width, wraps),
                    shortest_offset (cell.y - snake->head.y, options->height, wraps) };

    if (snake->tiles[i] == dish && abs (offset.x) + abs (offset.y) < least) {
      least = abs (offset.x) + abs (offset.y);
      nearest = offset;
    }
  }
  return nearest;
}

static char *
describe_distance (Direction direction, int count)
{
  gulong n = (gulong) count;

  switch (direction) {
  case DIRECTION_UP:
    /* Translators: this and the next three are a number of cells in Snake, spoken on every step,
     * so keep them short. They are put in “Food: %s.” and “Go %s.” */
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d up", "%d up", n), count);
  case DIRECTION_DOWN:
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d down", "%d down", n), count);
  case DIRECTION_LEFT:
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d left", "%d left", n), count);
  default:
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d right", "%d right", n), count);
  }
}

static void
say_dish (GString *text, const SnakeState *snake, SnakeTile dish)
{
  Cell offset = find_dish (snake, dish);
  g_autofree char *across =
    describe_distance (offset.x < 0 ? DIRECTION_LEFT : DIRECTION_RIGHT, abs (offset.x));
  g_autofree char *along =
    describe_distance (offset.y < 0 ? DIRECTION_UP : DIRECTION_DOWN, abs (offset.y));
  const char *place;

  if (offset.x == 0 && offset.y == 0)
    return;
  if (offset.x != 0 && offset.y != 0)
    across = join (across, along);
  place = offset.x != 0 ? across : along;

  if (dish == SNAKE_TILE_PORTAL)
    /* Translators: where a portal is from the snake’s head, as in “Portal: 3 right, 2 up.” */
    sentences_add_printf (text, _ ("Portal: %s."), place);
  else if (dish == SNAKE_TILE_FOOD)
    /* Translators: where the food is from the snake’s head, as in “Food: 3 right, 2 up.” */
    sentences_add_printf (text, _ ("Food: %s."), place);
  else
    /* Translators: where the bonus is from the snake’s head, as in “Bonus: 3 right, 2 up.” */
    sentences_add_printf (text, _ ("Bonus: %s."), place);
}

static void
say_ahead (GString *text, const SnakeState *snake)
{
  Direction heading = snake_get_heading (snake);
  Cell cell = snake_next_cell (snake, snake->head, heading);
  int n_free = 0;

  for (; snake_can_enter (snake, cell); n_free++)
    cell = snake_next_cell (snake, cell, heading);

  if (snake_get_tile (snake, cell) == SNAKE_TILE_WALL)
    sentences_add_printf (text,
                          g_dngettext (GETTEXT_PACKAGE, "%d free cell ahead, then a wall.",
                                       "%d free cells ahead, then a wall.", (gulong) n_free),
                          n_free);
  else
    sentences_add_printf (text,
                          g_dngettext (GETTEXT_PACKAGE, "%d free cell ahead, then the snake.",
                                       "%d free cells ahead, then the snake.", (gulong) n_free),
                          n_free);
}

char *
snake_describe_outlook (const SnakeState *snake)
{
  static const char *const headings[] = { N_ ("Heading up."), N_ ("Heading down."),
                                          N_ ("Heading left."), N_ ("Heading right.") };
  static const char *const blocked[] = { N_ ("Up is blocked."), N_ ("Down is blocked."),
                                         N_ ("Left is blocked."), N_ ("Right is blocked.") };
  Direction heading = snake_get_heading (snake);
  GString *text = g_string_new (NULL);

  /* Danger comes first, since the next key cuts the speech short. */
  for (Direction way = 0; way < N_DIRECTIONS; way++)
    if (way != direction_opposite (heading) &&
        !snake_can_enter (snake, snake_next_cell (snake, snake->head, way)))
      sentences_add (text, _ (blocked[way]));

  say_dish (text, snake, SNAKE_TILE_FOOD);
  say_dish (text, snake, SNAKE_TILE_BONUS);
  say_dish (text, snake, SNAKE_TILE_PORTAL);
  sentences_add (text, _ (headings[heading]));
  say_ahead (text, snake);
  return g_string_free (text, FALSE);
}

char *
snake_describe_move (const GameState *state, const Move *move, const GArray *events)
{
  const SnakeState *snake = snake_state (state);
  g_autoptr (GString) text = g_string_new (NULL);

  if (state->status != STATUS_PLAYING)
    return NULL;

  if (snake->stopped)
    return snake_describe_outlook (snake);
  if (events->len == 0)
    sentences_add (text, _ ("The snake cannot turn back."));
  else if (snake->hunger == 0)
    g_string_printf (
      text, g_dngettext (GETTEXT_PACKAGE, "%d point.", "%d points.", (gulong) snake->points),
      snake->points);

  /* At the faster paces, speech could not keep up with the steps. */
  if (snake_steps_on_key (&state->options))
    sentences_take (text, snake_describe_outlook (snake));
  return text->len > 0 ? g_strdup (text->str) : NULL;
}

static char *
explain_chance (const Hint *hint)
{
  const int n = (int) hint->numbers[SNAKE_HINT_STEPS];

  if (hint->reason == SNAKE_REASON_A_CHANCE)
    return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "There was still a way out %d step before the crash.",
                   "There was still a way out %d steps before the crash.", (gulong) n),
      n);
  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "The last way out was %d step before the crash.",
                 "The last way out was %d steps before the crash.", (gulong) n),
    n);
}

char *
snake_explain (const Hint *hint)
{
  static const char *const reasons[] = {
    [SNAKE_ROUTE_FILLS] = N_ ("This route reaches the food, and the board can still be filled."),
    [SNAKE_ROUTE_ESCAPES] = N_ ("This route reaches the food and leaves a way out."),
    [SNAKE_ROUTE_WAITS] = N_ ("No safe route to the food is in sight, so play for time."),
    [SNAKE_ROUTE_RISKS] = N_ ("This route reaches the food, but may be a trap."),
    [SNAKE_ROUTE_TRAPPED] = N_ ("The snake seems to be trapped. Undo rewinds the last steps."),
    [SNAKE_REASON_BAD_LUCK] = N_ ("A new fruit fell into the only way out. That was bad luck."),
    [SNAKE_REASON_WALL] = N_ ("That step runs into a wall."),
    [SNAKE_REASON_BITE] = N_ ("That step runs into the snake. Only the tail’s cell is free."),
    [SNAKE_REASON_SHUT_IN] =
      N_ ("After that step, the snake runs out of room before the tail opens a way."),
    [SNAKE_REASON_ONLY_TRAPS] =
      N_ ("After that step, every way to reach the fruit in time is a trap."),
    [SNAKE_REASON_TOO_FAR] = N_ ("After that step, the fruit cannot be reached in time."),
    [SNAKE_REASON_U_TURN] = N_ ("Turn back through the two shaded cells."),
    [SNAKE_REASON_TAIL] = N_ ("Go right behind the tail: it leaves its cell as you enter."),
    [SNAKE_REASON_DETOUR] = N_ ("The shortest way to the fruit is a trap, so take a longer one."),
    [SNAKE_REASON_OPENING] =
      N_ ("The way out is at the marked cell. Get there once the tail has left it."),
    [SNAKE_REASON_CLEAR] = N_ ("The way to the fruit is clear."),
  };
  GString *text;

  if (hint->reason == SNAKE_REASON_LAST_CHANCE || hint->reason == SNAKE_REASON_A_CHANCE)
    return explain_chance (hint);

  text = g_string_new (NULL);
  if (hint->numbers[SNAKE_HINT_STRETCH] > 0) {
    g_autofree char *stretch = describe_distance ((Direction) hint->numbers[SNAKE_HINT_DIRECTION],
                                                  (int) hint->numbers[SNAKE_HINT_STRETCH]);

    /* Translators: the first stretch of the snake’s route, as in “Go 3 right.” */
    g_string_printf (text, _ ("Go %s."), stretch);
  }
  sentences_add (text, _ (reasons[hint->reason]));
  return g_string_free (text, FALSE);
}

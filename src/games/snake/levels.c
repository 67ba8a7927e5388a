#include "games/snake/levels.h"

#include "games/snake/campaign.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define CUSTOM_SPEEDUP 2

extern const char snake_mazes_text[];
extern const char snake_stages_text[];

const Choice *
snake_list_paces (void)
{
  static const Choice paces[] = {
    [SNAKE_PACE_SLOW] = { "slow", N_ ("Slow") },
    [SNAKE_PACE_NORMAL] = { "normal", N_ ("Normal") },
    [SNAKE_PACE_FAST] = { "fast", N_ ("Fast") },
    /* Translators: a pace of Snake, with one step a second. */
    [SNAKE_PACE_STROLL] = { "stroll", N_ ("Stroll") },
    /* Translators: a pace of Snake, where it moves only when a key is pressed. */
    [SNAKE_PACE_STEP] = { "step", N_ ("Step by Step") },
    { NULL },
  };

  return paces;
}

int
snake_get_pace_interval (SnakePace pace)
{
  static const int intervals[] = {
    [SNAKE_PACE_SLOW] = 220,    [SNAKE_PACE_NORMAL] = 150, [SNAKE_PACE_FAST] = 95,
    [SNAKE_PACE_STROLL] = 1000, [SNAKE_PACE_STEP] = 0,
  };

  return intervals[pace];
}

const Choice *
snake_list_mazes (void)
{
  static const Choice mazes[] = {
    { "none", N_ ("Open Field") },
    /* Translators: this and the next thirteen are mazes in Snake, named for their shapes. */
    { "pillars", N_ ("Pillars") },
    { "pond", N_ ("Pond") },
    { "fences", N_ ("Fences") },
    { "cross", N_ ("Cross") },
    { "corners", N_ ("Corners") },
    { "diamond", N_ ("Diamond") },
    { "gates", N_ ("Gates") },
    { "rooms", N_ ("Four Rooms") },
    { "heart", N_ ("Heart") },
    { "river", N_ ("River") },
    { "hourglass", N_ ("Hourglass") },
    { "windmill", N_ ("Windmill") },
    { "spiral", N_ ("Spiral") },
    { "islands", N_ ("Islands") },
    { NULL },
  };

  return mazes;
}

/* A heading, "pond 3,4 12,7" or with "always" after it, and then the rows. */
static SnakeMaze
read_maze (const char *paragraph, const char *id)
{
  g_autofree char *text = g_strchomp (g_strdup (paragraph));
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_auto (GStrv) words = g_strsplit (lines[0], " ", -1);
  SnakeMaze maze = {
    .width = (int) strlen (lines[1]),
    .height = (int) g_strv_length (lines) - 1,
    .cells = g_strjoinv (NULL, lines + 1),
  };

  if (!g_str_equal (words[0], id) || !cell_parse (words[1], &maze.portals[0]) ||
      !cell_parse (words[2], &maze.portals[1]))
    g_error ("Maze “%s” has a bad heading", id);
  maze.has_portals = words[3] != NULL;
  return maze;
}

/* The first paragraph is a comment, in the place of the open field. */
static gpointer
read_mazes (gpointer unused)
{
  g_auto (GStrv) paragraphs = g_strsplit (snake_mazes_text, "\n\n", -1);
  SnakeMaze *mazes = g_new0 (SnakeMaze, g_strv_length (paragraphs));

  for (int i = 1; paragraphs[i] != NULL; i++)
    mazes[i] = read_maze (paragraphs[i], snake_list_mazes ()[i].id);
  return mazes;
}

const SnakeMaze *
snake_get_maze (const Options *options)
{
  static GOnce once = G_ONCE_INIT;
  const int maze = options->values[SNAKE_OPTION_MAZE];

  return maze > 0 ? (const SnakeMaze *) g_once (&once, read_mazes, NULL) + maze : NULL;
}

static int
read_choice (GKeyFile *file, const char *group, const char *key, const Choice *choices)
{
  g_autofree char *id = g_key_file_get_string (file, group, key, NULL);

  for (int i = 0; choices[i].id != NULL; i++)
    if (g_strcmp0 (choices[i].id, id) == 0)
      return i;
  g_error ("Stage “%s” has no valid %s", group, key);
}

static SnakeStage
read_stage (GKeyFile *file, const char *id)
{
  return (SnakeStage){
    .maze = read_choice (file, id, "maze", snake_list_mazes ()),
    .wraps = g_key_file_get_boolean (file, id, "wrap", NULL),
    .pace = (SnakePace) read_choice (file, id, "pace", snake_list_paces ()),
    .rules = {
      .target = g_key_file_get_integer (file, id, "target", NULL),
      .par = g_key_file_get_integer (file, id, "par", NULL),
      .foods = MAX (1, g_key_file_get_integer (file, id, "foods", NULL)),
      .speedup = g_key_file_get_integer (file, id, "speedup", NULL),
      .bonus_steps = g_key_file_get_integer (file, id, "bonus", NULL),
    },
  };
}

static gpointer
read_stages (gpointer unused)
{
  const int n_choices = option_count_choices (&snake_game.options[SNAKE_OPTION_STAGE]);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GError) error = NULL;
  SnakeStage *stages = g_new0 (SnakeStage, n_choices);

  g_key_file_load_from_data (file, snake_stages_text, (gsize) -1, G_KEY_FILE_NONE, &error);
  g_assert_no_error (error);
  for (int i = 1; i < n_choices; i++)
    stages[i] = read_stage (file, snake_list_stages ()[i].id);
  return stages;
}

const SnakeStage *
snake_get_stage (const Options *options)
{
  static GOnce once = G_ONCE_INIT;
  const int stage = options->values[SNAKE_OPTION_STAGE];

  return stage > 0 ? (const SnakeStage *) g_once (&once, read_stages, NULL) + stage : NULL;
}

SnakeRules
snake_get_rules (const Options *options)
{
  const SnakeStage *stage = snake_get_stage (options);
  const int *values = options->values;

  if (stage != NULL)
    return stage->rules;
  return (SnakeRules){
    .foods = values[SNAKE_OPTION_FRUITS],
    .speedup = values[SNAKE_OPTION_SPEEDUP] ? CUSTOM_SPEEDUP : 0,
    .bonus_steps = values[SNAKE_OPTION_BONUS] ? options->width + options->height : 0,
    .peaceful = values[SNAKE_OPTION_PEACEFUL],
  };
}

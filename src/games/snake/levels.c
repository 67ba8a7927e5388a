#include "games/snake/levels.h"

#include "formats/board-reader.h"

#include <glib/gi18n-lib.h>

extern const char snake_mazes_text[];
extern const char snake_stages_text[];

typedef struct {
  Choice *choices;
  SnakeStage *stages;
} Stages;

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

/* In the order of mazes.txt. The names are here so that they are translated. */
const Choice *
snake_list_mazes (void)
{
  static const Choice mazes[] = {
    { "none", N_ ("Open Field") },
    /* Translators: this and the next twelve are mazes in Snake, named for their shapes. */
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
    { NULL },
  };

  return mazes;
}

static gpointer
read_mazes (gpointer unused)
{
  static const Game *const games[] = { &snake_game, NULL };
  g_autoptr (Document) document = document_new_from_text ("mazes.txt", snake_mazes_text);
  g_autoptr (GError) error = NULL;
  GPtrArray *mazes = board_text_read_all (games, document, &error);

  g_assert_no_error (error);
  return mazes;
}

const BoardText *
snake_get_maze (const Options *options)
{
  static GOnce once = G_ONCE_INIT;
  int maze = options->values[SNAKE_OPTION_MAZE];
  const GPtrArray *mazes;

  if (maze == 0)
    return NULL;
  mazes = g_once (&once, read_mazes, NULL);
  return g_ptr_array_index (mazes, maze - 1);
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
    .target = g_key_file_get_integer (file, id, "target", NULL),
    .par = g_key_file_get_integer (file, id, "par", NULL),
    .foods = MAX (1, g_key_file_get_integer (file, id, "foods", NULL)),
    .speedup = g_key_file_get_integer (file, id, "speedup", NULL),
    .bonus_steps = g_key_file_get_integer (file, id, "bonus", NULL),
  };
}

static gpointer
read_stages (gpointer unused)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) ids = NULL;
  Stages *all = g_new (Stages, 1);
  gsize n_ids = 0;

  g_key_file_load_from_data (file, snake_stages_text, (gsize) -1, G_KEY_FILE_NONE, &error);
  g_assert_no_error (error);
  ids = g_key_file_get_groups (file, &n_ids);

  all->choices = g_new0 (Choice, n_ids + 2);
  all->stages = g_new0 (SnakeStage, n_ids + 1);
  all->choices[0].id = "none";
  all->stages[0].foods = 1;
  for (gsize i = 0; i < n_ids; i++) {
    all->choices[i + 1].id = g_intern_string (ids[i]);
    all->stages[i + 1] = read_stage (file, ids[i]);
  }
  return all;
}

static const Stages *
get_stages (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, read_stages, NULL);
}

const Choice *
snake_list_stages (void)
{
  return get_stages ()->choices;
}

const SnakeStage *
snake_get_stage (const Options *options)
{
  return &get_stages ()->stages[options->values[SNAKE_OPTION_STAGE]];
}

#include "games/link/stages.h"

#include "formats/board-reader.h"
#include "games/link/link.h"
#include "games/link/options.h"
#include "games/link/text.h"

extern const char link_stages_text[];

/* Both are indexed by a stage's number. */
typedef struct {
  Choice *choices;
  LinkStage *stages;
} Journey;

static const char *
require (const BoardText *text, const char *key)
{
  const char *value = board_text_get (text, key);

  if (value == NULL)
    g_error ("%s:%d: no “%s”", text->source, text->header_line, key);
  return value;
}

static int
require_number (const BoardText *text, const char *key)
{
  return (int) g_ascii_strtoll (require (text, key), NULL, 10);
}

static LinkStage
read_stage (const BoardText *text)
{
  g_autoptr (GError) error = NULL;
  Options options = options_new (&link_game);
  LinkBoard layout;

  if (!link_text_read_board (text, &layout, &error) ||
      !options_set (&options, "difficulty", require (text, "difficulty"), &error))
    g_error ("%s", error->message);

  return (LinkStage){
    .layout = layout,
    .n_faces = require_number (text, "faces"),
    .difficulty = options.values[LINK_OPTION_DIFFICULTY],
    .seconds = require_number (text, "seconds"),
    .n_hints = require_number (text, "hints"),
    .n_shuffles = require_number (text, "shuffles"),
  };
}

static gpointer
read_journey (gpointer unused)
{
  static const Game *const games[] = { &link_game, NULL };
  static Journey journey;
  g_autoptr (Document) document = document_new_from_text ("stages.txt", link_stages_text);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) texts = board_text_read_all (games, document, &error);

  if (texts == NULL)
    g_error ("%s", error->message);

  journey.choices = g_new0 (Choice, texts->len + 2);
  journey.stages = g_new0 (LinkStage, texts->len + 1);
  journey.choices[0].id = "none";
  for (guint i = 0; i < texts->len; i++) {
    journey.choices[i + 1].id = g_intern_string (require (texts->pdata[i], "id"));
    journey.stages[i + 1] = read_stage (texts->pdata[i]);
  }
  return &journey;
}

static const Journey *
get_journey (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, read_journey, NULL);
}

const Choice *
link_stages_list (void)
{
  return get_journey ()->choices;
}

const LinkStage *
link_stages_get (int number)
{
  return &get_journey ()->stages[number];
}

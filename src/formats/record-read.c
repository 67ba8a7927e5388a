#include "core/error.h"
#include "formats/board-reader.h"
#include "formats/record-format.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* A title or a mail's greeting may stand above the record. */
#define MAX_LINES_ABOVE 20
#define MAX_FIELDS 100
#define SEPARATORS " \t"

typedef struct {
  const char *name;
  Lines lines;
  GHashTable *fields;
} Reader;

typedef struct {
  gint64 delay;
  Move move;
  guint64 count;
} Run;

static void
reader_clear (Reader *reader)
{
  lines_clear (&reader->lines);
  g_hash_table_unref (reader->fields);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, reader_clear)

static char *
next_line (Lines *lines)
{
  char *line;

  while ((line = lines_next (lines)) != NULL && *g_strstrip (line) == '\0')
    continue;

  return line;
}

static bool
is_word (const char *text, const char *word)
{
  return g_ascii_strcasecmp (text, word) == 0;
}

static bool
fail_cut_short (const Reader *reader, GError **error)
{
  return fail_at (error, reader->name, 0, _ ("the file ends before the game does"));
}

static bool
fail_unreadable (const Reader *reader, int line, GError **error)
{
  return fail_at (error, reader->name, line, _ ("this line cannot be read"));
}

static bool
fail_too_new (const Reader *reader, GError **error)
{
  return fail_at_as (error, RECESS_ERROR_TOO_NEW, reader->name, 0,
                     _ ("this game needs a newer Recess"));
}

/* Whether a field follows, as it does not under a title such as “Recess 2026”. The end of the file
 * counts as one, so that the record is reported as cut short. */
static bool
leads_to_field (const char *rest)
{
  if (rest == NULL)
    return true;

  rest += strspn (rest, SEPARATORS "\n");
  return rest[strcspn (rest, ":\n")] != '\n';
}

static bool
read_version (Reader *reader, GError **error)
{
  const char *line;

  for (int i = 0; i <= MAX_LINES_ABOVE && (line = next_line (&reader->lines)) != NULL; i++) {
    const char *digits;
    guint64 version = 0;

    if (g_ascii_strncasecmp (line, RECORD_MAGIC, strlen (RECORD_MAGIC)) != 0)
      continue;

    digits = line + strlen (RECORD_MAGIC);
    digits += strspn (digits, SEPARATORS);
    if (g_ascii_string_to_unsigned (digits, 10, 1, G_MAXUINT64, &version, NULL) &&
        leads_to_field (reader->lines.rest))
      return version <= RECORD_VERSION || fail_too_new (reader, error);
  }

  return fail_at_as (error, RECESS_ERROR_UNRECOGNIZED, reader->name, 0,
                     _ ("this is not a saved game"));
}

static bool
read_fields (Reader *reader, GError **error)
{
  char *line;

  while ((line = next_line (&reader->lines)) != NULL) {
    char *colon = strchr (line, ':');

    if (is_word (line, RECORD_BOARD))
      return true;
    if (colon == NULL || g_hash_table_size (reader->fields) == MAX_FIELDS)
      return fail_unreadable (reader, reader->lines.number, error);

    g_hash_table_insert (reader->fields, g_strchomp (g_ascii_strdown (line, colon - line)),
                         g_strdup (g_strchug (colon + 1)));
  }

  return fail_cut_short (reader, error);
}

static bool
fail_for_field (const Reader *reader, const char *key, GError **error)
{
  return fail_at (error, reader->name, 0, _ ("the line “%s” is missing or damaged"), key);
}

static bool
get_number (const Reader *reader, const char *key, guint64 maximum, guint64 *number, GError **error)
{
  const char *text = g_hash_table_lookup (reader->fields, key);

  return (text != NULL && g_ascii_string_to_unsigned (text, 10, 0, maximum, number, NULL)) ||
         fail_for_field (reader, key, error);
}

static bool
get_choice (const Reader *reader, const char *key, const char *const *words, int *choice,
            GError **error)
{
  const char *text = g_hash_table_lookup (reader->fields, key);

  for (*choice = 0; text != NULL && words[*choice] != NULL; (*choice)++) {
    if (is_word (text, words[*choice]))
      return true;
  }

  return fail_for_field (reader, key, error);
}

static bool
is_id (const char *text)
{
  return *text != '\0' && text[strspn (text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-")] == '\0';
}

static bool
has_choice (const OptionSpec *spec, const char *value)
{
  for (const Choice *choice = spec->choices (); choice->id != NULL; choice++) {
    if (is_word (value, choice->key != NULL ? choice->key : choice->id))
      return true;
  }
  return false;
}

/* A well-formed option or choice that is unknown comes from a later release, and is not damage. */
static bool
is_unknown_option (const Game *game, const char *id, const char *value)
{
  for (int i = 0; i < game->n_options; i++) {
    const OptionSpec *spec = &game->options[i];

    if (is_word (id, spec->id))
      return spec->kind == OPTION_CHOICE && is_id (value) && !has_choice (spec, value);
  }
  return is_id (id) && !is_word (id, "size");
}

static bool
has_unknown_option (const Game *game, const char *text)
{
  g_auto (GStrv) words = g_strsplit_set (text, SEPARATORS, MAX_FIELDS);

  for (char **word = words; *word != NULL; word++) {
    g_auto (GStrv) parts = g_strsplit (*word, "=", 2);

    if (g_strv_length (parts) == 2 && is_unknown_option (game, parts[0], parts[1]))
      return true;
  }
  return false;
}

static bool
get_options (const Reader *reader, const Game *const *games, Options *options, GError **error)
{
  const char *id = g_hash_table_lookup (reader->fields, "game");
  const char *text = g_hash_table_lookup (reader->fields, "options");
  const Game *game = id != NULL ? game_find (games, id) : NULL;
  guint64 generator = 0;

  if (game == NULL && id != NULL && is_id (id))
    return fail_too_new (reader, error);
  if (game == NULL || text == NULL)
    return fail_for_field (reader, game == NULL ? "game" : "options", error);

  if (!get_number (reader, "generator", G_MAXINT, &generator, error))
    return false;
  if ((int) generator > game->generator || has_unknown_option (game, text))
    return fail_too_new (reader, error);

  if (!options_parse (game, text, options, error)) {
    error_add_place (error, reader->name, 0);
    return false;
  }

  options->generator = (int) generator;
  return get_number (reader, "seed", G_MAXUINT64, &options->seed, error);
}

static GameState *
read_start (Reader *reader, const Options *options, GError **error)
{
  g_autoptr (BoardText) board =
    board_text_read (options->game, &reader->lines, reader->name, error);
  const char *line;

  if (board == NULL)
    return NULL;

  if ((line = next_line (&reader->lines)) == NULL)
    fail_cut_short (reader, error);
  else if (!is_word (line, RECORD_MOVES))
    fail_unreadable (reader, reader->lines.number, error);
  else if (board->width != options->width || board->height != options->height)
    fail_for_field (reader, "options", error);
  else
    return options->game->read_board (board, options, error);

  return NULL;
}

/* "150 R*12". The move's data points into @line. */
static bool
parse_run (char *line, Run *run)
{
  const size_t n_digits = strspn (line, "0123456789");
  char *move = line + n_digits + strspn (line + n_digits, SEPARATORS);
  char *count = strchr (move, '*');

  run->delay = g_ascii_strtoll (line, NULL, 10);
  run->count = 1;

  if (count != NULL) {
    *count++ = '\0';
    if (!g_ascii_string_to_unsigned (count, 10, 1, G_MAXUINT64, &run->count, NULL))
      return false;
  }

  return n_digits > 0 && run->delay <= ROUND_MAX_TIME && move_parse (move, &run->move);
}

/* Reads ahead, so that a file over the limit is refused before any of it is played. */
static bool
check_moves (const Reader *reader, GError **error)
{
  g_auto (Lines) lines = lines_new (reader->lines.rest != NULL ? reader->lines.rest : "");
  guint64 n_left = ROUND_MAX_STEPS;
  char *line;

  while ((line = next_line (&lines)) != NULL) {
    Run run;

    if (is_word (line, RECORD_END))
      return true;

    if (!parse_run (line, &run)) {
      const int number = reader->lines.number + lines.number;

      return next_line (&lines) != NULL ? fail_unreadable (reader, number, error)
                                        : fail_cut_short (reader, error);
    }

    if (run.count > n_left) {
      return fail_at_as (error, RECESS_ERROR_TOO_LARGE, reader->name,
                         reader->lines.number + lines.number,
                         _ ("a game may have at most %d million moves"), ROUND_MAX_STEPS / 1000000);
    }

    n_left -= run.count;
  }

  return fail_cut_short (reader, error);
}

static bool
play_moves (Reader *reader, Round *round, GError **error)
{
  Run run;

  /* The moves have been checked, so the first line that is no move is the end. */
  while (parse_run (next_line (&reader->lines), &run)) {
    for (guint64 i = 0; i < run.count; i++) {
      if (!round_play (round, &run.move, round_get_clock (round) + run.delay, NULL)) {
        return fail_at_as (error, RECESS_ERROR_ILLEGAL_MOVE, reader->name, reader->lines.number,
                           _ ("The rules do not allow this move"));
      }
    }
  }

  return true;
}

static void
keep_extra (gpointer key, gpointer value, gpointer round)
{
  if (g_str_has_prefix (key, RECORD_EXTRA_PREFIX))
    round_set_extra (round, (const char *) key + strlen (RECORD_EXTRA_PREFIX), value);
}

static bool
restore_fields (const Reader *reader, Round *round, GError **error)
{
  static const char *const answers[] = { "no", "yes", NULL };
  guint64 clock = 0;
  guint64 cursor = 0;
  int origin = 0;
  int assisted = 0;

  if (!get_choice (reader, "origin", record_origins, &origin, error) ||
      !get_choice (reader, "assisted", answers, &assisted, error))
    return false;

  round_set_origin (round, (Origin) origin);
  if (assisted)
    round_mark_assisted (round);

  if (!get_number (reader, "clock", ROUND_MAX_TIME, &clock, error) ||
      !get_number (reader, "cursor", round_get_length (round), &cursor, error))
    return false;

  round_advance_clock (round, (gint64) clock);
  round_seek (round, (int) cursor);
  g_hash_table_foreach (reader->fields, keep_extra, round);

  return true;
}

static Round *
read_round (Reader *reader, const Game *const *games, bool stop_at_illegal_move, GError **error)
{
  g_autoptr (Round) round = NULL;
  Options options = { 0 };
  GameState *start;

  g_hash_table_remove_all (reader->fields);
  if (!read_fields (reader, error) || !get_options (reader, games, &options, error))
    return NULL;

  start = read_start (reader, &options, error);
  if (start == NULL)
    return NULL;

  round = round_new (start, ORIGIN_FILE);
  if (!check_moves (reader, error))
    return NULL;

  if (stop_at_illegal_move) {
    play_moves (reader, round, NULL);
    restore_fields (reader, round, NULL);
  } else if (!play_moves (reader, round, error) || !restore_fields (reader, round, error)) {
    return NULL;
  }

  return g_steal_pointer (&round);
}

static bool
read_rival (Reader *reader, Round *round, GError **error)
{
  const Game *const games[] = { round_get_game (round), NULL };
  Round *rival;

  if (!g_hash_table_contains (reader->fields, RECORD_RIVAL))
    return true;
  if (!read_version (reader, NULL))
    return fail_cut_short (reader, error);

  rival = read_round (reader, games, false, error);
  if (rival != NULL)
    round_set_rival (round, rival);
  return rival != NULL;
}

static Reader
reader_new (const Document *document)
{
  return (Reader){
    .name = document->name,
    .lines = lines_new (document->text),
    .fields = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
  };
}

bool
record_begins (const Document *document)
{
  g_auto (Reader) reader = reader_new (document);
  g_autoptr (GError) error = NULL;

  return read_version (&reader, &error) || error->code != RECESS_ERROR_UNRECOGNIZED;
}

Round *
record_read (const Game *const *games, const Document *document, GError **error)
{
  g_auto (Reader) reader = reader_new (document);
  g_autoptr (Round) round = NULL;

  if (!read_version (&reader, error))
    return NULL;

  if (document->bad_line > 0)
    fail_not_utf8 (error, document->name, document->bad_line);
  else
    round = read_round (&reader, games, false, error);
  if (round == NULL || !read_rival (&reader, round, error))
    return NULL;

  if (read_version (&reader, NULL)) {
    fail_second_game (error, reader.name, reader.lines.number);
    return NULL;
  }
  return g_steal_pointer (&round);
}

Round *
record_read_legal_part (const Game *const *games, const Document *document)
{
  g_auto (Reader) reader = reader_new (document);

  return read_version (&reader, NULL) ? read_round (&reader, games, true, NULL) : NULL;
}

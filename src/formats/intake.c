/* Tries each format in turn, from the one that is hardest to mistake to the easiest. */
#include "formats/intake.h"

#include "core/error.h"
#include "formats/board-reader.h"
#include "formats/code.h"
#include "formats/record.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* Two rows, or one that is huge or of the likely game: with less, an error about rows would only
 * puzzle. */
#define MIN_PLAUSIBILITY 4

/* For a list of game codes, each of which is dealt. */
#define MAX_CODES 1000
#define MAX_CODE_LIST_BYTES (256 << 10)

typedef struct {
  const Game *const *games; /* the likely one first */
  const Game *likely;
  const Document *document;
  GPtrArray *rounds;
  GError *error; /* from the reader that is most likely to be the right one */
} Intake;

/* Returns true when no other format need be tried. */
typedef bool (*Reader) (Intake *intake);

static bool
is_unrecognized (const GError *error)
{
  return g_error_matches (error, RECESS_ERROR, RECESS_ERROR_UNRECOGNIZED);
}

/* Keeps the error of a reader that knew the format, in place of any before it. */
static bool
keep_error (Intake *intake, GError **error)
{
  if (*error == NULL || is_unrecognized (*error))
    return false;
  g_clear_error (&intake->error);
  intake->error = g_steal_pointer (error);
  return true;
}

static bool
add_board (Intake *intake, const BoardText *board, GError **error)
{
  GameState *state = board->game->read_board (board, NULL, error);

  if (state != NULL)
    g_ptr_array_add (intake->rounds, round_new (state, ORIGIN_FILE));
  return state != NULL;
}

static bool
try_record (Intake *intake)
{
  g_autoptr (GError) error = NULL;
  Round *round = record_read (intake->games, intake->document, &error);

  if (round == NULL)
    return keep_error (intake, &error);
  g_ptr_array_add (intake->rounds, round);
  return true;
}

static bool
try_headed_boards (Intake *intake)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) boards = board_text_read_all (intake->games, intake->document, &error);

  if (boards == NULL)
    return keep_error (intake, &error);

  for (guint i = 0; i < boards->len; i++) {
    if (!add_board (intake, boards->pdata[i], &error)) {
      g_ptr_array_set_size (intake->rounds, 0);
      keep_error (intake, &error);
      break;
    }
  }
  return true;
}

static bool
has_rows_of (const Game *game, const Document *document)
{
  g_autoptr (BoardText) board = board_text_read_bare (game, document, NULL);
  g_autoptr (GameState) state = board != NULL ? game->read_board (board, NULL, NULL) : NULL;

  return state != NULL;
}

static bool
try_imports (Intake *intake)
{
  for (const Game *const *game = intake->games; *game != NULL; game++) {
    g_autoptr (GError) error = NULL;

    if ((*game)->import != NULL && (*game)->import (intake->document, intake->rounds, &error) &&
        intake->rounds->len > 0)
      return true;
    g_ptr_array_set_size (intake->rounds, 0);

    /* Its rows, or their title, may look like another program's file. */
    if (*game == intake->likely && has_rows_of (*game, intake->document))
      return false;
    if (intake->error == NULL)
      keep_error (intake, &error);
  }
  return intake->error != NULL;
}

/* A photo or a program falls into lines too, but they were never meant as rows. */
static bool
is_binary (const Document *document)
{
  gsize size;
  const void *data = g_bytes_get_data (document->bytes, &size);

  return size > 0 && memchr (data, '\0', size) != NULL && !text_is_utf16 (data, size);
}

/* Digits are in most alphabets, so a tie goes to the game that takes nothing else. */
static int
rate_plausibility (const Intake *intake, const Game *game, const GError *error)
{
  int n_rows = board_text_count_rows (game, intake->document);

  if (n_rows == 0 || is_binary (intake->document))
    return 0;
  if (game == intake->likely || g_error_matches (error, RECESS_ERROR, RECESS_ERROR_TOO_LARGE))
    n_rows++;
  return 2 * n_rows + (game->alphabet == NULL ? 1 : 0);
}

static bool
try_bare_rows (Intake *intake)
{
  int best = MIN_PLAUSIBILITY - 1;

  for (const Game *const *game = intake->games; *game != NULL; game++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (BoardText) board = board_text_read_bare (*game, intake->document, &error);
    int plausibility;

    if (board != NULL && add_board (intake, board, &error))
      return true;
    plausibility = rate_plausibility (intake, *game, error);
    if (plausibility > best && keep_error (intake, &error))
      best = plausibility;
  }
  return false;
}

/* Gathers the code of each line that has one, the text without those lines, and the first fault. */
static void
split_codes (const Intake *intake, GArray *codes, GString *rest, GError **error)
{
  g_auto (Lines) lines = lines_new (intake->document->text);
  const char *line;

  while (codes->len <= MAX_CODES && (line = lines_next (&lines)) != NULL) {
    g_autoptr (GError) fault = NULL;
    Options options;

    if (*line == '\0' || !code_read (intake->games, line, &options, &fault))
      g_string_append (rest, line);
    else if (g_array_append_val (codes, options)->len > MAX_CODES)
      fail (&fault, RECESS_ERROR_TOO_LARGE, _ ("there are too many boards to open at once"));
    g_string_append_c (rest, '\n');

    if (fault != NULL && !is_unrecognized (fault) && *error == NULL) {
      error_add_place (&fault, intake->document->name, lines.number);
      g_propagate_error (error, g_steal_pointer (&fault));
    }
  }
}

/* A code may be no more than the title of a board. */
static bool
try_boards_in (Intake *intake, const char *text)
{
  g_autoptr (Document) document = document_new_from_text (intake->document->name, text);
  Intake inner = { intake->games, intake->likely, document, intake->rounds };

  if (!try_imports (&inner))
    try_bare_rows (&inner);
  g_clear_error (&inner.error);
  return intake->rounds->len > 0;
}

static bool
try_code_lines (Intake *intake)
{
  g_autoptr (GArray) codes = g_array_new (FALSE, FALSE, sizeof (Options));
  g_autoptr (GString) rest = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  if (strnlen (intake->document->text, MAX_CODE_LIST_BYTES) == MAX_CODE_LIST_BYTES)
    return false;

  split_codes (intake, codes, rest, &error);
  if (codes->len == 0)
    return false;
  if (keep_error (intake, &error) || try_boards_in (intake, rest->str))
    return true;

  for (guint i = 0; i < codes->len; i++)
    g_ptr_array_add (intake->rounds, round_deal (&g_array_index (codes, Options, i), ORIGIN_CODE));
  return true;
}

/* One code, perhaps broken over several lines. */
static bool
try_code (Intake *intake)
{
  g_autoptr (GError) error = NULL;
  Options options;

  if (!code_read (intake->games, intake->document->text, &options, &error)) {
    error_add_place (&error, intake->document->name, 0);
    return keep_error (intake, &error);
  }
  g_ptr_array_add (intake->rounds, round_deal (&options, ORIGIN_CODE));
  return true;
}

static const Game **
put_first (const Game *const *games, const Game *likely)
{
  GPtrArray *order = g_ptr_array_new ();

  for (; *games != NULL; games++)
    g_ptr_array_insert (order, *games == likely ? 0 : -1, (gpointer) *games);
  g_ptr_array_add (order, NULL);
  return (const Game **) g_ptr_array_free (order, FALSE);
}

static GPtrArray *
read_with (const Reader *readers, const Game *const *games, const Game *likely,
           const Document *document, GError **error)
{
  g_autofree const Game **order = put_first (games, likely);
  g_autoptr (GPtrArray) rounds = rounds_new ();
  Intake intake = { .games = order, .likely = likely, .document = document, .rounds = rounds };

  while (*readers != NULL && !(*readers) (&intake))
    readers++;

  if (rounds->len > 0) {
    g_clear_error (&intake.error);
    return g_steal_pointer (&rounds);
  }
  if (intake.error != NULL)
    g_propagate_error (error, intake.error);
  else
    fail_no_board (error, document->name);
  return NULL;
}

GPtrArray *
intake_read (const Game *const *games, const Game *likely, const Document *document, GError **error)
{
  static const Reader readers[] = {
    try_record, try_headed_boards, try_code_lines, try_code, try_imports, try_bare_rows, NULL,
  };

  return read_with (readers, games, likely, document, error);
}

GPtrArray *
intake_read_other_formats (const Game *const *games, const Game *likely, const Document *document,
                           GError **error)
{
  static const Reader readers[] = { try_record, try_code_lines, try_code, try_imports, NULL };

  return read_with (readers, games, likely, document, error);
}

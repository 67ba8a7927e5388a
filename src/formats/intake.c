/* A file that says what it is gets that reading or a refusal. Any other is read line by line. */
#include "formats/intake.h"

#include "core/error.h"
#include "formats/code.h"
#include "formats/format.h"
#include "formats/list-reader.h"
#include "formats/record.h"

#include <string.h>

#define MAX_CODE_BYTES 1024

/* Unrecognized is no error here: @rounds then stays empty. */
static bool
read_whole_file (const Game *game, const Document *document, GPtrArray *rounds, GError **error)
{
  for (const Format *format = game->formats; format != NULL && format->id != NULL; format++) {
    g_autoptr (GError) fault = NULL;

    if (format->read == NULL || (document->bad_line > 0 && !format->allows_any_bytes))
      continue;
    if (format->read (document, rounds, &fault))
      return true;
    if (fault->code != RECESS_ERROR_UNRECOGNIZED) {
      g_propagate_error (error, g_steal_pointer (&fault));
      return false;
    }
  }
  return true;
}

static GPtrArray *
read_lines (Claim claim, const Document *document, GError **error)
{
  g_autoptr (ListReader) reader = list_reader_new (claim, document->name);
  g_auto (Lines) lines = lines_new (document->text);
  GPtrArray *items;

  if (document->bad_line > 0) {
    fail_not_utf8 (error, document->name, document->bad_line);
    return NULL;
  }

  for (const char *line; (line = lines_next (&lines)) != NULL;) {
    if (!list_reader_feed (reader, line, error))
      return NULL;
  }
  if (!list_reader_finish (reader, error))
    return NULL;

  items = items_new ();
  for (Item *item; (item = list_reader_take (reader)) != NULL;)
    g_ptr_array_add (items, item);
  return items;
}

static int
count_symbols (const char *text)
{
  int count = 0;

  for (; *text != '\0'; text++)
    count += g_ascii_isalnum (*text);
  return count;
}

/* Mail breaks a long code over several lines. */
static void
read_broken_code (const Game *const *games, const char *text, GPtrArray *rounds)
{
  g_autofree char *code = NULL;
  Options options;

  if (strnlen (text, MAX_CODE_BYTES) == MAX_CODE_BYTES || !code_read (games, text, &options, NULL))
    return;

  code = code_write (&options);
  if (count_symbols (code) == count_symbols (text))
    g_ptr_array_add (rounds, round_deal (&options, ORIGIN_CODE));
}

/* A format with no mark of its own, such as a board in hex, may be rows of the first game too. */
static GPtrArray *
read_as_first_game (Claim claim, const Document *document)
{
  const Game *const games[] = { claim.first, NULL };

  return read_lines ((Claim){ .games = games, .first = claim.first }, document, NULL);
}

GPtrArray *
intake_list (Claim claim, const Document *document, GError **error)
{
  g_autoptr (GPtrArray) rounds = rounds_new ();
  GPtrArray *items = NULL;

  if (record_begins (document)) {
    g_ptr_array_add (rounds, record_read (claim.games, document, error));
    if (rounds->pdata[0] == NULL)
      return NULL;
  }

  for (const Game *const *game = claim.games; *game != NULL && rounds->len == 0; game++) {
    if (!read_whole_file (*game, document, rounds, error))
      return NULL;
    if (rounds->len > 0 && claim.first != NULL && claim.first != *game)
      items = read_as_first_game (claim, document);
  }
  if (items != NULL)
    return items;

  if (rounds->len == 0)
    read_broken_code (claim.games, document->text, rounds);
  if (rounds->len == 0)
    return read_lines (claim, document, error);

  items = items_new ();
  items_add_rounds (items, rounds, 0);
  return items;
}

GPtrArray *
intake_read (const Game *const *games, const Game *in_front, const Document *document,
             GError **error)
{
  g_autoptr (GPtrArray) items =
    intake_list ((Claim){ .games = games, .first = in_front }, document, error);
  g_autoptr (GPtrArray) rounds = rounds_new ();

  for (guint i = 0; items != NULL && i < items->len; i++) {
    Item *item = items->pdata[i];

    if (!item_make_round (item, error))
      return NULL;
    g_ptr_array_add (rounds, g_steal_pointer (&item->round));
  }
  return items != NULL ? g_steal_pointer (&rounds) : NULL;
}

static bool
has_several_lines (const Document *document)
{
  g_autofree char *text = g_strdup (document->text);

  return strchr (g_strstrip (text), '\n') != NULL;
}

/* Messages are written to follow a file's name, so most begin with a small letter. */
static void
capitalise (GError *error)
{
  g_autofree char *message = error->message;
  GString *text = g_string_new (g_utf8_next_char (message));

  g_string_prepend_unichar (text, g_unichar_totitle (g_utf8_get_char (message)));
  error->message = g_string_free (text, FALSE);
}

GPtrArray *
intake_read_paste (const Game *const *games, const Game *in_front, GBytes *text, GError **error)
{
  GError *fault = NULL;
  g_autoptr (Document) document = document_new (NULL, text, &fault);
  GPtrArray *rounds = NULL;

  if (document != NULL) {
    document->name = has_several_lines (document) ? g_strdup ("") : NULL;
    rounds = intake_read (games, in_front, document, &fault);
  }
  if (rounds == NULL) {
    capitalise (fault);
    g_propagate_error (error, fault);
  }
  return rounds;
}

#include "cli/input.h"

#include "core/error.h"
#include "formats/board-header.h"
#include "formats/intake.h"
#include "formats/list-reader.h"
#include "formats/record.h"
#include "games/games.h"
#include "host/sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <string.h>
#include <unistd.h>

#define READ_SIZE (64 << 10)
#define MAX_LINES_BEFORE_HEADER 10000

typedef struct {
  char *name;
  int fd;
  GByteArray *bytes; /* all that was read, until the input is known to be board text */
  gsize n_scanned;   /* of those, for line ends */
  gsize line_start;
  int line;
  bool ended_in_cr;
  bool at_end;
} Input;

static void
input_clear (Input *input)
{
  if (input->fd > STDIN_FILENO)
    close (input->fd);
  g_free (input->name);
  g_clear_pointer (&input->bytes, g_byte_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Input, input_clear)

static bool
fail_to_open (const Input *input, const char *path, int cause, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  if (cause == ENOENT && sandbox_hides (path))
    return sandbox_fail_to_grant (input->name, folder, error);
  return fail_at (error, input->name, 0, "%s", g_strerror (cause));
}

static bool
input_open (Input *input, const char *path, GError **error)
{
  bool is_stdin = g_str_equal (path, "-");

  /* Translators: stands in for a file’s name in an error message. */
  input->name = is_stdin ? g_strdup (_ ("standard input")) : g_utf8_make_valid (path, -1);
  input->bytes = g_byte_array_new ();
  input->fd = is_stdin ? STDIN_FILENO : open (path, O_RDONLY | O_CLOEXEC);
  return input->fd >= 0 || fail_to_open (input, path, errno, error);
}

/* Takes what is there now, and so never waits on a pipe for more than one byte. */
static bool
input_read_some (Input *input, GError **error)
{
  guint8 buffer[READ_SIZE];
  ssize_t n_read;

  do
    n_read = read (input->fd, buffer, sizeof buffer);
  while (n_read < 0 && errno == EINTR);

  if (n_read < 0)
    return fail_at (error, input->name, 0, "%s", g_strerror (errno));
  if (!document_check_size (input->name, input->bytes->len + (gsize) n_read, error))
    return false;

  g_byte_array_append (input->bytes, buffer, (guint) n_read);
  input->at_end = n_read == 0;
  return true;
}

static Document *
input_read_rest (Input *input, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  while (!input->at_end) {
    if (!input_read_some (input, error))
      return NULL;
  }
  bytes = g_byte_array_free_to_bytes (g_steal_pointer (&input->bytes));
  return document_new (input->name, bytes, error);
}

Document *
input_read_document (const char *path, GError **error)
{
  g_auto (Input) input = { 0 };

  return input_open (&input, path, error) ? input_read_rest (&input, error) : NULL;
}

/* The next line among the bytes read so far, without its end; or NULL. */
static GBytes *
input_take_line (Input *input)
{
  const guint8 *data = input->bytes->data;
  gsize start = input->line_start;

  for (; input->n_scanned < input->bytes->len; input->n_scanned++) {
    gsize at = input->n_scanned;
    bool completes_crlf = input->ended_in_cr && data[at] == '\n';

    input->ended_in_cr = data[at] == '\r';
    if (completes_crlf) {
      start = input->line_start = at + 1;
    } else if (data[at] == '\n' || data[at] == '\r') {
      input->line_start = input->n_scanned = at + 1;
      return g_bytes_new (data + start, at - start);
    }
  }

  if (!input->at_end || start == input->bytes->len)
    return NULL;
  input->line_start = input->bytes->len;
  return g_bytes_new (data + start, input->bytes->len - start);
}

static void
input_forget_lines (Input *input)
{
  g_byte_array_remove_range (input->bytes, 0, (guint) input->line_start);
  input->n_scanned -= input->line_start;
  input->line_start = 0;
}

/* Sets @line to NULL at the end. Unless @keeps_lines, the lines before it are forgotten. */
static bool
input_read_line (Input *input, bool keeps_lines, Document **line, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  while ((bytes = input_take_line (input)) == NULL && !input->at_end) {
    if (!keeps_lines)
      input_forget_lines (input);
    if (!input_read_some (input, error))
      return false;
  }

  input->line += input->line < G_MAXINT;
  *line = bytes != NULL ? document_new (input->name, bytes, error) : NULL;
  return bytes == NULL || *line != NULL;
}

/* A record holds a board's header too, but must be read whole. */
static bool
input_starts_record (const Input *input)
{
  g_autoptr (GBytes) bytes = g_bytes_new (input->bytes->data, MIN (input->line_start, READ_SIZE));
  g_autoptr (Document) start = document_new (input->name, bytes, NULL);

  return record_begins (start);
}

/* Reads as far as the first header, and goes back to the start. */
static bool
input_find_header (Input *input, bool *has_header, GError **error)
{
  *has_header = false;

  while (!*has_header && input->line < MAX_LINES_BEFORE_HEADER) {
    g_autoptr (Document) line = NULL;
    g_autoptr (BoardText) board = NULL;
    g_autofree char *plain = NULL;

    if (!input_read_line (input, true, &line, error))
      return false;
    if (line == NULL)
      break;
    plain = text_to_plain (line->text);
    *has_header = header_read (games_list (), plain, NULL, 0, &board, NULL) == HEADER_FOUND;
  }

  *has_header = *has_header && !input_starts_record (input);
  input->n_scanned = input->line_start = input->line = 0;
  input->ended_in_cr = false;
  return true;
}

static bool
stream_items (Input *input, Claim claim, ItemFunc take, gpointer data, GError **error)
{
  g_autoptr (ListReader) reader = list_reader_new (claim, input->name);

  for (bool at_end = false; !at_end;) {
    g_autoptr (Document) line = NULL;

    if (!input_read_line (input, false, &line, error))
      return false;
    at_end = line == NULL;
    if (!at_end && line->bad_line > 0)
      return fail_not_utf8 (error, input->name, input->line);
    if (!(at_end ? list_reader_finish (reader, error)
                 : list_reader_feed (reader, line->text, error)))
      return false;

    for (Item *next; (next = list_reader_take (reader)) != NULL;) {
      g_autoptr (Item) item = next;

      if (!take (item, input->name, data, error))
        return false;
    }
  }
  return true;
}

bool
input_stream (const char *path, const Game *game, ItemFunc take, gpointer data, GError **error)
{
  const Claim claim = { .games = games_list (), .first = game, .is_named = game != NULL };
  g_auto (Input) input = { 0 };
  g_autoptr (Document) document = NULL;
  g_autoptr (GPtrArray) items = NULL;
  bool has_header;

  if (!input_open (&input, path, error) || !input_find_header (&input, &has_header, error))
    return false;
  if (has_header)
    return stream_items (&input, claim, take, data, error);

  document = input_read_rest (&input, error);
  items = document != NULL ? intake_list (claim, document, error) : NULL;
  for (guint i = 0; items != NULL && i < items->len; i++) {
    if (!take (items->pdata[i], input.name, data, error))
      return false;
  }
  return items != NULL;
}

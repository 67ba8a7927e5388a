#include "cli/input.h"

#include "cli/fields.h"
#include "core/error.h"
#include "formats/board-reader.h"
#include "formats/intake.h"
#include "formats/record.h"
#include "games/games.h"
#include "host/sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <string.h>
#include <unistd.h>

#define READ_SIZE (64 << 10)

typedef struct {
  char *name;
  int fd;
  GByteArray *bytes; /* all that was read, until the input is known to be board text */
  gsize n_scanned;   /* of those, for line ends */
  gsize line_start;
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
fail_errno (const Input *input, GError **error)
{
  return fail_at (error, input->name, 0, "%s", g_strerror (errno));
}

static bool
input_open (Input *input, const char *path, GError **error)
{
  bool is_stdin = g_str_equal (path, "-");

  /* Translators: stands in for a file’s name in an error message. */
  input->name = is_stdin ? g_strdup (_ ("standard input")) : g_utf8_make_valid (path, -1);
  input->bytes = g_byte_array_new ();
  input->fd = is_stdin ? STDIN_FILENO : open (path, O_RDONLY | O_CLOEXEC);
  if (input->fd < 0 && errno == ENOENT && sandbox_hides (path)) {
    g_autofree char *folder = g_path_get_dirname (path);

    return sandbox_fail_to_grant (input->name, folder, error);
  }
  return input->fd >= 0 || fail_errno (input, error);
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
    return fail_errno (input, error);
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

/* The start of a line that is too long is enough for the reader to say so. */
static char *
decode_line (const guint8 *data, gsize size)
{
  return text_decode (data, MIN (size, DOCUMENT_MAX_LINE_BYTES));
}

/* The next line among the bytes read so far, or NULL. */
static char *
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
      return decode_line (data + start, at - start);
    }
  }

  if (!input->at_end || start == input->bytes->len)
    return NULL;
  input->line_start = input->bytes->len;
  return decode_line (data + start, input->bytes->len - start);
}

static void
input_forget_lines (Input *input)
{
  g_byte_array_remove_range (input->bytes, 0, (guint) input->line_start);
  input->n_scanned -= input->line_start;
  input->line_start = 0;
}

/* A record has a board's header in it too. */
static bool
input_starts_record (const Input *input)
{
  g_autofree char *text = text_decode (input->bytes->data, MIN (input->line_start, READ_SIZE));
  g_autoptr (Document) start = document_new_from_text (input->name, text);
  g_autoptr (GError) error = NULL;
  g_autoptr (Round) round = record_read (games_list (), start, &error);

  return !g_error_matches (error, RECESS_ERROR, RECESS_ERROR_UNRECOGNIZED);
}

static bool
forgive_unrecognized (GError **error)
{
  if (!g_error_matches (*error, RECESS_ERROR, RECESS_ERROR_UNRECOGNIZED))
    return false;
  g_clear_error (error);
  return true;
}

typedef enum {
  STREAM_DONE,
  STREAM_FAILED,
  STREAM_OTHER_FORMAT, /* nothing was handed over, and all that was read is kept */
  STREAM_UTF16,        /* likewise */
} StreamResult;

static StreamResult
stream_boards (Input *input, const Receiver *receiver, GError **error)
{
  g_autoptr (BoardReader) reader = board_reader_new (games_list (), input->name);

  for (;;) {
    g_autofree char *line = input_take_line (input);
    g_autoptr (BoardText) board = NULL;
    bool is_board_text = board_reader_saw_header (reader);

    if (line == NULL && input->at_end)
      break;

    if (line == NULL) {
      if (is_board_text)
        input_forget_lines (input);
      if (!input_read_some (input, error))
        return STREAM_FAILED;
      if (!is_board_text && text_is_utf16 (input->bytes->data, input->bytes->len))
        return STREAM_UTF16;
      continue;
    }

    if (!board_reader_feed (reader, line, &board, error))
      return forgive_unrecognized (error) ? STREAM_OTHER_FORMAT : STREAM_FAILED;
    if (board != NULL && !receiver->take_board (board, receiver->data, error))
      return STREAM_FAILED;
    if (!is_board_text && board_reader_saw_header (reader) && input_starts_record (input))
      return STREAM_OTHER_FORMAT;
  }

  if (!board_reader_saw_header (reader))
    return STREAM_OTHER_FORMAT;
  return board_reader_finish (reader, error) ? STREAM_DONE : STREAM_FAILED;
}

static bool
hand_over_round (const Round *round, const char *source, const Receiver *receiver, GError **error)
{
  g_autoptr (GameState) state = NULL;
  g_autoptr (BoardText) board = NULL;

  if (receiver->take_round != NULL)
    return receiver->take_round (round, error);

  state = copy_settled_start (round, error);
  if (state == NULL)
    return false;
  board = round_get_game (round)->write_board (state);
  board_text_set_source (board, source);
  return receiver->take_board (board, receiver->data, error);
}

static bool
read_other_format (Input *input, const Receiver *receiver, GError **error)
{
  g_autoptr (Document) document = input_read_rest (input, error);
  g_autoptr (GPtrArray) rounds = NULL;

  if (document == NULL)
    return false;

  if (receiver->take_round != NULL) {
    rounds = intake_read (games_list (), NULL, document, error);
  } else {
    rounds = intake_read_other_formats (games_list (), receiver->game, document, error);

    /* Bare rows go as they stand, since a player's view is not a game that can begin. */
    if (forgive_unrecognized (error)) {
      g_autoptr (BoardText) bare = board_text_read_bare (receiver->game, document, error);

      return bare != NULL && receiver->take_board (bare, receiver->data, error);
    }
  }

  for (guint i = 0; rounds != NULL && i < rounds->len; i++) {
    if (!hand_over_round (rounds->pdata[i], document->name, receiver, error))
      return false;
  }
  return rounds != NULL;
}

/* UTF-16 cannot be cut into lines byte by byte, so it is read whole, and streamed as UTF-8. */
static StreamResult
stream_utf16 (Input *input, const Receiver *receiver, GError **error)
{
  g_autoptr (Document) document = input_read_rest (input, error);
  gsize length;
  StreamResult result;

  if (document == NULL)
    return STREAM_FAILED;

  length = strlen (document->text);
  input->bytes = g_byte_array_new_take ((guint8 *) g_steal_pointer (&document->text), length);
  input->n_scanned = input->line_start = 0;
  result = stream_boards (input, receiver, error);

  /* It may have been a binary format after all. */
  g_byte_array_unref (input->bytes);
  input->bytes = g_bytes_unref_to_array (g_steal_pointer (&document->bytes));
  return result;
}

bool
input_stream (const char *path, const Receiver *receiver, GError **error)
{
  g_auto (Input) input = { 0 };
  StreamResult result;

  if (!input_open (&input, path, error))
    return false;

  result = stream_boards (&input, receiver, error);
  if (result == STREAM_UTF16)
    result = stream_utf16 (&input, receiver, error);
  if (result == STREAM_OTHER_FORMAT)
    return read_other_format (&input, receiver, error);
  return result == STREAM_DONE;
}

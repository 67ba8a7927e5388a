/* Each game makes what it can of the lines, and then one reading is chosen, or none. */
#include "formats/loose-lines.h"

#include "core/error.h"
#include "formats/format.h"
#include "formats/titles.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MAX_POSITIONS 20000

typedef struct {
  const Game *game;
  Span span;
  GPtrArray *items; /* what was read; with an error, at most a board that cannot begin */
  GError *error;
  bool has_positions; /* some lines are whole positions, whatever is wrong with the others */
} Reading;

static void
reading_clear (Reading *reading)
{
  g_clear_pointer (&reading->items, g_ptr_array_unref);
  g_clear_error (&reading->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reading, reading_clear)

static bool
is_read (const Reading *reading)
{
  return reading->error == NULL && reading->items->len > 0;
}

static const Format *
find_list_format (const Game *game)
{
  for (const Format *format = game->formats; format != NULL && format->id != NULL; format++) {
    if (format->resembles_rows)
      return format;
  }
  return NULL;
}

/* Whether the title above a position names one size, which is not the position's. */
static bool
names_other_size (const char *title, const Options *options)
{
  int n_sizes = 0;
  bool fits = true;
  gsize length;

  for (const char *start; (start = row_next_word (&title, &length)) != NULL;) {
    g_autofree char *word = g_strndup (start, length);
    int sides[2];

    if (size_parse (word, &sides[0], &sides[1])) {
      n_sizes++;
      fits = size_fits (sides, options->width, options->height);
    }
  }
  return n_sizes == 1 && !fits;
}

/* A title between two rows of a table, with as many fields, is a row that has lost its position. */
static void
check_title (Line title, Line next, const GPtrArray *rounds, const char *source, GError **error)
{
  const Round *round = rounds->pdata[rounds->len - 1];
  const Options *options = &round_get_start (round)->options;
  const int n_fields = line_count_fields (next.plain);

  if (names_other_size (title.plain, options))
    fail_not_the_size (error, source, title.number, options->width, options->height);
  else if (rounds->len > 1 && n_fields > 1 && line_count_fields (title.plain) == n_fields)
    fail_doubtful_title (error, source, title.number);
}

/* Returns whether the lines are a list: half of them are whole positions, or there is only one. */
static bool
read_list (Reading *list, const Format *format, const GArray *lines, const char *source)
{
  g_autoptr (GPtrArray) rounds = rounds_new ();
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (int));
  const RowPattern pattern = { .game = list->game };
  Line title = { 0 }; /* the line before, if it was one */
  int n_recognized = 0;

  for (guint i = 0; i < lines->len && rounds->len <= MAX_POSITIONS; i++) {
    const Line line = g_array_index (lines, Line, i);
    g_autoptr (GError) fault = NULL;

    if (line_is_comment (line.plain))
      continue;

    if (format->read_line (line.plain, rounds, &fault) ||
        fault->code != RECESS_ERROR_UNRECOGNIZED) {
      n_recognized++;
      if (rounds->len > MAX_POSITIONS)
        fail (&fault, RECESS_ERROR_TOO_LARGE, _ ("there are too many boards to open at once"));
      error_add_place (&fault, source, line.number);
      if (fault == NULL && title.plain != NULL && rounds->len > numbers->len)
        check_title (title, line, rounds, source, &fault);
      title.plain = NULL;
    } else {
      title = line;
      g_clear_error (&fault);
      if (line_could_be_row (line.plain, &pattern) || line_could_be_item (line.plain))
        fail_doubtful_title (&fault, source, line.number);
    }

    if (list->error == NULL)
      list->error = g_steal_pointer (&fault);
    while (numbers->len < rounds->len)
      g_array_append_val (numbers, line.number);
  }

  for (guint i = 0; i < numbers->len && list->error == NULL; i++)
    items_add (list->items, NULL, g_steal_pointer (&rounds->pdata[i]),
               g_array_index (numbers, int, i));
  list->has_positions = numbers->len > 0 && 2 * (int) numbers->len >= list->span.n_rows;
  return list->has_positions || (n_recognized > 0 && list->span.n_rows <= 1);
}

/* The lines around a board are titles, but for those under it that go on with it, as a solution
 * does. */
static bool
read_surroundings (Reading *reading, const GArray *lines, const char *source, GError **error)
{
  const Format *format = is_read (reading) ? find_list_format (reading->game) : NULL;
  const Span span = reading->span;
  Item *item = reading->items->pdata[0];

  for (guint i = 0; i < lines->len; i++) {
    const Line line = g_array_index (lines, Line, i);

    if (i >= span.first && i < span.first + span.n_rows)
      continue;
    if (format != NULL && i > span.first && format->read_sequel (line.plain, item->round, error))
      continue;
    if (error_is_fault (error)) {
      error_add_place (error, source, line.number);
      return false;
    }
    if (line_could_be_item (line.plain))
      return fail_doubtful_title (error, source, line.number);
  }
  return true;
}

static void
read_board (Reading *reading, const GArray *lines, const char *source)
{
  const Game *game = reading->game;
  GError *fault = NULL;
  BoardText *text;

  if (!board_bare_check_single (game, lines, reading->span, source, &reading->error)) {
    reading->has_positions = game->alphabet == NULL;
    return;
  }

  text = board_bare_read (game, lines, reading->span, source, &reading->error);
  if (text == NULL)
    return;

  item_make_round (items_add (reading->items, text, NULL, 0), &reading->error);
  if (!read_surroundings (reading, lines, source, &fault)) {
    g_ptr_array_set_size (reading->items, 0);
    g_clear_error (&reading->error);
    reading->error = fault;
  }
}

static Reading
read_as_they_are (const Game *game, const GArray *lines, const char *source)
{
  Reading board = { game, board_bare_find (game, lines), items_new () };
  Reading list = { game, board.span, items_new () };
  const Format *format = find_list_format (game);

  if (board.span.n_rows > 0)
    read_board (&board, lines, source);

  if (format != NULL && !is_read (&board) && read_list (&list, format, lines, source)) {
    reading_clear (&board);
    list.span.n_rows = MAX (list.span.n_rows, 1);
    list.span.n_faults = 0;
    return list;
  }
  reading_clear (&list);
  return board;
}

/* “0 1 2 3” or “1234”, over the columns. */
static bool
counts_columns (const char *plain)
{
  int next = -1;
  int count = 0;

  for (; *plain != '\0'; plain++) {
    if (row_is_separator (*plain))
      continue;
    if (!g_ascii_isdigit (*plain) || (next >= 0 ? *plain - '0' != next % 10 : *plain > '1'))
      return false;
    next = *plain - '0' + 1;
    count++;
  }
  return count > 1;
}

/* The lines without the numbers of a run that counts up, or NULL where there is no such run. */
static GArray *
strip_numbering (const GArray *lines)
{
  g_autoptr (GArray) stripped = g_array_copy ((GArray *) lines);
  guint first = lines->len;
  int last_number = 0;
  int length = 0;

  for (guint i = lines->len; i-- > 0;) {
    Line *line = &g_array_index (stripped, Line, i);
    int number;
    const char *rest = line_skip_number (line->plain, &number);

    if (rest == NULL || line_is_blank (rest) || (length > 0 && number != last_number - 1)) {
      if (length > 0)
        break;
      continue;
    }
    line->plain = rest;
    last_number = number;
    first = i;
    length++;
  }

  if (length > 1 && first > 0 && counts_columns (g_array_index (lines, Line, first - 1).plain))
    g_array_remove_index (stripped, first - 1);
  return length > 1 ? g_steal_pointer (&stripped) : NULL;
}

static Reading
read_for (const Game *game, const GArray *lines, const char *source)
{
  Reading plain = read_as_they_are (game, lines, source);
  g_autoptr (GArray) stripped = is_read (&plain) ? NULL : strip_numbering (lines);
  Reading numbered;

  if (stripped == NULL)
    return plain;

  /* If neither reading can be played, the one that found a whole board has the better error. */
  numbered = read_as_they_are (game, stripped, source);
  if (is_read (&numbered) || numbered.items->len > plain.items->len) {
    reading_clear (&plain);
    return numbered;
  }
  reading_clear (&numbered);
  return plain;
}

/* Whether the faults are few enough to be slips in a board of that game. */
static bool
is_in_its_cells (const Reading *reading)
{
  const Span span = reading->span;

  return span.n_rows > 0 &&
         (span.n_faults <= 1 || (4 * span.n_faults <= span.n_cells && !span.has_stray_symbol));
}

static gsize
count_kinds_of_cell (const Reading *reading)
{
  return reading->game->alphabet != NULL ? strlen (reading->game->alphabet) : 0;
}

/* Of two that fail, the one with fewer faults, and then the one with fewer kinds of cell. */
static bool
is_likelier (const Reading *reading, const Reading *other)
{
  const gint64 a = reading->span.n_rows * (gint64) 4 - reading->span.n_faults * (gint64) 2;
  const gint64 b = other->span.n_rows * (gint64) 4 - other->span.n_faults * (gint64) 2;

  if (is_in_its_cells (reading) != is_in_its_cells (other))
    return is_in_its_cells (reading);
  return a != b ? a > b : count_kinds_of_cell (reading) < count_kinds_of_cell (other);
}

/* Whether the rows could as well be for @rival: it reads them too, or they keep to its smaller
 * alphabet. */
static bool
is_rival (const Reading *rival, const Reading *reading)
{
  return is_read (rival) || (rival->items->len > 0 && rival->span.has_symbol &&
                             rival->span.n_rows >= reading->span.n_rows &&
                             count_kinds_of_cell (rival) < count_kinds_of_cell (reading));
}

static void
refuse_for_rival (Reading *reading, const Reading *rival)
{
  const BoardText *board = ((const Item *) reading->items->pdata[0])->board;

  board_text_fail (board, 0, &reading->error,
                   /* Translators: the names of two games, then an example such as “mines 9x9”. */
                   _ ("these rows could be %1$s or %2$s; a header such as “%3$s %4$dx%5$d” above "
                      "them settles it"),
                   _ (reading->game->name), _ (rival->game->name), reading->game->id, board->width,
                   board->height);
}

static Reading *
choose (Reading *readings, guint n_readings, Reading *first)
{
  Reading *best = NULL;

  if (first != NULL && is_read (first))
    return first;

  /* Numbers that make a whole set of tiles cannot be an accident, so that reading wins. */
  for (Reading *each = readings; each < readings + n_readings; each++) {
    if ((is_read (each) && each->game->alphabet == NULL) || each->has_positions)
      return each;
    if (is_read (each) && best == NULL)
      best = each;
  }

  if (first != NULL && is_in_its_cells (first) &&
      (best == NULL || first->span.n_rows >= best->span.n_rows))
    return first;

  for (Reading *each = readings; best != NULL && each < readings + n_readings; each++) {
    if (each != best && best->error == NULL && is_rival (each, best))
      refuse_for_rival (best, each);
  }
  if (best != NULL)
    return best;

  best = readings;
  for (Reading *each = readings; each < readings + n_readings; each++) {
    if (each->span.n_rows > 0 && (best->span.n_rows == 0 || is_likelier (each, best)))
      best = each;
  }
  return best;
}

static bool
take_reading (Reading *reading, const GArray *lines, const char *source, GPtrArray *items,
              GError **error)
{
  if (reading->error != NULL) {
    g_propagate_error (error, g_steal_pointer (&reading->error));
    return false;
  }

  for (guint i = 0; i < lines->len && reading->items->len == 0 && items->len > 0; i++) {
    const Line line = g_array_index (lines, Line, i);

    if (line_could_be_item (line.plain))
      return fail_doubtful_title (error, source, line.number);
  }

  for (guint i = 0; i < reading->items->len; i++) {
    Item *item = reading->items->pdata[i];
    Round *round = g_steal_pointer (&item->round);

    if (item->board == NULL)
      items_add (items, NULL, round, item->line);
    else if (!items_add_board (items, g_steal_pointer (&item->board), round, error))
      return false;
  }
  return true;
}

bool
loose_lines_read (const GArray *lines, Claim claim, const char *source, GPtrArray *items,
                  GError **error)
{
  g_autoptr (GArray) readings = g_array_new (FALSE, FALSE, sizeof (Reading));
  int first = -1;
  Reading *all;

  if (claim.is_named) {
    g_auto (Reading) reading = read_for (claim.first, lines, source);

    /* The command line may ask about a board that cannot be played, such as a stuck one. */
    if (reading.items->len > 0 && find_list_format (claim.first) == NULL)
      g_clear_error (&reading.error);
    return take_reading (&reading, lines, source, items, error);
  }

  g_array_set_clear_func (readings, (GDestroyNotify) reading_clear);
  for (const Game *const *game = claim.games; *game != NULL; game++) {
    const Reading reading = read_for (*game, lines, source);

    if (*game == claim.first)
      first = (int) readings->len;
    g_array_append_val (readings, reading);
  }

  all = &g_array_index (readings, Reading, 0);
  return take_reading (choose (all, readings->len, first >= 0 ? all + first : NULL), lines, source,
                       items, error);
}

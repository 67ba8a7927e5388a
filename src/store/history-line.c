#include "store/history-line.h"

#include "formats/record-format.h"
#include "store/daily.h"

#include <string.h>

/* The last field of every line, which a torn line lacks. */
#define END_MARK "."

#define MAX_DATE G_GINT64_CONSTANT (253400000000) /* late in the year 9999 */
#define MAX_FIELDS 10

typedef enum {
  FIELD_NONE,
  FIELD_ID,
  FIELD_DATE,
  FIELD_LEVEL,
  FIELD_STATUS,
  FIELD_ORIGIN,
  FIELD_AID,
  FIELD_DAY,
  FIELD_VALUES,
  FIELD_NAME,
  FIELD_KEPT,
  FIELD_RACE,
} Field;

static const char *const kind_words[] = { "result",     "name", "clear", "restore", "daily",
                                          "unfinished", "keep", "race",  "merge",   NULL };
static const char *const kept_words[] = { "no", "yes", NULL };
static const char *const race_words[] = { "open", "won", "lost", "drawn", NULL };
static const char *const aid_words[] = { "clean", "assisted", NULL };
static const char *const ending_words[] = { "won", "lost", NULL };

static const Field layouts[][MAX_FIELDS] = {
  [ENTRY_RESULT] = { FIELD_ID, FIELD_DATE, FIELD_LEVEL, FIELD_STATUS, FIELD_ORIGIN, FIELD_AID,
                     FIELD_DAY, FIELD_VALUES, FIELD_NAME },
  [ENTRY_NAME] = { FIELD_ID, FIELD_NAME },
  [ENTRY_CLEAR] = { FIELD_ID, FIELD_LEVEL },
  [ENTRY_RESTORE] = { FIELD_ID },
  [ENTRY_DAILY] = { FIELD_DAY, FIELD_LEVEL },
  [ENTRY_UNFINISHED] = { FIELD_ID, FIELD_DATE, FIELD_LEVEL, FIELD_ORIGIN, FIELD_AID, FIELD_DAY,
                         FIELD_VALUES, FIELD_NAME },
  [ENTRY_KEEP] = { FIELD_ID, FIELD_KEPT },
  [ENTRY_RACE] = { FIELD_ID, FIELD_LEVEL, FIELD_RACE, FIELD_NAME },
  [ENTRY_MERGE] = { FIELD_NONE },
};

/* NULL after the last field. */
static char *
next_field (char **rest)
{
  char *field = *rest;
  char *tab = field != NULL ? strchr (field, '\t') : NULL;

  if (tab != NULL)
    *tab++ = '\0';
  *rest = tab;
  return field;
}

static int
find_word (const char *const *words, const char *word)
{
  for (int i = 0; word != NULL && words[i] != NULL; i++) {
    if (*words[i] == g_ascii_tolower (*word) &&
        (strcmp (words[i], word) == 0 || g_ascii_strcasecmp (words[i], word) == 0))
      return i;
  }

  return -1;
}

/* Far quicker than GLib's, which counts where a history has 100,000 lines. */
static bool
parse_number (const char *text, gint64 maximum, gint64 *number)
{
  const char *next = text;

  for (*number = 0; g_ascii_isdigit (*next) && *number <= maximum; next++)
    *number = *number * 10 + (*next - '0');

  return next != text && *next == '\0' && *number <= maximum;
}

static bool
is_printable (const char *text)
{
  while (*text >= ' ' && *text <= '~')
    text++;

  return *text == '\0';
}

/* A name in another encoding is no reason to lose a score. */
static void
mend_name (char *name)
{
  const char *end = name;

  while (!g_utf8_validate (end, -1, &end))
    name[end - name] = '?';

  for (; *name != '\0'; name++) {
    if (g_ascii_iscntrl (*name))
      *name = ' ';
  }
}

static bool
parse_field (Field field, char *text, Result *result)
{
  int word;

  switch (field) {
  case FIELD_ID:
    result->id = text;
    return result_id_is_valid (text);
  case FIELD_DATE:
    return parse_number (text, MAX_DATE, &result->date);
  case FIELD_LEVEL:
    result->level = text;
    return *text != '\0' && is_printable (text);
  case FIELD_STATUS:
    word = find_word (ending_words, text);
    result->status = word == 0 ? STATUS_WON : STATUS_LOST;
    return word >= 0;
  case FIELD_ORIGIN:
    word = find_word (record_origins, text);
    result->origin = (Origin) MAX (word, 0);
    return word >= 0;
  case FIELD_AID:
    word = find_word (aid_words, text);
    result->assisted = word == 1;
    return word >= 0;
  case FIELD_DAY:
    result->day = text;
    return *text == '\0' || day_parse (text) != 0;
  case FIELD_VALUES:
    result->values = text;
    return result_values_are_valid (text);
  case FIELD_NAME:
    mend_name (text);
    result->name = text;
    return true;
  case FIELD_KEPT:
    word = find_word (kept_words, text);
    result->kept = word == 1;
    return word >= 0;
  case FIELD_RACE:
    word = find_word (race_words, text);
    result->race = (RaceResult) MAX (word, 0);
    return word > 0;
  case FIELD_NONE:
  default:
    return false;
  }
}

LineVerdict
history_line_parse (char *line, Entry *entry)
{
  char *rest = line;
  gint64 version;
  int kind;

  if (strlen (line) > HISTORY_MAX_LINE_LENGTH ||
      !parse_number (next_field (&rest), G_MAXINT, &version) || version == 0 || rest == NULL)
    return LINE_DAMAGED;
  if (version > HISTORY_VERSION)
    return LINE_TOO_NEW;

  kind = find_word (kind_words, next_field (&rest));
  if (kind < 0)
    return LINE_DAMAGED;

  entry->kind = (EntryKind) kind;
  entry->result = (Result){ .id = "", .level = "", .values = "", .day = "", .name = "" };
  for (const Field *field = layouts[kind]; *field != FIELD_NONE; field++) {
    char *text = next_field (&rest);

    if (rest == NULL || !parse_field (*field, text, &entry->result))
      return LINE_DAMAGED;
  }

  return rest != NULL && strcmp (g_strchomp (rest), END_MARK) == 0 ? LINE_READ : LINE_DAMAGED;
}

char *
history_line_format (const Entry *entry)
{
  const Result *result = &entry->result;
  g_autofree char *date = g_strdup_printf ("%" G_GINT64_FORMAT, CLAMP (result->date, 0, MAX_DATE));
  const char *texts[] = {
    [FIELD_ID] = result->id,
    [FIELD_DATE] = date,
    [FIELD_LEVEL] = result->level,
    [FIELD_STATUS] = ending_words[result->status != STATUS_WON],
    [FIELD_ORIGIN] = record_origins[result->origin],
    [FIELD_AID] = aid_words[result->assisted],
    [FIELD_DAY] = result->day,
    [FIELD_VALUES] = result->values,
    [FIELD_NAME] = result->name,
    [FIELD_KEPT] = kept_words[result->kept],
    [FIELD_RACE] = race_words[result->race],
  };
  /* A line has the version that brought its kind. */
  GString *line = g_string_new (entry->kind < ENTRY_UNFINISHED ? "1\t" : "2\t");

  g_string_append (line, kind_words[entry->kind]);
  for (const Field *field = layouts[entry->kind]; *field != FIELD_NONE; field++) {
    g_string_append_c (line, '\t');
    g_string_append (line, texts[*field]);
  }

  return g_string_free (g_string_append (line, "\t" END_MARK), FALSE);
}

void
history_lines_add (GString *lines, EntryKind kind, const Result *result)
{
  g_autofree char *line = history_line_format (&(Entry){ kind, *result });

  g_string_append_c (g_string_append (lines, line), '\n');
}

void
history_lines_add_result (GString *lines, const Result *result)
{
  history_lines_add (lines, result->status == STATUS_PLAYING ? ENTRY_UNFINISHED : ENTRY_RESULT,
                     result);
  if (result->kept)
    history_lines_add (lines, ENTRY_KEEP, result);
}

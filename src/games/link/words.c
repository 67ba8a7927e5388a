#include "games/link/words.h"

#include "core/sentences.h"
#include "games/link/coach.h"
#include "games/link/rules.h"

#include <glib/gi18n-lib.h>

/* The names of the default faces, in the order of LINK_ALPHABET. They serve until art is loaded. */
static const char *const face_names[LINK_N_FACES] = {
  /* Translators: the names in this context are the pictures on Link’s tiles. */
  NC_ ("tile", "Heart"),      NC_ ("tile", "Star"),      NC_ ("tile", "Moon"),
  NC_ ("tile", "Raindrop"),   NC_ ("tile", "Lightning"), NC_ ("tile", "Sun"),
  NC_ ("tile", "Cloud"),      NC_ ("tile", "Snowflake"), NC_ ("tile", "Flame"),
  NC_ ("tile", "Mountain"),   NC_ ("tile", "Leaf"),      NC_ ("tile", "Pine Tree"),
  NC_ ("tile", "Blossom"),    NC_ ("tile", "Mushroom"),  NC_ ("tile", "Cactus"),
  NC_ ("tile", "Cherries"),   NC_ ("tile", "Pear"),      NC_ ("tile", "Carrot"),
  NC_ ("tile", "Fish"),       NC_ ("tile", "Cat"),       NC_ ("tile", "Butterfly"),
  NC_ ("tile", "Bird"),       NC_ ("tile", "Rabbit"),    NC_ ("tile", "Turtle"),
  NC_ ("tile", "House"),      NC_ ("tile", "Sailboat"),  NC_ ("tile", "Umbrella"),
  NC_ ("tile", "Key"),        NC_ ("tile", "Crown"),     NC_ ("tile", "Bell"),
  NC_ ("tile", "Music Note"), NC_ ("tile", "Teacup"),    NC_ ("tile", "Anchor"),
  NC_ ("tile", "Gem"),        NC_ ("tile", "Hourglass"), NC_ ("tile", "Lantern"),
};

static const char *const *names_in_use = face_names;

void
link_words_use_face_names (const char *const *names)
{
  g_atomic_pointer_set (&names_in_use, names);
}

const char *
link_words_name_face (int face)
{
  const char *const *names = g_atomic_pointer_get (&names_in_use);

  return g_dpgettext2 (GETTEXT_PACKAGE, "tile", names[face - 1]);
}

const char *
link_words_describe_outlook (LinkOutlook outlook)
{
  if (outlook == LINK_WINNABLE)
    return _ ("This board can be cleared.");
  if (outlook == LINK_LOST)
    return _ ("This board cannot be cleared as it stands.");
  return _ ("No way to clear this board was found, though there may be one.");
}

char *
link_words_count_open_pairs (int n_pairs)
{
  if (n_pairs == 0)
    return g_strdup (_ ("No pair can be linked."));
  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "%d pair can be linked.", "%d pairs can be linked.", n_pairs),
    n_pairs);
}

static char *
explain_dead_end (LinkOutlook outlook, int n_pairs_ago)
{
  g_autofree char *way_back = NULL;

  if (n_pairs_ago > 0)
    way_back = g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "A win was still sure %d pair ago.",
                                             "A win was still sure %d pairs ago.", n_pairs_ago),
                                n_pairs_ago);
  return sentences_join (link_words_describe_outlook (outlook), way_back);
}

char *
link_words_explain (const Hint *hint)
{
  int number = (int) hint->numbers[0];

  switch ((LinkReason) hint->reason) {
  case LINK_REASON_WINS:
    /* Translators: %s is the picture on two tiles, such as “Heart”. */
    return g_strdup_printf (_ ("This pair leads to a win: %s."), link_words_name_face (number));
  case LINK_REASON_STUCK:
    return link_words_count_open_pairs (0);
  case LINK_REASON_LOST:
    return explain_dead_end (LINK_LOST, number);
  case LINK_REASON_UNDECIDED:
    return explain_dead_end (LINK_UNDECIDED, number);
  case LINK_REASON_FATAL_PAIR:
    /* Translators: %s is the picture on two tiles, such as “Heart”. */
    return g_strdup_printf (_ ("This pair lost the board: %s."), link_words_name_face (number));
  case LINK_REASON_LOOK_AT_TILE:
    return g_strdup (
      _ ("The marked tile can be linked. Look for its twin, and for a free way there."));
  case LINK_REASON_LOOK_AT_TWINS:
    return g_strdup (_ (
      "The shaded tiles can be paired in several ways. For each way, ask whether the others could still meet."));
  case LINK_REASON_LOOK_AHEAD:
    return g_strdup (_ (
      "The shaded tiles can be linked now. For each pair, picture where the other tiles will land."));
  case LINK_REASON_ONE_TURN:
    return g_strdup (_ (
      "Link the marked tiles. The row of one meets the column of the other at an empty corner."));
  case LINK_REASON_TWO_TURNS:
    return g_strdup (_ (
      "Link the marked tiles. Each has a free way to the same row or column, and that is clear between them."));
  case LINK_REASON_OUTSIDE:
    return g_strdup (_ (
      "Link the marked tiles. Both have a free way to the same edge, so the line can run round the outside."));
  case LINK_REASON_AVOIDS_LOSS:
    return g_strdup (_ (
      "Link the tiles that the line joins. The other marked pair is open too, but it would lose the board."));
  case LINK_REASON_STRANDS:
    return g_strdup (_ (
      "That pair leaves its twins with no way to meet. Play on, and the shaded tiles block each other."));
  case LINK_REASON_SHIFT_STRANDS:
    return g_strdup (
      _ ("After that pair the tiles land badly. Play on, and the shaded tiles block each other."));
  case LINK_REASON_NEEDLESS_SHUFFLE:
    return g_strdup (_ ("No shuffle is needed: the marked tiles can be linked."));
  }
  return NULL;
}

static void
append_choice (GString *text, const Options *options, LinkOption option)
{
  if (options->values[option] != link_option_specs[option].fallback)
    g_string_append_printf (text, " · %s", _ (link_options_get_choice (options, option)->label));
}

char *
link_words_describe_level (const Options *options)
{
  int n_faces = options->values[LINK_OPTION_FACES];
  int minutes = options->values[LINK_OPTION_MINUTES];
  GString *text;

  if (link_options_is_rush (options))
    return g_strdup (_ ("Rush"));

  text = g_string_new (NULL);
  g_string_printf (
    text,
    /* Translators: a board’s width and height, and how many different tiles it has. */
    g_dngettext (GETTEXT_PACKAGE, "%d × %d, %d picture", "%d × %d, %d pictures", n_faces),
    options->width, options->height, n_faces);
  append_choice (text, options, LINK_OPTION_SHIFT);
  append_choice (text, options, LINK_OPTION_SHAPE);
  append_choice (text, options, LINK_OPTION_DIFFICULTY);
  if (minutes > 0)
    g_string_append_printf (g_string_append (text, " · "),
                            g_dngettext (GETTEXT_PACKAGE, "%d minute", "%d minutes", minutes),
                            minutes);
  return g_string_free (text, FALSE);
}

char *
link_words_describe_cell (const GameState *state, Cell cell)
{
  int content = link_board_get (&link_state (state)->board, cell);

  if (link_is_face (content))
    return g_strdup (link_words_name_face (content));
  return g_strdup (content == LINK_WALL ? _ ("Wall") : _ ("Empty"));
}

char *
link_words_describe_ending (const GameState *state)
{
  if (state->status == STATUS_WON)
    return g_strdup (link_options_is_rush (&state->options) ? _ ("Every Board Cleared")
                                                            : _ ("Board Cleared"));
  return g_strdup (link_state (state)->out_of_time ? _ ("Time Is Up") : _ ("No Moves Left"));
}

/* "Board 3 of 10" */
static char *
name_rush_board (const GameState *state)
{
  return g_strdup_printf (_ ("Board %d of %d"), link_state (state)->rush_board + 1,
                          LINK_RUSH_N_BOARDS);
}

static const Event *
find_event (const GArray *events, LinkEventKind kind)
{
  for (guint i = 0; i < events->len; i++)
    if (g_array_index (events, Event, i).kind == (int) kind)
      return &g_array_index (events, Event, i);
  return NULL;
}

char *
link_words_explain_refusal (const GArray *events)
{
  const Event *refused = find_event (events, LINK_EVENT_REFUSED);
  int n_turns = (int) events->len - 2; /* every other event is a leg */

  if (refused == NULL)
    return NULL;

  switch ((LinkRefusal) refused->value) {
  case LINK_REFUSAL_NOT_TWINS:
    return g_strdup (_ ("Only two equal tiles can be linked."));
  case LINK_REFUSAL_NO_ROUTE:
    return g_strdup (_ ("Every way between these tiles is blocked."));
  case LINK_REFUSAL_TOO_MANY_TURNS:
    return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "This line needs %d turn, and only two are allowed.",
                   "This line needs %d turns, and only two are allowed.", n_turns),
      n_turns);
  }
  return NULL;
}

char *
link_words_describe_move (const GameState *state, const Move *move, const GArray *events)
{
  const Event *linked = find_event (events, LINK_EVENT_LINKED);
  int n_tiles = link_state (state)->board.n_tiles;
  g_autofree char *sentence = NULL;

  if (find_event (events, LINK_EVENT_SHUFFLED) != NULL)
    return g_strdup (_ ("The tiles were shuffled."));

  /* A refusal is spoken as the board's notice. */
  if (linked == NULL)
    return NULL;

  if (find_event (events, LINK_EVENT_NEXT_BOARD) != NULL)
    return name_rush_board (state);

  sentence = g_strdup_printf (
    /* Translators: %s is the picture on the two tiles that went. */
    g_dngettext (GETTEXT_PACKAGE, "Linked: %s. %d tile is left.", "Linked: %s. %d tiles are left.",
                 n_tiles),
    link_words_name_face (linked->value), n_tiles);
  if (find_event (events, LINK_EVENT_SLID) == NULL)
    return g_steal_pointer (&sentence);
  return sentences_join (sentence, _ ("Tiles have moved."));
}

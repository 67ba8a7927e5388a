/* A game is a constant table of pure functions. Shared code knows a game only through it. */
#pragma once

#include "core/board-text.h"
#include "core/metric.h"
#include "core/move.h"
#include "core/options.h"

#define MAX_RANKINGS 2
#define STAGE_MAX_GOALS 3
#define MAX_SCORE_PARTS 5

typedef struct Coach Coach;
typedef struct Course Course;
typedef struct Document Document;
typedef struct Format Format;
typedef struct Round Round;
typedef struct Steering Steering;

typedef enum {
  STATUS_PLAYING,
  STATUS_WON,
  STATUS_LOST,
} Status;

/* The first member of every game's own state. */
typedef struct {
  Options options;
  Status status;
  bool clock_started; /* set by the move that starts the clock, or by the deal for a time limit */
} GameState;

/* What long work may use. It may run on any thread, and counts its budget in steps, not time. */
typedef struct {
  GBytes *tables; /* the file that the coach names, or NULL */
  gint cancelled;
} Work;

/* A NULL @work is never cancelled. */
static inline bool
work_is_cancelled (const Work *work)
{
  return work != NULL && g_atomic_int_get (&work->cancelled) != 0;
}

typedef struct {
  const char *label;   /* untranslated */
  const char *options; /* as options_parse() reads them */
} Preset;

/* The daily deal of one weekday. */
typedef struct {
  const char *title;   /* untranslated: names the twist */
  const char *options; /* as options_parse() reads them */
  const char *picture; /* optional: the name of the art that it is shown in */
  gint64 target;       /* the game's score to reach, or 0 when the goal is to win */
} Twist;

typedef struct {
  const char *title; /* untranslated */
  int first_stage;   /* from 1 */
} Chapter;

/* A run of stages. Each is a choice of one option, after a first choice that means free play.
 * Progress is stored by the choice's id, with the stars that a UNIT_STARS metric gives. */
typedef struct {
  const char *title; /* untranslated */
  int option;
  int switch_option;       /* a switch that the player may set for all stages, or OPTION_UNSET */
  const Chapter *chapters; /* in order; ends with a NULL title */
  bool has_fixed_boards;   /* a stage is the same board, whatever the seed */
} Campaign;

typedef enum {
  GOAL_OPEN,
  GOAL_MET, /* or would be, if the stage were won now */
  GOAL_MISSED,
} GoalStatus;

/* What one star of a stage asks for. Its words are translated, and owned by the caller. */
typedef struct {
  char *condition; /* "Eat 8 fruits" */
  char *progress;  /* "3 of 8"; may be NULL */
  GoalStatus status;
} Goal;

typedef struct {
  const char *label; /* untranslated: "Combos" */
  gint64 points;
} ScorePart;

typedef struct {
  int metrics[MAX_RANKINGS]; /* one score table each; the first is the game's score */
  int n_metrics;
  bool losses_count;
} Ranking;

/* Why a board from elsewhere cannot be played as it is. */
typedef struct {
  char *explanation;
  char *remedy;        /* a button's label, or NULL */
  GameState *repaired; /* what that button would give */
  char *other_remedy;  /* the same for a second button */
  GameState *other;
} Flaw;

struct Game {
  const char *id;
  const char *name;    /* untranslated */
  const char *tagline; /* untranslated */

  /* Options */
  int default_width, default_height;
  int min_width, min_height;
  int max_width, max_height;
  const OptionSpec *options;
  int n_options;
  const Preset *presets;
  int n_presets;
  int default_preset;
  const Twist *week; /* seven daily deals, from Monday */
  int generator;     /* the version of deal() and prepare(), from 1 */

  /* Optional. Fills in what depends on other options, and checks them together. Doing it twice
   * changes nothing more. */
  bool (*resolve) (Options *options, GError **error);
  Ranking (*ranking) (const Options *options);

  /* Rules */
  GameState *(*deal) (const Options *options);
  GameState *(*copy) (const GameState *state);
  void (*free) (GameState *state);

  /* Plays a move at @time on the round's clock, in milliseconds. It is called only while the
   * game is on and with cells on the board, but the rest of the move may come from any file.
   * A refused move returns false and changes nothing; its events may say why. */
  bool (*apply) (GameState *state, const Move *move, gint64 time, GArray *events);

  /* Optional, as a pair. Chance enters the log here: prepare() runs on a worker, may change the
   * move, and returns the data that it needs, so that loading never runs a generator. */
  bool (*needs_preparing) (const GameState *state, const Move *move);
  char *(*prepare) (const GameState *state, Move *move, const Work *work, GError **error);

  /* Optional. The milliseconds from one move until @move plays itself, or 0 for never. */
  int (*beat) (const GameState *state, Move *move);

  /* Optional. The time on the clock at which @move plays itself, or 0 for never. */
  gint64 (*time_limit) (const GameState *state, Move *move);

  /* Optional. How many moves one Undo takes back, when that is not one. */
  int (*undo_length) (const GameState *state);

  /* Optional. Where Restart begins, when that is not the round's start. May return NULL. */
  GameState *(*restart) (const GameState *state);

  /* Optional. True while the board still depends on the first move. Two racers must have the same
   * board, so @move is then set to an aside that fixes it now. */
  bool (*fix_deal) (const GameState *state, Move *move);

  /* Metrics */
  const MetricSpec *metrics;
  int n_metrics;

  /* False where the metric does not apply to this deal, or would give away something hidden. */
  bool (*measure) (const GameState *state, int metric, gint64 clock, gint64 *value);

  /* Optional. A metric that comes from a round's extras. measure() is asked if this fails. */
  bool (*measure_round) (const Round *round, int metric, gint64 *value);

  /* How much of the deal is done, from 0 to 1, judged by what the player can see. */
  double (*progress) (const GameState *state, const GameState *start);

  /* Optional. Each fills its array and returns how many there are: the goals of a stage in the
   * order of their stars, and the parts that add up to the score. */
  int (*list_goals) (const GameState *state, gint64 clock, Goal goals[STAGE_MAX_GOALS]);
  int (*list_score_parts) (const GameState *state, ScorePart parts[MAX_SCORE_PARTS]);

  /* Text */
  const char *alphabet; /* the upper-case characters of a row; NULL when cells are numbers */

  /* A start position, whole: records keep it, with its options, and read it back. */
  BoardText *(*write_board) (const GameState *state);

  /* @options are a record's, already resolved and of the board's size. They are NULL for a board
   * from elsewhere, whose state then has options with a generator of 0. */
  GameState *(*read_board) (const BoardText *text, const Options *options, GError **error);

  /* Optional. Other programs' formats; ends with a NULL id. */
  const Format *formats;

  /* Optional. The caller owns what is put in @flaw. */
  bool (*find_flaw) (const GameState *state, Flaw *flaw);

  /* Words: translated, owned by the caller, and silent on what the player cannot see. */
  char *(*describe_level) (const Options *options);           /* "16 × 16, 40 mines" */
  char *(*describe_cell) (const GameState *state, Cell cell); /* without its position */
  char *(*describe_ending) (const GameState *state);          /* a short heading */

  /* For screen readers, after the move was applied or refused. May return NULL. */
  char *(*describe_move) (const GameState *state, const Move *move, const GArray *events);

  /* Optional. What the custom form should say about valid options. May return NULL. */
  char *(*describe_options) (const Options *options);

  const Coach *coach;
  const Course *course;     /* optional */
  const Campaign *campaign; /* optional */
  const Steering *steering; /* optional */
  const Game *arena;        /* optional: a second Game, in which several play on one board */
};

GameState *game_state_copy (const GameState *state);
void game_state_free (GameState *state);

/* Whether the game is on and the move's cells are on the board. */
bool game_state_can_take (const GameState *state, const Move *move);

/* The game's apply(), for a move that passes game_state_can_take(). */
bool game_state_apply (GameState *state, const Move *move, gint64 time, GArray *events);

/* The game's beat() and time_limit(), or 0 where it has none. @move may be NULL. */
int game_state_get_beat (const GameState *state, Move *move);
gint64 game_state_get_time_limit (const GameState *state, Move *move);

/* How many players the round has: more than one only in an arena. */
int game_state_count_seats (const GameState *state);

/* @games ends with NULL, and their arenas are found too. Letter case does not matter. */
const Game *game_find (const Game *const *games, const char *id);

/* "playing", "won" or "lost". */
const char *status_to_string (Status status);

void flaw_clear (Flaw *flaw);
void goal_clear (Goal *goal);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GameState, game_state_free)

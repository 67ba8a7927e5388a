/* Joins the widget's parts to the court: a view, an input, a picture and a stopwatch. */
#include "ui/games/fifteen/fifteen-board.h"

#include "games/fifteen/coach.h"
#include "games/fifteen/rules.h"
#include "games/fifteen/words.h"
#include "store/settings.h"
#include "ui/application.h"
#include "ui/compat.h"
#include "ui/games/fifteen/fifteen-art.h"
#include "ui/games/fifteen/fifteen-chrome.h"
#include "ui/games/fifteen/fifteen-help.h"
#include "ui/games/fifteen/fifteen-input.h"
#include "ui/games/fifteen/fifteen-stopwatch.h"
#include "ui/games/fifteen/fifteen-view.h"
#include "ui/signals.h"
#include "ui/sound.h"

#include <glib/gi18n-lib.h>

struct _RecessFifteenBoard {
  RecessBoard parent_instance;

  FifteenView *view;
  FifteenInput *input;
  FifteenPicture *picture;
  FifteenStopwatch *stopwatch; /* only for a player who has asked for expert figures */
  GSettings *app_settings;
};

G_DEFINE_FINAL_TYPE (RecessFifteenBoard, recess_fifteen_board, RECESS_TYPE_BOARD)

static const RecessControl controls[] = {
  RECESS_DIRECTION_CONTROLS ("w", "s", "a", "d"),
  { "activate", N_ ("Slide the tile at the cursor"), "Return" },
  /* Translators: deals a new sliding puzzle. */
  { "rescramble", N_ ("Scramble again"), "space" },
  { "goal", N_ ("Show the goal"), "g", "board.goal" },
  { "teach", N_ ("Teach me the method"), "t", "board.teach" },
  { NULL },
};

static const FifteenPosition *
get_position (RecessBoard *board)
{
  return fifteen_get_position (recess_board_get_state (board));
}

/* The notice and the actions */

static char *
describe_situation (RecessFifteenBoard *self)
{
  const GameState *state = recess_board_get_state (RECESS_BOARD (self));

  if (fifteen_view_get_shows_goal (self->view))
    return g_strdup (_ ("This is the goal."));
  if (fifteen_is_blind (state))
    return g_strdup (_ ("Solve from memory, then press Done."));
  if (recess_advisor_is_teaching (recess_board_get_advisor (RECESS_BOARD (self))))
    /* Translators: shown for a moment between two steps of the lesson. */
    return g_strdup (_ ("One tile at a time…"));
  if (recess_board_get_phase (RECESS_BOARD (self)) == RECESS_PHASE_READY)
    return fifteen_describe_options (&state->options);
  return self->stopwatch != NULL ? fifteen_stopwatch_describe_latest (self->stopwatch) : NULL;
}

static void
update_offers (RecessFifteenBoard *self)
{
  RecessBoard *board = RECESS_BOARD (self);
  RecessAdvisor *advisor = recess_board_get_advisor (board);
  const GameState *state = recess_board_get_state (board);
  g_autofree char *text = describe_situation (self);
  RecessOffer offers[RECESS_MAX_OFFERS];
  int n_offers = 0;

  if (fifteen_is_blind (state))
    offers[n_offers++] = (RecessOffer){ _ ("_Done"), "board.declare" };
  if (recess_advisor_is_teaching (advisor))
    offers[n_offers++] = (RecessOffer){ _ ("_End Lesson"), "board.teach" };
  recess_board_set_notice (board, text, offers, n_offers);

  recess_board_set_action_state (board, "teach",
                                 g_variant_new_boolean (recess_advisor_is_teaching (advisor)));
  recess_board_enable_action (
    board, "teach", state->status == STATUS_PLAYING && recess_advisor_is_available (advisor));
  recess_board_enable_action (board, "declare", fifteen_is_blind (state));
  recess_board_enable_action (board, "splits", self->stopwatch != NULL);
}

static void
refresh (RecessFifteenBoard *self)
{
  fifteen_view_refresh (self->view);
  if (recess_board_is_live (RECESS_BOARD (self)))
    update_offers (self);
}

static void
show_goal (RecessFifteenBoard *self, bool shows_goal)
{
  RecessBoard *board = RECESS_BOARD (self);

  if (fifteen_view_get_shows_goal (self->view) == shows_goal)
    return;

  /* A hint's marks would point at the wrong tiles. */
  if (shows_goal && recess_board_get_state (board)->status == STATUS_PLAYING) {
    recess_advisor_stop_lesson (recess_board_get_advisor (board));
    recess_advisor_show_hint (recess_board_get_advisor (board), NULL);
  }
  fifteen_view_set_shows_goal (self->view, shows_goal);
  recess_board_set_action_state (board, "goal", g_variant_new_boolean (shows_goal));
  refresh (self);
}

static void
change_goal (GSimpleAction *action, GVariant *state, gpointer self)
{
  recess_clock_resume (recess_board_get_clock (self));
  show_goal (self, g_variant_get_boolean (state));
}

static void
change_teach (GSimpleAction *action, GVariant *state, gpointer self)
{
  if (g_variant_get_boolean (state))
    recess_advisor_start_lesson (recess_board_get_advisor (self), FIFTEEN_STYLE_METHOD);
  else
    recess_advisor_stop_lesson (recess_board_get_advisor (self));
}

static void
activate_declare (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  recess_clock_resume (recess_board_get_clock (self));
  recess_board_play (self, move_plain (FIFTEEN_MOVE_DECLARE));
}

static void
activate_splits (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  fifteen_stopwatch_present (RECESS_FIFTEEN_BOARD (self)->stopwatch, self);
}

/* Splits follow the tiles' colours, which show how the player thinks of the board. */
static void
renew_stopwatch (RecessFifteenBoard *self)
{
  RecessBoard *board = RECESS_BOARD (self);

  g_clear_object (&self->stopwatch);
  if (recess_board_is_live (board) &&
      g_settings_get_boolean (self->app_settings, "expert-figures")) {
    RecessLibrary *library =
      recess_application_get_library (RECESS_APPLICATION (g_application_get_default ()));
    int coloring = g_settings_get_enum (recess_board_get_settings (board), "coloring");

    self->stopwatch =
      fifteen_stopwatch_new (recess_board_get_court (board), recess_library_get_store (library),
                             coloring == FIFTEEN_COLOR_BY_FRINGE);
    connect_swapped (self->stopwatch, "changed", refresh, self);
  }
  refresh (self);
}

/* The picture */

static void
show_picture (RecessFifteenBoard *self, const char *id)
{
  fifteen_picture_show (self->picture, id);
  recess_board_set_action_state (RECESS_BOARD (self), "picture", g_variant_new_string (id));
}

static void
choose_picture (RecessFifteenBoard *self, const char *id)
{
  RecessBoard *board = RECESS_BOARD (self);

  fifteen_picture_cancel_import (self->picture);
  g_settings_set_string (recess_board_get_settings (board), "picture", id);
  show_picture (self, id);
  recess_court_set_extra (recess_board_get_court (board), EXTRA_PICTURE, *id != '\0' ? id : NULL);
}

/* A round that has not begun takes the picture that was last chosen. */
static void
follow_round_picture (RecessFifteenBoard *self)
{
  RecessBoard *board = RECESS_BOARD (self);
  const Round *round = recess_board_get_round (board);
  const char *own = round_get_extra (round, EXTRA_PICTURE);
  g_autofree char *chosen = NULL;

  if (own != NULL || round_get_length (round) > 0 || !recess_board_is_live (board) ||
      recess_board_is_drill (board)) {
    show_picture (self, own != NULL ? own : "");
    return;
  }

  chosen = g_settings_get_string (recess_board_get_settings (board), "picture");
  show_picture (self, chosen);
  if (*chosen != '\0')
    recess_court_set_extra (recess_board_get_court (board), EXTRA_PICTURE, chosen);
}

static void
on_picture_missing (RecessBoard *board)
{
  recess_board_toast (board, _ ("This game’s picture is not on this computer"));
}

static void
on_photo_imported (RecessFifteenBoard *self, const char *id)
{
  choose_picture (self, id);

  /* Fetching the photo paused the game, and the cover would hide that it has arrived. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    recess_clock_resume (recess_board_get_clock (RECESS_BOARD (self)));
}

static void
on_photo_refused (GtkWidget *self, const char *message)
{
  compat_alert (self, _ ("Cannot Use This Picture"), message, NULL, NULL, NULL);
}

static void
change_picture (GSimpleAction *action, GVariant *state, gpointer self)
{
  choose_picture (self, g_variant_get_string (state, NULL));
}

static void
use_photo (gpointer self, GFile *file)
{
  fifteen_picture_import (RECESS_FIFTEEN_BOARD (self)->picture, file);
}

static void
activate_photo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Picture"));
  gtk_file_filter_add_mime_type (filter, "image/*");
  compat_open_file (self, _ ("Choose a Photo"), filter, use_photo, self);
}

static bool
recess_fifteen_board_take_file (RecessBoard *board, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *type = g_content_type_guess (name, NULL, 0, NULL);

  if (!g_str_has_prefix (type, "image/"))
    return false;

  use_photo (board, file);
  return true;
}

/* Input */

/* The cursor rests on the gap. Once it has been taken to a tile, as with a screen reader, the
 * key slides that tile, so that looking around never throws a game away. A daily deal has no
 * other scramble. */
static void
rescramble (RecessBoard *board)
{
  Cell cursor = recess_board_get_cursor (board);

  if (!cell_equal (cursor, get_position (board)->gap))
    recess_board_play (board, fifteen_move_for_cell (get_position (board), cursor));
  else if (!recess_board_is_drill (board) &&
           round_get_origin (recess_board_get_round (board)) != ORIGIN_DAILY)
    gtk_widget_activate_action (GTK_WIDGET (board), "win.new-game", NULL);
}

/* While the goal covers the tiles, input only brings them back. */
static bool
recess_fifteen_board_intent (RecessBoard *board, const RecessIntent *intent)
{
  RecessFifteenBoard *self = RECESS_FIFTEEN_BOARD (board);
  Move move;

  if (fifteen_view_get_shows_goal (self->view))
    show_goal (self, false);
  else if (intent->kind == RECESS_INTENT_COMMAND && !intent->is_repeat)
    rescramble (board);
  else if (fifteen_input_read_intent (self->input, get_position (board), intent, &move))
    recess_board_play (board, move);
  else if (intent->kind == RECESS_INTENT_ACTIVATE && intent->source == RECESS_SOURCE_KEYS &&
           fifteen_is_blind (recess_board_get_state (board)))
    recess_board_play (board, move_plain (FIFTEEN_MOVE_DECLARE));

  fifteen_view_set_aim (self->view, fifteen_input_get_aim (self->input));
  return true;
}

static void
recess_fifteen_board_pointer (RecessBoard *board, const RecessPointer *pointer)
{
  RecessFifteenBoard *self = RECESS_FIFTEEN_BOARD (board);
  Move move;

  if (fifteen_view_get_shows_goal (self->view))
    show_goal (self, pointer->action != RECESS_POINTER_PRESS);
  else if (fifteen_input_read_pointer (self->input, get_position (board), pointer, &move))
    recess_board_play (board, move);

  fifteen_view_set_aim (self->view, fifteen_input_get_aim (self->input));
}

/* The court. The cursor stays on the gap, which keeps that in view and tells a screen reader where
 * it is. */

static void
recess_fifteen_board_reset (RecessBoard *board)
{
  RecessFifteenBoard *self = RECESS_FIFTEEN_BOARD (board);

  show_goal (self, false);
  fifteen_view_settle (self->view);
  follow_round_picture (self);
  recess_board_set_cursor (board, get_position (board)->gap);
  refresh (self);
}

static void
recess_fifteen_board_moved (RecessBoard *board, const RecessMoved *moved)
{
  RecessFifteenBoard *self = RECESS_FIFTEEN_BOARD (board);

  show_goal (self, false);
  fifteen_view_show_move (self->view, moved);
  if (moved->accepted)
    recess_board_set_cursor (board, get_position (board)->gap);
  if (recess_board_is_live (board) && moved->events->len > 0)
    recess_sound_play (moved->accepted ? RECESS_SOUND_TAP : RECESS_SOUND_REFUSE);
  refresh (self);
}

static void
recess_fifteen_board_changed (RecessBoard *board)
{
  RecessFifteenBoard *self = RECESS_FIFTEEN_BOARD (board);

  if (recess_board_get_state (board)->status == STATUS_PLAYING &&
      recess_board_get_hint (board) != NULL)
    show_goal (self, false);
  refresh (self);
}

/* Drawing */

static Cell
recess_fifteen_board_get_size (RecessBoard *board)
{
  return (Cell){ get_position (board)->width, get_position (board)->height };
}

static RecessLook
recess_fifteen_board_get_look (RecessBoard *board, Cell cell)
{
  return fifteen_view_get_look (((RecessFifteenBoard *) board)->view, cell);
}

static void
recess_fifteen_board_draw_look (RecessBoard *board, cairo_t *cr, RecessLook look, int size)
{
  fifteen_view_draw_look (RECESS_FIFTEEN_BOARD (board)->view, cr, look, size);
}

static void
recess_fifteen_board_snapshot_under (RecessBoard *board, GtkSnapshot *snapshot)
{
  fifteen_view_snapshot_under (RECESS_FIFTEEN_BOARD (board)->view, snapshot);
}

static void
recess_fifteen_board_snapshot_over (RecessBoard *board, GtkSnapshot *snapshot)
{
  fifteen_view_snapshot_over (RECESS_FIFTEEN_BOARD (board)->view, snapshot);
}

/* The object */

static void
recess_fifteen_board_constructed (GObject *object)
{
  static const GActionEntry actions[] = {
    { "goal", NULL, NULL, "false", change_goal },
    { "teach", NULL, NULL, "false", change_teach },
    { "picture", NULL, "s", "''", change_picture },
    { "photo", activate_photo },
    { "declare", activate_declare },
    { "splits", activate_splits },
  };
  RecessFifteenBoard *self = RECESS_FIFTEEN_BOARD (object);
  RecessBoard *board = RECESS_BOARD (object);
  GSettings *settings = recess_board_get_settings (board);

  g_action_map_add_action_entries (recess_board_get_actions (board), actions,
                                   G_N_ELEMENTS (actions), self);
  self->input = fifteen_input_new (settings);
  self->picture = fifteen_picture_new ();
  self->view = fifteen_view_new (board, self->picture);
  self->app_settings = recess_settings_new (NULL);

  connect_swapped (self->picture, "changed", refresh, self);
  connect_swapped (self->picture, "missing", on_picture_missing, self);
  connect_swapped (self->picture, "imported", on_photo_imported, self);
  connect_swapped (self->picture, "refused", on_photo_refused, self);
  connect_swapped (settings, "changed", refresh, self);
  connect_swapped (settings, "changed::coloring", renew_stopwatch, self);
  connect_swapped (self->app_settings, "changed::expert-figures", renew_stopwatch, self);

  G_OBJECT_CLASS (recess_fifteen_board_parent_class)->constructed (object);
  renew_stopwatch (self);
}

static void
recess_fifteen_board_finalize (GObject *object)
{
  RecessFifteenBoard *self = RECESS_FIFTEEN_BOARD (object);

  fifteen_view_free (self->view);
  fifteen_input_free (self->input);
  g_object_unref (self->picture);
  g_clear_object (&self->stopwatch);
  g_object_unref (self->app_settings);

  G_OBJECT_CLASS (recess_fifteen_board_parent_class)->finalize (object);
}

static void
recess_fifteen_board_class_init (RecessFifteenBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  RecessBoardClass *board_class = RECESS_BOARD_CLASS (klass);

  object_class->constructed = recess_fifteen_board_constructed;
  object_class->finalize = recess_fifteen_board_finalize;

  board_class->margin = FIFTEEN_MARGIN;
  board_class->min_cell_size = 32;
  board_class->max_cell_size = 176;
  board_class->hides_cursor = true;
  board_class->takes_swipes = true;
  board_class->can_split = true;
  board_class->card = (RecessScene){ "1 2 3 4 5\n6 7 13 0 9\n11 12 14 8 10" };
  board_class->lessons = fifteen_lessons;
  board_class->controls = controls;

  board_class->get_size = recess_fifteen_board_get_size;
  board_class->get_look = recess_fifteen_board_get_look;
  board_class->draw_look = recess_fifteen_board_draw_look;
  board_class->snapshot_under = recess_fifteen_board_snapshot_under;
  board_class->snapshot_over = recess_fifteen_board_snapshot_over;
  board_class->reset = recess_fifteen_board_reset;
  board_class->moved = recess_fifteen_board_moved;
  board_class->changed = recess_fifteen_board_changed;
  board_class->intent = recess_fifteen_board_intent;
  board_class->pointer = recess_fifteen_board_pointer;
  board_class->take_file = recess_fifteen_board_take_file;
  board_class->create_controls = fifteen_create_controls;
  board_class->create_menu = fifteen_create_menu;
  board_class->add_preferences = fifteen_add_preferences;
}

static void
recess_fifteen_board_init (RecessFifteenBoard *self)
{
}

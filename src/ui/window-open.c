#include "ui/window-open.h"

#include "core/level.h"
#include "formats/challenge.h"
#include "formats/format.h"
#include "formats/intake.h"
#include "games/games.h"
#include "host/host.h"
#include "play/task.h"
#include "ui/compat.h"
#include "ui/window-backup.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* The window keeps these while the player decides: a Flaw, and a Round. */
#define FLAW_KEY "opened-flaw"
#define REPLAY_KEY "opened-replay"

typedef struct {
  GFile *file; /* or NULL, for text */
  GBytes *text;
  const Game *in_front;
} Source;

static void
source_free (gpointer data)
{
  Source *source = data;

  g_clear_object (&source->file);
  g_clear_pointer (&source->text, g_bytes_unref);
  g_free (source);
}

static gpointer
read_source (gpointer input, const Work *work, GError **error)
{
  const Source *source = input;
  g_autoptr (Document) document = NULL;

  if (source->file == NULL)
    return intake_read_paste (games_list (), source->in_front, source->text, error);

  document = host_read_document (source->file, NULL, error);
  return document != NULL ? intake_read (games_list (), source->in_front, document, error) : NULL;
}

static void
flaw_free (gpointer flaw)
{
  flaw_clear (flaw);
  g_free (flaw);
}

static void
on_remedy_chosen (gpointer window, int choice)
{
  Flaw *flaw = g_object_get_data (window, FLAW_KEY);
  GameState *start =
    choice == 0 ? g_steal_pointer (&flaw->repaired) : g_steal_pointer (&flaw->other);

  if (start != NULL)
    recess_window_play (window, round_new (start, ORIGIN_FILE));
}

static void
on_repair_accepted (gpointer window)
{
  on_remedy_chosen (window, 0);
}

static bool
explain_flaw (RecessWindow *window, const Round *round)
{
  const Game *game = round_get_game (round);
  const char *heading = _ ("This Board Cannot Be Won");
  Flaw flaw = { 0 };

  if (game->find_flaw == NULL || !game->find_flaw (round_get_start (round), &flaw))
    return false;

  g_object_set_data_full (G_OBJECT (window), FLAW_KEY, g_memdup2 (&flaw, sizeof flaw), flaw_free);
  if (flaw.other != NULL)
    compat_choose (GTK_WIDGET (window), heading, flaw.explanation, flaw.remedy, flaw.other_remedy,
                   on_remedy_chosen, window);
  else
    compat_alert (GTK_WIDGET (window), heading, flaw.explanation, flaw.remedy, on_repair_accepted,
                  window);
  return true;
}

static void
on_race_or_watch (gpointer window, int choice)
{
  g_autoptr (Round) replay = g_object_steal_data (window, REPLAY_KEY);

  if (replay != NULL && choice == 0)
    recess_window_race (window, g_steal_pointer (&replay));
  else if (replay != NULL)
    recess_window_show_replay (window, replay);
}

/* It says who played what, and nothing of how it went. */
static void
ask_race_or_watch (RecessWindow *window, const Round *replay)
{
  const char *player = round_get_extra (replay, EXTRA_PLAYER);
  g_autofree char *name = text_excerpt (player != NULL ? player : _ ("Your friend"));
  g_autofree char *level = level_get_title (&round_get_start (replay)->options);
  g_autofree char *who = NULL;
  g_autofree char *body = NULL;

  if (round_is_assisted (replay))
    /* Translators: %s is a player’s name. */
    who =
      g_strdup_printf (_ ("%s played this with help. Watching it first would spoil a race."), name);
  else
    /* Translators: %s is a player’s name. */
    who = g_strdup_printf (_ ("%s played this without help. Watching it first would spoil a race."),
                           name);

  body = g_strdup_printf ("%s · %s\n%s", _ (round_get_game (replay)->name), level, who);
  g_object_set_data_full (G_OBJECT (window), REPLAY_KEY, round_copy (replay),
                          (GDestroyNotify) round_free);
  compat_choose (GTK_WIDGET (window), _ ("Race or Watch?"), body,
                 /* Translators: buttons; both are verbs. */
                 C_ ("replay", "_Race"), C_ ("replay", "_Watch"), on_race_or_watch, window);
}

/* The player's own game holds no surprise, and a race needs one player with real times. */
static bool
can_be_raced (RecessWindow *window, const Round *replay)
{
  RecessStore *store = recess_library_get_store (recess_window_get_library (window));
  const char *player = round_get_extra (replay, EXTRA_PLAYER);
  const bool is_own = (player == NULL || g_str_equal (player, recess_store_get_name (store))) &&
                      recess_store_knows_ending (store, replay);

  return round_get_game (replay)->coach != NULL &&
         round_get_extra (replay, EXTRA_UNTIMED) == NULL && !is_own;
}

/* A finished game is raced or watched. Any other is played on, as a round that does not rank. */
static void
open_round (RecessWindow *window, const Round *round)
{
  Round *copy;

  if (round_get_state (round)->status != STATUS_PLAYING && round_get_length (round) > 0) {
    (can_be_raced (window, round) ? ask_race_or_watch : recess_window_show_replay) (window, round);
    return;
  }

  /* The second of two people won, so there is no finished game here to race. */
  if (round_get_state (round)->status == STATUS_PLAYING && rival_race_is_over (round)) {
    recess_window_show_replay (window, round);
    return;
  }

  if (round_get_length (round) == 0 && explain_flaw (window, round))
    return;

  copy = round_copy (round);
  if (round_is_ranked (copy))
    round_set_origin (copy, ORIGIN_FILE);
  round_forget_identity (copy);
  round_set_extra (copy, EXTRA_PLAYER, NULL);
  round_set_extra (copy, EXTRA_UNTIMED, NULL);

  recess_window_play (window, copy);
}

static bool
offer_to_board (RecessWindow *window, GFile *file)
{
  RecessGamePage *page = recess_window_get_game_page (window);
  RecessBoard *board = page != NULL ? recess_game_page_get_board (page) : NULL;

  return file != NULL && board != NULL && RECESS_BOARD_GET_CLASS (board)->take_file != NULL &&
         RECESS_BOARD_GET_CLASS (board)->take_file (board, file);
}

static void
on_source_read (GObject *object, GAsyncResult *result, gpointer unused)
{
  RecessWindow *window = RECESS_WINDOW (object);
  const Source *source = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) rounds = g_task_propagate_pointer (G_TASK (result), &error);

  if (gtk_window_get_application (GTK_WINDOW (window)) == NULL)
    return;

  if (rounds == NULL) {
    if (error->domain == G_IO_ERROR || !offer_to_board (window, source->file))
      compat_alert (GTK_WIDGET (window), _ ("Cannot Open This Game"), error->message, NULL, NULL,
                    NULL);
    return;
  }

  open_round (window, rounds->pdata[0]);

  if (rounds->len > 1) {
    g_autofree char *message =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Opened the first of %u board",
                                    "Opened the first of %u boards", rounds->len),
                       rounds->len);

    recess_window_toast (window, message);
  }
}

static void
open_source (RecessWindow *window, Source source)
{
  g_autoptr (GTask) task = g_task_new (window, NULL, on_source_read, NULL);

  if (recess_window_get_game_page (window) != NULL)
    source.in_front = recess_window_get_game (window);

  g_task_set_task_data (task, g_memdup2 (&source, sizeof source), source_free);
  task_run_work (task, NULL, read_source, (GDestroyNotify) g_ptr_array_unref);
}

void
window_open_file (RecessWindow *window, GFile *file)
{
  if (!window_backup_offer (window, file))
    open_source (window, (Source){ .file = g_object_ref (file) });
}

void
window_open_text (RecessWindow *window, const char *text)
{
  open_source (window, (Source){ .text = g_bytes_new (text, strlen (text)) });
}

void
window_open_choose_file (RecessWindow *window)
{
  compat_open_file (GTK_WIDGET (window), _ ("Open a Replay or a Board"), NULL,
                    (CompatFileFunc) window_open_file, window);
}

static bool
open_value (RecessWindow *window, const GValue *value)
{
  if (value != NULL && G_VALUE_HOLDS (value, G_TYPE_FILE) && g_value_get_object (value) != NULL)
    window_open_file (window, g_value_get_object (value));
  else if (value != NULL && G_VALUE_HOLDS_STRING (value) && g_value_get_string (value) != NULL)
    window_open_text (window, g_value_get_string (value));
  else
    return false;

  return true;
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (RecessWindow) window = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_visible (GTK_WIDGET (window)) && !open_value (window, value))
    recess_window_toast (window, _ ("The clipboard holds no game code or board"));
}

void
window_open_clipboard (RecessWindow *window)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));
  const bool has_file =
    gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_FILE);

  gdk_clipboard_read_value_async (clipboard, has_file ? G_TYPE_FILE : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, on_clipboard_read,
                                  g_object_ref (window));
}

static gboolean
on_drop (RecessWindow *window, const GValue *value)
{
  return open_value (window, value);
}

void
window_open_accept_drops (RecessWindow *window)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  GType types[] = { G_TYPE_FILE, G_TYPE_STRING };

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}

#include "ui/window-open.h"

#include "formats/document.h"
#include "formats/intake.h"
#include "games/games.h"
#include "host/host.h"
#include "ui/compat.h"
#include "ui/worker.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* The window keeps a repaired board under this key while the player decides. */
#define REPAIRED_KEY "repaired-board"

typedef struct {
  GFile *file; /* or NULL, for text */
  GBytes *text;
  const Game *likely;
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
  g_autoptr (Document) document =
    source->file != NULL ? host_read_document (source->file, NULL, error)
                         /* Translators: stands where a file’s name would, in a message. */
                         : document_new (_ ("Pasted text"), source->text, error);

  return document != NULL ? intake_read (games_list (), source->likely, document, error) : NULL;
}

static void
on_repair_accepted (gpointer window)
{
  GameState *repaired = g_object_steal_data (window, REPAIRED_KEY);

  if (repaired != NULL)
    recess_window_play (window, round_new (repaired, ORIGIN_FILE));
}

static bool
explain_flaw (RecessWindow *window, const Round *round)
{
  const Game *game = round_get_game (round);
  Flaw flaw = { 0 };

  if (game->find_flaw == NULL || !game->find_flaw (round_get_start (round), &flaw))
    return false;

  g_object_set_data_full (G_OBJECT (window), REPAIRED_KEY, g_steal_pointer (&flaw.repaired),
                          (GDestroyNotify) game_state_free);
  compat_alert (GTK_WIDGET (window), _ ("This Board Cannot Be Won"), flaw.explanation, flaw.remedy,
                on_repair_accepted, window);
  flaw_clear (&flaw);

  return true;
}

/* A finished game is watched. Any other is played on, as a round of its own that does not rank. */
static void
open_round (RecessWindow *window, const Round *round)
{
  Round *copy;

  if (round_get_state (round)->status != STATUS_PLAYING && round_get_length (round) > 0) {
    recess_window_show_replay (window, round);
    return;
  }

  if (round_get_length (round) == 0 && explain_flaw (window, round))
    return;

  copy = round_copy (round);
  if (round_is_ranked (copy))
    round_set_origin (copy, ORIGIN_FILE);
  round_forget_identity (copy);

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
on_source_read (gpointer window, gpointer input, gpointer answer, const GError *error)
{
  const Source *source = input;
  g_autoptr (GPtrArray) rounds = answer;

  if (rounds == NULL) {
    if (!offer_to_board (window, source->file))
      compat_alert (window, _ ("Cannot Open This Game"), error->message, NULL, NULL, NULL);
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
  RecessGamePage *page = recess_window_get_game_page (window);
  WorkerJob job = {
    .run = read_source,
    .free_input = source_free,
    .free_answer = (GDestroyNotify) g_ptr_array_unref,
    .done = on_source_read,
    .owner = window,
  };

  if (page != NULL)
    source.likely = recess_window_get_game (window);

  job.input = g_memdup2 (&source, sizeof source);
  worker_start (&job, NULL);
}

void
window_open_file (RecessWindow *window, GFile *file)
{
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
